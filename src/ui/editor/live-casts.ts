import type { Extension, Text } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  ViewPlugin,
  WidgetType,
  type DecorationSet,
  type ViewUpdate,
} from "@codemirror/view";
import { editorInfoField, editorLivePreviewField } from "obsidian";
import { inlineCastsIn, inlineCastsOn } from "../../markdown/inline-casts";
import type { UiContext } from "../context";
import { inlineButton, requireNote } from "./inline-button";

/** Only these characters can open or close a fence, a comment or a code span. */
const STRUCTURAL = /[`~%$<>]/;

/** Draws inline casts as buttons in Live Preview, except under the cursor. */
export function liveCasts(ui: UiContext): Extension {
  return ViewPlugin.define((view) => new LiveCasts(ui, view), { decorations: ({ shown }) => shown });
}

class LiveCasts {
  shown: DecorationSet;
  private all: DecorationSet;

  constructor(
    private readonly ui: UiContext,
    view: EditorView,
  ) {
    this.all = this.scan(view.state.doc);
    this.shown = this.clearOfCursor(view);
  }

  /** Ordinary typing only shifts the buttons. The note is read again when it could have gained or lost one. */
  update(update: ViewUpdate): void {
    if (update.docChanged)
      this.all = mayAlterCasts(update) ? this.scan(update.state.doc) : this.all.map(update.changes);
    this.shown = this.clearOfCursor(update.view);
  }

  private scan(doc: Text): DecorationSet {
    const buttons = inlineCastsIn(doc.toString()).map(({ line, from, to, code }) => {
      const start = doc.line(line + 1).from;
      return Decoration.replace({ widget: new CastWidget(this.ui, code) }).range(start + from, start + to);
    });
    return Decoration.set(buttons);
  }

  private clearOfCursor({ state }: EditorView): DecorationSet {
    if (!state.field(editorLivePreviewField, false)) return Decoration.none;
    return state.selection.ranges.reduce(
      (set, range) =>
        set.update({
          filterFrom: range.from,
          filterTo: range.to,
          filter: (from, to) => to < range.from || from > range.to,
        }),
      this.all,
    );
  }
}

function mayAlterCasts({ changes, startState: { doc: before }, state: { doc: after } }: ViewUpdate): boolean {
  const codes = (doc: Text, from: number, to: number): string =>
    inlineCastsOn(doc.sliceString(doc.lineAt(from).from, doc.lineAt(to).to))
      .map(({ code }) => code)
      .join("`");
  let isAltered = false;
  changes.iterChanges((fromA, toA, fromB, toB, inserted) => {
    isAltered ||=
      STRUCTURAL.test(inserted.toString() + before.sliceString(fromA, toA)) ||
      codes(before, fromA, toA) !== codes(after, fromB, toB);
  });
  return isAltered;
}

/** A table cell that is being edited has an editor of its own, inside the note's, which holds only that cell. */
function noteEditorOf(view: EditorView): EditorView {
  const around = view.dom.closest("table")?.closest<HTMLElement>(".cm-editor");
  return (around && EditorView.findFromDOM(around)) ?? view;
}

class CastWidget extends WidgetType {
  constructor(
    private readonly ui: UiContext,
    private readonly code: string,
  ) {
    super();
  }

  override eq(other: CastWidget): boolean {
    return other.code === this.code;
  }

  toDOM(view: EditorView): HTMLElement {
    const button: HTMLElement = inlineButton(this.ui, this.code, () => {
      const note = noteEditorOf(view);
      const { number, text } = note.state.doc.lineAt(note.posAtDOM(note === view ? button : view.dom));
      const path = requireNote(view.state.field(editorInfoField, false)?.file?.path);
      return { path, spot: { after: "line", line: number - 1, text } };
    });
    // Otherwise the press would put the cursor here, and the button would turn to source before the click.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return button;
  }
}
