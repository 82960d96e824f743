import type { Change } from "../../core/ledger/changes";
import { Refusal } from "../../core/text/refusal";
import { isBlank, lineBreakOf, offsetsOf, shifted, type Splice } from "../lines";
import { outline, type Outline } from "../outline";
import { prefixed, type Padding } from "../insertion";
import { bySection, sectionsOf, stretchAround } from "../sections";
import { writeChange } from "./change-lines";
import { contentOf, findCallouts, type Callout } from "./find-entries";
import { fingerprint } from "./fingerprints";
import { readMetadata, TAG, writeMetadata } from "./header";
import { memoIn, readMemo, USUAL_PADDING, writeMemo, type Memo } from "./memo";

/** An entry, found again in a note's text as it is now. */
export interface FoundEntry {
  /** The note or, in a long log, the stretch around the entry, which begins at `offset`. */
  text: string;
  offset: number;
  note: Outline;
  callout: Callout;
  memo?: Memo;
}

const idsBySection = bySection(
  (part) => new Set(findCallouts(part.outline).map(({ metadata }) => metadata.id)),
);

export function findEntry(whole: string, id: string): FoundEntry {
  const sections = sectionsOf(whole);
  const home = sections[idsBySection(sections).findIndex((ids) => ids.has(id))];
  if (!home) throw new Refusal("That entry is no longer in the note.");
  const { text, offset } = stretchAround(whole, home.from, home.from + home.part.text.length);
  const note = outline(text);
  const callout = findCallouts(note).find(({ metadata }) => metadata.id === id)!;
  const memos = contentOf(callout, note.lines).flatMap((line) => memoIn(line) ?? []);
  return { text, offset, note, callout, memo: readMemo(memos.at(-1)) };
}

/** As they would stand at the top level of a note. */
export function linesOfEntry({ callout, note: { lines } }: FoundEntry): string[] {
  const container = new RegExp(`^(?:[^>]*>){${callout.depth - 1}}[^>]*`);
  return lines.slice(callout.first, callout.last + 1).map((line) => line.replace(container, ""));
}

/** An entry's top-level lines, with the padding of a new place recorded in its comment. */
export function repadded(lines: readonly string[], pad: Padding): string[] {
  return lines.map((line) => {
    const written = memoIn(line);
    const memo = readMemo(written);
    return written && memo ? line.replace(written, () => writeMemo({ ...memo, pad })) : line;
  });
}

/** An entry's top-level lines, with more changes of ours above its comment. */
export function withChanges(lines: readonly string[], changes: readonly Change[], secret: boolean): string[] {
  const bullets = changes.map((change) => `- ${writeChange(change)}`);
  const added = secret ? ["[!magic-secret]- For the GM", ...bullets].map((line) => `> ${line}`) : bullets;
  return lines.flatMap((line) => {
    const written = memoIn(line);
    const memo = readMemo(written);
    if (!written || !memo) return line;
    const ours = (memo.ours ?? "") + added.map(fingerprint).join("");
    return [
      ...added.map((each) => `> ${each}`),
      ">",
      line.replace(written, () => writeMemo({ ...memo, ours })),
    ];
  });
}

/** An entry's top-level lines, with the word "secret" in its header or out of it. */
export function withSecrecy([header = "", ...rest]: readonly string[], secret: boolean): string[] {
  const marked = header.replace(/(\[!magic-cast\|)([^\]]*)/i, (whole, opening: string, words: string) => {
    if (readMetadata(words).secret === secret) return whole;
    return opening + (secret ? `${words} secret` : words.replace(/^secret |[\s|,]+secret\b/gi, ""));
  });
  return [marked, ...rest];
}

/** Takes out the entry and the blank lines that were added with it, unless they now keep two blocks apart. */
export function removal({ text, offset, note: { lines }, callout, memo }: FoundEntry): Splice {
  const [before, after] = memo?.pad ?? USUAL_PADDING;
  const isGap = (index: number): boolean => lines[index] !== undefined && isBlank(lines[index]);
  const next = lines[callout.last + 2];
  const isNextNew = after === "e" ? !!next : next?.startsWith(`${callout.prefix}> [!magic-cast`);
  const endsClear = isGap(callout.last + 1) || callout.last === lines.length - 1;
  const startsClear = isGap(callout.first - 1) || callout.first === 0;
  const first = callout.first - Number(before === "1" && isGap(callout.first - 1) && endsClear);
  const isNeeded = !startsClear || (first < callout.first && isNextNew);
  const last = callout.last + Number(after !== "0" && isGap(callout.last + 1) && !isNeeded);

  const to = offsetsOf(text, lines, last).to;
  if (first > 0) return shifted({ from: offsetsOf(text, lines, first - 1).to, to, insert: "" }, offset);
  return {
    from: offsetsOf(text, lines, 0).from,
    to: last === lines.length - 1 ? to : offsetsOf(text, lines, last + 1).from,
    insert: "",
  };
}

export function replacement(
  { text, offset, note: { lines }, callout }: FoundEntry,
  entry: readonly string[],
): Splice {
  const { from } = offsetsOf(text, lines, callout.first);
  const insert = prefixed(entry, callout.prefix).join(lineBreakOf(text));
  // The first line keeps its own opening, which may hold a list's bullet.
  const kept = callout.prefix.length;
  const { to } = offsetsOf(text, lines, callout.last);
  return shifted({ from: from + kept, to, insert: insert.slice(kept) }, offset);
}

/** Gives the callout whose header is on `line` (from 0) an id if it has none, and the tag if it lacks it. */
export function repair(text: string, line: number, id: string): Splice {
  const note = outline(text);
  const callout = findCallouts(note).find(({ first }) => first === line);
  if (!callout) throw new Refusal(`There is no longer an entry on line ${line + 1}.`);
  const { metadata, prefix, first, last } = callout;
  const [header = "", ...rest] = note.lines.slice(first, last + 1);
  const stamped = `[!magic-cast|${writeMetadata({ ...metadata, outcome: metadata.outcome || "note", id })}]`;
  const tag = rest.some((each) => each.toLowerCase().includes(TAG))
    ? []
    : prefixed([">", `> ${TAG}`], prefix);
  const lines = [metadata.id ? header : header.replace(/\[!magic-cast[^\]]*\]/i, stamped), ...rest, ...tag];
  return {
    from: offsetsOf(text, note.lines, first).from,
    to: offsetsOf(text, note.lines, last).to,
    insert: lines.join(lineBreakOf(text)),
  };
}
