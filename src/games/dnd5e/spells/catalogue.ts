import { didYouMean } from "../../../core/text/names";
import { unlink } from "../../../core/text/links";
import { excerpt } from "../../../core/text/words";
import { parseSpan } from "../../../core/ledger/span";
import type { Fields } from "../../../core/engine/fields";
import type { World } from "../../../core/engine/game";
import { SPELL } from "../../../core/engine/keys";
import type { Spell } from "../../../core/engine/spell";
import { LEVEL } from "../keys";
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

let spells: readonly Spell[] | undefined;

export function catalogue(): readonly Spell[] {
  return (spells ??= [...srd.rows.map(spellIn), ...BEYOND_THE_SRD.map((name) => unlisted(name, 6))]);
}

/** The request's spell. `level` stands in for a listing, or overrides one. */
export function spellOf(request: Fields, world: World): Spell {
  const name = request.need(SPELL);
  const level = request.get(LEVEL);
  const spellbook = world.spellbook(GAME_ID);
  const spell = spellbook.find(name);
  if (level !== undefined) return spell ? { ...spell, level } : unlisted(unlink(name), level);
  if (!spell) {
    const hint = didYouMean(unlink(name), spellbook.names) || " For an unlisted spell, add its 'level'.";
    throw request.refusal("spell", `no spell '${excerpt(unlink(name))}'.${hint}`);
  }
  if (!Number.isNaN(spell.level)) return spell;
  const why = [`the level of ${spell.name} is unknown.`, ...(spell.problems ?? [])].join(" ");
  throw request.refusal("spell", `${why} Mend its note, or add its 'level' here.`);
}

/** Whether anything is known of the spell beyond its name and level. */
export function isListed(spell: Spell): boolean {
  return spell.school !== "" || spell.classes.length > 0;
}

/** Nothing, for an action, a bonus action or a reaction. */
export function castingSeconds(spell: Spell): number {
  return parseSpan(spell.castingTime?.replace(/\(.*|,? or .*/i, "") ?? "") ?? 0;
}

/** Reads a row as `scripts/srd.mjs` writes it. */
function spellIn(row: string): Spell {
  const [name = "", level, school, classes, castingTime, flags = "", material] = row.split("|");
  const phrase = (index?: string): string => srd.phrases[Number(index)] ?? "";
  return {
    name,
    hasInventor: WITH_AN_INVENTOR.includes(name),
    level: Number(level),
    school: phrase(school),
    classes: phrase(classes).split(" "),
    castingTime: phrase(castingTime),
    ritual: flags.includes("r"),
    concentration: flags.includes("c"),
    material: material || null,
  };
}

function unlisted(name: string, level: number): Spell {
  return { name, level, school: "", classes: [], ritual: false, concentration: false, material: null };
}
