interface Link {
  /** The note's path or name, without any heading or block. Empty for a link within a note. */
  target: string;
  /** "Heading" or "^block". */
  part?: string;
  /** What a reader sees: the alias, else the note's name. */
  name: string;
}

/** Reads text that is exactly one link to a note. Dice Roller's `[[Note^id]]` is read as `[[Note#^id]]`. */
export function parseLink(text: string): Link | undefined {
  if (!text.includes("[")) return undefined;
  const match = /^!?\[\[([^[\]|#^]*?)(?:(?:#|(?=\^))([^[\]|]*?))?(?:\\?\|([^[\]]*))?\]\]$/.exec(
    asWikilink(text.trim()),
  );
  if (!match) return undefined;
  const target = (match[1] ?? "").trim();
  const part = match[2]?.trim() || undefined;
  return { target, part, name: match[3]?.trim() || noteName(target) || (part ?? "") };
}

/** A vault can be set to write `[Mira](Party/Mira.md)` instead. */
function asWikilink(text: string): string {
  const [, name, address] = /^\[([^[\]]*)\]\(<?(?:\.?\/)?([^()<>]+)>?\)$/.exec(text) ?? [];
  if (address === undefined || address.includes("://")) return text;
  try {
    return `[[${decodeURIComponent(address)}|${name}]]`;
  } catch {
    return `[[${address}|${name}]]`;
  }
}

const NOTE_EXTENSION = /\.md$/i;

/** Whether a file is a Markdown note. Obsidian ignores the extension's case, so "Mira.MD" is one. */
export function isNote(path: string): boolean {
  return NOTE_EXTENSION.test(path);
}

/** A note's path as a link has it. Other files keep their extension. */
export function withoutExtension(path: string): string {
  return path.replace(NOTE_EXTENSION, "");
}

export function noteName(path: string): string {
  return withoutExtension(path.slice(path.lastIndexOf("/") + 1));
}

/** Text with each wikilink replaced by what a reader sees. */
export function unlink(text: string): string {
  if (!text.includes("[[")) return text;
  return text.replace(/!?\[\[[^[\]]*\]\]/g, (link) => parseLink(link)?.name ?? link);
}

/** Splits between links, and at commas and semicolons outside a link or brackets. `[a, b]` is a list too. */
export function splitList(text: string): string[] {
  const items =
    text
      .replace(/^\[([^[\]]*)\]$/, "$1")
      .replace(/\]\] *\[\[/g, "]],[[")
      .match(/(?:\[\[[^[\]]*\]\]|\([^()]*\)|[^,;])+/g) ?? [];
  return items.map((item) => item.trim()).filter(Boolean);
}
