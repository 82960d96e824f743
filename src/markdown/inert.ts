// Names, remarks and table rows come from users and from files that they downloaded.
// Entities keep them readable while taking away their power as Markdown.

/** HTML, code (which other plugins run), comments, maths blocks, embeds and Dataview fields. */
const LIVE = /[<`]|%(?=%)|\$(?=\$)|!(?=\[)|:(?=:)/g;
/** A "#" that would begin a tag, after what comes before it. The first choice steps over links. */
const TAG_MARK = /\[\[[^[\]]*\]\]|(^|[^\p{L}\d&/])#(?=\d*[\p{L}\p{So}_/-])/gu;
/** What would make a line a list item, quote, heading, fence, rule, table or callout. A link may open one. */
const OPENS_A_BLOCK =
  /^(?:[-+>#~=|:^]|\*(?=[ *]*$| )|_(?=[ _]*$)|\[(?!\[|\p{L}[^[\]]*\]\()|\d(?=\d*[.)](?: |$)))/u;

/** One line of text that stays text. Links and emphasis survive. */
export function inert(text: string): string {
  const live = oneLine(text).replace(LIVE, entity);
  return live.includes("#")
    ? live.replace(TAG_MARK, (all, before?: string) => (before === undefined ? all : before + entity("#")))
    : live;
}

/** As `inert`, for text that begins a line. */
export function inertLine(text: string): string {
  return inert(text).replace(OPENS_A_BLOCK, entity);
}

/** In quotation marks, such that `unquoted` gives it back. */
export function quoted(text: string): string {
  return `"${inert(text.replace(/&(?=#\d+;|lt;)/g, entity)).replace(/["“”]/g, entity)}"`;
}

export function unquoted(text: string): string {
  return unescaped(text.slice(1, -1));
}

/** A name in a list, such that no part of it is read back as emphasis, a link or a price. */
export function verbatim(text: string): string {
  return inert(text.replace(/&(?=#?\w+;)|[*_~=\\[]|\((?=\d|for )/g, entity));
}

/** Text with the entities that we write as their characters. */
export function unescaped(text: string): string {
  return text.replace(/&(?:#(\d{1,5})|lt);/g, (_, code?: string) =>
    code ? String.fromCharCode(Number(code)) : "<",
  );
}

export function oneLine(text: string): string {
  return text.replace(/[\s\u0085]+/g, " ").trim();
}

function entity(character: string): string {
  return character === "<" ? "&lt;" : `&#${character.charCodeAt(0)};`;
}
