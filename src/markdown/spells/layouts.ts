import { keyOf, partedAt, withBareLabels, withLabelSpelt, type Labelled } from "../../core/engine/reading";
import { speller } from "../../core/text/speller";
import { isLabel } from "./facts";

/** The keys of labels that count with no colon or bold to mark them. */
const BARE_LABEL = /^(?:level|school|castingtime|components|duration|range(?:area)?|classes)$/;
const SPACED = /^(Level|School|Casting [Tt]ime|Components|Duration|Range(?:\/Area)?) ?([\dA-Z].{0,200})$/;
/** A box and the words after it, as in "☑ Ritual ☐ Concentration". */
const BOX = /([☐☑☒✅]|\[[ xX]\])\uFE0F? ?([\p{L} ]+)/gu;
/** The labels of a book's spell, in text that has lost its line breaks. */
const RUN_IN = /(?:^| )(Casting Time|Range|Components|Duration|Classes): /;
/** Where such a duration ends and the description begins. */
const DESCRIPTION = /(\d \w+|[Ii]nstantaneous|[Dd]ispelled|Special)\.? [A-Z].*/;
/** The path and key of either half of a measure. */
const MEASURE =
  /^(duration|castingtime|time|range)(?:duration|distance)?(?:value|amount|number|units?|type)$/;
const UNIT = /^(?:(?:round|minute|hour|day|mile|(?:re)?action)s?|bonus(?:.action)?|feet|ft)$/i;

const spelt = speller(["concentration", "components", "duration", "instantaneous"]);

/** A note's values with each of a spell's labels beside its own value, however the note lays them out. */
export function spellLabels(values: readonly Labelled[]): Labelled[] {
  return withBareLabels(withListedValues(withSpacedLabels(values.map(withFactsSpelt))), BARE_LABEL)
    .map(withRitualMarked)
    .flatMap(runInLabels)
    .flatMap(boxesIn)
    .flatMap(withUnit);
}

/** Notes made from data keep a figure and its unit apart: `duration: { value: 10, units: minute }`, "Duration Unit". */
function withUnit(source: Labelled, at: number, values: readonly Labelled[]): Labelled[] {
  const measureOf = ({ form, within, key }: Labelled): string | undefined =>
    MEASURE.exec((form === "yaml" ? keyOf(within.join()) : "") + key)?.[1];
  const key = /^\d+$/.test(source.value) && measureOf(source);
  const unit =
    key &&
    [values[at + 1], values[at - 1]].find((each) => each && measureOf(each) === key && UNIT.test(each.value));
  if (!unit) return [source];
  const word = unit.value.toLowerCase().replace(/^bonus.*/, "bonus action");
  const plural = source.value !== "1" && !/[st]$/.test(word) ? "s" : "";
  return [
    {
      ...source,
      label: key,
      key,
      within: source.form === "yaml" ? [] : source.within,
      value: `${source.value} ${word}${plural}`,
    },
  ];
}

function withFactsSpelt(each: Labelled): Labelled {
  const labelled = withLabelSpelt(each, spelt);
  return labelled.key.endsWith("duration") ? { ...labelled, value: spelt(labelled.value) } : labelled;
}

/** A web page's labels may lose all but a space. They are taken for labels if the casting time is among them. */
function withSpacedLabels(values: readonly Labelled[]): readonly Labelled[] {
  const relabelled = values.map((each) => {
    const [, label, value = ""] =
      (!each.label && /text|item/.test(each.form) && SPACED.exec(each.value)) || [];
    return label ? { ...each, label, key: keyOf(label), value, isGuess: true } : each;
  });
  return relabelled.some((each, at) => each !== values[at] && each.key === "castingtime")
    ? relabelled
    : values;
}

/** Gives each label that has no value the bullets under it, one to a line. */
function withListedValues(values: readonly Labelled[]): Labelled[] {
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

/** A heading "Ritual" names a section, except between the title and the level. */
function withRitualMarked(each: Labelled, at: number, values: readonly Labelled[]): Labelled {
  const isMark =
    each.form === "heading" &&
    /^ritual$/i.test(each.value) &&
    values[at - 1]?.form === "heading" &&
    /^(?:level \d|\d\w\w[- ]level)/i.test(values[at + 1]?.value ?? "");
  return isMark ? { ...each, form: "text" } : each;
}

/** Parts a line that runs several of a spell's labels together. */
function runInLabels(source: Labelled): Labelled[] {
  const parts = partedAt(RUN_IN, source);
  const isLabelled = /^(?:castingtime|range|components)$/.test(source.key) && source.form !== "yaml";
  const isInRemark = /\([^)]*$/.test(parts[0]!.value);
  if (parts.length < (isLabelled && !isInRemark ? 2 : 3)) return [source];
  return parts.map((part, at) =>
    at > 0 && part.key === "duration" ? { ...part, value: part.value.replace(DESCRIPTION, "$1") } : part,
  );
}

/** Each checkbox on a line as a label whose value is "yes" or "no". A line with none stands as it is. */
function boxesIn(source: Labelled): Labelled[] {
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
