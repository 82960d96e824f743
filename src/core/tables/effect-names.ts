import { withoutDice } from "../text/aloud";
import { withoutGmsPart } from "../text/gms-part";
import { unlink } from "../text/links";
import { capitalised, excerpt, listed } from "../text/words";
import { fill, type RowValues } from "./row-text";

// An effect is named before its row is rolled, and the players see the name.

const NESTED_ROLL = /\{roll (\d+)\}/g;
/** The DC may be an enemy's own. */
const SAVE_DC = / ?\((?:DC )?\{save DC\}\)|(?:\bDC )?\{save DC\} ?/gi;
const MARKUP = /%%.*?%%|<!--.*?-->|<\/?[a-z][^<>]*>|\]\([^()]*\)|[[\]*`]|\b_+|_\b|\(?\bDC \d+\)?/gi;

/** Stands in a name for the result of a row's nested roll, counted from 0. */
export function nestedRollMark(index: number): string {
  return `{roll ${index + 1}}`;
}

/** The marks of nested rolls stay, since those are rolled later. */
export function withValues(name: string, values: RowValues): string {
  if (!name.includes("{")) return name;
  const parts = name.replace(SAVE_DC, "").split(/(\{roll \d+\})/);
  return capitalised(
    parts
      .map((part, at) => (at % 2 ? part : fill(part, values)))
      .join("")
      .trim(),
  );
}

/** `results` has the told texts of each nested roll. */
export function withResults(name: string, results: readonly (readonly string[])[]): string {
  const named = name.replace(NESTED_ROLL, (_, place: string) => {
    const words = (results[Number(place) - 1] ?? []).map(openWords).filter(Boolean);
    return excerpt(listed(words, "and")) || "something";
  });
  return named === name ? name : capitalised(named);
}

function openWords(text: string): string {
  return unlink(withoutGmsPart(withoutDice(text)))
    .replace(MARKUP, "")
    .replace(/\s+/g, " ")
    .replace(/^ |[ .!]+$/g, "");
}
