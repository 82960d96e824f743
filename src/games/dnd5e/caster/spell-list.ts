import { isNote, noteName, splitList, unlink } from "../../../core/text/links";
import { Refusal } from "../../../core/text/refusal";
import { excerpt } from "../../../core/text/words";
import { listInput, type About, type Input } from "../../../core/engine/inputs";
import type { Spellbook } from "../../../core/engine/spell";

/** "Cantrips (at will):", "1st level (4 slots):" or "3/day each:", but not "Power Word:". */
const GROUP_LABEL = /^\W*(?:cantrip|at will|level ?\d|\d)[^:]*:[*_]*/i;
/** The labels of spells that are cast with no slot. */
const INNATE_LABEL = /^\W*(at will|\d+ ?(?:\/|per )day)[^:]*:/i;
/** The TTRPG Convert CLI ends a file's name with its book. */
export const BOOK_SUFFIX = /-x?phb\b/;
/** "Light from her lineage", "Shield - my favourite". */
const SOURCE = / (?:[-–—] |(?:from|via) (?!.* from )).*/i;
const PREAMBLE = /\bspellcast(?:er|ing)\b/i;

/** A list of spells on a sheet, which may be grouped as in a stat block. */
export function spellListInput(about: About): Input<string[]> {
  return {
    ...listInput(about, "spells"),
    parse(text, items) {
      if (/^(?:\d+|true|false)$/i.test(text))
        throw new Refusal(`${about.key} must list spells by name, found ${excerpt(text)}`);
      return items.filter((item) => !PREAMBLE.test(item)).flatMap(namesIn);
    },
  };
}

/** The spells of a list's "At will:" and "3/day:" groups, as lines of `magic-pools`. */
export function innateIn(items: readonly string[]): string[] {
  return items.flatMap((item) => {
    const often = INNATE_LABEL.exec(item)?.[1];
    return often ? namesIn(item).map((name) => `${withoutRemark(name)}: ${often}`) : [];
  });
}

function namesIn(item: string): string[] {
  return splitList(item.replace(GROUP_LABEL, ""))
    .map((name) => name.replace(/^\[([^[\]]+)\]\(.*\)/, "$1"))
    .filter((name) => name.toLowerCase() !== "none");
}

function withoutRemark(name: string): string {
  return name
    .replace(/\([^()]*\)|[*†]|\.$/g, "")
    .replace(BOOK_SUFFIX, "")
    .trim();
}

/** The spell's proper name, past a footnote mark or a remark such as "(ritual)". */
export function properName(item: string, spellbook: Spellbook): string {
  const spell =
    spellbook.findLoosely(item) ??
    spellbook.findLoosely(withoutRemark(item)) ??
    spellbook.find(item.replace(SOURCE, ""));
  return spell?.name ?? (isNote(item) ? noteName(item) : unlink(item)).replace(BOOK_SUFFIX, "");
}
