import { setIcon } from "../api/icons";
import { Notice } from "../api/notice";
import { SourceView } from "../editor/source-view";
import { linesOfSubpath } from "../markdown/render";
import { OpenNote } from "./open-note";
import { FileView } from "./view";

export class MarkdownView extends FileView {
  hoverPopover = null;
  #mode = "source";
  #note = null;
  // In Reading view the editor is still there, but it is out of date and its changes go nowhere.
  #source = new SourceView(this, (text) => this.#mode === "source" && this.#note?.edit(text, this));
  #modeButton = this.addAction("book-open", "Toggle reading view", () => this.toggleMode());
  editor = this.#source.editor;
  previewMode = this.addChild(
    this.app.createPreview(createDiv("markdown-reading-view"), { file: () => this.file }),
  );

  getViewType() {
    return "markdown";
  }
  getMode() {
    return this.#mode;
  }
  get data() {
    return this.#note?.text ?? "";
  }
  getViewData() {
    return this.#mode === "source" ? this.editor.getValue() : this.data;
  }
  setViewData(text) {
    this.#note.edit(text);
  }
  requestSave = () => void this.#note?.requestSave();
  async save() {
    await this.#note?.save();
  }
  getState() {
    return { file: this.file?.path, mode: this.#mode, source: !this.#source.isLivePreview };
  }

  onload() {
    this.previewMode.sizerEl.createDiv({ cls: "inline-title", prepend: true });
    const attr = {
      contenteditable: "plaintext-only",
      role: "textbox",
      "aria-label": "Note title",
      style: "--no-tooltip: true",
    };
    const title = this.#source.cm.scrollDOM.createDiv({ cls: "inline-title", attr, prepend: true });
    title.addEventListener("blur", () => this.#rename(title.textContent.trim()));
    title.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.editor.focus();
    });
    this.#source.el.addEventListener("contextmenu", (event) =>
      this.app.workspace.showEditorMenu(event, this),
    );
    this.registerEvent(this.app.vault.on("rename", () => this.#showTitle()));
  }

  async onClose() {
    await this.#note?.leave(this);
    this.#source.cm.destroy();
  }

  async setState({ file: path, mode = this.#mode, source = !this.#source.isLivePreview }) {
    const file = this.app.vault.getFileByPath(path) ?? this.file;
    if (file !== this.file) {
      await this.#note?.leave(this);
      this.file = file;
      this.#note = OpenNote.join(file, this);
      this.previewMode.set("");
      this.#source.load(this.data);
      for (const pane of [this.#source.cm.scrollDOM, this.previewMode.scrollEl]) pane.scrollTop = 0;
    } else if (mode !== this.#mode) await this.save();
    this.#mode = mode;
    this.containerEl.dataset.mode = mode;
    this.contentEl.setChildrenInPlace([mode === "source" ? this.#source.el : this.previewMode.containerEl]);
    setIcon(this.#modeButton, mode === "source" ? "book-open" : "pen-line");
    this.#source.setLivePreview(!source);
    this.showText(this.data);
    this.#showTitle();
  }

  setEphemeralState({ line, subpath, cursor } = {}) {
    if (subpath) line ??= linesOfSubpath(this.app.metadataCache.getFileCache(this.file), subpath)?.[0];
    if (cursor) this.editor.setSelection(cursor.from, cursor.to);
    if (line === undefined) return;
    if (this.#mode === "preview") return this.previewMode.showLine(line);
    this.editor.setCursor(line);
    this.editor.scrollIntoView({ from: { line, ch: 0 }, to: { line, ch: 0 } }, true);
  }

  editTitle() {
    const title = this.#source.el.find(".inline-title");
    title.focus();
    getSelection().selectAllChildren(title);
  }

  toggleMode() {
    return this.leaf.setViewState({
      type: "markdown",
      state: { mode: this.#mode === "source" ? "preview" : "source" },
    });
  }

  showText(text) {
    if (this.#mode === "source") this.#source.follow(text);
    else this.previewMode.set(text);
  }

  updateOptions() {
    this.#source.updateOptions();
    this.previewMode.rerender(true);
  }

  async #rename(name) {
    const { file } = this;
    if (name && name !== file.basename) {
      const path = `${file.path.slice(0, -file.name.length)}${name}.md`;
      await this.app.fileManager.renameFile(file, path).catch((error) => new Notice(error.message));
    }
    this.#showTitle();
  }

  #showTitle() {
    for (const el of [this.#source.el, this.previewMode.sizerEl])
      el.find(".inline-title").setText(this.getDisplayText());
  }
}
