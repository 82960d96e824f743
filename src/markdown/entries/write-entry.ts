import type { Aside, ReportPart, Report, Working } from "../../core/engine/report";
import { shownName } from "../../core/engine/shown-name";
import { withoutDice } from "../../core/text/aloud";
import { inert, inertLine } from "../inert";
import { isBlank } from "../lines";
import { writeChange, writeSubject } from "./change-lines";
import { fingerprint } from "./fingerprints";
import { TAG, writeMetadata } from "./header";
import { HIDDEN_HEADER } from "./hidden-phenomena";
import { writeMemo, type Memo } from "./memo";
import { withMergeMarks } from "./merge-marks";

export interface EntryDraft {
  id: string;
  report: Report;
  secret: boolean;
  memo: Omit<Memo, "ours">;
  /** The user's own lines, carried over from the entry that this one amends. */
  kept?: readonly string[];
}

/** The lines of an entry, as they stand at the top level of a note. */
export function writeEntry({ id, report, secret, memo, kept = [] }: EntryDraft): string[] {
  const metadata = writeMetadata({ ...report, id, secret });
  const ours = writeCallout(metadata, report);
  const prints = ours.filter((line) => !isBlank(line)).map(fingerprint);
  const foot = [writeMemo({ ...memo, ours: prints.join("") }), TAG];
  const lines = withMergeMarks([...ours, "", ...foot], id);
  if (kept.length > 0) lines.splice(lines.lastIndexOf(""), 0, "", ...kept);
  return quote(lines);
}

/** A result that is only shown. With no id and no tag, it looks like an entry and counts for nothing. */
export function writeTrial(report: Report): string {
  return quote(writeCallout(`trial ${report.tone}`, { ...report, folded: false })).join("\n");
}

export function titleOf({ actor, title }: Report): string {
  if (!actor) return inert(title);
  // With no link, the name is all that says whose entry this is.
  return `${writeSubject(actor.link ? { ...actor, name: shownName(actor) } : actor)} ${inert(title)}`;
}

export function quote(lines: readonly string[]): string[] {
  return lines.map((line) => (line ? `> ${line}` : ">"));
}

function writeCallout(metadata: string, report: Report): string[] {
  const header = `[!magic-cast|${metadata}]${report.folded ? "-" : ""} ${titleOf(report)}`;
  return [header, ...writePassage(report, report.asides, report.when)];
}

function writeAside(aside: Aside): string[] {
  const marker =
    aside.kind === "secret" ? "[!magic-secret]-" : `[!magic-phenomenon|${aside.severity ?? "minor"}]`;
  const lines = [`${marker} ${inert(aside.title)}`, ...writePassage(aside)];
  return aside.hidden ? [HIDDEN_HEADER, ...quote(lines)] : lines;
}

/** The story, then the arithmetic, then the change lines, unless an aside has changes that must follow these. */
function writePassage({ lines, changes }: ReportPart, asides: Aside[] = [], when = ""): string[] {
  const parts = lines.map((line) => (typeof line === "string" ? separated(line) : line));
  const written = (kind: keyof Working): string[] =>
    parts.map((part) => inertLine(part[kind] ?? "")).filter(Boolean);
  const working = [`[!magic-working] ${inert(when)}`.trim(), ...written("working")];
  const callouts = [...asides.map(writeAside), ...(when || working.length > 1 ? [working] : [])];
  const quoted = callouts.flatMap((callout) => ["", ...quote(callout)]);
  const record = changes.map((change) => `- ${writeChange(change)}`);
  const isRecordLast =
    quoted.length > 0 && record.length > 0 && asides.every((aside) => !aside.changes.length);
  return [...written("story"), ...(isRecordLast ? [...quoted, "", ...record] : [...record, ...quoted])];
}

function separated(sentence: string): Partial<Working> {
  const story = withoutDice(sentence);
  return story === sentence ? { story } : { story, working: sentence };
}
