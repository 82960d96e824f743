import { isProperty, keyOf, type Labelled } from "../../../core/engine/reading";
import { opensScores } from "./scores";

/** One stat block among those of a note: a block of YAML, or a stretch of its Markdown. */
export interface Creature {
  name?: string;
  values: Labelled[];
}

/** Headings over somebody else's figures. */
const FOLLOWER =
  /\b(?:familiars?|companions?|wild ?shapes?|mounts?|steeds?|pets?|sidekicks?|minions?)\b|^summon/i;

/** A note's values without its properties, parted by whose they are. The first is the Markdown that opens it. */
export function creaturesIn(values: readonly Labelled[], isNamed: (text: string) => boolean): Creature[] {
  const body = values.filter(
    ({ form, within }) =>
      form !== "yaml" &&
      !within.slice(within.map(isNamed).lastIndexOf(true) + 1).some((each) => FOLLOWER.test(each)),
  );
  const creatures: Creature[] = [{ values: [] }];
  let scoresAt: number | undefined;
  body.forEach((each, index) => {
    const last = creatures.at(-1)!;
    if (opensScores(each, index, body)) {
      const heading = last.values.map(({ form }) => form).lastIndexOf("heading");
      const name = each.within.filter((text) => !/\b(?:stat|abilit|score|attrib)/i.test(text)).at(-1);
      const start = last.values
        .map(({ form, value }) => form === "heading" && value === name)
        .lastIndexOf(true);
      // Under the same name, a second set is the same creature's, as in a summary.
      if (scoresAt !== undefined && name !== last.name && heading > scoresAt)
        creatures.push({ values: last.values.splice(start > scoresAt ? start : heading) });
      creatures.at(-1)!.name ??= name;
      scoresAt = creatures.at(-1)!.values.length;
    }
    creatures.at(-1)!.values.push(each);
  });

  const blocks = new Map<number | undefined, Labelled[]>();
  for (const each of values) {
    if (each.form === "yaml" && !isProperty(each))
      (blocks.get(each.block) ?? blocks.set(each.block, []).get(each.block)!).push(each);
  }
  for (const own of blocks.values()) {
    const name = own.find(({ key, within }) => key === "name" && within.length === 0)?.value;
    if (name) creatures.push({ name, values: own });
    else creatures[0]!.values.unshift(...own);
  }
  return creatures;
}

/** Whether two names are one creature's. "Priest (XMM)", "priest-xmm" and "Priest" are. */
export function isSameName(a: string, b: string): boolean {
  const forms = (name: string): string[] => [name, name.replace(/\(.*\)/, "")].map(keyOf).filter(Boolean);
  return forms(a).some((form) => forms(b).includes(form));
}
