import type { Tone } from "../../core/engine/report";
import type { Change } from "../../core/ledger/changes";
import type { LedgerEntry } from "../../core/ledger/ledger";
import { memoized } from "../../core/text/memoized";
import { excerpt } from "../../core/text/words";
import { prefixOf, quoteDepth } from "../lines";
import type { Outline } from "../outline";
import { bySection, joined, sectionsOf } from "../sections";
import { readChange } from "./change-lines";
import { contentOf, findCallouts, isCutShort, type Callout } from "./find-entries";
import { hash } from "./fingerprints";
import { FORMAT_VERSION, stampOf, TAG } from "./header";
import { isMemo, memoIn, readMemo } from "./memo";

export interface Entry extends LedgerEntry {
  outcome: string;
  tone: Tone;
  /** Markdown. */
  title: string;
  secret: boolean;
  /** Counted from 0. */
  line: number;
  /** The same for faithful copies, wherever they are nested. */
  digest: number;
  /** The comment, still unread. */
  memo?: string;
}

export interface EntryProblem {
  /** Counted from 1. */
  line: number;
  message: string;
  /** What one tap can do about it. */
  remedy?: "stamp" | "tag";
}

export interface NoteEntries {
  entries: Entry[];
  problems: EntryProblem[];
  /** The first use of each noun, since only the games know whether it means anything. */
  nouns: Map<string, NounUse>;
}

export interface NounUse {
  noun: string;
  /** In "regains all …", where the end of a noun is enough. */
  refills: boolean;
  /** Counted from 1. */
  line: number;
}

/** A line inside an entry. `secret` is true within a secret callout. */
interface EntryLine {
  index: number;
  text: string;
  secret: boolean;
}

const BULLET = /^[-*+][ \t\u00a0]+(?!\[.\] )/;

/** Of a long log, only what has changed since the last call is read. */
export function readEntries(text: string): NoteEntries {
  if (!/\[!magic-cast/i.test(text)) return { entries: [], problems: [], nouns: new Map() };
  const parts = entriesBySection(sectionsOf(text));
  const nouns: NoteEntries["nouns"] = new Map();
  for (const part of parts) for (const [key, use] of part.nouns) if (!nouns.has(key)) nouns.set(key, use);
  const entries = joined(parts.map((part) => part.entries));
  return { entries, problems: joined(parts.map((part) => part.problems)), nouns };
}

const entriesBySection = bySection(
  ({ outline }) => entriesIn(outline),
  ({ entries, problems, nouns }, by) => {
    const lowered = <Item extends { line: number }>(item: Item): Item => ({ ...item, line: item.line + by });
    const uses = [...nouns].map(([key, use]) => [key, lowered(use)] as const);
    return { entries: entries.map(lowered), problems: problems.map(lowered), nouns: new Map(uses) };
  },
);

export function entriesIn(note: Outline): NoteEntries {
  const found: NoteEntries = { entries: [], problems: [], nouns: new Map() };
  for (const callout of findCallouts(note)) {
    const { id, version = FORMAT_VERSION } = callout.metadata;
    const line = callout.first + 1;
    if (id !== undefined && version <= FORMAT_VERSION) {
      found.entries.push(readEntry(id, callout, note, found));
      continue;
    }
    const name = `'${excerpt(callout.title)}'`;
    if (version > FORMAT_VERSION) {
      const message = `${name} is in a newer format (v${version}), so it is not counted. Update Magic Cast to read it.`;
      found.problems.push({ line, message });
    } else {
      found.problems.push({ line, message: `${name} has no stamp, so it is not counted.`, remedy: "stamp" });
    }
  }
  return found;
}

/** The entry's own lines, bare of quote marks: not those of an entry nested in it, nor code or comments. */
export function linesIn(
  callout: Callout,
  { lines, hidden }: Outline,
  isSecret = callout.metadata.secret,
): EntryLine[] {
  const result: EntryLine[] = [];
  let secretDepth = Infinity;
  let nestedDepth = Infinity;
  let index = callout.first;
  for (const content of contentOf(callout, lines)) {
    index++;
    const prefix = prefixOf(content);
    const depth = quoteDepth(prefix);
    const text = content.slice(prefix.length).trimEnd();
    const isHeader = text.startsWith("[!");
    // Markdown takes a plain line straight under a paragraph into it, however few quote marks it has.
    const runsOn = (): boolean => !!text && result.at(-1)?.index === index - 1 && !BULLET.test(text);
    if (depth < secretDepth && isHeader) secretDepth = /^\[!(?:magic-)?secret/i.test(text) ? depth : Infinity;
    else if (depth < secretDepth && secretDepth < Infinity && !runsOn()) secretDepth = Infinity;
    if (depth < nestedDepth) nestedDepth = isHeader && /^\[!magic-cast/i.test(text) ? depth : Infinity;
    if (text && depth < nestedDepth && !hidden[index]) {
      result.push({ index, text, secret: isSecret || secretDepth < Infinity });
    }
  }
  return result;
}

/** The words after the bullet, if the line is a change line. A task is the user's own. */
export function changeTextOf(line: string): string | undefined {
  const bullet = BULLET.exec(line);
  return bullet ? line.slice(bullet[0].length) : undefined;
}

function readEntry(id: string, callout: Callout, note: Outline, { problems, nouns }: NoteEntries): Entry {
  const { title, first, metadata } = callout;
  const { outcome, tone, secret } = metadata;
  const changes: Change[] = [];
  let secrets: Set<Change> | undefined;
  let memo: string | undefined;
  let digest = hash(`${secret}${title}`);
  let isTagged = false;
  let above: string | undefined;

  for (const line of linesIn(callout, note, secret && !setsSecretsApart(callout, note))) {
    const comment = memoIn(line.text);
    memo = comment ?? memo;
    isTagged ||= line.text.includes("#") && line.text.toLowerCase().includes(TAG);
    if (comment && (comment.length === line.text.length || isMemo(line.text))) continue;
    digest = hash(line.text, digest + Number(line.secret));
    const words = changeTextOf(line.text);
    const mistake = words === undefined && whyUncounted(line.text, above);
    if (mistake) problems.push({ line: line.index + 1, message: mistake });
    above = words;
    if (words === undefined) continue;
    const change = line.secret ? readChange(words, outcome) : sharedChanges(outcome)(words);
    if (!change) {
      const message = `'${excerpt(words)}' is not a change that the ledger can read. If it is a remark, remove its dash.`;
      problems.push({ line: line.index + 1, message });
      continue;
    }
    changes.push(change);
    if (line.secret) (secrets ??= new Set()).add(change);
    noteNoun(change, line.index + 1, nouns);
  }
  if (!isTagged && isCutShort(callout, note.lines)) {
    const message = `This line cuts '${excerpt(title)}' in two, so the changes below it are not counted. Begin it with '>'.`;
    problems.push({ line: callout.last + 2, message });
  } else if (!isTagged) {
    const message = `'${excerpt(title)}' has lost its ${TAG} tag, and may be missed when the vault next opens.`;
    problems.push({ line: first + 1, message, remedy: "tag" });
  }
  return {
    id,
    stamp: stampOf(id),
    outcome,
    tone,
    title,
    secret,
    line: first,
    digest,
    memo,
    changes,
    secrets,
  };
}

/** A checkpoint keeps what is secret in a callout of its own, so hiding it hides no count. Release 1's did not. */
function setsSecretsApart(callout: Callout, note: Outline): boolean {
  if (callout.metadata.outcome !== "checkpoint") return false;
  return linesIn(callout, note).some(({ text }) => readMemo(memoIn(text))?.checkpoint);
}

/** Why a line that was meant to count does not. `above` is the change line before it, if that is one. */
function whyUncounted(text: string, above: string | undefined): string | undefined {
  const numbered = /^\d+[.)] +(.*)/.exec(text)?.[1];
  if (numbered && readChange(numbered)) return "A numbered line is not counted. Begin it with a dash.";
  // Any remark could pass for the end of a count's noun, but not for the end of an effect's timing.
  const isWrapped = above?.includes("is under") && !/^[#[]/.test(text) && readChange(`${above} ${text}`);
  return isWrapped
    ? "This is the end of the change above it, and is not counted. Join the two lines."
    : undefined;
}

/** The same few lines recur all through a campaign. Not for secret changes, which `Entry.secrets` holds by reference. */
const sharedChanges = memoized((outcome) => memoized((words) => readChange(words, outcome)));

function noteNoun(change: Change, line: number, nouns: NoteEntries["nouns"]): void {
  const refills = change.kind === "restore";
  if (!refills && !("counter" in change)) return;
  const noun = refills ? change.noun : change.counter.noun;
  const key = refills ? `all ${noun}` : noun;
  if (!nouns.has(key)) nouns.set(key, { noun, refills, line });
}
