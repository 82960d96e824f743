import { keyOf, type Labelled } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { isKnownClass, parseClasses } from "../../caster/classes";
import { isOwn } from "../labels";
import { CLASS_NAMES } from "../lists/spell-names";

/** A heading over a part of one character's build names a class or a level. */
const PART_OF_BUILD = new RegExp(String.raw`\d|class|level|${CLASS_NAMES}`, "i");

/**
 * The values of one character, where headings side by side each have a class of their own, as in a note on the party.
 * It is the one that `isMeant`, or else the first, which is reported.
 */
export function oneCharacter(
  values: readonly Labelled[],
  isMeant: (heading: string) => boolean,
): { values: readonly Labelled[]; problems: Fault[] } {
  const [first, ...rest] = values.filter(
    (each) => each.key === "class" && each.form !== "yaml" && isOwn(each) && classKey(each),
  );
  const second = first && rest.find((each) => classKey(each) !== classKey(first));
  const depth = second ? first.within.findIndex((heading, at) => heading !== second.within[at]) : -1;
  if (!second || depth < 0 || first.within.length !== second.within.length) return { values, problems: [] };
  const names = [...new Set([first, ...rest].flatMap(({ within }) => within[depth] ?? []))];
  if (names.some((name) => PART_OF_BUILD.test(name))) return { values, problems: [] };

  const meant = names.find(isMeant);
  const others = names.filter((name) => name !== (meant ?? names[0]));
  const isOthers = ({ form, within, value }: Labelled): boolean =>
    form !== "yaml" && others.includes(within[depth] ?? (form === "heading" ? value : ""));
  const message = `It holds several characters, and ${names[0]} is the one read. Give each a note of its own.`;
  return {
    values: values.filter((each) => !isOthers(each)),
    problems: meant ? [] : [{ message, line: second.line }],
  };
}

function classKey({ value }: Labelled): string {
  return keyOf(
    parseClasses(value)
      .flatMap(({ name }) => (isKnownClass(name) ? name : []))
      .sort()
      .join(),
  );
}
