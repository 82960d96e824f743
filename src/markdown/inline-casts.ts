import { outline } from "./outline";
import { isInlineCast } from "./request";

/** A `` `cast: Mira, Fireball` `` span. Columns include the backticks. */
export interface InlineCast {
  line: number;
  from: number;
  to: number;
  code: string;
}

export function inlineCastsOn(text: string, line = 0): InlineCast[] {
  if (!/`\s*cast:/i.test(text)) return [];
  // A comment is matched only to be stepped over.
  return [...text.matchAll(/%%.*?%%|<!--.*?-->|(`+)([^`].{0,500}?)\1(?!`)/g)]
    .map(({ 0: span, 2: code = "", index }) => ({
      line,
      from: index,
      to: index + span.length,
      code: code.trim(),
    }))
    .filter(({ code }) => isInlineCast(code));
}

/** Those in fences, comments and properties are only text. */
export function inlineCastsIn(text: string): InlineCast[] {
  if (!/`\s*cast:/i.test(text)) return [];
  const { lines, hidden } = outline(text);
  return lines.flatMap((each, line) => (hidden[line] ? [] : inlineCastsOn(each, line)));
}
