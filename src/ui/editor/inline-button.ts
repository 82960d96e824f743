import { EditorView } from "@codemirror/view";
import { setIcon, type MarkdownPostProcessorContext, type MarkdownSectionInformation } from "obsidian";
import { isNote, unlink } from "../../core/text/links";
import { Refusal } from "../../core/text/refusal";
import { inlineCastsIn, type InlineCast } from "../../markdown/inline-casts";
import type { Spot } from "../../markdown/insertion";
import { linesOf } from "../../markdown/lines";
import { outline } from "../../markdown/outline";
import { isInlineCast, readInlineCast, writtenIn } from "../../markdown/request";
import type { Destination } from "../actions";
import type { UiContext } from "../context";
import { perform } from "../perform";
import { ICON } from "../sidebar/sidebar";

/** The button for an inline cast. `locate` says where it stands, and is asked only at the tap. */
export function inlineButton(
  ui: UiContext,
  code: string,
  locate: () => Promise<Destination> | Destination,
): HTMLElement {
  const words = unlink(code.replace(/^cast:\s*/i, ""));
  const button = createEl("button", { cls: "magic-cast-inline", attr: { "aria-label": `Cast: ${words}` } });
  setIcon(button.createSpan("magic-cast-icon"), ICON);
  button.createSpan({ text: words });
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    ui.act(async () => {
      const to = await locate();
      await perform(ui, { request: writtenIn(readInlineCast(code), to.path), ...to });
    }, `inline ${code}`);
  });
  return button;
}

export function requireNote(path: string | undefined): string {
  if (path && isNote(path)) return path;
  throw new Refusal("There is no note here to write a result to.");
}

/** Turns inline casts into buttons in rendered Markdown. */
export function drawInlineCasts(
  ui: UiContext,
  section: HTMLElement,
  context: MarkdownPostProcessorContext,
): void {
  const spans = section
    .findAll("code")
    .filter((span) => !span.closest("pre") && isInlineCast(span.textContent));
  const codes = spans.map((span) => span.textContent.trim());
  // A file's path follows a rename, which the context's does not.
  const file = codes.length > 0 ? ui.app.vault.getFileByPath(context.sourcePath) : null;
  codes.forEach((code, index) => {
    const twins = codes.flatMap((other, at) => (other === code ? at : []));
    const among = { nth: twins.indexOf(index), of: twins.length };
    const locate = async (): Promise<Destination> => {
      const path = requireNote(file?.path);
      const drawn = context.getSectionInfo(section) ?? sectionInEditor(section);
      return { path, spot: spotOf(code, among, drawn, await ui.campaigns.readNote(path)) };
    };
    spans[index]?.replaceWith(inlineButton(ui, code, locate));
  });
}

/** Where a drawn cast now stands in `text`. Identical ones go by their order, for as long as their number holds. */
function spotOf(
  code: string,
  among: { nth: number; of: number },
  drawn: MarkdownSectionInformation | null,
  text: string,
): Spot {
  // In a table, the pipe of a link's alias is escaped.
  const twinsIn = (source: string): InlineCast[] =>
    inlineCastsIn(source).filter((cast) => cast.code.replace(/\\\|/g, "|") === code);
  const now = twinsIn(text);
  const then = twinsIn(drawn?.text ?? "");
  const inSection = then.filter(({ line }) => drawn && line >= drawn.lineStart && line <= drawn.lineEnd);
  const isTraced = now.length === then.length && inSection.length === among.of;
  const cast = now.length === 1 ? now[0] : isTraced && now[then.indexOf(inSection[among.nth]!)];
  if (cast) return { after: "line", line: cast.line, text: linesOf(text)[cast.line] ?? "" };
  if (now.length === 0) throw new Refusal("That cast has been changed or removed since it was drawn.");
  const lines = now.map(({ line }) => line + 1).join(", ");
  throw new Refusal(`The casts on lines ${lines} are identical, and there is no telling which was pressed.`);
}

/** Live Preview gives no section for a callout or a table, but its editor knows where they stand. */
function sectionInEditor(section: HTMLElement): MarkdownSectionInformation | null {
  const editor = section.closest<HTMLElement>(".cm-editor, .markdown-embed");
  const view = editor?.matches(".cm-editor") ? EditorView.findFromDOM(editor) : null;
  if (!view) return null;
  const text = view.state.doc.toString();
  const line = view.state.doc.lineAt(view.posAtDOM(section)).number - 1;
  const block = outline(text).blocks.find(({ last }) => last >= line);
  return block ? { text, lineStart: block.first, lineEnd: block.last } : null;
}
