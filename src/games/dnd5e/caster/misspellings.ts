import type { Caster, World } from "../../../core/engine/game";
import type { Spellbook } from "../../../core/engine/spell";
import { didYouMean } from "../../../core/text/names";
import type { Fault } from "../../../core/text/refusal";
import { hasUsualKeys } from "../cast/usual-keys";
import { spellbookOf } from "../spells/catalogue";

const MOST_SLIPS = 4;

/** An unlisted spell is no problem, but one that is nearly a listed spell, or two, would pass for unprepared. */
export function misspellings(spells: readonly string[], caster: Caster, world: World): Fault[] {
  const spellbook = spellbookOf(caster, world);
  const unlisted = spells.filter((name) => !spellbook.findListed(name));
  // Such a list is in another language, where Blitz is near to Blink by chance.
  if (unlisted.length > MOST_SLIPS && unlisted.length * 4 > spells.length * 3) return [];
  return unlisted.flatMap((name) => {
    const hint =
      missingComma(name, spellbook) ||
      (!hasUsualKeys(name, caster, world) && didYouMean(name, spellbook.names));
    return hint
      ? { message: `The spell list has '${name}', which is not a listed spell.${hint}`, property: "spells" }
      : [];
  });
}

/** A hint for two listed spells that have run together, as in "Daylight Remove Curse" or "Sleep and Web". */
function missingComma(name: string, spellbook: Spellbook): string {
  const gap = [...name.matchAll(/ (?:and |& )?/g)].find(({ 0: words, index }) =>
    [name.slice(0, index), name.slice(index + words.length)].every((half) => spellbook.findListed(half)),
  );
  return gap ? ` Is a comma missing after ${name.slice(0, gap.index)}?` : "";
}
