import { foldName } from "../../../core/text/names";
import { asRefusal, type Fault } from "../../../core/text/refusal";
import { capitalised } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Caster } from "../../../core/engine/game";
import type { Input } from "../../../core/engine/inputs";
import { SHEET_NPC } from "../../../core/engine/npc";
import { readPoolLines, type PoolLines } from "../pay/pool-lines";
import { EDITION } from "../spells/edition";
import { classKeyOf, readClasses } from "./class-levels";
import {
  castingOf,
  isKnownClass,
  nearestClass,
  proficiencyAt,
  type Ability,
  type ClassLevel,
} from "./classes";
import { readScores, type Scores } from "./scores";
import * as keys from "./sheet-keys";
import { pactFor, type PactSlots } from "./slot-tables";
import { innateIn } from "./spell-list";

/** What a caster's note says. Whatever it does not say is absent, never a default. */
export interface Sheet extends Scores, PoolLines {
  classes: readonly ClassLevel[];
  ability?: Ability;
  modifier?: number;
  proficiency?: number;
  saveDc?: number;
  attack?: number;
  save?: number;
  /** The bonus to a Constitution saving throw. */
  conSave?: number;
  /** They have advantage on a save to keep concentration. */
  isWarCaster?: boolean;
  arcana?: number;
  /** Of each spell level from 1, or as the classes' tables give them. Absent when slots are untracked. */
  slots?: readonly number[] | "by class";
  pact?: PactSlots;
  spells?: readonly string[];
  /** As the note has it. `preparedList` also follows the entries. */
  prepared?: readonly string[];
  cantrips?: readonly string[];
  alwaysPrepared?: readonly string[];
  seen?: readonly string[];
  cast?: readonly string[];
  npc?: boolean;
  problems: readonly Fault[];
  /** Those of the problems that leave slots or a pool uncounted, or counted by the wrong rules. */
  miscounts?: readonly Fault[];
}

const CON_SAVE_CLASSES = ["sorcerer", "artificer", "fighter", "barbarian"];
const NO_SHEET: Sheet = { classes: [], modifiers: {}, doubtful: {}, pools: [], badPools: [], problems: [] };
const sheets = new WeakMap<Fields, Sheet>();

export function sheetOf(caster: Caster | undefined): Sheet {
  if (!caster) return NO_SHEET;
  const sheet = sheets.get(caster.sheet) ?? readSheet(caster.sheet);
  sheets.set(caster.sheet, sheet);
  return sheet;
}

/** A stat block borrows a class's spell list and states its own slots. It has none of the class's features. */
export function classesWithFeatures({ classes, slots, npc }: Sheet): readonly ClassLevel[] {
  return npc && slots !== "by class" ? [] : classes;
}

/** An unreadable property is a problem to show. The rest of the sheet still counts. */
function readSheet(fields: Fields): Sheet {
  const problems: Fault[] = [];
  const get = <Value>(input: Input<Value>): Value | undefined => {
    const text = fields.text(input.key)?.trim();
    try {
      return text === undefined ? undefined : input.parse(text, fields.items(input.key));
    } catch (error) {
      const { reason } = asRefusal(error);
      const message = `The property ${reason}${/[.?]$/.test(reason) ? "" : "."}`;
      problems.push({ message, property: input.key, line: fields.lineInNote(input.key) });
      return undefined;
    }
  };

  const { classes, level } = readClasses(fields, get(keys.SHEET_LEVEL), problems);
  const innate = [keys.SPELLS, keys.PREPARED].flatMap(({ key }) => innateIn(fields.items(key)));
  const sheet: Sheet = {
    classes,
    ...readScores(fields, problems),
    ...readPoolLines([...innate, ...fields.items(keys.POOLS.key)]),
    ability: get(keys.SHEET_ABILITY),
    modifier: get(keys.SHEET_MODIFIER),
    proficiency: get(keys.SHEET_PROFICIENCY) ?? (level && proficiencyAt(level)),
    saveDc: get(keys.SPELL_DC) ?? get(keys.SPELL_SAVE_DC),
    attack: get(keys.SPELL_ATTACK),
    save: get(keys.SHEET_SAVE),
    isWarCaster: get(keys.WAR_CASTER),
    arcana: get(keys.SHEET_ARCANA),
    slots: get(keys.SLOTS),
    spells: get(keys.SPELLS),
    prepared: get(keys.PREPARED),
    cantrips: get(keys.CANTRIPS),
    alwaysPrepared: get(keys.ALWAYS_PREPARED),
    seen: get(keys.SEEN),
    cast: get(keys.CAST),
    npc: get(SHEET_NPC),
    problems,
  };
  get(EDITION);
  const doubts = sheet.slots
    ? []
    : classDoubts(sheet).map((message) => ({ message, property: classKeyOf(fields) }));
  const miscounts = [
    ...problems.filter(({ property }) => property === EDITION.key),
    ...poolProblems(sheet, fields),
    ...(classes.every(({ name }) => isKnownClass(name)) ? [] : doubts),
  ];
  const conSave = get(keys.SHEET_CON_SAVE) ?? conSaveOf(sheet);
  return {
    ...sheet,
    ...slotsOn(sheet),
    conSave,
    miscounts,
    problems: [...new Set([...problems, ...miscounts, ...doubts])],
  };
}

function poolProblems(sheet: Sheet, fields: Fields): Fault[] {
  const property = keys.POOLS.key;
  return [
    ...sheet.badPools.map(({ message, item }) => ({
      message,
      property,
      line: fields.lineInNote(property, item),
    })),
    ...(sheet.npc ? [] : namesakePools(sheet)).map((message) => ({ message, property })),
  ];
}

function namesakePools({ pools }: Sheet): string[] {
  const names = pools.map(({ name }) => foldName(name));
  return pools
    .filter(({ name }, index) => names.indexOf(foldName(name)) < index)
    .map(({ name }) => `Two pools are called ${name}, so only the last counts. Give each a name of its own.`);
}

/** Only the first class gives its saving throws. */
export function savesWithCon(classes: readonly ClassLevel[]): boolean {
  return CON_SAVE_CLASSES.includes(classes[0]?.name ?? "");
}

export function conSaveOf({
  classes,
  modifiers: { con },
  proficiency = 0,
}: Pick<Sheet, "classes" | "modifiers" | "proficiency">): number | undefined {
  return con === undefined ? undefined : con + (savesWithCon(classes) ? proficiency : 0);
}

function slotsOn(sheet: Sheet): Pick<Sheet, "slots" | "pact"> {
  const { slots, classes, npc } = sheet;
  const pact = pactFor(classes);
  if (typeof slots !== "object") return followsSlotTables(sheet) ? { slots: "by class", pact } : {};
  // A warlock's stat block states its pact slots, where a player's sheet states slots beside them.
  if (!npc || !pact || classes.length > 1) return { slots, pact };
  const [count, other] = slots.filter(Boolean);
  if (!count) return { slots, pact };
  // With slots of several levels, it casts as the other classes do.
  return other ? { slots } : { slots: [], pact: { level: slots.indexOf(count) + 1, count } };
}

/** An unknown class beside a casting one adds no slots. It does not stop those of the other from counting. */
function followsSlotTables(sheet: Sheet): boolean {
  const { classes } = sheet;
  if (classes.length === 0 || classes.some(({ name, level }) => !level && isKnownClass(name))) return false;
  return classes.some(castingOf) || (classes.every(({ name }) => isKnownClass(name)) && !castsSomehow(sheet));
}

/** A fighter with spells and no pool to pay for them has a subclass or a feat that we do not know. */
function castsSomehow({ spells, prepared, ability, modifier, pools, cantrips }: Sheet): boolean {
  return (
    pools.length === 0 && (spells ?? prepared ?? (cantrips ? undefined : (ability ?? modifier))) !== undefined
  );
}

function classDoubts(sheet: Sheet): string[] {
  const { classes } = sheet;
  const isCaster = classes.some(castingOf);
  const remedy = ` If it has slots, add ${keys.SLOTS.key}, as in '4, 2'.`;
  const unknown = classes.filter(({ name }) => !isKnownClass(name));
  if (unknown.length === 0 && classes[0] && !isCaster && castsSomehow(sheet)) {
    return [
      `${capitalised(classes[0].name)} has no spell slots without a subclass, so slots are not tracked.${remedy}`,
    ];
  }
  const result = isCaster ? "it adds no slots" : "slots are not tracked";
  return unknown.map(
    ({ name }) =>
      `${capitalised(name)} is not a class that Magic Cast knows, so ${result}.${nearestClass(name) || remedy}`,
  );
}
