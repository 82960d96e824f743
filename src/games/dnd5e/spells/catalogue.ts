import { didYouMean } from "../../../core/text/names";
import { unlink } from "../../../core/text/links";
import { excerpt } from "../../../core/text/words";
import { parseSpan } from "../../../core/ledger/span";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import { casterOf, SPELL } from "../../../core/engine/keys";
import type { Spell, Spellbook } from "../../../core/engine/spell";
import { sheetOf } from "../caster/sheet";
import { LEVEL } from "../keys";
import type { Edition } from "./edition";
import srd from "./srd.generated.json";

export const GAME_ID = "5e";

/** Rare Magic gives these two a material. They are not in the SRD, so we know only their level. */
const BEYOND_THE_SRD = ["Mental Prison", "Scatter"];

/** The SRD leaves a wizard's name off each of these. Before any other spell, a name may mean a variant. */
const WITH_AN_INVENTOR = [
  "Acid Arrow",
  "Black Tentacles",
  "Faithful Hound",
  "Floating Disk",
  "Freezing Sphere",
  "Hideous Laughter",
  "Instant Summons",
  "Irresistible Dance",
  "Magnificent Mansion",
  "Private Sanctum",
  "Resilient Sphere",
  "Secret Chest",
  "Telepathic Bond",
  "Tiny Hut",
];

let catalogues: Record<Edition, readonly Spell[]> | undefined;

/** Each edition also has the spells that only the other one prints. */
export function catalogue(edition: Edition): readonly Spell[] {
  return (catalogues ??= readCatalogues())[edition];
}

/** A compendium of both editions tells two notes on a spell apart by a year, or by a book's letters. */
export function otherEditions(paths: readonly string[], listed: readonly Spell[]): Set<string> {
  const better = listed === catalogue("2024") ? Math.max : Math.min;
  const notes = paths.map((path) => ({
    path,
    unmarked: path.toLowerCase().replace(/x?phb|20[12]4|[^\p{L}\d]/gu, ""),
    // A folder above both may have the year too, so the marks are counted.
    marks: path.match(/xphb|2024/gi)?.length ?? 0,
  }));
  const best = new Map<string, number>();
  for (const { unmarked, marks } of notes) best.set(unmarked, better(marks, best.get(unmarked) ?? marks));
  return new Set(notes.flatMap(({ path, unmarked, marks }) => (marks === best.get(unmarked) ? [] : path)));
}

/** The spells as this caster's edition has them. */
export function spellbookOf(caster: Caster | undefined, world: World): Spellbook {
  return world.spellbook(GAME_ID, caster);
}

/** The request's spell. `level` stands in for a listing, or overrides one. */
export function spellOf(request: Fields, world: World): Spell {
  const name = request.need(SPELL);
  const level = request.get(LEVEL);
  const caster = casterOf(request, world);
  const spellbook = spellbookOf(caster, world);
  const spell = spellbook.findListed(name);
  if (level !== undefined) return spell ? { ...spell, level } : unlisted(unlink(name), level);
  if (!spell) {
    if (sheetOf(caster).pools.some((pool) => pool.name === name))
      throw request.refusal("spell", `the level of ${name} is unknown. Give it a note, or add its 'level'.`);
    const hint = didYouMean(unlink(name), spellbook.names) || " For an unlisted spell, add its 'level'.";
    throw request.refusal("spell", `no spell '${excerpt(unlink(name))}'.${hint}`);
  }
  const ranked = spellbook.find(name);
  if (ranked) return ranked;
  const why = [
    `the level of ${spell.name} is unknown.`,
    ...(spell.problems ?? []).map(({ message }) => message),
  ].join(" ");
  throw request.refusal("spell", `${why} Mend its note, or add its 'level' here.`);
}

/** Whether anything is known of the spell beyond its name and level. */
export function isListed(spell: Spell): boolean {
  return spell.school !== "" || spell.classes.length > 0;
}

/** Nothing, for an action, a bonus action or a reaction. */
export function castingSeconds(spell: Spell): number {
  return parseSpan(spell.castingTime?.replace(/\(.*|,? (?:or|unless) .*/i, "") ?? "") ?? 0;
}

function readCatalogues(): Record<Edition, Spell[]> {
  const read = (rows: string): Spell[] => rows.split("\n").map(spellIn);
  const original = [...read(srd.original), ...BEYOND_THE_SRD.map((name) => unlisted(name, 6))];
  const byName = new Map(original.map((spell) => [spell.name, spell]));
  const revised = read(srd.revised);
  const added = revised.filter(({ name }) => !byName.has(name));
  for (const spell of revised) {
    const earlier = byName.get(spell.name);
    if (spell.material === "=") spell.material = earlier?.material ?? null;
    if (earlier && earlier.concentration !== spell.concentration)
      earlier.concentrationVaries = spell.concentrationVaries = true;
    byName.set(spell.name, spell);
  }
  return { 2014: [...original, ...added], 2024: [...byName.values()] };
}

/** Reads a row as `scripts/srd.mjs` writes it. */
function spellIn(row: string): Spell {
  const [name = "", code = "", material = null] = row.split("|");
  const [school = "", castingTime, range, duration] = srd.values.map(
    (values, index) => values[parseInt(code.charAt(index + 1), 36)],
  );
  const [bits, flags] = [parseInt(code.slice(5, 7), 16), code.slice(7)];
  return {
    name,
    hasInventor: WITH_AN_INVENTOR.includes(name),
    level: Number(code[0]),
    school,
    classes: srd.classes.filter((_, index) => bits & (1 << index)),
    castingTime,
    range,
    duration,
    verbal: !flags.includes("s"),
    ritual: flags.includes("r"),
    concentration: flags.includes("c"),
    material,
  };
}

function unlisted(name: string, level: number): Spell {
  return { name, level, school: "", classes: [], ritual: false, concentration: false, material: null };
}
