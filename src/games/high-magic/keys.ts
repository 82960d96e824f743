import { splitList } from "../../core/text/links";
import {
  choiceInput,
  flagInput,
  listInput,
  numberInput,
  parsedInput,
  textInput,
} from "../../core/engine/inputs";

const TOP_SKILL = 500;

export const LEVEL = numberInput({ key: "level", label: "Level", placement: "preview" }, 1, 100);
export const SKILL = numberInput(
  { key: "skill", label: "High Magic skill", placement: "override" },
  0,
  TOP_SKILL,
);
export const BONUS = numberInput({ key: "bonus", label: "Bonus", hint: "Added after the grade." }, -200, 200);
export const POW = numberInput({ key: "pow", label: "POW", placement: "override", stepsFrom: 10 }, 0, 200);
export const INT = numberInput({ key: "int", label: "INT", placement: "override", stepsFrom: 10 }, 0, 200);
export const WILLPOWER = numberInput({ key: "willpower", label: "Willpower" }, 0, TOP_SKILL);
export const SIZ = numberInput({ key: "siz", label: "Target's SIZ" }, 1, 300);
export const SOLID = flagInput({ key: "solid", label: "Into a solid" });
export const HEDGE = flagInput({ key: "hedge", label: "Against Hedge Magic" });
export const AGAINST = textInput({ key: "against", label: "Against", oneRoll: true });
export const AGAINST_LEVEL = numberInput(
  { key: "against-level", label: "Level to dispel", oneRoll: true },
  1,
  100,
);

/** For a willing target, or a contest that the GM settles at the table. */
export const NO_CONTEST = { resist: "none" };

export const RESIST = parsedInput(
  { key: "resist", label: "Target's skill", oneRoll: true },
  `60, or '60, 45' for two targets (each 0 to ${TOP_SKILL})`,
  (text) => {
    if (text.toLowerCase() === NO_CONTEST.resist) return [];
    const skills = splitList(text).map((item) => Number(/^(\d+) ?%?$/.exec(item)?.[1]));
    return skills.length > 0 && skills.every((skill) => skill <= TOP_SKILL) ? skills : undefined;
  },
);

export const SHEET_CON = numberInput(
  { key: "con", label: "CON", hint: "Sets the Healing Rate.", stepsFrom: 10 },
  1,
  200,
);
export const SHEET_SKILL = numberInput(
  { key: "magic-skill", label: "High Magic skill", alias: "High Magic", hint: "POW + INT if blank." },
  0,
  TOP_SKILL,
);
export const SHEET_SPELLS = listInput({ key: "spells", label: "Spells" }, "spells");

export const FUMBLE_COST = choiceInput({ key: "magic-fumble-cost", label: "A fumble costs 1d3 times the" }, [
  "level",
  "full cost",
]);
