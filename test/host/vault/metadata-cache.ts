import { Events } from "../api/events";
import { folderOf } from "../api/paths";
import { quirks } from "../quirks";
import { TFile } from "./files";
import { noteMetadata } from "./note-metadata";

const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1).toLowerCase();

export class MetadataCache extends Events {
  #vault;
  #notes = new Map();
  #filesByName = new Map();
  #stale = new Set();
  #timer = null;
  #started = false;

  constructor(vault) {
    super();
    this.#vault = vault;
    vault.on("create", (file) => {
      this.#namesakes(file.path).push(file);
      if (this.#started) this.#reindex(file);
    });
    vault.on("modify", (file) => this.#reindex(file));
    // A rename moves the cache without a "changed".
    vault.on("rename", (file, oldPath) => {
      this.#namesakes(oldPath).remove(file);
      this.#namesakes(file.path).push(file);
      this.#schedule();
    });
    vault.on("delete", (file) => {
      const previous = this.getFileCache(file);
      this.#namesakes(file.path).remove(file);
      this.#notes.delete(file);
      this.#stale.delete(file);
      if (file instanceof TFile) this.trigger("deleted", file, previous);
      this.#schedule();
    });
  }

  /** Stands for the index that the app keeps between runs. */
  restore() {
    if (quirks.emptyCacheAtStart) return;
    for (const file of this.#vault.getMarkdownFiles())
      this.#notes.set(file, noteMetadata(this.#textOf(file)));
  }

  start() {
    this.#started = true;
    for (const file of this.#vault.getMarkdownFiles()) if (!this.#notes.has(file)) this.#stale.add(file);
    this.#schedule();
  }

  getFileCache(file) {
    return this.#notes.get(file) ?? null;
  }
  getCache(path) {
    return this.getFileCache(this.#vault.getFileByPath(path));
  }

  /** The exact path wins, then the source's own folder, then the shortest path. */
  getFirstLinkpathDest(linkpath, sourcePath) {
    if (linkpath === "") return this.#vault.getFileByPath(sourcePath);
    const folder = folderOf(sourcePath);
    let wanted = linkpath.replace(/^\//, "");
    if (/^\.\.?\//.test(wanted)) {
      const base = folder === "/" ? [] : folder.split("/");
      for (const part of wanted.split("/")) {
        if (part === "..") base.pop();
        else if (part !== ".") base.push(part);
      }
      wanted = base.join("/");
    }
    for (const path of [wanted.toLowerCase(), `${wanted.toLowerCase()}.md`]) {
      const found = (this.#filesByName.get(nameOf(path)) ?? [])
        .filter((file) => file instanceof TFile && `/${file.path.toLowerCase()}`.endsWith(`/${path}`))
        .sort((a, b) => a.path.length - b.path.length);
      const best =
        found.find((file) => file.path.toLowerCase() === path) ??
        found.find((file) => file.path.startsWith(`${folder}/`)) ??
        found[0];
      if (best) return best;
    }
    return null;
  }

  fileToLinktext(file, _sourcePath, omitMdExtension = true) {
    const text = this.#namesakes(file.path).length > 1 ? file.path : file.name;
    return omitMdExtension ? text.replace(/\.md$/, "") : text;
  }

  #namesakes(path) {
    const name = nameOf(path);
    if (!this.#filesByName.has(name)) this.#filesByName.set(name, []);
    return this.#filesByName.get(name);
  }

  #textOf(file) {
    return this.#vault.adapter.files.get(file.path);
  }

  #reindex(file) {
    if (file.extension !== "md") return;
    this.#stale.add(file);
    this.#schedule();
  }

  #schedule(delay = quirks.cacheLag) {
    if (this.#timer === null) this.#timer = setTimeout(() => this.#catchUp(), delay);
  }

  /** Works in short slices, as the app's worker leaves the page responsive. */
  #catchUp() {
    this.#timer = null;
    if (quirks.holdCache) return this.#schedule(30);
    const until = performance.now() + 10;
    for (const file of this.#stale) {
      if (performance.now() > until) return this.#schedule(0);
      this.#stale.delete(file);
      const text = this.#textOf(file);
      this.#notes.set(file, noteMetadata(text));
      this.trigger("changed", file, text, this.#notes.get(file));
      this.trigger("resolve", file);
    }
    this.trigger("resolved");
  }
}
