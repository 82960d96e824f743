import { foldNoun, subjectOf, type Change } from "../../core/ledger/changes";
import { withoutDice } from "../../core/text/aloud";
import { withGmsPartUnmarked } from "../../core/text/gms-part";
import { unlink } from "../../core/text/links";
import { excerpt } from "../../core/text/words";
import { isBlank } from "../lines";
import { readChange, writeChange } from "./change-lines";
import type { FoundEntry } from "./edit-entry";
import { contentOf } from "./find-entries";
import { Fingerprints } from "./fingerprints";
import { HIDDEN_HEADER } from "./hidden-phenomena";
import { withoutFoot } from "./memo";
import { changeTextOf, linesIn } from "./read-entries";

/** Which of an entry's lines the plugin wrote, and which the user did. */
export interface Ownership {
  /** Our change lines, as they now read. */
  changes: OwnChange[];
  /** Our title and sentences. */
  prose: string[];
  /** Every line, if the comment is gone. */
  theirs: string[];
  /** What an amendment carries over: their lines, still under any secret callout's header. */
  kept: string[];
}

interface OwnChange {
  change: Change;
  /** Whether it stands in a secret callout. */
  secret: boolean;
  /** The replayed change that it was written for, before any correction. */
  written?: Change;
}

/** What an entry's request gives when it is played again. */
interface ReplayedLines {
  lines: readonly string[];
  changes: readonly Change[];
}

const SECRET_HEADER = /^> ?\[!magic-secret/i;
const THEIR_CALLOUT = /^>[\s>]*\[!(?!magic-)/i;
const MARKERS = /^[\s>]*(?:\[![^\]]*\][+-]?\s*)?/;
/** More words than a formatter would join our lines into. */
const MOST_WORDS = 400;

/**
 * A line is ours if it means what we wrote, however it has been restyled. The comment's fingerprints
 * tell most lines apart, and a replay the rest: a changed unit, or a name in another case.
 */
export function ownershipOf({ callout, note, memo }: FoundEntry, replayed?: ReplayedLines): Ownership {
  const lines = [callout.title, ...contentOf(callout, note.lines)].map(withoutFoot);
  const prints = new Fingerprints(memo?.ours ?? "");
  const listed = new Map<number, OwnChange>();
  const open = { ...callout, metadata: { ...callout.metadata, secret: false } };
  for (const { index, text, secret } of linesIn(open, note)) {
    const change = readChange(changeTextOf(withoutFoot(text)) ?? "", callout.metadata.outcome);
    if (change) listed.set(index - callout.first, { change, secret });
  }

  // Each change line is paired with a replayed change: by its exact words first, then by what it is about.
  const unpaired = [...(replayed?.changes ?? [])];
  for (const keyOf of [wording, topic]) {
    for (const own of listed.values()) {
      const at = own.written ? -1 : unpaired.findIndex((each) => keyOf(each) === keyOf(own.change));
      if (at < 0) continue;
      own.written = unpaired.splice(at, 1)[0]!;
      prints.take(`- ${writeChange(own.written)}`);
    }
  }

  const sentences = (replayed?.lines ?? []).map(letters).filter(Boolean);
  const result: Ownership = { changes: [], prose: [], theirs: [], kept: [] };
  const rest = lines.map((line, index): string | undefined => {
    if (isBlank(line) || line.includes(HIDDEN_HEADER)) return undefined;
    if (THEIR_CALLOUT.test(line)) return line;
    const own = listed.get(index);
    if (own) {
      if (!own.written && !prints.take(line, ...spellings(own.change))) return line;
      result.changes.push(own);
      return undefined;
    }
    const at = sentences.indexOf(letters(line));
    const isOurs = prints.take(line, plain(line), linked(line)) || at >= 0;
    const theirs = isOurs ? "" : afterOurs(line, prints);
    if (at >= 0) sentences.splice(at, 1);
    if (theirs !== line) result.prose.push(line);
    return theirs || undefined;
  });

  // A line of theirs that stands in a secret callout keeps that callout's header.
  const keeps = [...rest];
  let secretHeader = -1;
  lines.forEach((line, index) => {
    if (SECRET_HEADER.test(line)) secretHeader = index;
    else if (!line.startsWith(">") && (isBlank(line) || changeTextOf(line))) secretHeader = -1;
    if (rest[index] && secretHeader >= 0) keeps[secretHeader] ??= "> [!magic-secret]- For the GM";
  });
  return { ...result, theirs: withBreaks(lines, rest), kept: withBreaks(lines, keeps) };
}

/** Whether a replay's story has a sentence that the entry was not written with. */
export function isRetold({ memo }: FoundEntry, [, ...lines]: readonly string[]): boolean {
  const prints = new Fingerprints(memo?.ours ?? "");
  const story = lines.slice(0, lines.findIndex(isBlank)).filter((line) => !line.startsWith("> - "));
  // Releases differ in how they read dice aloud, and in whether they mark the GM's part.
  const isOurs = (line: string): boolean => prints.has(line) || prints.has(withGmsPartUnmarked(line));
  const worked = lines.flatMap((line) =>
    isOurs(line) ? `> ${withoutDice(line.replace(/^[> ]+/, ""))}` : [],
  );
  return story.some((line) => !isOurs(line) && !worked.includes(line));
}

/** The chosen lines with the blank ones between them, which are the user's paragraph breaks. */
function withBreaks(lines: readonly string[], chosen: readonly (string | undefined)[]): string[] {
  const flags = chosen.map(Boolean);
  const [first, last] = [flags.indexOf(true), flags.lastIndexOf(true)];
  return lines.flatMap(
    (line, index) => chosen[index] ?? (isBlank(line) && index > first && index < last ? line : []),
  );
}

/** A formatter may join a paragraph's lines into one. Gives what is left of it after those that are ours. */
function afterOurs(line: string, prints: Fingerprints): string {
  const words = line.replace(MARKERS, "").trim().split(/ +/);
  const ours: string[] = [];
  let sure = { words: 0, lines: 0 };
  for (let from = 0, to = 1; to <= Math.min(words.length, MOST_WORDS); to++) {
    const part = words.slice(from, to).join(" ");
    const spelling = [part, plain(part), linked(part)].find((each) => prints.has(each));
    if (spelling === undefined) continue;
    ours.push(spelling);
    from = to;
    // A fingerprint is short, so a match in mid-sentence could be chance.
    if (to === words.length || /[.!?]$/.test(part)) sure = { words: to, lines: ours.length };
  }
  if (sure.lines === 0) return line;
  for (const each of ours.slice(0, sure.lines)) prints.take(each);
  const left = words.slice(sure.words).join(" ");
  return left && /^[> ]*/.exec(line)![0] + left;
}

/** Undoes what smart punctuation and formatters do to a sentence. */
function plain(line: string): string {
  return line
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/(^|[^\w\\])_([^_]+)_(?!\w)/g, "$1*$2*")
    .replace(/\\(?=[^\w\s])|\\(?=_)/g, "")
    .replace(/ +/g, " ");
}

/** A title whose caster has lost their link. The name is the capitalised words that open it. */
function linked(line: string): string {
  return line.replace(/^\p{Lu}\S*(?: \p{Lu}\S*)*(?= )/u, "[[]]");
}

/** The ways in which we could have written a change: its subject may have gained or lost a link since. */
function spellings(change: Change): string[] {
  const subject = subjectOf(change);
  const others = subject ? [subject.name, undefined].map((link) => ({ ...subject, link })) : [];
  return [change, ...others.map((each) => ({ ...change, subject: each }))].map(
    (each) => `- ${writeChange(each)}`,
  );
}

function letters(line: string): string {
  return unlink(line.replace(MARKERS, ""))
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
}

function wording(change: Change): string {
  return letters(writeChange(change));
}

/** What a change is about, leaving out what a GM would correct: whose it is, how many, and how long. */
function topic(change: Change): string {
  let about = "";
  if ("counter" in change) about = (change.counter.item ?? "") + foldNoun(change.counter.noun);
  // Releases differ in how much they keep of a long name.
  else if ("name" in change) about = excerpt(change.name);
  else if ("noun" in change) about = foldNoun(change.noun);
  else if ("item" in change) about = change.item + change.mark;
  return change.kind + letters(about).replace(/\d/g, "");
}
