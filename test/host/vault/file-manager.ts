import { getFrontMatterInfo, parseYaml, stringifyYaml } from "../api/frontmatter";
import { getLinkpath } from "../api/paths";
import { noteMetadata } from "./note-metadata";

export class FileManager {
  #app;

  constructor(app) {
    this.#app = app;
  }
  getNewFileParent() {
    return this.#app.vault.getRoot();
  }
  trashFile(file) {
    return this.#app.vault.delete(file);
  }

  generateMarkdownLink(file, sourcePath, subpath = "", alias = "") {
    return `[[${this.#app.metadataCache.fileToLinktext(file, sourcePath)}${subpath}${alias && `|${alias}`}]]`;
  }

  /** Rewrites all the YAML, so that comments and quoting are lost. Invalid YAML throws. */
  async processFrontMatter(file, mutate) {
    await this.#app.vault.process(file, (text) => {
      const { frontmatter, contentStart } = getFrontMatterInfo(text);
      const properties = parseYaml(frontmatter) ?? {};
      mutate(properties);
      const head = Object.keys(properties).length > 0 ? `---\n${stringifyYaml(properties)}---\n` : "";
      return head + text.slice(contentStart);
    });
  }

  /** Links that the cache knows of follow the file. Those in code do not. */
  async renameFile(moved, newPath) {
    const { vault, metadataCache } = this.#app;
    const linking = new Map();
    for (const note of vault.getMarkdownFiles()) {
      const { links = [], embeds = [], frontmatterLinks = [] } = metadataCache.getFileCache(note) ?? {};
      for (const { link } of [...links, ...embeds, ...frontmatterLinks]) {
        const path = getLinkpath(link);
        const target = path && metadataCache.getFirstLinkpathDest(path, note.path);
        if (target !== moved && !target?.path?.startsWith(`${moved.path}/`)) continue;
        linking.set(note, (linking.get(note) ?? new Map()).set(path, target));
      }
    }
    await vault.rename(moved, newPath);
    for (const [note, targets] of linking)
      await vault.process(note, (text) => this.#relink(text, note, targets));
  }

  #relink(text, note, targets) {
    const mend = ({ link, original }) => {
      const path = getLinkpath(link);
      if (!targets.has(path)) return original;
      return original.replace(path, () =>
        this.#app.metadataCache.fileToLinktext(targets.get(path), note.path),
      );
    };
    const { links = [], embeds = [], frontmatterLinks = [] } = noteMetadata(text);
    for (const link of [...links, ...embeds].sort(
      (a, b) => b.position.start.offset - a.position.start.offset,
    )) {
      text = text.slice(0, link.position.start.offset) + mend(link) + text.slice(link.position.end.offset);
    }
    const { contentStart } = getFrontMatterInfo(text);
    const head = frontmatterLinks.reduce(
      (yaml, link) => yaml.replace(link.original, () => mend(link)),
      text.slice(0, contentStart),
    );
    return head + text.slice(contentStart);
  }
}
