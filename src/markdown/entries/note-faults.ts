import { linesOf, prefixOf } from "../lines";
import { outline } from "../outline";
import { fieldsOf, type Properties } from "../properties";
import { anyPart } from "../sections";
import { TAG } from "./header";
import { hiddenEntries } from "./hidden-entries";
import type { EntryProblem, NoteEntries } from "./read-entries";

const CONFLICT = /^<{7}(?: |$)/m;
/** A stamp in a header that has lost its ">", or is not of our type. */
const BROKEN_HEADER =
  /^(?:[ \t]*\[!magic-cast|[> \t]*\[!(?!magic-cast\|)[^|\]\n]*)\|[^\]\n]*\bv\d+-[0-9a-z]+-/i;
const hasBrokenHeader = anyPart(({ outline }) => outline.lines.some(isBrokenHeader));
const hasConflict = anyPart(({ text }) => text.includes("<<<<<<<"));

/** A note's entries, with the problems that only the note as a whole can show or excuse. */
export function withNoteFaults(found: NoteEntries, text: string, properties: Properties): NoteEntries {
  if (!/magic-cast/i.test(text)) return found;
  const conflicts = conflictsIn(text);
  const lines = found.problems.length > 0 ? outline(text).lines : [];
  const isTagged = hasTag(properties);
  const own = found.problems.flatMap((problem): EntryProblem | [] => {
    if (problem.remedy !== "tag") return problem;
    if (conflicts.length > 0) return [];
    if (isHeader(lines[problem.line] ?? "")) return { line: problem.line, message: JOINED };
    return isTagged ? [] : problem;
  });
  const problems = [...own, ...conflicts, ...brokenHeadersIn(text), ...hiddenEntries(text)];
  return problems.length + found.problems.length === 0 ? found : { ...found, problems };
}

const JOINED =
  "This entry has a header and nothing else, so it counts for nothing. A merge may have joined it to the next: copy that one's lines under it.";

/** The tags that the note itself has. One inside an entry came with a remark or a name, and is only text. */
export function tagsOutsideEntries(tags: readonly string[], text: string): string[] {
  const outside = text.replace(/^[ \t]*>.*/gm, "");
  return tags.filter((tag) => outside.includes(tag) || !text.includes(tag));
}

/** A linter may move every tag of a note into its properties, where one does for all of its entries. */
function hasTag(properties: Properties): boolean {
  const tags = fieldsOf(properties)
    .items("tags")
    .flatMap((item) => item.toLowerCase().split(/[\s,]+/));
  return tags.includes(TAG) || tags.includes(TAG.slice(1));
}

function conflictsIn(text: string): EntryProblem[] {
  if (!hasConflict(text)) return [];
  const message =
    "A merge left its conflict markers here. Keep the entries on both sides, each with all of its lines, and delete the <<<<<<<, ======= and >>>>>>> lines.";
  return linesOf(text).flatMap((line, index) => (CONFLICT.test(line) ? { line: index + 1, message } : []));
}

function brokenHeadersIn(text: string): EntryProblem[] {
  if (!hasBrokenHeader(text)) return [];
  const { lines, hidden } = outline(text);
  const message = "This entry is not counted, because its first line does not begin with '> [!magic-cast|'.";
  return lines.flatMap((line, index) =>
    !hidden[index] && isBrokenHeader(line) ? { line: index + 1, message } : [],
  );
}

function isBrokenHeader(line: string): boolean {
  return line.includes("|") && BROKEN_HEADER.test(line);
}

function isHeader(line: string): boolean {
  return line.startsWith("[!magic-cast", prefixOf(line).length);
}
