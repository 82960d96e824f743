import type { Subject } from "../../core/ledger/changes";
import { parseLink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { lineBreakOf, offsetsOf, type Splice } from "../lines";
import { outline } from "../outline";
import { writeSubject } from "./change-lines";
import { findCallouts } from "./find-entries";

/** What comes before the subject of a title or a change line. */
const LEAD = /^[ \t>]*(?:\[!magic-cast[^\]]*\][+-]?|[-*+]) +/i;

/** Gives to one caster what a note's entries say of another. Nothing outside those entries changes. */
export function relink(text: string, ids: ReadonlySet<string>, from: Subject, to: Subject): Splice {
  const note = outline(text);
  const [name, written] = [writeSubject({ ...from, link: undefined }), writeSubject(to)];
  const mended = (line: string): string => {
    const lead = LEAD.exec(line)?.[0];
    if (!lead) return line;
    const rest = line.slice(lead.length);
    const old = from.link ? /^\[\[[^[\]]*\]\]/.exec(rest)?.[0] : rest.slice(0, name.length);
    // A lower-case word must follow a plain name, or "Mage" would take the lines of "Mage 2".
    const isTheirs = from.link
      ? parseLink(old ?? "")?.target === from.link
      : foldName(old ?? "") === foldName(name) && /^ [a-z]/.test(rest.slice(name.length));
    return old && isTheirs ? lead + written + rest.slice(old.length) : line;
  };
  const lines = [...note.lines];
  for (const { first, last, metadata } of findCallouts(note)) {
    if (ids.has(metadata.id ?? ""))
      lines.splice(first, last - first + 1, ...lines.slice(first, last + 1).map(mended));
  }
  const changed = lines.map((line, index) => line !== note.lines[index]);
  const [first, last] = [Math.max(0, changed.indexOf(true)), Math.max(0, changed.lastIndexOf(true))];
  return {
    from: offsetsOf(text, note.lines, first).from,
    to: offsetsOf(text, note.lines, last).to,
    insert: lines.slice(first, last + 1).join(lineBreakOf(text)),
  };
}
