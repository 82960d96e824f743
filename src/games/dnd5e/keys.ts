import {
  choiceInput,
  choicesInput,
  flagInput,
  listInput,
  numberInput,
  textInput,
} from "../../core/engine/inputs";
import { ABILITIES } from "./caster/classes";
import { whyLikeScore } from "./caster/scores";

// The keys of a 5e request.

export const OPTIONS = ["weird", "rare", "dangerous", "free"] as const;
export type Option = (typeof OPTIONS)[number];

export const RULES = choicesInput(
  { key: "rules", label: "Rules", hint: "Instead of the campaign's.", placement: "override" },
  OPTIONS,
);
export const LEVEL = numberInput(
  { key: "level", label: "Spell level", hint: "For an unlisted spell." },
  0,
  9,
);
export const SLOT = numberInput(
  { key: "slot", label: "Slot", hint: "Otherwise the lowest that fits." },
  0,
  9,
);
export const PACT = flagInput({ key: "pact", label: "Use a pact slot" });
export const PAY = textInput({
  key: "pay",
  label: "Pay with",
  hint: "A slot, a scroll, nothing, or a pool.",
});
export const COST = numberInput({ key: "cost", label: "How many of that pool", usual: "1" }, 1, 999);
export const STOCK = numberInput({ key: "stock", label: "Materials to stock first", oneRoll: true }, 1, 999);
export const ABILITY = choiceInput(
  { key: "ability", label: "Spellcasting ability", placement: "override" },
  ABILITIES,
);
export const MODIFIER = numberInput(
  { key: "modifier", label: "Ability modifier", placement: "override", doubt: whyLikeScore },
  -10,
  30,
);
export const PROFICIENCY = numberInput(
  { key: "proficiency", label: "Proficiency bonus", placement: "override" },
  0,
  20,
);
export const SAVE_DC = numberInput({ key: "save-dc", label: "Spell save DC", placement: "override" }, 0, 60);
export const CONCENTRATE = numberInput(
  {
    key: "concentrate",
    label: "Rounds of concentration",
    usual: "0",
    hint: "+1 each, up to +10. It ends a held spell.",
    oneRoll: true,
  },
  0,
  100,
);
export const BONUS = numberInput(
  { key: "bonus", label: "Bonus", usual: "0", hint: "Added to each d20 check." },
  -30,
  30,
);

export const COUNTERED = flagInput({
  key: "countered",
  label: "Countered",
  usual: "no",
  hint: "It is paid for, and comes to nothing.",
  oneRoll: true,
});
export const SLOT_KEPT = flagInput({
  key: "slot-kept",
  label: "Keeps its slot if it is countered",
  usual: "no",
  oneRoll: true,
});
export const ENDS = listInput({ key: "ends", label: "Running spells that it dispels", oneRoll: true });

export const RITUAL = flagInput({ key: "ritual", label: "As a ritual" });
export const WITH = listInput(
  { key: "with", label: "Fellow casters", hint: "For a group ritual." },
  "casters",
);
export const ARCANA = numberInput({ key: "arcana", label: "Arcana bonus" }, -10, 30);

export const FREE = flagInput({ key: "free", label: "Free Magic" });
export const EXPERIENCE = choiceInput({ key: "experience", label: "Experience", placement: "override" }, [
  "none",
  "seen",
  "cast",
  "prepared",
  "prepared and cast",
]);
export const ON_LIST = flagInput({ key: "on-list", label: "On the class list", placement: "override" });
export const ADJUST = numberInput(
  { key: "adjust", label: "Adjust the DC", usual: "0", oneRoll: true },
  -50,
  50,
);
export const SECRET_ADJUST = numberInput(
  { key: "secret-adjust", label: "Adjust the DC in secret", usual: "0", oneRoll: true },
  -50,
  50,
);
export const INSPIRATION = flagInput({
  key: "inspiration",
  label: "Inspiration",
  usual: "no",
  oneRoll: true,
});
export const BARDIC = choiceInput({ key: "bardic", label: "Bardic die", oneRoll: true }, [
  "d4",
  "d6",
  "d8",
  "d10",
  "d12",
]);
export const SAVE = numberInput({ key: "save", label: "Saving throw bonus", placement: "override" }, -10, 50);
export const FULL_TIME = flagInput({ key: "full-time", label: "Take the full casting time" });
export const NO_MATERIALS = choiceInput(
  { key: "no-materials", label: "Without its costly materials", oneRoll: true },
  ["allow", "fail", "valuables"],
);

export const FREE_KEYS = [
  EXPERIENCE,
  ON_LIST,
  ADJUST,
  SECRET_ADJUST,
  INSPIRATION,
  BARDIC,
  SAVE,
  FULL_TIME,
  NO_MATERIALS,
];
