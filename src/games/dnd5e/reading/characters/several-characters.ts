import type { Labelled } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { knownClassesIn } from "./classes";
import { isOwn } from "../labels";
import { CLASS_NAMES } from "../lists/spell-names";
import { figuresIn } from "../scores";

/** A heading over a part of one character's build names a class, a level or a part of a sheet. */
const PART_OF_BUILD = new RegExp(
  String.raw`\d|class|level|\b(?:spell|magic|feat|info|basic|overview|stat|detail|summary)|${CLASS_NAMES}`,
  "i",
);

/**
 * The values of one character, where headings side by side each have somebody with another class, as in a note on the
 * party. It is the one that `isMeant`, or else the first, which is reported.
 */
export function oneCharacter(
  values: readonly Labelled[],
  isMeant: (heading: string) => boolean,
): { values: readonly Labelled[]; problems: Fault[] } {
  const [first, ...rest] = values.filter(
    (each) => each.key === "class" && isOwn(each) && knownClassesIn(each.value)[0],
  );
  const second =
    first &&
    rest.find(
      (each) => !knownClassesIn(each.value).some((name) => knownClassesIn(first.value).includes(name)),
    );
  const depth = second ? first.within.findIndex((heading, at) => heading !== second.within[at]) : -1;
  const asItIs = { values, problems: [] };
  if (!second || depth < 0 || first.form === "yaml" || first.within.length !== second.within.length)
    return asItIs;

  const headingOf = (each: Labelled): string =>
    each.form === "yaml" ? "" : (each.within[depth] ?? (each.form === "heading" ? each.value : ""));
  // A spell's description or a mentor may have a class too, and neither has a species or scores.
  const isSomebody = (name: string): boolean =>
    values.some(
      (each, at) =>
        headingOf(each) === name &&
        (/^(?:race|species|player)$/.test(each.key) || figuresIn(each, at, values)[0]),
    );
  const names = [...new Set([first, ...rest].map(headingOf))].filter((name) => name && isSomebody(name));
  const areBoth = [first, second].every((each) => names.includes(headingOf(each)));
  if (!areBoth || names.some((name) => PART_OF_BUILD.test(name))) return asItIs;

  const meant = names.find(isMeant);
  const others = names.filter((name) => name !== (meant ?? names[0]));
  const message = `It holds several characters, and ${names[0]} is the one read. Give each a note of its own.`;
  return {
    values: values.filter((each) => !others.includes(headingOf(each))),
    problems: meant ? [] : [{ message, line: second.line }],
  };
}
