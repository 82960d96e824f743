import type { Labelled } from "../../../../core/engine/reading";
import { namesSpell } from "./spell-names";

/** How many values on either side are compared. */
const NEARBY = 40;

/** Whether a name that we do not know is set out like the spells around it, and so is one from another book. */
export function isAmongSpells(source: Labelled, values: readonly Labelled[]): boolean {
  const at = values.indexOf(source);
  const nearby = values.slice(Math.max(0, at - NEARBY), at + NEARBY);
  const lines = nearby.filter((each, index) => nearby[index - 1]?.line !== each.line);
  if (source.form === "yaml" || !lines.includes(source)) return false;

  const alike = lines.filter((each) => each.form === source.form && each.indent === source.indent);
  const isLink = ({ form, link }: Labelled): boolean => form === "item" && !!link;
  const isBeside = (each: Labelled): boolean => Math.abs(each.line - source.line) === 1 && isLink(each);
  if (isLink(source) && alike.filter(isBeside).some(isSpell)) return true;

  // "Luck points: 3" counts something.
  if (/^\d+$/.test(source.value)) return false;
  const section = alike.filter(
    (each) => !each.label === !source.label && each.within.join() === source.within.join(),
  );
  if (!section.some(isSpell)) return false;
  const parentOf = ({ line, indent = 0 }: Labelled): Labelled | undefined =>
    lines.filter((each) => each.form === "item" && each.line < line && (each.indent ?? 0) < indent).at(-1);
  const siblings = source.indent ? section.filter((each) => parentOf(each) === parentOf(source)) : section;
  const spells = siblings.filter(isSpell).length;
  return spells > 1 && spells * 3 >= siblings.length * 2;
}

function isSpell({ label, value }: Labelled): boolean {
  return namesSpell(label || value);
}
