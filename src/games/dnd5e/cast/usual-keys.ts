import { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import { SPELL } from "../../../core/engine/keys";
import type { Spell } from "../../../core/engine/spell";
import { foldName } from "../../../core/text/names";
import type { Fault } from "../../../core/text/refusal";
import { preparedList } from "../caster/prepared";
import { levelOfSpell } from "../reading/lists/spell-names";
import { readDuration } from "../running/spells";
import { spellbookOf } from "../spells/catalogue";

/** How a caster casts some of their spells: "Darkness: ability cha, save-dc 12, no materials". */
const USUAL_KEYS = "magic-casts";
const NO_MATERIALS = "no materials";
const UNHELD = "no concentration";
const UNSPOKEN = "no words";
/** The terms that alter the spell itself, and are no keys of a request. */
const ALTERATION = /^(?:no (?:concentration|words)$|duration |reminder |attack )/;

/** The request, over the keys that the caster's sheet gives for its spell. */
export function withUsualKeys(request: Fields, caster: Caster | undefined, world: World): Fields {
  const keys = termsFor(request.text(SPELL.key) ?? "", caster, world).flatMap((term) => {
    const [key = "", ...value] = term.split(" ");
    return term === NO_MATERIALS || ALTERATION.test(term) ? [] : { key, items: [value.join(" ")] };
  });
  return keys.length > 0 ? new Fields([...keys, ...request.all], request.source) : request;
}

export function castsWithoutMaterials(spell: string, caster: Caster | undefined, world: World): boolean {
  return termsFor(spell, caster, world).includes(NO_MATERIALS);
}

/** The spell with the duration, the words and the concentration that their sheet gives it. */
export function asTheyCastIt(spell: Spell, caster: Caster | undefined, world: World): Spell {
  const terms = termsFor(spell.name, caster, world);
  if (terms.length === 0) return spell;
  const [duration = spell.duration] = valuesOf("duration", terms);
  return {
    ...spell,
    duration,
    verbal: terms.includes(UNSPOKEN) ? false : spell.verbal,
    concentration: spell.concentration && !terms.includes(UNHELD),
  };
}

/** A duration that cannot be counted would start no timer. */
export function uncountedDurations({ sheet }: Caster): Fault[] {
  return sheet.items(USUAL_KEYS).flatMap((line) => {
    const [duration] = valuesOf("duration", termsOn(line));
    if (!duration || readDuration(duration) !== undefined) return [];
    const message = `The duration '${duration}' of ${spellOn(line)} cannot be counted. Write it like '24 hours'.`;
    return { message, property: USUAL_KEYS };
  });
}

/** What only the GM can apply, such as "self only". */
export function remindersFor(spell: string, caster: Caster | undefined, world: World): string[] {
  return valuesOf("reminder", termsFor(spell, caster, world));
}

/** The bonus of a trait that has its own, as it is written. */
export function attackWith(spell: string, caster: Caster | undefined, world: World): string | undefined {
  return valuesOf("attack", termsFor(spell, caster, world))[0];
}

function valuesOf(key: string, terms: readonly string[]): string[] {
  return terms.flatMap((term) => (term.startsWith(`${key} `) ? term.slice(key.length + 1) : []));
}

export function levelOnSheet(spell: string, caster: Caster, world: World): number | undefined {
  const term = termsFor(spell, caster, world).find((each) => /^level \d$/.test(each));
  return term ? Number(term.at(-1)) : undefined;
}

/** Whether the sheet says how to cast a spell, in which case it is not reported as misspelt. */
export function hasUsualKeys(spell: string, caster: Caster, world: World): boolean {
  return termsFor(spell, caster, world).length > 0;
}

/** Whether the sheet pays for other spells from a pool, in which case its name is not a spell's. */
export function isUsuallyPaidFrom(pool: string, { sheet }: Caster): boolean {
  return sheet.items(USUAL_KEYS).some((line) => line.includes(`pay ${pool}`));
}

/** Whether the sheet ties a pool to spells, and this is not one of them. */
export function isKeptForOthers(
  pool: string,
  spell: string,
  caster: Caster | undefined,
  world: World,
): boolean {
  return (
    !!caster && isUsuallyPaidFrom(pool, caster) && !termsFor(spell, caster, world).includes(`pay ${pool}`)
  );
}

function spellOn(line: string): string {
  return line.slice(0, line.lastIndexOf(":"));
}

function termsOn(line: string): string[] {
  return line
    .slice(line.lastIndexOf(":") + 1)
    .split(",")
    .map((term) => term.trim());
}

function termsFor(spell: string, caster: Caster | undefined, world: World): string[] {
  const terms = termsOnSheet(spell, caster, world);
  if (terms.length > 0 || spellbookOf(caster, world).findListed(spell)) return terms;
  // The sheet gives no level for a spell from another book that only an entry has prepared.
  const level = levelOfSpell(spell);
  const isPrepared = level && preparedList(caster, world)?.some((name) => foldName(name) === foldName(spell));
  return isPrepared ? [`level ${level}`] : [];
}

function termsOnSheet(spell: string, caster: Caster | undefined, world: World): string[] {
  const lines = caster?.sheet.items(USUAL_KEYS) ?? [];
  if (lines.length === 0) return [];
  const book = spellbookOf(caster, world);
  const nameOf = (text: string): string => foldName(book.findLoosely(text)?.name ?? text);
  const wanted = nameOf(spell);
  const ways = lines
    .filter((line) => nameOf(spellOn(line)) === wanted)
    .map((line) => {
      const terms = termsOn(line);
      // The level beside "Healing Words" is for a cast under that name. Healing Word has its own.
      const hasOwnLevel = !!book.find(spell) && !book.find(spellOn(line));
      return hasOwnLevel ? terms.filter((term) => !term.startsWith("level ")) : terms;
    });
  // The first way to cast it stands. A line that only alters the spell is no way.
  const first = ways.findIndex((terms) => !terms.every((term) => ALTERATION.test(term)));
  return (first < 0 ? ways : ways.slice(0, first + 1)).flat();
}
