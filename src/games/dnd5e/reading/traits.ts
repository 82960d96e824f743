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
/** A coven's spells are not one hag's, and a variant's are not the creature's. */
const COVEN = /^(?:shared|coven|variant)/i;
/** "Divine Aid (3/Day). The priest…", where nothing marks the name. */
const BARE_NAME = /^(?:\p{Lu}\S* ?){1,4}(?:\([^()]*\))?\. /u;
/** The spells that a sentence names, up to the words that say how they are cast. */
const NAMED =
  /following spells[^:]*: (.+)|\bcasts? (?:the )?(.+?)(?: spells?\b|,? (?:using|requiring|without|with no|in response|at will|once|twice|innately|as an?|targeting|on (?:itself|a|one|her|him|them|the)\w*)\b|\.|$)/i;

/** The traits and actions that cast spells, in the wording of 2014 or of 2024. */
export function traitsIn(values: readonly Labelled[]): Trait[] {
  const traits: Trait[] = [];
  let open: Trait | undefined;
  for (const source of withListsJoined(values)) {
    // Fantasy Statblocks keeps the whole trait as a list called `spells`.
    const isWhole = source.form === "yaml" && /^spells$/i.test(source.within[0] ?? source.key);
    const text = isWhole && source.key === "spells" ? source.value : textOf(source);
    // Splitting leaves the opening words first, then each label and its list.
    const [opening = "", ...parts] = text.replace(NO_COLON, "$1: ").split(GROUP);
    const opensOne =
      (OPENS_A_TRAIT.test(opening) && !COVEN.test(opening)) || (isWhole && !open && parts.length > 0);
    const isNew = !!opening.trim() && beginsAnother(source, text, open);
    if (opensOne && (isNew || !open || open.groups.length > 0))
      traits.push((open = { source, text: "", groups: [] }));
    else if (isNew) open = undefined;
    if (!open) continue;
    if (open.groups.length === 0) open.text += ` ${opening.replaceAll("\n", " ")}`;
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

/** Whether a line has a name of its own. Under a heading called Spellcasting, labels such as "Save DC" belong to it. */
function beginsAnother({ form, label, isGuess, within }: Labelled, text: string, open?: Trait): boolean {
  if (form === "heading") return true;
  if (form === "yaml")
    return !/^spells$/i.test(within[0] ?? "") || !/^spells$/i.test(open?.source.within[0] ?? "");
  if (label && open?.source.form === "heading" && within.at(-1) === open.source.value) return false;
  return (!!label && !isGuess) || BARE_NAME.test(text);
}

/** Gives a label that stands alone, as "At will:" or a heading may, the spells on the lines below it. */
function withListsJoined(values: readonly Labelled[]): Labelled[] {
  const joined: Labelled[] = [];
  let list: Labelled | undefined;
  for (const each of values) {
    if (list && !each.label && (each.form === "item" || (each.form === "text" && !list.value))) {
      list.value += `${list.value && ", "}${each.value}`;
      continue;
    }
    const label = each.label && each.value ? "" : each.label || each.value;
    const isLone = label.length < 50 && `${label}:`.replace(GROUP, "") === "";
    list = isLone ? { ...each, label, value: "", form: "text" } : undefined;
    joined.push(list ?? each);
  }
  return joined;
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
