import { isBlank, prefixOf } from "../lines";
import { TAG } from "./header";

// When two devices append similar entries, git merges the lines that they share, and so makes one entry of two.
// It leaves both whole only if they differ at each end, and share no more than three lines in a row.
// So an entry repeats its stamp and device, in a comment, that often.
const MOST_SHARED = 3;

const MARK = /[ \t]*%%id [0-9a-z]{1,10}-[0-9a-z]{1,2}%%/g;

/** Takes an entry's lines before they are quoted. */
export function withMergeMarks([header = "", ...lines]: readonly string[], id: string): string[] {
  const mark = `%%id ${id.slice(0, id.indexOf("-") + 3)}%%`;
  const marked = [header];
  let shared = 0;
  for (const line of lines) {
    const above = marked.at(-1) ?? "";
    if (++shared <= MOST_SHARED) marked.push(line);
    else if (isProse(line)) {
      marked.push(`${line} ${mark}`);
      shared = 0;
    } else {
      if (isProse(above)) marked.splice(-1, 1, `${above} ${mark}`, line);
      else marked.push(prefixOf(above) + (isBullet(above) ? "  " : "") + mark, line);
      shared = 1;
    }
  }
  return [...marked, mark];
}

export function withoutMergeMarks(line: string): string {
  let at = line.indexOf("%%id ");
  if (at < 0) return line;
  while (line[at - 1] === " " || line[at - 1] === "\t") at--;
  return line.slice(0, at) + line.slice(at).replace(MARK, "");
}

/** Change lines, the comment and the tag stay bare, so that every release reads them. */
function isProse(line: string): boolean {
  return !isBlank(line) && !isBullet(line) && !line.startsWith("%%") && line !== TAG;
}

function isBullet(line: string): boolean {
  return line.startsWith("- ", prefixOf(line).length);
}
