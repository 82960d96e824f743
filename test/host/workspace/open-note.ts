import { debounce } from "../api/debounce";
import { Notice } from "../api/notice";
import { merge } from "../editor/difference";
import { quirks } from "../quirks";

const openNotes = new Map();

/** A note's text on screen, shared by the panes that show it. It runs ahead of the file until saved. */
export class OpenNote {
  #views = new Set();
  #saved;
  #saving = [];
  #listener;

  static join(file, view) {
    if (!openNotes.has(file)) openNotes.set(file, new OpenNote(file));
    openNotes.get(file).#views.add(view);
    return openNotes.get(file);
  }

  static find(file) {
    return openNotes.get(file);
  }
  static saveAll() {
    return Promise.allSettled([...openNotes.values()].map((note) => note.save()));
  }

  constructor(public file) {
    this.text = this.#saved = this.#onDisk();
    this.#listener = file.vault.on("modify", (changed) => changed === file && this.#fileChanged());
  }

  requestSave = debounce(() => quirks.holdSaves || this.save().catch(() => {}), 2000);

  edit(text, source?) {
    this.#show(text, source);
    this.requestSave();
    app.workspace.trigger("quick-preview", this.file, text);
  }

  async save() {
    const { text, file } = this;
    if (text === this.#saved || !file.parent) return;
    this.#saving.push(text);
    try {
      await file.vault.modify(file, text);
    } catch (error) {
      new Notice(`Failed to save file "${file.path}". ${error.message}`);
      throw error;
    } finally {
      this.#saving.shift();
    }
  }

  async leave(view) {
    await this.save().catch(() => {});
    this.#views.delete(view);
    if (this.#views.size > 0) return;
    this.requestSave.cancel();
    this.file.vault.offref(this.#listener);
    openNotes.delete(this.file);
  }

  #onDisk() {
    return this.file.vault.adapter.files.get(this.file.path);
  }

  #show(text, source?) {
    this.text = text;
    for (const view of this.#views) if (view !== source) view.showText(text);
  }

  #fileChanged() {
    const [base, written] = [this.#saved, this.#onDisk()];
    this.#saved = written;
    if (this.#saving.includes(written) || written === base || written === this.text) return;
    if (this.text === base) return this.#show(written);
    new Notice(`"${this.file.name}" has been modified externally, merging changes automatically.`);
    this.edit(
      { both: merge(base, this.text, written), "loses-typing": written, "loses-write": this.text }[
        quirks.merge
      ],
    );
  }
}
