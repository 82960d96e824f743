// In Live Preview a table's cell is edited in an editor of its own, with the plugins' extensions in it.
import { StateEffect, StateField } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { editorEditorField, editorInfoField, editorLivePreviewField } from "./fields";

const setCellOpen = StateEffect.define();
export const openCellField = StateField.define({
  create: () => false,
  update: (isOpen, { effects }) => effects.find((effect) => effect.is(setCellOpen))?.value ?? isOpen,
});

/** Where a drawn cell's text stands in the note. */
function rangeOf(note, cell) {
  const { doc } = note.state;
  const { rowIndex } = cell.parentElement;
  // The rule under the header is a line, but not a row.
  const line = doc.line(doc.lineAt(note.posAtDOM(cell)).number + rowIndex + Number(rowIndex > 0));
  const { 0: text, index } = [...line.text.matchAll(/(?:\\\||[^|])+/g)][cell.cellIndex];
  const from = line.from + index + text.length - text.trimStart().length;
  return { from, to: from + text.trim().length };
}

/** Opens the cell, until something else in the note is pressed. Only then does its text reach the note. */
export function editCell(note, cell) {
  const info = note.state.field(editorInfoField);
  const drawn = [...cell.childNodes];
  const { from, to } = rangeOf(note, cell);
  const before = note.state.sliceDoc(from, to);
  cell.empty();
  const editor = new EditorView({
    parent: cell.createDiv("table-cell-wrapper"),
    doc: before,
    selection: { anchor: before.length },
    extensions: [
      editorInfoField.init(() => info),
      editorEditorField.init(() => null),
      editorLivePreviewField,
      EditorView.exceptionSink.of((error) => reportError(error)),
      [...info.app.registry.editorExtensions],
    ],
  });
  editor.focus();
  note.dispatch({ effects: setCellOpen.of(true) });

  const close = ({ target }) => {
    if (cell.contains(target)) return;
    note.dom.removeEventListener("pointerdown", close, true);
    const insert = editor.state.doc.toString();
    editor.destroy();
    cell.replaceChildren(...drawn);
    note.dispatch({ effects: setCellOpen.of(false) });
    if (insert !== before && cell.isConnected) note.dispatch({ changes: { ...rangeOf(note, cell), insert } });
  };
  note.dom.addEventListener("pointerdown", close, true);
}
