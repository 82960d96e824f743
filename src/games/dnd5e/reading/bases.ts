import type { Base, Labelled } from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { opensScores } from "./scores";

/** The stat block that a note builds on. Of several, that with the note's own name, or else the first. */
export function baseOf(
  values: readonly Labelled[],
  isNamed: (text: string) => boolean,
): { base?: Base; problems: Fault[] } {
  const hasScores = values.some(opensScores);
  const bases = values.flatMap(
    (each) => namedBase(each, isNamed, hasScores) ?? (hasScores ? [] : (embeddedBase(each, isNamed) ?? [])),
  );
  bases.sort((a, b) => a.line - b.line);
  const own = bases.find(({ name, heading }) => isNamed(heading ?? name));
  const base = own ?? bases[0];
  if (!base || own || bases.every(({ name }) => name === base.name)) return { base, problems: [] };
  const message = `It holds several stat blocks, and ${base.name} is the one read. Give each a note of its own.`;
  return { base, problems: [{ message, line: base.line }] };
}

/** Fantasy Statblocks' `monster: Priest`. A note that has scores may name itself, only to draw them. */
function namedBase(
  { key, value, block, within, line }: Labelled,
  isNamed: (text: string) => boolean,
  hasScores: boolean,
): Base | undefined {
  const isBase = block && within.length === 0 && /^(?:monster|creature|extends)$/.test(key);
  return isBase && !(hasScores && isNamed(value)) ? { name: value, line, isCreature: true } : undefined;
}

function embeddedBase(
  { within, embeds, line }: Labelled,
  isNamed: (text: string) => boolean,
): Base | undefined {
  const [name, ...headings] = embeds?.split("#") ?? [];
  if (!embeds || !name || isNamed(name) || /\.\w{3,4}#/.test(embeds.replace(".md#", "#"))) return undefined;
  const heading = headings.at(-1);
  const isStatBlock = /stat ?block|bestiary/i.test(`${embeds} ${within.at(-1)}`) || isNamed(heading ?? "");
  return isStatBlock ? { name, heading, line } : undefined;
}
