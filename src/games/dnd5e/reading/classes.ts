import { factFrom, keyOf, type Fact, type Labelled } from "../../../core/engine/reading";
import { isKnownClass, parseClasses } from "../caster/classes";
import { isOwn } from "./labels";

export const CLASS_KEY =
  /^(?:dnd|char(?:acter)?|pc|race(?:and)?)?class(?:es)?(?:(?:and)?(?:levels?|lvl|name))?$|^levelclass$/;

/** The classes, as in "Cleric 3 / Wizard 2", from a line or from a list of maps. */
export function classFact(values: readonly Labelled[]): Fact | undefined {
  const nested = values.filter(
    ({ form, within }) => form === "yaml" && CLASS_KEY.test(keyOf(within.at(-1) ?? "")),
  );
  const beside = ({ within }: Labelled, keys: RegExp): string =>
    nested.find((each) => each.within === within && keys.test(each.key))?.value ?? "";
  const listed = nested.flatMap((each) => {
    if (/^(?:name|class)$/.test(each.key)) {
      const subclass = beside(each, /^(?:subclass|archetype)/).replace(/[^\p{L} ]/gu, "");
      return `${each.value}${subclass && ` (${subclass})`} ${beside(each, /^(?:levels?|lvl)$/)}`.trim();
    }
    return isKnownClass(each.key)
      ? `${each.label} ${/^\d+$/.test(each.value) ? each.value : beside(each, /^level$/)}`
      : [];
  });
  if (nested[0] && listed.length > 0) return factFrom(nested[0], "class", listed.join(" / "));

  const stated = values.find(
    (each) =>
      CLASS_KEY.test(each.key) &&
      isOwn(each) &&
      each.value.length < 100 &&
      (!each.isGuess || namesAClass(each.value)) &&
      parseClasses(each.value).length > 0,
  );
  return stated && factFrom(stated, "class", ...stated.value.split("\n").map(tidied));
}

function namesAClass(text: string): boolean {
  return parseClasses(text).some(({ name }) => isKnownClass(name));
}

/** In "Cleric, Light Domain, Level 1", a comma does not begin another class. */
function tidied(text: string): string {
  return text.replace(/ ?[,/|] ?([^,/|]*)/g, (whole, part: string) =>
    namesAClass(part) || /^(?!l(?:evel|vl?)\b)\p{L}.*\d/iu.test(part) || whole.includes(")")
      ? whole
      : /\d/.test(part)
        ? ` ${part}`
        : ` (${part})`,
  );
}
