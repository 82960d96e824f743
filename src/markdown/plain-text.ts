import { unlink } from "../core/text/links";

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
