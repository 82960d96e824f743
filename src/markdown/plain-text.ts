import { unlink } from "../core/text/links";
import type { Yaml } from "./properties";

/** What the app can decode for us. The note store is one. */
export interface Decoders {
  yaml: Yaml;
  /** The character that an HTML entity such as "&ndash;" stands for, or the same text if it is none. */
  decodeEntity: (entity: string) => string;
}

/** Far longer than any real row or label. Cutting there keeps a pasted image from slowing a reader. */
const LONGEST_LINE = 5000;

export function clipped(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}

/** Inline Markdown as a reader sees it: no links, emphasis, tags or double spaces. */
export function plainText(markdown: string): string {
  const text = clipped(markdown);
  if (!/[[<&*`~=_\\\u200b]|[^\S ]| {2}/.test(text)) return text.trim();
  return unlink(text)
    .replace(/!?\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, "$1")
    .replace(/<br ?\/?>|&nbsp;/gi, " ")
    .replace(/<\/?[a-z][^<>]*>|[*`\u200b\ufeff]|~~|==|\b_+|_\b|__|\\(?=[^\w\s])/gi, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** A line with its entities as characters. A pipe among them is escaped, so that it parts no cells. */
export function decoded(line: string, { decodeEntity }: Decoders): string {
  return line.includes("&")
    ? line.replace(/&#?\w+;/g, (entity) => decodeEntity(entity).replace("|", "\\|"))
    : line;
}
