import { Component } from "../api/component";
import { OpenNote } from "../workspace/open-note";
import { outline } from "./outline";
import { drawProperties } from "./properties";
import { render } from "./render";
import { sectionInfo } from "./section-info";
import { lineOfCheckbox, toggleTask } from "./tasks";

/** Reading view, and the same drawing inside embeds, canvas cards and print. */
export class Preview extends Component {
  #app;
  #options;
  #text = "";
  #drawn = [];
  #sectionsEl;

  /** `located: false` is for the places where getSectionInfo gives null. */
  constructor(app, parent, { file, depth = 0, located = true }) {
    super();
    this.#app = app;
    this.#options = { file, depth, located };
    this.containerEl = parent;
    this.scrollEl = parent.createDiv("markdown-preview-view markdown-rendered");
    this.sizerEl = this.scrollEl.createDiv("markdown-preview-sizer");
    this.#sectionsEl = this.sizerEl.createDiv("markdown-preview-section");
    this.scrollEl.addEventListener("click", (event) => app.workspace.followLink(event, file()?.path ?? ""));
    this.scrollEl.addEventListener("change", ({ target }) => this.#tick(target));
  }

  get() {
    return this.#text;
  }

  /** A section whose text has not changed keeps its element. */
  set(text) {
    this.#text = text;
    const { sections, sourceOf } = outline(text);
    const spare = Map.groupBy(this.#drawn, ({ key }) => key);
    const fresh = [];
    this.#drawn = sections.map((section) => {
      const source = sourceOf(section);
      // Words after a fence's language are not noticed.
      const key = source.replace(/^((?:`{3,}|~{3,})\S+) .*/, "$1");
      const drawn = spare.get(key)?.shift() ?? { key, source, el: createDiv() };
      if (!drawn.owner) fresh.push(drawn);
      return Object.assign(drawn, section);
    });
    for (const gone of [...spare.values()].flat()) {
      gone.removed = true;
      this.removeChild(gone.owner);
    }
    // Processors get each new element before it is in the document.
    const work = fresh.map((drawn) => this.#draw(drawn));
    this.#sectionsEl.setChildrenInPlace(this.#drawn.map(({ el }) => el));
    return Promise.all(work);
  }

  rerender(full = false) {
    const text = this.#text;
    if (full) this.set("");
    this.set(text);
  }

  showLine(line) {
    const section = this.#drawn.findLast(({ lineStart }) => lineStart <= line);
    section?.el.scrollIntoView({ block: "center" });
    section?.el.addClass("is-flashing");
    setTimeout(() => section?.el.removeClass("is-flashing"), 3000);
  }

  #tick(checkbox) {
    const note = OpenNote.find(this.#options.file());
    const drawn = this.#drawn.find(({ el }) => el.contains(checkbox));
    if (!drawn || note?.text !== this.#text) return;
    const line = lineOfCheckbox(checkbox, drawn.el, outline(this.#text), drawn.lineStart);
    if (line !== undefined) note.edit(toggleTask(this.#text, line));
  }

  async #draw(drawn) {
    const { file, depth, located } = this.#options;
    drawn.owner = this.addChild(new Component());
    if (drawn.type === "yaml") return depth === 0 && drawProperties(drawn.el, drawn.source);
    const locate = () =>
      drawn.removed || !located
        ? null
        : { text: this.#text, lineStart: drawn.lineStart, lineEnd: drawn.lineEnd };
    const getSectionInfo = sectionInfo(locate, { isContainer: drawn.type !== "code" });
    return render(this.#app, drawn.source, drawn.el, {
      sourcePath: file()?.path ?? "",
      owner: drawn.owner,
      getSectionInfo,
      depth,
    });
  }
}
