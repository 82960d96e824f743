import { redo, undo } from "@codemirror/commands";
import { EditorSelection } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { getFrontMatterInfo } from "../api/frontmatter";
import { editorLivePreviewField } from "./fields";

/** Obsidian's Editor API over a CodeMirror view. */
export class Editor {
  constructor(public cm) {}

  get #doc() {
    return this.cm.state.doc;
  }

  getDoc() {
    return this;
  }
  refresh() {
    this.cm.requestMeasure();
  }
  getValue() {
    return this.#doc.toString();
  }
  setValue(text) {
    this.cm.dispatch({ changes: { from: 0, to: this.#doc.length, insert: text } });
  }
  getLine(line) {
    return this.#doc.line(line + 1).text;
  }
  setLine(line, text) {
    this.replaceRange(text, { line, ch: 0 }, { line, ch: this.getLine(line).length });
  }
  lineCount() {
    return this.#doc.lines;
  }
  lastLine() {
    return this.#doc.lines - 1;
  }
  getRange(from, to) {
    return this.#doc.sliceString(this.posToOffset(from), this.posToOffset(to));
  }
  getSelection() {
    return this.getRange(this.getCursor("from"), this.getCursor("to"));
  }
  somethingSelected() {
    return !this.cm.state.selection.main.empty;
  }
  getCursor(side = "head") {
    return this.offsetToPos(this.cm.state.selection.main[side]);
  }
  setCursor(pos, ch = 0) {
    this.setSelection(typeof pos === "number" ? { line: pos, ch } : pos);
  }
  setSelection(anchor, head = anchor) {
    this.setSelections([{ anchor, head }]);
  }
  replaceSelection(text, origin?) {
    this.transaction({ replaceSelection: text }, origin);
  }
  replaceRange(text, from, to = from, origin?) {
    this.transaction({ changes: [{ from, to, text }] }, origin);
  }
  focus() {
    this.cm.focus();
  }
  blur() {
    this.cm.contentDOM.blur();
  }
  hasFocus() {
    return this.cm.hasFocus;
  }
  undo() {
    undo(this.cm);
  }
  redo() {
    redo(this.cm);
  }
  getScrollInfo() {
    return { top: this.cm.scrollDOM.scrollTop, left: this.cm.scrollDOM.scrollLeft };
  }
  scrollTo(left, top) {
    this.cm.scrollDOM.scrollTo({ left: left ?? undefined, top: top ?? undefined });
  }

  listSelections() {
    return this.cm.state.selection.ranges.map(({ anchor, head }) => ({
      anchor: this.offsetToPos(anchor),
      head: this.offsetToPos(head),
    }));
  }

  setSelections(selections, main = 0) {
    const ranges = selections.map(({ anchor, head = anchor }) =>
      EditorSelection.range(this.posToOffset(anchor), this.posToOffset(head)),
    );
    this.cm.dispatch({ selection: EditorSelection.create(ranges, main), scrollIntoView: true });
  }

  scrollIntoView({ from, to }, center = false) {
    const range = EditorSelection.range(this.posToOffset(from), this.posToOffset(to));
    this.cm.dispatch({ effects: EditorView.scrollIntoView(range, { y: center ? "center" : "nearest" }) });
  }

  posToOffset({ line, ch }, doc = this.#doc) {
    if (line < 0) return 0;
    if (line >= doc.lines) return doc.length;
    const { from, to } = doc.line(line + 1);
    return Math.min(from + ch, to);
  }

  offsetToPos(offset) {
    const at = Math.clamp(offset, 0, this.#doc.length);
    const line = this.#doc.lineAt(at);
    return { line: line.number - 1, ch: at - line.from };
  }

  transaction({ replaceSelection, changes = [], selection, selections = selection && [selection] }, origin?) {
    const { state } = this.cm;
    const spec =
      replaceSelection === undefined
        ? {
            changes: state.changes(
              changes.map(({ from, to = from, text }) => ({
                from: this.posToOffset(from),
                to: this.posToOffset(to),
                insert: text,
              })),
            ),
          }
        : state.replaceSelection(replaceSelection);
    // Live Preview is reported to drop changes that touch the properties. Here it always does.
    const { contentStart } = getFrontMatterInfo(this.getValue());
    if (
      state.field(editorLivePreviewField) &&
      contentStart > 0 &&
      spec.changes.touchesRange(0, contentStart - 1)
    )
      return;
    if (selections) {
      const doc = spec.changes.apply(state.doc);
      spec.selection = EditorSelection.create(
        selections.map(({ from, to = from }) =>
          EditorSelection.range(this.posToOffset(from, doc), this.posToOffset(to, doc)),
        ),
      );
    }
    // The app scrolls to the selection even when it is given none.
    this.cm.dispatch({ ...spec, userEvent: origin, scrollIntoView: true });
  }
}
