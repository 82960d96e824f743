import { propertiesOf } from "../api/frontmatter";
import { outline } from "../markdown/outline";
import { BLOCK_ID, TAG, WIKILINK } from "../markdown/syntax";

const blank = (text) => " ".repeat(text.length);

/** What the metadata cache knows of a note. As in the app, a key with nothing to list is absent. */
export function noteMetadata(text) {
  const { lines, starts, sections, literalLines } = outline(text);
  const at = (line, col) => ({ line, col, offset: starts[line] + col });
  const cache = {};
  const add = (key, item) => (cache[key] ??= []).push(item);

  for (const { type, lineStart, lineEnd } of sections) {
    const position = { start: at(lineStart, 0), end: at(lineEnd, lines[lineEnd].length) };
    const id = literalLines.has(lineEnd) ? undefined : BLOCK_ID.exec(lines[lineEnd])?.[1];
    // An id on a line of its own belongs to the section before it.
    const standsAlone = id && lineStart === lineEnd && lines[lineEnd].trim() === `^${id}` && cache.sections;
    if (!standsAlone) add("sections", { type, position });
    if (id) {
      const owner = Object.assign(cache.sections.at(-1), { id });
      (cache.blocks ??= {})[id.toLowerCase()] = { id, position: owner.position };
    }
    if (type === "yaml")
      Object.assign(cache, { frontmatter: propertiesOf(text), frontmatterPosition: position });
    if (type === "heading") {
      const [, hashes, heading] = /^\s*(#*)\s*(.*)/.exec(lines[lineStart]);
      add("headings", { heading: heading.trim(), level: hashes.length || 1, position });
    }
  }

  lines.forEach((line, number) => {
    if (literalLines.has(number) || !/[#[]/.test(line)) return;
    const prose = line.replace(/(`+).*?\1/g, blank);
    const span = (from, length) => ({ start: at(number, from), end: at(number, from + length) });
    for (const match of prose.matchAll(new RegExp(WIKILINK, "g"))) {
      const [original, bang, link, alias] = match;
      if (prose[match.index - 1] === "\\") continue;
      add(bang ? "embeds" : "links", {
        link,
        original,
        displayText: alias ?? link,
        position: span(match.index, original.length),
      });
    }
    for (const match of prose.matchAll(new RegExp(`(^|[\\s>])(${TAG})`, "gu"))) {
      add("tags", { tag: match[2], position: span(match.index + match[1].length, match[2].length) });
    }
  });

  for (const [key, value] of Object.entries(cache.frontmatter ?? {})) {
    [value].flat().forEach((original, index) => {
      const match = typeof original === "string" && new RegExp(`^${WIKILINK}$`).exec(original);
      if (!match) return;
      const name = Array.isArray(value) ? `${key}.${index}` : key;
      add("frontmatterLinks", { key: name, link: match[2], original, displayText: match[3] ?? match[2] });
    });
  }
  return cache;
}
