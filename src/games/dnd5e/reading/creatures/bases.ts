import {
  factFor,
  isProperty,
  keyOf,
  NOT_READ,
  type Base,
  type Fact,
  type Labelled,
} from "../../../../core/engine/reading";
import { FOLLOWER, severalStatBlocks } from "./creatures";
import { statesOwnCasting } from "../labels";
import { opensScores, scoreFacts } from "../scores";
import { LIST_KEYS } from "../lists/spell-lists";
import { bylineIn } from "../characters/titles";
import { yamlBlocksIn } from "./yaml-blocks";

/** A base whose block has spells of its own lends none of these. */
const SPELL_KEYS = [...LIST_KEYS, "magic-slots"];

/** Each is another note to read, and an adventure may name hundreds. */
const MOST_TRIED = 10;

const NONE = { bases: [], facts: [] };

type IsNamed = (text?: string) => boolean;

/** `isTheirs` is whether it bears the note's name, and `under` is the heading above it. */
type Candidate = Base & { isTheirs: boolean; under?: string };

interface Found {
  bases: Base[];
  facts: Fact[];
  /** Whether the note is about that one creature. */
  isOwn?: boolean;
}

/**
 * The stat block that a note builds on. Of several, the one that `heading` or the note names, or else each in turn.
 * `own` are the facts of the note's class and traits.
 */
export function basesOf(
  values: readonly Labelled[],
  own: readonly Fact[],
  isNamed: IsNamed,
  heading?: string,
): Found {
  const candidates = namedBases(values, isNamed);
  if (candidates.length === 0 && own[0]) return NONE;
  const hasScores = values.some(opensScores);
  // A note that has scores may name itself, only to draw them.
  const inBlocks = candidates.filter(({ name }) => !(hasScores && isNamed(name)));
  const bases = inBlocks.length > 0 || hasScores ? inBlocks : embeddedBases(values, isNamed);
  const titled = bases.filter(({ under }) => isNamed(under));
  const named =
    bases.find(({ name }) => heading && keyOf(name) === keyOf(heading)) ??
    bases.find((each) => each.isTheirs) ??
    (titled.length === 1 ? titled[0] : undefined);
  const base = named ?? bases[0];
  if (!base || (own[0] && (hasScores || factFor(own, "spell-dc", "spellcasting-ability")))) return NONE;
  const { name, line } = base;
  // Beside a class, it may be a companion's.
  if (factFor(own, "class")) {
    const words = `The stat block of ${name}, since the note has a class of its own`;
    return { bases: [], facts: [{ key: NOT_READ, items: [words], line }] };
  }

  const isOnly = bases.every((each) => each.name === name);
  const hasParts = values.some(({ form, value }) => form === "heading" && isOtherPart(value, isNamed));
  const isAddedTo = own[0] && values.some(({ label, within }) => (within[0] ?? label) === "spells+");
  const doubtsAbout = (taken: string): string[] =>
    [
      !isOnly &&
        !named &&
        (inBlocks.length > 0
          ? severalStatBlocks(taken)
          : `It embeds several stat blocks, and ${taken} is the one read. Pick the note of the one that casts.`),
      isAddedTo &&
        `It adds spells to those of ${taken}, and only those that it adds are read. List them all under spells.`,
    ].flatMap((message) => message || []);
  const castsAlready =
    own[0] ?? values.find((each) => isProperty(each) && /^(?:spell|magic(?!npc))/.test(each.key));
  const choices = named || castsAlready ? [base] : bases.slice(0, MOST_TRIED);
  return {
    bases: choices.map((each) => ({
      ...each,
      without: own[0] ? SPELL_KEYS : [],
      doubts: doubtsAbout(each.name),
    })),
    isOwn: isOnly && base.isCreature && (base.isTheirs || !hasParts),
    facts: [],
  };
}

/** Fantasy Statblocks' `monster: Priest`. On what may be a character's sheet, no bestiary is asked. */
function namedBases(values: readonly Labelled[], isNamed: IsNamed): Candidate[] {
  const blocks = yamlBlocksIn(values);
  if (!blocks.some(({ base }) => base)) return [];
  const outside = values.filter(({ block }) => !block);
  const hasByline = !!bylineIn(outside);
  const isCreature = !outside.some(opensScores) && !hasByline;
  const isSheet = scoreFacts(outside).length > 0 && (hasByline || statesOwnCasting(outside));
  return blocks.flatMap(({ name: own, base: source }) => {
    if (!source) return [];
    const [name, line] = [source.value.split("\n")[0]!, source.line];
    const under = outside.filter((each) => each.form === "heading" && each.line < line).at(-1)?.value;
    const isTheirs = isNamed(name) || isNamed(own?.value);
    const isCompanion =
      !isTheirs && under && isOtherPart(under, isNamed) && (isSheet || FOLLOWER.test(under));
    return isCompanion ? [] : { name, line, isCreature, isTheirs, under };
  });
}

function isOtherPart(heading: string, isNamed: IsNamed): boolean {
  return !isNamed(heading) && !/\bstat(?:s|istics| ?blocks?)\b/i.test(heading);
}

function embeddedBases(values: readonly Labelled[], isNamed: IsNamed): Candidate[] {
  const body = values.filter(({ form, value }) => form !== "yaml" && !(form === "heading" && isNamed(value)));
  return values.flatMap(({ within, embeds, line }) => {
    const [name, ...headings] = embeds?.split("#") ?? [];
    if (!embeds || !name || isNamed(name) || /\.\w{3,4}#/.test(embeds.replace(".md#", "#"))) return [];
    const heading = headings.at(-1);
    const under = within.at(-1) ?? "";
    const isStatBlock =
      [embeds, under].some((words) => /stat ?block|bestiary/i.test(words)) ||
      /^stat(?:s|istics)$/i.test(under) ||
      isNamed(heading) ||
      body.length === 1;
    return isStatBlock ? { name, heading, line, isTheirs: isNamed(heading) } : [];
  });
}
