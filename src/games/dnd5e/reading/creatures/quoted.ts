import { keyOf, type Labelled, type Quoted } from "../../../../core/engine/reading";
import { opensScores } from "../scores";
import { BASE_KEYS } from "./bases";
import { creaturesIn, scoresOf, type Creature } from "./creatures";

/** A stat block's own headings may be of the same rank as its name. */
const PART = /action|trait|spell|feature|abilit|\bstat|attack|cantrip|\d\w\w[- ]level|^level \d/i;
/** What a heading says beside the name. */
const NOT_NAME = /^(?:npc|monster|boss|enemy): |['’]s traits$| \((?:CR|challenge) [^()]*\)/gi;
/** These would make a link or a path of a name. */
const LINK_MARKS = /[\s/\\|#^[\]"“”]+/g;
const SIZE_AND_TYPE = /^(?:tiny|small|medium|large|huge|gargantuan) .*, /i;

/** Each stat block of a note, once. One that has no name, or shares it with another creature, is given none. */
export function quotedCreatures(values: readonly Labelled[], isNamed: (text?: string) => boolean): Quoted[] {
  const inBody = creaturesIn(values.filter(({ form }) => form !== "yaml"));
  const found = [...inBody.filter((each) => each.values.some(opensScores)).map(section), ...inBlocks(values)];
  const byName = new Map<string, Creature[]>();
  for (const each of found.sort((a, b) => a.values[0]!.line - b.values[0]!.line)) {
    const key = keyOf(nameOf(each));
    byName.set(key, [...(byName.get(key) ?? []), each]);
  }
  return [...byName].flatMap(([key, namesakes]) => {
    const isOne = key !== "" && new Set(namesakes.map(scoresOf)).size === 1;
    return (isOne ? namesakes.slice(0, 1) : namesakes).map((each) => ({
      name: isOne ? nameOf(each) : "",
      heading: each.name,
      isOwn: isNamed(each.name),
      lines: new Set(each.values.map(({ line }) => line)),
    }));
  });
}

function nameOf({ name = "", values }: Creature): string {
  const above = SIZE_AND_TYPE.test(name) && values.find(({ value }) => value === name)?.within.at(-1);
  return (above || name).replace(NOT_NAME, "").replace(LINK_MARKS, " ").trim();
}

/** Without the story before its heading, or after its last part. */
function section({ name, values }: Creature): Creature {
  const scores = values.findIndex(opensScores);
  const title = values
    .filter(({ form, value }, at) => at < scores && form === "heading" && value === name)
    .at(-1);
  if (!title) return { name, values };
  const isPast = ({ form, within, value }: Labelled, at: number): boolean =>
    at > scores && form === "heading" && within.length <= title.within.length && !PART.test(value);
  const end = values.findIndex(isPast);
  return { name, values: values.slice(values.indexOf(title), end < 0 ? undefined : end) };
}

/** A block with no name of its own goes by that of the creature that it recalls. */
function inBlocks(values: readonly Labelled[]): Creature[] {
  const top = values.filter(({ block, within }) => block && within.length === 0);
  return [...new Set(top.map(({ block }) => block))].flatMap((block) => {
    const valueOf = (key: string): Labelled | undefined =>
      top.find((each) => each.block === block && each.key === key);
    const name = ["name", ...BASE_KEYS].map(valueOf).find(Boolean)?.value.split("\n")[0];
    return name ? { name, values: values.filter((each) => each.block === block) } : [];
  });
}
