import { prefixOf, quoteDepth } from "../lines";

// A phenomenon is hidden by standing inside a secret callout, which every release keeps from the players.
// These functions take an entry's lines as they stand at the top level of a note.

export const HIDDEN_HEADER = "[!magic-secret]+ Hidden from the players";

const PHENOMENON = /^[> ]+\[!magic-phenomenon/i;
const SECRET = /^[> ]+\[!magic-secret/i;
/** The depth of a callout that is directly inside an entry. */
const INNER = 2;

/** Nothing if the entry has no phenomenon. */
export function isPhenomenonHidden(lines: readonly string[]): boolean | undefined {
  const line = lines.find((each) => PHENOMENON.test(each));
  return line === undefined ? undefined : depthOf(line) > INNER;
}

/** With each phenomenon inside a secret callout, or out of it. */
export function withPhenomena(lines: readonly string[], hidden: boolean): string[] {
  const depth = hidden ? INNER : INNER + 1;
  const first = lines.findIndex((line) => PHENOMENON.test(line) && depthOf(line) === depth);
  if (first < 0) return [...lines];
  let end = first + 1;
  while (depthOf(lines[end] ?? "") >= depth) end++;
  const [above, own, below] = [lines.slice(0, first), lines.slice(first, end), lines.slice(end)];
  if (hidden)
    return withPhenomena(
      [...above, `> > ${HIDDEN_HEADER}`, ...own.map((line) => `> ${line}`), ...below],
      true,
    );

  // Whatever else the GM has put in the secret callout stays in one.
  const opening = SECRET.test(above.at(-1) ?? "") ? above.slice(0, -1) : [...above, ">"];
  const closing = depthOf(below[0] ?? "") === INNER ? [">", `> > ${HIDDEN_HEADER}`] : [];
  return withPhenomena(
    [...opening, ...own.map((line) => line.replace(/^> ?/, "")), ...closing, ...below],
    false,
  );
}

function depthOf(line: string): number {
  return quoteDepth(prefixOf(line));
}
