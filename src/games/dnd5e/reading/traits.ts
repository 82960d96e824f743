import { textOf, type Labelled } from "../../../core/engine/reading";
import { couldBeSpell, isSrdSpell, itemsIn, nameOf } from "./spell-names";

/** A trait or an action that casts. */
export interface Trait {
  source: Labelled;
  /** Its name and its sentences, without its lists. */
  text: string;
  groups: Group[];
}

/** Spells that are paid for alike. The label says how: "1st level (4 slots)", "2/day each". */
export interface Group {
  label: string;
  items: string[];
  source: Labelled;
  /** Whether they are named in the trait's own sentence, and so share its uses. */
  isShared?: boolean;
}

const GROUP =
  /(?:^|[\s.;])((?:cantrips?|at[- ]will|constant|\de? ?(?:\/|per ) ?(?:day|(?:short |long )?rest)|level \d|\d(?:st|nd|rd|th)(?: ?[-–] ?\d\w\w)?(?:[- ]level)?)(?: spells| each)? ?(?:\([^()]*\))?) ?(?::| [-–—] )/gi;
/** A line may open with its label in italics, and no colon. */
const NO_COLON = /^(at will|\d\/day(?: each)?) (?!each)(?=\p{L})/iu;
const OPENS_A_TRAIT = /^(?:\w+ ){0,2}spell ?casting\b|-level spellcaster\b|casting ability|innately cast/i;
/** "Divine Aid (3/Day). The priest…", where nothing marks the name. */
const BARE_NAME = /^(?:\p{Lu}\S* ?){1,4}(?:\([^()]*\))?\. /u;
/** The spells that a sentence names, up to the words that say how they are cast. */
const NAMED =
  /following spells[^:]*: (.+)|\bcasts? (?:the )?(.+?)(?: spells?\b|,? (?:using|requiring|without|with no|in response|at will|once|twice|innately|as an?|targeting|on (?:itself|a|one|her|him|them|the)\w*)\b|\.|$)/i;

/** The traits and actions that cast spells, in the wording of 2014 or of 2024. */
export function traitsIn(values: readonly Labelled[]): Trait[] {
  const traits: Trait[] = [];
  let open: Trait | undefined;
  for (const source of values) {
    // Fantasy Statblocks keeps the whole trait as a list called `spells`.
    const isWhole = source.form === "yaml" && /^spells$/i.test(source.within[0] ?? source.key);
    const text = isWhole && source.key === "spells" ? source.value : textOf(source);
    // Splitting leaves the opening words first, then each label and its list.
    const [opening = "", ...parts] = text.replace(NO_COLON, "$1: ").split(GROUP);
    const isNamed = source.form === "heading" || (!!source.label && !source.isGuess) || BARE_NAME.test(text);
    const isInside =
      source.form !== "yaml" &&
      !!source.label &&
      /spell ?casting/i.test(source.within.at(-1) ?? "") &&
      open?.source.form === "heading";
    if (opening.trim() ? !open || open.groups.length > 0 || (isNamed && !isInside) : isWhole && !open) {
      // A coven's spells are not one hag's.
      const opensOne = isWhole
        ? parts.length > 0 || OPENS_A_TRAIT.test(opening)
        : OPENS_A_TRAIT.test(opening) && !/^(?:shared|coven|variant)/i.test(opening);
      open = opensOne ? { source, text: "", groups: [] } : undefined;
      if (open) traits.push(open);
    }
    if (!open) continue;
    open.text += ` ${opening.replaceAll("\n", " ")}`;
    for (let at = 0; at < parts.length; at += 2) {
      const items = itemsIn(parts[at + 1]!.trim().split("\n")[0]!).filter((item) =>
        couldBeSpell(nameOf(item)),
      );
      if (items.length > 0) open.groups.push({ label: parts[at]!, items, source });
    }
  }
  // A character's class feature is called Spellcasting too, and speaks to its reader.
  return traits
    .filter(({ text }) => !/\byour?\b/i.test(text))
    .map(withNamedSpells)
    .filter(
      ({ text, groups }) =>
        groups.length > 0 || (/^ (?:innate )?spellcasting/i.test(text) && /\bDC \d/.test(text)),
    );
}

function withNamedSpells(trait: Trait): Trait {
  const { source, text, groups } = trait;
  const label = source.label || BARE_NAME.exec(source.value)?.[0].slice(0, -2);
  const named = groups.length === 0 && label && NAMED.exec(text)?.slice(1).find(Boolean);
  if (!named) return trait;
  const items = itemsIn(named.replace(/,? or /g, ", "))
    .flatMap((item) => (isSrdSpell(nameOf(item)) ? item : item.split(" and ")))
    .filter((item) => couldBeSpell(nameOf(item)));
  const uses = /\b(?:once|twice) (?:per|a|each) day|\d\/day/i
    .exec(text)?.[0]
    .replace(/^once \w+/i, "1 per")
    .replace(/^twice \w+/i, "2 per");
  const group = {
    label: label.includes("(") || !uses ? label : `${label} (${uses})`,
    items,
    source,
    isShared: true,
  };
  return items.length > 0 ? { ...trait, groups: [group] } : trait;
}
