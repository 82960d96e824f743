import { keyOf, type Labelled } from "../../core/engine/reading";

/** A box and the words after it, as in "☑ Ritual ☐ Concentration". */
const BOX = /([☐☑☒✅]|\[[ xX]\])\uFE0F? ?([\p{L} ]+)/gu;

/** Gives each label that has no value the bullets under it, one to a line. `isLabel` knows the keys that count. */
export function withListedValues(values: readonly Labelled[], isLabel: (key: string) => boolean): Labelled[] {
  const joined: Labelled[] = [];
  let open: Labelled | undefined;
  for (const each of values) {
    const isUnder =
      open && each.form === "item" && (open.form !== "item" || (each.indent ?? 0) > (open.indent ?? 0));
    if (open && isUnder && !each.label) {
      if (!open.label) Object.assign(open, { label: open.value, key: keyOf(open.value), value: "" });
      const item = each.isTicked === false ? "" : each.value;
      open.value = [open.value, item].filter(Boolean).join("\n");
      if (each.isTicked !== undefined) joined.push(each);
      continue;
    }
    const label = each.label ? !each.value && each.label : each.value;
    if (label && each.form !== "yaml" && each.isTicked === undefined && isLabel(keyOf(label)))
      joined.push((open = { ...each }));
    else {
      if (!isUnder) open = undefined;
      joined.push(each);
    }
  }
  return joined;
}

/** Each checkbox on a line as a label whose value is "yes" or "no". A line with none stands as it is. */
export function boxesIn(source: Labelled): Labelled[] {
  const { label, value, isTicked } = source;
  const answer = (label: string, isYes: boolean): Labelled => ({
    ...source,
    label,
    key: keyOf(label),
    value: isYes ? "yes" : "no",
  });
  if (isTicked === false || (isTicked && !label)) return [answer(label || value, isTicked)];
  const boxes = label ? [] : [...value.matchAll(BOX)];
  return boxes.length > 0
    ? boxes.map(([, box = "", words = ""]) => answer(words, !/[☐ ]/.test(box)))
    : [source];
}
