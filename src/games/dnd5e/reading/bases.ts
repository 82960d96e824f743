import { keyOf, type Base, type Labelled } from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { FOLLOWER } from "./creatures";
import { opensScores } from "./scores";
import { bylineIn } from "./titles";

/** In the order in which Fantasy Statblocks heeds them. */
const BASE_KEYS = ["monster", "creature", "extends"];

interface Found {
  base?: Base;
  /** Whether the note shows one creature, under the note's own name. */
  isOwn?: boolean;
  problems: Fault[];
}

/** The stat block that a note builds on. Of several, the one that `heading` or the note names, or else the first. */
export function baseOf(
  values: readonly Labelled[],
  isNamed: (text?: string) => boolean,
  heading?: string,
): Found {
  const hasScores = values.some(opensScores);
  const bases = [...namedBases(values), ...(hasScores ? [] : embeddedBases(values, isNamed))]
    // A note that has scores may name itself, only to draw them.
    .filter(({ name }) => !(hasScores && isNamed(name)))
    .sort((a, b) => a.line - b.line);
  const named =
    bases.find(({ name }) => heading && keyOf(name) === keyOf(heading)) ??
    bases.find((each) => isNamed(each.heading ?? each.name));
  const base = named ?? bases[0];
  if (!base) return { problems: [] };
  if (bases.every(({ name }) => name === base.name)) {
    const isRenamed = values.some(({ key, block, value }) => block && key === "name" && isNamed(value));
    return { base, isOwn: base.isCreature && (!!named || isRenamed), problems: [] };
  }
  const message = `It holds several stat blocks, and ${base.name} is the one read. Give each a note of its own.`;
  return { base, problems: named ? [] : [{ message, line: base.line }] };
}

/** Fantasy Statblocks' `monster: Priest`. On what may be a character's sheet, no bestiary is asked. */
function namedBases(values: readonly Labelled[]): Base[] {
  const named = values.filter(({ key, block, within }) => block && !within.length && BASE_KEYS.includes(key));
  if (named.length === 0) return [];
  const outside = values.filter(({ block }) => !block);
  const isCreature = !outside.some(opensScores) && !bylineIn(outside);
  return named.flatMap(({ key, value, block, line }) => {
    const isOverruled = named.some(
      (other) => other.block === block && BASE_KEYS.indexOf(other.key) < BASE_KEYS.indexOf(key),
    );
    const heading = outside.filter((each) => each.form === "heading" && each.line < line).at(-1);
    const name = value.split("\n")[0]!;
    return isOverruled || FOLLOWER.test(heading?.value ?? "") ? [] : { name, line, isCreature };
  });
}

function embeddedBases(values: readonly Labelled[], isNamed: (text?: string) => boolean): Base[] {
  return values.flatMap(({ within, embeds, line }) => {
    const [name, ...headings] = embeds?.split("#") ?? [];
    if (!embeds || !name || isNamed(name) || /\.\w{3,4}#/.test(embeds.replace(".md#", "#"))) return [];
    const heading = headings.at(-1);
    const isStatBlock = /stat ?block|bestiary/i.test(`${embeds} ${within.at(-1)}`) || isNamed(heading);
    return isStatBlock ? { name, heading, line } : [];
  });
}
