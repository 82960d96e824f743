import { withoutDice } from "../../core/text/aloud";
import { withoutGmsPart } from "../../core/text/gms-part";
import { unlink } from "../../core/text/links";
import { prefixOf, quoteDepth } from "../lines";
import type { Outline } from "../outline";
import type { Callout } from "./find-entries";
import { isMemo } from "./memo";
import { changeTextOf, linesIn } from "./read-entries";

/** A line of an entry as a reader sees it: Markdown, without comments or quote marks. */
export interface ProseLine {
  kind: "story" | "phenomenon" | "working" | "change";
  text: string;
  /** Within a secret callout, or a secret entry. */
  secret: boolean;
  /** A phenomenon's: "minor". */
  severity?: string;
}

export interface Prose {
  title: string;
  /** Written folded, as an entry is when nothing came of it. */
  isFolded: boolean;
  lines: ProseLine[];
}

const COMMENT = /<!--[^]*?(?:-->|$)|%%[^]*?(?:%%|$)/g;
/** One that was typed into a request, and so was written as text. */
const INERT_COMMENT = / ?(?:&lt;!--.*?-->|&#37;%.*?&#37;%)/g;
const MARKER = /^\[!([^\]|]*)(?:\|([^\]]*))?\][+-]?/;
/** Release 1 wrote its arithmetic among the story. */
const ARITHMETIC =
  /\bd\d+ \(\d+.*(?: against |, a (?:success|failure|critical|fumble)| passes\.| fails\.)|^(?:Cost:|Free Magic DC|Cast anyway:|POW \d)/;

/** Keeps the line breaks. A comment that is never closed runs to the end. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ""));
}

/** The words alone. A comment, or a link's target, may say more than they do. */
export function visibleText(text: string): string {
  return unlink(withoutGmsPart(withoutComments(text).replace(INERT_COMMENT, "")))
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .trim();
}

export function readProse(callout: Callout, note: Outline): Prose {
  const own = linesIn(callout, note).filter(({ text }) => !isMemo(text));
  const [title = "", ...texts] = withoutComments(
    [callout.title, ...own.map(({ text }) => text)].join("\n"),
  ).split("\n");
  const hasWorkingCallout = texts.some((text) => /^\[!magic-working/i.test(text));
  const lines: ProseLine[] = [];
  /** The callouts that the line is in, by depth. */
  const within: Pick<ProseLine, "kind" | "severity">[] = [];

  own.forEach(({ index, secret }, at) => {
    const depth = quoteDepth(prefixOf(note.lines[index]!));
    const text = texts[at]!.replace(/(?:^|\s)#magic-cast\b|^magic-cast$/i, "").trim();
    const [marker, type = "", severity = "minor"] = MARKER.exec(text.toLowerCase()) ?? [];
    within.length = marker ? depth : depth + 1;
    if (type === "magic-working") within[depth] = { kind: "working" };
    if (type === "magic-phenomenon") within[depth] = { kind: "phenomenon", severity };
    const words = text.slice(marker?.length).trim();
    if (!words || type === "magic-working" || type === "magic-secret") return;

    const inner = within.filter(Boolean).at(-1) ?? { kind: "story" };
    const change = changeTextOf(words);
    const isWorking =
      inner.kind === "working" ||
      type === "magic-phenomenon" ||
      (!hasWorkingCallout && ARITHMETIC.test(words));
    const story = withoutDice(words);
    if (change !== undefined) lines.push({ kind: "change", text: change, secret });
    else if (isWorking) lines.push({ kind: "working", text: words, secret });
    else {
      lines.push({ ...inner, text: story, secret });
      if (story !== words) lines.push({ kind: "working", text: words, secret });
    }
  });
  return { title: title.trim(), isFolded: /\[!magic-cast[^\]]*\]-/i.test(note.lines[callout.first]!), lines };
}
