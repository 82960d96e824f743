import { debounce } from "../api/debounce";
import { Notice } from "../api/notice";
import { merge } from "../editor/difference";
import { quirks } from "../quirks";

const openNotes = new Map();

/** A note's text on screen, shared by the panes that show it. It runs ahead of the file until saved. */
export class OpenNote {
  #views = new Set();
  #saved;
  #saving = null;
  #savesAgain = false;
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
    return Promise.all([...openNotes.values()].map((note) => note.flush()));
  }

  constructor(public file) {
    this.text = this.#saved = this.#onDisk();
    this.#listener = file.vault.on("modify", (changed) => changed === file && this.#fileChanged());
  }

  requestSave = debounce(() => quirks.holdSaves || this.save(), 2000);

  edit(text, source?) {
    this.#show(text, source);
    this.requestSave();
    app.workspace.trigger("quick-preview", this.file, text);
  }

  /** As a view saves: it does not wait for a save that is under way, and it reports a failure itself. */
  async save() {
    if (this.#saving) return void (this.#savesAgain = true);
    const { text, file } = this;
    if (text === this.#saved || !file.parent) return;
    const done = file.vault
      .modify(file, text)
      .catch((error) => new Notice(`Failed to save file "${file.path}". ${error.message}`));
    this.#saving = { text, done };
    await done;
    this.#saving = null;
    if (!this.#savesAgain) return;
    this.#savesAgain = false;
    void this.save();
  }

  /** Saves to the end, as before a note is closed. */
  async flush() {
    while (this.#saving) await this.#saving.done;
    await this.save();
  }

  async leave(view) {
    await this.flush();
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
    if (this.#saving?.text === written || written === base || written === this.text) return;
    if (this.text === base) return this.#show(written);
    new Notice(`"${this.file.name}" has been modified externally, merging changes automatically.`);
    this.edit(
      { both: merge(base, this.text, written), "loses-typing": written, "loses-write": this.text }[
        quirks.merge
      ],
    );
  }
}
