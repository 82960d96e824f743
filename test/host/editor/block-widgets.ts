// Live Preview's blocks: each is drawn in place of its source unless the cursor is inside it.
import { StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { Component } from "../api/component";
import { clickableIcon } from "../api/icons";
import { drawProperties } from "../markdown/properties";
import { render } from "../markdown/render";
import { sectionInfo } from "../markdown/section-info";
import { lineOfCheckbox } from "../markdown/tasks";
import { cursorTouches, editorInfoField, editorLivePreviewField, outlineField } from "./fields";
import { toggleTaskIn } from "./inline-marks";
import { editCell } from "./table-cell";

const CLASSES = { code: "cm-preview-code-block", callout: "cm-callout", table: "cm-table-widget" };
const owners = new WeakMap();

class BlockWidget extends WidgetType {
  /** `edition` changes with the set of processors, so that everything is drawn again. */
  constructor(
    private block,
    private edition,
  ) {
    super();
  }

  eq(other) {
    return other.block.source === this.block.source && other.edition === this.edition;
  }

  get estimatedHeight() {
    return 24 * (this.block.lineEnd - this.block.lineStart + 1);
  }

  toDOM(view) {
    const { type, source, language, nested } = this.block;
    const el = createDiv(
      `cm-embed-block markdown-rendered ${CLASSES[type] ?? ""} ${language ? `cm-lang-${language}` : ""}`,
    );
    // A click inside focuses the block, and so leaves the cursor where it was.
    el.tabIndex = -1;
    if (type === "yaml") {
      drawProperties(el, source);
      return el;
    }
    const { app, file } = view.state.field(editorInfoField);
    const owner = new Component();
    owners.set(el, owner);
    owner.load();

    const infoAt = (line) => {
      const section = view.state.field(outlineField).sections.findLast(({ lineStart }) => lineStart <= line);
      return { text: view.state.doc.toString(), lineStart: section.lineStart, lineEnd: section.lineEnd };
    };
    const first = infoAt(this.block.lineStart);
    let drawing = true;
    const locate = () => {
      if (drawing) return first;
      return view.contentDOM.contains(el)
        ? infoAt(view.state.doc.lineAt(view.posAtDOM(el)).number - 1)
        : null;
    };
    const inContainer = nested || type !== "code";
    const getSectionInfo = sectionInfo(locate, { hidden: inContainer, isContainer: inContainer });
    render(app, source, el, { sourcePath: file?.path ?? "", owner, getSectionInfo });
    drawing = false;

    const edit = () => {
      view.dispatch({ selection: { anchor: view.posAtDOM(el) } });
      view.focus();
    };
    clickableIcon(el, "code-xml", "Edit this block", edit, "edit-block-button");
    // A click that nothing else claims opens a callout's source, or a table's cell.
    el.addEventListener("click", (event) => {
      const claimed =
        event.defaultPrevented ||
        event
          .composedPath()
          .some((node) =>
            node.matches?.("a, button, input, select, textarea, label, summary, .clickable-icon"),
          );
      if (type === "callout" && !claimed && el.isConnected) edit();
      const cell = type === "table" && !claimed && event.target.closest("td, th");
      if (cell && !cell.find(".cm-editor")) editCell(view, cell);
      if (!event.target.matches(".task-list-item-checkbox")) return;
      const line = lineOfCheckbox(event.target, el, view.state.field(outlineField), locate().lineStart);
      if (line !== undefined) toggleTaskIn(view, line);
    });
    return el;
  }

  destroy(el) {
    owners.get(el)?.unload();
  }
}

function blocksOf(state, languages) {
  const { sections, fences, sourceOf } = state.field(outlineField);
  const whole = sections
    .map((section) => ({
      ...section,
      source:
        section.type === "paragraph" || CLASSES[section.type] || section.type === "yaml"
          ? sourceOf(section)
          : "",
    }))
    .filter(
      ({ type, source }) =>
        ["yaml", "callout", "table"].includes(type) || /^!\[\[[^\]]+\]\]\s*$/.test(source),
    );
  const code = fences
    .filter(({ language, section }) => languages.includes(language) && section.type !== "callout")
    .map((fence) => ({ ...fence, type: "code", nested: fence.section.type !== "code" }));
  return [...whole, ...code];
}

export function blockWidgets(languages) {
  const edition = {};
  const decorate = (state) => {
    if (!state.field(editorLivePreviewField)) return Decoration.none;
    const ranges = blocksOf(state, languages).flatMap((block) => {
      const { from } = state.doc.line(block.lineStart + 1);
      const { to } = state.doc.line(block.lineEnd + 1);
      if (cursorTouches(state, from, to)) return [];
      return Decoration.replace({ widget: new BlockWidget(block, edition), block: true }).range(from, to);
    });
    return Decoration.set(ranges, true);
  };
  return StateField.define({
    create: decorate,
    update: (_, { state }) => decorate(state),
    provide: (field) => EditorView.decorations.from(field),
  });
}
