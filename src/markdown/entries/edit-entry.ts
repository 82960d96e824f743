import { Refusal } from "../../core/text/refusal";
import { isBlank, lineBreakOf, offsetsOf, type Splice } from "../lines";
import { outline, type Outline } from "../outline";
import { prefixed, type Padding } from "../insertion";
import { contentOf, findCallouts, type Callout } from "./find-entries";
import { TAG, writeMetadata } from "./header";
import { isMemo, readMemo, recogniser, writeMemo, type Memo } from "./memo";

/** An entry, found again in a note's text as it is now. */
export interface Found {
  text: string;
  note: Outline;
  callout: Callout;
  memo?: Memo;
  /** The lines in it that we did not write. All of its lines, if the comment is gone. */
  theirs: string[];
  /** What an amendment carries over: their lines, still under any secret callout's header. */
  kept: string[];
}

const SECRET_HEADER = /^> ?\[!magic-secret/i;

export function findEntry(text: string, id: string): Found {
  const note = outline(text);
  const callout = findCallouts(note).find(({ metadata }) => metadata.id === id);
  if (!callout) throw new Refusal("That entry is no longer in the note.");
  const content = contentOf(callout, note.lines);
  const memo = readMemo(content.filter(isMemo).at(-1));
  const isOurs = recogniser(memo);
  const isTheirs = (line: string): boolean =>
    !isBlank(line) && !isMemo(line) && line.trim() !== TAG && !isOurs(line);
  const lines = [callout.title, ...content];
  const flags = lines.map(isTheirs);
  const keeps = [...flags];
  let secretHeader = -1;
  lines.forEach((line, index) => {
    if (SECRET_HEADER.test(line)) secretHeader = index;
    else if (!line.startsWith(">")) secretHeader = -1;
    if (flags[index] && secretHeader >= 0) keeps[secretHeader] = true;
  });
  return { text, note, callout, memo, theirs: flagged(lines, flags), kept: flagged(lines, keeps) };
}

/** With the blank lines between them, which are the user's paragraph breaks. */
function flagged(lines: readonly string[], flags: readonly boolean[]): string[] {
  const [first, last] = [flags.indexOf(true), flags.lastIndexOf(true)];
  return lines.filter((line, index) => flags[index] || (isBlank(line) && index > first && index < last));
}

/** An entry's top-level lines, with the padding of a new place recorded in its comment. */
export function repadded(lines: readonly string[], pad: Padding): string[] {
  return lines.map((line) => {
    const memo = isMemo(line.slice(2)) && readMemo(line.slice(2));
    return memo ? `> ${writeMemo({ ...memo, pad })}` : line;
  });
}

/** Takes out the entry and the blank lines that were added with it, unless they now keep two blocks apart. */
export function removal({ text, note: { lines }, callout, memo }: Found): Splice {
  const [before, after] = memo?.pad ?? "10";
  const isGap = (index: number): boolean => lines[index] !== undefined && isBlank(lines[index]);
  const next = lines[callout.last + 2];
  const isNextNew = after === "e" ? !!next : next?.startsWith(`${callout.prefix}> [!magic-cast`);
  const endsClear = isGap(callout.last + 1) || callout.last === lines.length - 1;
  const startsClear = isGap(callout.first - 1) || callout.first === 0;
  const first = callout.first - Number(before === "1" && isGap(callout.first - 1) && endsClear);
  const isNeeded = !startsClear || (first < callout.first && isNextNew);
  const last = callout.last + Number(after !== "0" && isGap(callout.last + 1) && !isNeeded);

  const to = offsetsOf(text, lines, last).to;
  if (first > 0) return { from: offsetsOf(text, lines, first - 1).to, to, insert: "" };
  return {
    from: offsetsOf(text, lines, 0).from,
    to: last === lines.length - 1 ? to : offsetsOf(text, lines, last + 1).from,
    insert: "",
  };
}

export function replacement({ text, note: { lines }, callout }: Found, entry: readonly string[]): Splice {
  const { from } = offsetsOf(text, lines, callout.first);
  const insert = prefixed(entry, callout.prefix).join(lineBreakOf(text));
  // The first line keeps its own opening, which may hold a list's bullet.
  const kept = callout.prefix.length;
  return { from: from + kept, to: offsetsOf(text, lines, callout.last).to, insert: insert.slice(kept) };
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
