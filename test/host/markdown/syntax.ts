// CommonMark and tables, plus what is Obsidian's own.
import MarkdownIt from "markdown-it";

/** Groups: "!" for an embed, the target, the alias. */
export const WIKILINK = String.raw`(!?)\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]`;
export const TAG = String.raw`#\d*[\p{L}_/-][\p{L}\p{N}_/-]*`;
export const BLOCK_ID = /(?:^|\s)\^([A-Za-z0-9-]+)\s*$/;
export const CALLOUT = /^\[!([^\]|\n]+)(?:\|([^\]\n]*))?\]([+-]?)(?:[ \t]+(.*))?(?:\n|$)/;

export const markdown = new MarkdownIt({ html: true, breaks: true });
const { escapeHtml } = markdown.utils;

function inlineRule(name, pattern, toHtml) {
  const sticky = new RegExp(pattern, "uy");
  markdown.inline.ruler.before("link", name, (state, silent) => {
    sticky.lastIndex = state.pos;
    const match = sticky.exec(state.src);
    if (!match || sticky.lastIndex > state.posMax) return false;
    if (!silent) state.push("html_inline", "", 0).content = toHtml(match);
    state.pos += match[0].length;
    return true;
  });
}

inlineRule("comment", "%%[^]*?%%", () => "");
inlineRule("highlight", "==([^=\\n]+)==", ([, text]) => `<mark>${escapeHtml(text)}</mark>`);
inlineRule("tag", `(?<=^|\\s)${TAG}`, ([tag]) => `<a href="${tag}" class="tag">${tag}</a>`);
inlineRule("wikilink", WIKILINK, ([, bang, link, alias]) => {
  const target = escapeHtml(link.trim());
  if (bang) return `<span class="internal-embed" src="${target}"></span>`;
  const text = escapeHtml(alias ?? link.replace(/^#/, "").replaceAll("#", " > "));
  return `<a data-href="${target}" href="${target}" class="internal-link">${text}</a>`;
});

/** A line that opens with %% and does not close it hides everything up to the next %%. */
function commentBlock(state, start, end, silent) {
  const lineAt = (line) => state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
  if (!state.src.startsWith("%%", state.bMarks[start] + state.tShift[start])) return false;
  if (lineAt(start).includes("%%", 2)) return false;
  if (silent) return true;
  let last = start + 1;
  while (last < end && !lineAt(last).includes("%%")) last += 1;
  state.line = Math.min(last + 1, end);
  state.push("comment", "", 0).map = [start, state.line];
  return true;
}
markdown.block.ruler.before("table", "comment", commentBlock, { alt: ["paragraph", "blockquote", "list"] });
markdown.renderer.rules.comment = () => "";

function callouts(state) {
  const { tokens } = state;
  const token = (type, content) => Object.assign(new state.Token(type, "", 0), { content, children: [] });
  for (let at = tokens.length - 1; at >= 0; at -= 1) {
    const [quote, paragraph, first] = tokens.slice(at, at + 3);
    const match =
      quote.type === "blockquote_open" && paragraph.type === "paragraph_open" && CALLOUT.exec(first.content);
    if (!match) continue;
    const [marker, kind, metadata = "", fold, title] = match;
    const type = kind.trim().toLowerCase().replace(/\s+/g, "-");
    let close = at;
    while (tokens[close].type !== "blockquote_close" || tokens[close].level !== quote.level) close += 1;
    first.content = first.content.slice(marker.length);
    const hasContent = first.content !== "" || close > at + 4;
    const classes = `callout${fold && " is-collapsible"}${fold === "-" ? " is-collapsed" : ""}`;
    tokens[close] = token("html_block", hasContent ? "</div></div>" : "</div>");
    tokens.splice(
      at,
      first.content === "" ? 4 : 1,
      token(
        "html_block",
        `<div data-callout-metadata="${escapeHtml(metadata)}" data-callout-fold="${fold}" data-callout="${escapeHtml(type)}" class="${classes}">` +
          `<div class="callout-title"><div class="callout-icon"></div><div class="callout-title-inner">`,
      ),
      token("inline", title || type[0].toUpperCase() + type.slice(1).replaceAll("-", " ")),
      token(
        "html_block",
        `</div>${fold && '<div class="callout-fold"></div>'}</div>${hasContent ? '<div class="callout-content">' : ""}`,
      ),
    );
  }
}

function tasksAndBlockIds({ tokens }) {
  tokens.forEach((token, at) => {
    if (token.type !== "inline") return;
    token.content = token.content.replace(BLOCK_ID, "");
    const item = tokens[at - 2];
    const task = item?.type === "list_item_open" && /^\[(.)\] /.exec(token.content);
    if (!task) return;
    const done = task[1] !== " ";
    item.attrs = [
      ["class", `task-list-item${done ? " is-checked" : ""}`],
      ["data-task", task[1].trim()],
    ];
    token.content = `<input type="checkbox" class="task-list-item-checkbox"${done ? " checked" : ""}>${token.content.slice(4)}`;
  });
}

markdown.core.ruler.after("block", "callouts", callouts);
markdown.core.ruler.after("callouts", "tasks", tasksAndBlockIds);
