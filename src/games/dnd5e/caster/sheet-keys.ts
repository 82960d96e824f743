import { flagInput, listInput, numberInput, parsedInput, textInput } from "../../../core/engine/inputs";
import { SHEET_NPC } from "../../../core/engine/npc";
import { ABILITIES, HIGHEST_LEVEL } from "./classes";
import { spellListInput } from "./spell-list";

// The properties of a 5e caster's note.

export const CLASS_KEYS = ["class", "dnd-class", "character-class", "classes"];
export const CLASS = textInput({
  key: "class",
  label: "Class",
  hint: "Wizard, Eldritch Knight, or Cleric 3 / Wizard 2.",
});
export const SUBCLASS = textInput({ key: "subclass", label: "Subclass" });
export const SHEET_LEVEL = numberInput({ key: "level", label: "Level" }, 1, HIGHEST_LEVEL);

export const SPELLS = spellListInput({ key: "spells", label: "Spells known" });
export const PREPARED = spellListInput({ key: "prepared", label: "Spells prepared" });
export const CANTRIPS = spellListInput({ key: "cantrips", label: "Cantrips" });
export const ALWAYS_PREPARED = spellListInput({ key: "always-prepared", label: "Always prepared" });
export const SEEN = spellListInput({ key: "spells-seen", label: "Spells seen" });
export const CAST = spellListInput({ key: "spells-cast", label: "Spells cast" });
export const POOLS = listInput({ key: "magic-pools", label: "Pools" });
export const SLOTS = parsedInput({ key: "magic-slots", label: "Slots" }, "4, 3, 2", (text) =>
  /^\d\d?([\s,/]+\d\d?){0,8}$/.test(text) ? text.split(/\D+/).map(Number) : undefined,
);

export const SHEET_ABILITY = parsedInput(
  { key: "spellcasting-ability", label: "Spellcasting ability" },
  "int, wis or cha",
  (text) => ABILITIES.find((ability) => new RegExp(`\\b${ability}`, "i").test(text)),
);
export const SHEET_MODIFIER = numberInput({ key: "magic-modifier", label: "Ability modifier" }, -10, 30);
export const SHEET_PROFICIENCY = numberInput({ key: "proficiency-bonus", label: "Proficiency bonus" }, 0, 20);
export const SHEET_ARCANA = numberInput({ key: "arcana", label: "Arcana bonus" }, -10, 30);
export const SHEET_SAVE = numberInput({ key: "magic-save", label: "Saving throw bonus" }, -10, 50);
export const SHEET_CON_SAVE = numberInput(
  { key: "magic-con-save", label: "Constitution save bonus" },
  -10,
  50,
);
export const WAR_CASTER = flagInput({ key: "magic-war-caster", label: "Advantage to keep concentration" });
export const SPELL_DC = numberInput({ key: "spell-dc", label: "Spell save DC" }, 1, 60);
export const SPELL_SAVE_DC = numberInput({ key: "spell-save-dc", label: "Spell save DC" }, 1, 60);
export const SPELL_ATTACK = numberInput({ key: "spell-attack", label: "Spell attack bonus" }, -10, 50);

/** Those that "Add a caster" offers. */
export const SHEET_INPUTS = [
  CLASS,
  SHEET_LEVEL,
  numberInput({ key: "int", label: "Intelligence score", stepsFrom: 10 }, 1, 30),
  numberInput({ key: "wis", label: "Wisdom score", stepsFrom: 10 }, 1, 30),
  numberInput({ key: "cha", label: "Charisma score", stepsFrom: 10 }, 1, 30),
  numberInput({ key: "con", label: "Constitution score", stepsFrom: 10 }, 1, 30),
  SPELLS,
  PREPARED,
  CANTRIPS,
  ALWAYS_PREPARED,
  SHEET_NPC,
];
