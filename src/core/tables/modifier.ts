import { signed } from "../text/words";
import { valueCalled, type RowValues } from "./row-text";

/** What is added to a die: a number, or a sum with names in it, such as "spell level" or "1 - 2 × lore". */
export type Modifier = number | string;

/** A number, or that many times a named one. */
export interface Term {
  factor: number;
  name?: string;
}

export function modifierFrom(terms: readonly Term[]): Modifier {
  if (terms.every(({ name }) => !name)) return terms.reduce((sum, { factor }) => sum + factor, 0);
  const written = terms.map(({ factor, name }) => {
    const size = Math.abs(factor);
    return `${factor < 0 ? "-" : "+"} ${!name ? size : size === 1 ? name : `${size} × ${name}`}`;
  });
  return written.join(" ").replace(/^\+ /, "");
}

export function termsOf(modifier: Modifier = 0): Term[] {
  if (typeof modifier === "number") return [{ factor: modifier }];
  return modifier.split(/ (?=[-+] )/).map((term) => {
    const [, sign, size = 1, name] = /^(?:([-+]) )?(?:(\d+)(?: × |$))?(.+)?$/.exec(term) ?? [];
    return { factor: Number(size) * (sign === "-" ? -1 : 1), name };
  });
}

/** "+1", or " − lore", where a hyphen might set off a title. */
export function formatModifier(modifier?: Modifier): string {
  if (typeof modifier === "number") return signed(modifier).replace("−", "-");
  return modifier ? ` + ${modifier}`.replace(/(?:\+ )?- /g, "− ") : "";
}

/** What it comes to. A name that nobody gave counts for nothing, and is `missing`. */
export function amountOf(modifier?: Modifier, values: RowValues = {}): { plus: number; missing: Term[] } {
  const missing: Term[] = [];
  let plus = 0;
  for (const term of termsOf(modifier)) {
    const value = term.name ? valueCalled(term.name, values) : 1;
    if (value === undefined) missing.push(term);
    else plus += term.factor * value;
  }
  return { plus, missing };
}
