import type { Labelled } from "../../../../core/engine/reading";
import { noteName } from "../../../../core/text/links";
import { areSpells, couldBeSpell, itemsIn, nameOf, namesSpell } from "../lists/spell-names";
import { usesIn } from "../lists/uses";

/** The label of a list of spells in a stat block: "1st level (4 slots):", "2/day each:". */
export const GROUP =
  /(?:^|[\s.;])((?:cantrips?|at[- ]will|constant|\d\d?e? ?(?:\/|per ) ?(?:day|dawn|(?:short |long )?rest)|level ?\d|\d(?:st|nd|rd|th)(?: ?[-–] ?\d\w\w)?(?:[- ]level)?)(?: spells| each| total)? ?(?:\([^()]*\))?) ?(?::| [-–—] |—)/gi;

/** Gives a label that stands alone, as "At will:" or a heading may, the spells on the lines below it. */
export function withListsJoined(values: readonly Labelled[]): Labelled[] {
  const joined: Labelled[] = [];
  let list: Labelled | undefined;
  for (const [index, each] of values.entries()) {
    const label = each.label || each.value;
    const isOverSpells =
      each.form !== "yaml" && !!usesIn(label) && namesSpell(values[index + 1]?.value ?? "");
    const isGroup =
      label.length < 50 &&
      (`${label}:`.replace(GROUP, "") === "" ||
        (isOverSpells && !namesSpell(label) && !(each.label && each.value)));
    if (list && !isGroup && carriesOn(list, each, values[index - 1]!)) {
      list.value += `${list.value && ", "}${wordsOf(each)}`;
      continue;
    }
    list = isGroup && !(each.label && each.value) ? { ...each, label, value: "", form: "text" } : undefined;
    // Under such a key, a YAML list has a spell on each line.
    joined.push(list ?? (isGroup ? { ...each, value: each.value.replaceAll("\n", ", ") } : each));
  }
  return joined;
}

/** Any bullet does, and the first line of text. Further lines do for as long as they are only names. */
function carriesOn(list: Labelled, each: Labelled, above: Labelled): boolean {
  if (each.label || each.form !== "text") return !each.label && each.form === "item";
  const words = wordsOf(each);
  const areNames = !/\. /.test(words) && itemsIn(words).map(nameOf).every(couldBeSpell);
  // A name from another book must stand right below the last, and not be the title of the next part.
  const isUnknownName =
    above.form === "text" && each.line === above.line + 1 && !/ctions$|^multiattack|\.$/i.test(words);
  return !list.value || (areNames && (isUnknownName || areSpells(words)));
}

export function wordsOf({ embeds, value }: Labelled): string {
  return embeds ? noteName(embeds.split("#")[0]!) : value;
}
