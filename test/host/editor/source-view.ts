import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { getFrontMatterInfo } from "../api/frontmatter";
import { suggestInEditor } from "../api/popover-suggest";
import { blockWidgets } from "./block-widgets";
import { difference } from "./difference";
import { Editor } from "./editor";
import {
  cursorPlacedField,
  editorEditorField,
  editorInfoField,
  editorLivePreviewField,
  outlineField,
  setLivePreview,
} from "./fields";
import { filters } from "./filters";
import { inlineMarks } from "./inline-marks";

/** Marks a change that came from the file or from another pane. */
const followed = Annotation.define();

/** The editing half of a note's view or of a canvas card. `info` is its MarkdownFileInfo. */
export class SourceView {
  el = createDiv("markdown-source-view mod-cm6 cm-s-obsidian is-live-preview");
  cm = new EditorView({ parent: this.el });
  editor = new Editor(this.cm);
  #plugins = new Compartment();
  #info;
  #onEdit;

  constructor(info, onEdit) {
    this.#info = info;
    this.#onEdit = onEdit;
    this.el.addEventListener("click", (event) => info.app.workspace.followLink(event, info.file?.path ?? ""));
    // The cursor stays out of a link that is being followed.
    this.el.addEventListener(
      "mousedown",
      (event) => event.target.closest("[data-href]") && event.preventDefault(),
      true,
    );
  }

  get isLivePreview() {
    return this.el.hasClass("is-live-preview");
  }

  /** Starts afresh, with no undo history. Line endings become "\n". */
  load(text) {
    const doc = text.replace(/\r\n?/g, "\n");
    const extensions = [
      editorInfoField.init(() => this.#info),
      editorEditorField.init(() => this.cm),
      editorLivePreviewField.init(() => this.isLivePreview),
      outlineField,
      cursorPlacedField,
      filters,
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.exceptionSink.of((error) => reportError(error)),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
      this.#plugins.of(this.#pluginExtensions()),
      inlineMarks,
    ];
    this.cm.setState(
      EditorState.create({ doc, selection: { anchor: getFrontMatterInfo(doc).contentStart }, extensions }),
    );
  }

  follow(text) {
    const [before, after] = [this.editor.getValue(), text.replace(/\r\n?/g, "\n")];
    if (before !== after)
      this.cm.dispatch({ changes: difference(before, after), annotations: followed.of(true), filter: false });
  }

  setLivePreview(on) {
    this.el.toggleClass("is-live-preview", on);
    this.cm.dispatch({ effects: setLivePreview.of(on) });
  }

  updateOptions() {
    this.cm.dispatch({ effects: this.#plugins.reconfigure(this.#pluginExtensions()) });
  }

  #pluginExtensions() {
    const { editorExtensions, languages } = this.#info.app.registry;
    return [[...editorExtensions], blockWidgets([...languages])];
  }

  #onUpdate({ docChanged, selectionSet, focusChanged, transactions }) {
    const { workspace, registry } = this.#info.app;
    if (docChanged && !transactions.some((transaction) => transaction.annotation(followed))) {
      this.#onEdit(this.editor.getValue());
    }
    if (docChanged) workspace.trigger("editor-change", this.editor, this.#info);
    if (!this.cm.hasFocus) {
      if (focusChanged) for (const suggester of registry.editorSuggests) suggester.close();
    } else if (docChanged || selectionSet) {
      const typed = transactions.some(
        (transaction) => transaction.isUserEvent("input") || transaction.isUserEvent("delete"),
      );
      suggestInEditor(registry.editorSuggests, this.#info, typed);
    }
  }
}
