import { counted } from "../../core/text/words";
import { prefixOf } from "../lines";
import { outline, type LineRange, type Outline } from "../outline";
import { anyPart, joined } from "../sections";
import { readChange } from "./change-lines";
import { calloutsIn } from "./find-entries";
import { changeTextOf, type EntryProblem } from "./read-entries";

const STAMPED_HEADER = /> ?\[!magic-cast\|[^\]\n]*\bv\d+-/gi;
const hidesQuote = anyPart(({ outline: { lines, hidden } }) =>
  lines.some((line, index) => hidden[index] && line.includes(">")),
);

/** Finds what hides entries or their change lines by accident. One in a closed fence or comment is an example. */
export function hiddenEntries(text: string): EntryProblem[] {
  if (!hidesQuote(text) || text.search(STAMPED_HEADER) < 0) return [];
  const note = outline(text);
  const { lines, hidden } = note;
  const callouts = joined(calloutsIn(text));
  const problems: EntryProblem[] = [];
  for (let first = hidden.indexOf(1); first >= 0;) {
    const range = hiddenFrom(first, note);
    const inside = lines.slice(first, range.last + 1);
    const entries = inside.join("\n").match(STAMPED_HEADER)?.length ?? 0;
    const isInEntry = callouts.some((callout) => callout.first < first && first <= callout.last);
    const changes = isInEntry
      ? inside.filter((line) => readChange(changeTextOf(bare(line)) ?? "")).length
      : 0;
    const accident = entries + changes > 0 && unclosedCause(range, note);
    if (accident) {
      const lost =
        entries > 0 ? `${entries} ${entries === 1 ? "entry" : "entries"}` : counted(changes, "change");
      problems.push({
        line: first + 1,
        message: `${accident.cause}, so the ledger misses ${lost} below it. ${accident.cure}`,
      });
    }
    first = hidden.indexOf(1, range.last + 1);
  }
  return problems;
}

/** The one fence, comment or the like that opens on a line. */
function hiddenFrom(first: number, { fences, blocks, hidden }: Outline): LineRange {
  const fence = fences.find((each) => each.first === first);
  if (fence) return fence;
  const end = blocks.find((block) => block.last >= first)?.last ?? first;
  let last = first;
  while (last < end && hidden[last + 1]) last++;
  return { first, last };
}

function unclosedCause(
  { first, last }: LineRange,
  note: Outline,
): { cause: string; cure: string } | undefined {
  const { lines, fences } = note;
  const opening = bare(lines[first] ?? "");
  const body = lines.slice(first + 1, last + 1);
  const unclosed = (what: string, closer: string, isOpen: boolean): ReturnType<typeof unclosedCause> =>
    isOpen ? { cause: `This ${what} is never closed`, cure: `Close it with ${closer}.` } : undefined;

  // An unclosed fence may be closed by a later block's marks. That block is then the one that looks unclosed.
  const fence = fences.find((each) => each.first === first);
  if (fence) {
    const marks = /`{3,}|~{3,}/.exec(opening)?.[0] ?? "";
    const opensAnother = body.slice(0, -1).some((line) => bare(line).startsWith(marks));
    return unclosed(
      "fence",
      marks,
      opensAnother || fences.some((each) => each.first >= first && !each.closed),
    );
  }
  if (opening.startsWith("<!--")) {
    const isOpen = !lines[last]?.includes("-->") || body.some((line) => line.includes("<!--"));
    return unclosed("comment", "-->", isOpen);
  }
  const raw = /^<(pre|script|style|textarea)\b/i.exec(opening)?.[1];
  if (raw) return unclosed("HTML", `</${raw}>`, !lines[last]?.includes("</"));
  if (opening.startsWith("<"))
    return { cause: "This HTML runs on to the next blank line", cure: "Put one under it." };
  if (opening.startsWith("$$")) return unclosed("maths block", "$$", isUnpaired("$$", note));
  if (first === 0 && opening.startsWith("---")) return unclosed("list of properties", "---", true);
  if (opening.includes("%%")) return unclosed("comment", "%%", isUnpaired("%%", note));
  return { cause: "This indent begins a code block", cure: "Remove the indent." };
}

function isUnpaired(mark: string, { lines, fences }: Outline): boolean {
  const prose = lines.filter(
    (_, index) => !fences.some(({ first, last }) => first <= index && index <= last),
  );
  return (
    prose
      .join("\n")
      .replace(/`[^`\n]*`/g, "")
      .split(mark).length %
      2 ===
    0
  );
}

function bare(line: string): string {
  return line.slice(prefixOf(line).length);
}
