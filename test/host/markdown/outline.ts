import { getFrontMatterInfo } from "../api/frontmatter";
import { CALLOUT, markdown } from "./syntax";

const TYPES = {
  paragraph_open: "paragraph",
  heading_open: "heading",
  bullet_list_open: "list",
  ordered_list_open: "list",
  blockquote_open: "blockquote",
  table_open: "table",
  fence: "code",
  code_block: "code",
  hr: "thematicBreak",
  html_block: "html",
  comment: "comment",
};

/** A note's top-level sections, its fences at any depth, and the lines that are not prose. */
export function outline(text) {
  const rawLines = text.split("\n");
  let offset = 0;
  const starts = rawLines.map((line) => (offset += line.length + 1) - line.length - 1);
  const lines = rawLines.map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line));
  const sections = [];
  const fences = [];
  const literalLines = new Set();

  const { exists, contentStart } = getFrontMatterInfo(text);
  const yamlLines = exists ? text.slice(0, contentStart).trimEnd().split("\n").length : 0;
  if (exists) sections.push({ type: "yaml", lineStart: 0, lineEnd: yamlLines - 1 });
  for (let line = 0; line < yamlLines; line += 1) literalLines.add(line);

  const tokens = [];
  const body =
    "\n".repeat(yamlLines) +
    lines
      .slice(yamlLines)
      .join("\n")
      .replace(/^\ufeff/, "");
  markdown.block.parse(body, markdown, {}, tokens);
  tokens.forEach((token, at) => {
    if (!TYPES[token.type]) return;
    const lineStart = token.map[0];
    let lineEnd = token.map[1] - 1;
    while (lineEnd > lineStart && lines[lineEnd].trim() === "") lineEnd -= 1;
    const isCallout = token.type === "blockquote_open" && CALLOUT.test(tokens[at + 2]?.content ?? "");
    if (token.level === 0)
      sections.push({ type: isCallout ? "callout" : TYPES[token.type], lineStart, lineEnd });
    if (TYPES[token.type] === "code")
      for (let line = lineStart; line <= lineEnd; line += 1) literalLines.add(line);
    if (token.type !== "fence") return;
    const language = token.info.trim().split(/\s/)[0];
    const source = `${token.markup}${language}\n${token.content.replace(/\n?$/, "\n")}${token.markup}`;
    fences.push({ language, source, lineStart, lineEnd, section: sections.at(-1) });
  });

  const sourceOf = ({ lineStart, lineEnd }) => lines.slice(lineStart, lineEnd + 1).join("\n");
  return { lines, starts, sections, fences, literalLines, sourceOf };
}
