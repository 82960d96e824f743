import { debounce } from "../api/debounce";
import { clickableIcon, setIcon } from "../api/icons";
import { Keymap } from "../api/keymap";
import { ItemView } from "./view";

const ROWS_AT_ONCE = 100;

export class FileList extends ItemView {
  icon = "folder-closed";
  #toggled = new Set();
  #shownInFull = new Set();

  getViewType() {
    return "file-explorer";
  }
  getDisplayText() {
    return "Files";
  }

  async onOpen() {
    const redraw = debounce(() => this.#draw(), 20);
    for (const event of ["create", "delete", "rename"]) this.registerEvent(this.app.vault.on(event, redraw));
    this.registerEvent(this.app.workspace.on("file-open", redraw));
    this.#draw();
  }

  #draw() {
    const { vault } = this.app;
    this.contentEl.empty();
    clickableIcon(this.contentEl.createDiv("nav-header"), "square-pen", "New note", () =>
      this.app.createNote(),
    );
    // Folders start open, except in a large vault.
    this.#drawFolder(vault.getRoot(), this.contentEl, vault.getAllLoadedFiles().length < ROWS_AT_ONCE);
  }

  #drawFolder(folder, parent, startsOpen) {
    const { workspace } = this.app;
    const { compare } = new Intl.Collator("en", { numeric: true });
    const items = folder.children.toSorted((a, b) => !a.children - !b.children || compare(a.name, b.name));
    const shown = this.#shownInFull.has(folder) ? items : items.slice(0, ROWS_AT_ONCE);
    for (const item of shown) {
      const cls = item.children ? "nav-folder-title" : "nav-file-title";
      const row = parent.createDiv({ cls: `tree-item-self ${cls}`, attr: { "data-path": item.path } });
      row.createSpan({ text: item.extension === "md" ? item.basename : item.name });
      if (item.children) {
        const isOpen = this.#toggled.has(item) !== startsOpen;
        setIcon(
          row.createDiv({ cls: "collapse-icon", prepend: true }),
          isOpen ? "chevron-down" : "chevron-right",
        );
        row.onClickEvent(() => this.#toggle(this.#toggled, item));
        if (isOpen) this.#drawFolder(item, parent.createDiv("tree-item-children"), startsOpen);
      } else if (item.extension === "md") {
        row.toggleClass("is-active", item === workspace.getActiveFile());
        row.onClickEvent((event) => workspace.getLeaf(Keymap.isModEvent(event)).openFile(item));
      }
    }
    if (shown.length === items.length) return;
    const more = parent.createDiv({ cls: "tree-item-self", text: `${items.length - shown.length} more…` });
    more.onClickEvent(() => this.#toggle(this.#shownInFull, folder));
  }

  #toggle(set, folder) {
    if (!set.delete(folder)) set.add(folder);
    this.#draw();
  }
}
