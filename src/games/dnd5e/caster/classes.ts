import { unlink } from "../../../core/text/links";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export interface ClassLevel {
  /** Lower case. */
  name: string;
  level?: number;
}

const CASTING_CLASSES = new Map<string, { ability: Ability; slots: "full" | "half" | "pact" }>([
  ["bard", { ability: "cha", slots: "full" }],
  ["cleric", { ability: "wis", slots: "full" }],
  ["druid", { ability: "wis", slots: "full" }],
  ["paladin", { ability: "cha", slots: "half" }],
  ["ranger", { ability: "wis", slots: "half" }],
  ["sorcerer", { ability: "cha", slots: "full" }],
  ["warlock", { ability: "cha", slots: "pact" }],
  ["wizard", { ability: "int", slots: "full" }],
]);
const MARTIAL_CLASSES = ["barbarian", "fighter", "monk", "rogue"];

/** For each caster level from 1, how many slots there are of each spell level from 1. */
const SLOTS_BY_CASTER_LEVEL = [
  2, 3, 42, 43, 432, 433, 4331, 4332, 43331, 43332, 433321, 433321, 4333211, 4333211, 43332111, 43332111,
  433321111, 433331111, 433332111, 433332211,
];

export function abilityOf(className: string): Ability | undefined {
  return CASTING_CLASSES.get(className)?.ability;
}

export function isMartial(className: string): boolean {
  return MARTIAL_CLASSES.includes(className);
}

export function isKnownClass(className: string): boolean {
  return CASTING_CLASSES.has(className) || isMartial(className);
}

/** Reads "Wizard", "Cleric 3 / Wizard 2", "Warlock: 5", "5th-level [[Bard]] (Lore)". */
export function parseClasses(text: string): ClassLevel[] {
  const plain = unlink(text).toLowerCase();
  return plain
    .replace(/\([^()\d]*\)/g, " ")
    .split(/[/,;&+|]| and /)
    .flatMap((part) => {
      const levels = (part.match(/\d+e?/g) ?? []).map(Number).filter((level) => level < 100);
      const words: string[] = part.match(/\p{L}{3,}/gu) ?? [];
      const known = [...new Set(words.filter(isKnownClass))];
      const homebrew = words.filter((word) => word !== "level" && word !== "lvl").join(" ");
      const names = known.length > 0 || !homebrew ? known : [homebrew];
      return names.map((name, index) => ({
        name,
        level: levels.length === names.length ? levels[index] : undefined,
      }));
    });
}

/** Slots of each spell level from 1. Pact slots are a pool of their own. */
export function slotsFor(classes: readonly ClassLevel[]): number[] {
  const full = levelsWith("full", classes);
  const half = levelsWith("half", classes);
  const halfLevels = half.reduce((sum, level) => sum + level, 0);
  const [onlyHalf, ...otherHalves] = half.filter((level) => level >= 2);
  // Someone with one spellcasting class uses that class's own table, which rounds up.
  const casterLevel =
    full.length === 0 && otherHalves.length === 0
      ? Math.ceil((onlyHalf ?? 0) / 2)
      : full.reduce((sum, level) => sum + level, Math.floor(halfLevels / 2));
  return [...String(SLOTS_BY_CASTER_LEVEL[casterLevel - 1] ?? "")].map(Number);
}

export function pactFor(classes: readonly ClassLevel[]): { level: number; count: number } | undefined {
  const [level] = levelsWith("pact", classes);
  if (!level) return undefined;
  const count = [1, 2, 11, 17].filter((gainedAt) => level >= gainedAt).length;
  return { level: Math.min(5, Math.ceil(level / 2)), count };
}

export function proficiencyAt(level: number): number {
  return 1 + Math.ceil(level / 4);
}

function levelsWith(slots: string, classes: readonly ClassLevel[]): number[] {
  return classes
    .filter(({ name }) => CASTING_CLASSES.get(name)?.slots === slots)
    .map(({ level }) => level ?? 0);
}
