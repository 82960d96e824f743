import { splitList } from "../../../core/text/links";
import { Refusal, type Fault } from "../../../core/text/refusal";
import { capitalised, excerpt, listed } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Caster } from "../../../core/engine/game";
import { flagInput, numberInput, parsedInput, textInput, type Input } from "../../../core/engine/inputs";
import {
  ABILITIES,
  isKnownClass,
  isMartial,
  pactFor,
  parseClasses,
  proficiencyAt,
  slotsFor,
  type Ability,
  type ClassLevel,
} from "./classes";
import { spellListInput } from "./spell-list";

/** What a caster's note says. Whatever it does not say is absent, never a default. */
export interface Sheet {
  classes: readonly ClassLevel[];
  ability?: Ability;
  modifiers: Partial<Record<Ability, number>>;
  /** Abilities whose number is too low to tell a score from a modifier. */
  doubtful: Partial<Record<Ability, number>>;
  modifier?: number;
  proficiency?: number;
  saveDc?: number;
  save?: number;
  /** The bonus to a Constitution saving throw. */
  conSave?: number;
  arcana?: number;
  /** Of each spell level from 1. Absent when slots are untracked. */
  slots?: readonly number[];
  pact?: { level: number; count: number };
  spells?: readonly string[];
  prepared?: readonly string[];
  seen?: readonly string[];
  cast?: readonly string[];
  npc?: boolean;
  problems: readonly Fault[];
}

const CLASS = textInput({ key: "class", label: "Class", hint: "Wizard, or Cleric 3 / Wizard 2." });
const LEVEL = numberInput({ key: "level", label: "Level" }, 1, 20);
const SPELLS = spellListInput({ key: "spells", label: "Spells known" });
const PREPARED = spellListInput({ key: "prepared", label: "Spells prepared" });
const NPC = flagInput({ key: "magic-npc", label: "Non-player character" });
const SEEN = spellListInput({ key: "spells-seen", label: "Spells seen" });
const CAST = spellListInput({ key: "spells-cast", label: "Spells cast" });
export const SHEET_ABILITY = parsedInput(
  { key: "spellcasting-ability", label: "Spellcasting ability" },
  "int, wis or cha",
  (text) => ABILITIES.find((ability) => new RegExp(`\\b${ability}`, "i").test(text)),
);
export const SHEET_MODIFIER = numberInput({ key: "magic-modifier", label: "Ability modifier" }, -10, 30);
export const SHEET_PROFICIENCY = numberInput({ key: "proficiency-bonus", label: "Proficiency bonus" }, 0, 20);
export const SHEET_ARCANA = numberInput({ key: "arcana", label: "Arcana bonus" }, -10, 30);
const SAVE = numberInput({ key: "magic-save", label: "Saving throw bonus" }, -10, 50);
export const SHEET_CON_SAVE = numberInput(
  { key: "magic-con-save", label: "Constitution save bonus" },
  -10,
  50,
);
const SAVE_DC = numberInput({ key: "spell-dc", label: "Spell save DC" }, 1, 60);
const SPELL_SAVE_DC = numberInput({ key: "spell-save-dc", label: "Spell save DC" }, 1, 60);
const SLOTS = parsedInput({ key: "magic-slots", label: "Slots" }, "4, 3, 2", (text) =>
  /^\d\d?([\s,/]+\d\d?){0,8}$/.test(text) ? text.split(/\D+/).map(Number) : undefined,
);

const CLASS_KEYS = ["class", "dnd-class", "character-class", "classes"];
const FULL_NAMES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
/** Their levels count towards slots, so the SRD tables alone would give too few. */
const THIRD_CASTERS = /eldritch knight|arcane trickster/i;
const HIGHEST_MODIFIER = 5;

export const SHEET_INPUTS = [
  CLASS,
  LEVEL,
  numberInput({ key: "int", label: "Intelligence score" }, 1, 30),
  numberInput({ key: "wis", label: "Wisdom score" }, 1, 30),
  numberInput({ key: "cha", label: "Charisma score" }, 1, 30),
  SPELLS,
  PREPARED,
  NPC,
];

const NO_SHEET: Sheet = { classes: [], modifiers: {}, doubtful: {}, problems: [] };
const sheets = new WeakMap<Fields, Sheet>();

export function sheetOf(caster: Caster | undefined): Sheet {
  if (!caster) return NO_SHEET;
  const sheet = sheets.get(caster.sheet) ?? readSheet(caster.sheet);
  sheets.set(caster.sheet, sheet);
  return sheet;
}

export function looksLikeCaster(fields: Fields): boolean {
  if (fields.has(SHEET_MODIFIER.key) || fields.has(SHEET_ABILITY.key)) return true;
  const text = fields.text("class") ?? fields.text("dnd-class") ?? fields.text("character-class");
  // A spell's note has a class and a level too.
  if (!text || ["school", "schools", "components", "casting-time"].some((key) => fields.has(key)))
    return false;
  const hasScores = ["int", "wis", "cha", "stats"].some((key) => fields.has(key));
  return parseClasses(text).some(({ name }) => !isMartial(name) && (hasScores || isKnownClass(name)));
}

/** An unreadable property is a problem to show. The rest of the sheet still counts. */
function readSheet(fields: Fields): Sheet {
  const problems: Fault[] = [];
  const get = <Value>(input: Input<Value>): Value | undefined => {
    const text = fields.text(input.key)?.trim();
    try {
      return text === undefined ? undefined : input.parse(text, fields.items(input.key));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ message: `The property ${error.reason}.`, property: input.key });
      return undefined;
    }
  };

  const { classes, level } = readClasses(fields, get(LEVEL), problems);
  const sheet: Sheet = {
    classes,
    ...readScores(fields, problems),
    ability: get(SHEET_ABILITY),
    modifier: get(SHEET_MODIFIER),
    proficiency: get(SHEET_PROFICIENCY) ?? (level && proficiencyAt(level)),
    saveDc: get(SAVE_DC) ?? get(SPELL_SAVE_DC),
    save: get(SAVE),
    arcana: get(SHEET_ARCANA),
    slots: get(SLOTS),
    pact: pactFor(classes),
    spells: get(SPELLS),
    prepared: get(PREPARED),
    seen: get(SEEN),
    cast: get(CAST),
    npc: get(NPC),
    problems,
  };
  sheet.conSave = get(SHEET_CON_SAVE) ?? conSaveOf(sheet);
  const subclass = THIRD_CASTERS.exec([...CLASS_KEYS, "subclass"].map((key) => fields.text(key)).join())?.[0];
  if (!sheet.slots && subclass) {
    problems.push({
      message: `${subclass} is outside the SRD, so slots are not tracked. Add ${SLOTS.key}, as in '4, 2'.`,
      property: "subclass",
    });
  } else if (!sheet.slots && followsSlotTables(sheet)) sheet.slots = slotsFor(classes);
  if (!sheet.slots) sheet.pact = undefined;
  return sheet;
}

/** Only the first class gives its saving throws. */
function conSaveOf({ classes, modifiers: { con }, proficiency = 0 }: Sheet): number | undefined {
  const isProficient = ["sorcerer", "artificer", "fighter", "barbarian"].includes(classes[0]?.name ?? "");
  return con === undefined ? undefined : con + (isProficient ? proficiency : 0);
}

function followsSlotTables({ classes, spells, prepared, ability, modifier }: Sheet): boolean {
  if (classes.length === 0 || classes.some(({ name, level }) => !level || !isKnownClass(name))) return false;
  // A fighter with spells has them from a subclass or a feat, whose slots we do not know.
  return (
    !classes.every(({ name }) => isMartial(name)) || (spells ?? prepared ?? ability ?? modifier) === undefined
  );
}

function readClasses(
  fields: Fields,
  level: number | undefined,
  problems: Fault[],
): { classes: ClassLevel[]; level?: number } {
  const classKey = CLASS_KEYS.find((key) => fields.has(key)) ?? "";
  const classes = fields.items(classKey).flatMap(parseClasses);
  const given = classes.reduce((sum, each) => sum + (each.level ?? 0), 0);
  const open = classes.filter((each) => !each.level);
  const names = listed(
    classes.map(({ name }) => capitalised(name)),
    "and",
  );
  if (given > 20) {
    problems.push({ message: `The class levels come to ${given}, and 20 is the most.`, property: classKey });
    return { classes: classes.map(({ name }) => ({ name })), level };
  }
  if (open[0] && open.length === 1 && level && level > given) open[0].level = level - given;
  else if (open.length > 0) {
    // A level that is there but unreadable has been reported already.
    if (!level && fields.has(LEVEL.key)) return { classes };
    const where = classes.length === 1 ? "Add the property level" : "Write them as in 'Cleric 3 / Wizard 2'";
    problems.push({
      message: `The level in ${names} is missing, so slots are not tracked. ${where}.`,
      property: classKey,
    });
  } else if (given && level && level !== given) {
    problems.push({
      message: `The class gives level ${given} and the property level gives ${level}. Using ${given}.`,
      property: LEVEL.key,
    });
  }
  return { classes, level: open.length === 0 && given ? given : level };
}

function readScores(fields: Fields, problems: Fault[]): Pick<Sheet, "modifiers" | "doubtful"> {
  const scores: Pick<Sheet, "modifiers" | "doubtful"> = { modifiers: {}, doubtful: {} };
  const stats = fields.items("stats").flatMap(splitList);
  ABILITIES.forEach((ability, index) => {
    const text =
      fields.text(ability) ??
      fields.text(FULL_NAMES[index]!) ??
      stats.find((item) => item.toLowerCase().startsWith(ability))?.replace(/^[a-z]+:?/i, "") ??
      (stats.length === ABILITIES.length ? stats[index] : undefined);
    if (text === undefined) return;
    const [, sign, digits] = /^\s*([+−–-]?)(\d\d?)\s*(?:\(.*\))?\s*$/.exec(text) ?? [];
    const value = Number(digits);
    if (!(value <= 30))
      problems.push({
        message: `The ${ability} score must be 1 to 30, found ${excerpt(text)}.`,
        property: ability,
      });
    else if (sign) scores.modifiers[ability] = sign === "+" ? value : -value;
    else if (value <= HIGHEST_MODIFIER) scores.doubtful[ability] = value;
    else scores.modifiers[ability] = Math.floor((value - 10) / 2);
  });
  return scores;
}
