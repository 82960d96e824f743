import { keyOf, type Quoted } from "../../core/engine/reading";
import { parseLink } from "../../core/text/links";
import { memoized } from "../../core/text/memoized";

/** One of several stat blocks in a note, which casts under its own name and keeps its own counts. */
export interface QuotedCreature {
  creature: string;
  /** The target of a link to the note. */
  note: string;
  /** Of one more of that kind. */
  number?: string;
}

/** Stands for a slash, after which a name would be taken for a note's. */
const FOLDER = " › ";

/** "Shaman (Ambush)". Entries name them by this alone, since a link would be to the whole note. */
export function quotedName({ creature, note, number }: QuotedCreature): string {
  return [creature, `(${note.replaceAll("/", FOLDER).trim()})`, number].filter(Boolean).join(" ");
}

/** A heading is read without its number, which a link to it has. */
export function isCalled({ aliases }: Quoted, creature: string): boolean {
  return [creature, creature.replace(/^\d+[.)] /, "")].some((name) =>
    aliases.map(keyOf).includes(keyOf(name)),
  );
}

/** Reads "[[Ambush#Shaman]]" and "Shaman (Ambush)", with any number. Brackets in either name allow several readings. */
export const quotedCreaturesIn = memoized((text): QuotedCreature[] => {
  const [, words = "", number] = /^(.*?)(?: #?(\d\d?))?$/.exec(text.trim()) ?? [];
  const link = parseLink(words);
  if (link) {
    const creature = link.part?.split("#").at(-1);
    const inAlias = creature && link.name.startsWith(creature) && link.name.slice(creature.length);
    const [, counted = number] = /^ (\d\d?)$/.exec(inAlias || "") ?? [];
    return creature && link.target ? [{ creature, note: link.target, number: counted }] : [];
  }
  return [...(words.endsWith(")") ? words.matchAll(/ \(/g) : [])].map(({ index }) => ({
    creature: words.slice(0, index),
    note: words.slice(index + 2, -1).replace(/ ?› /g, "/"),
    number,
  }));
});
