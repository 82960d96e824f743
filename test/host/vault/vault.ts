import { Events } from "../api/events";
import { folderOf, normalizePath } from "../api/paths";
import { TFile, TFolder } from "./files";

const withDescendants = (file) => [file, ...(file.children ?? []).flatMap(withDescendants)];

export class Vault extends Events {
  configDir = ".obsidian";
  #entries = new Map([["/", new TFolder(this, "/")]]);
  #name;

  constructor(
    public adapter,
    name,
  ) {
    super();
    this.#name = name;
  }

  /** Plugins load first, so they see an empty vault and then a "create" for every file. */
  discoverFiles() {
    for (const path of this.adapter.files.keys()) if (!path.startsWith(".")) this.#announce(path);
  }

  getName() {
    return this.#name;
  }
  getRoot() {
    return this.#entries.get("/");
  }
  getAbstractFileByPath(path) {
    return this.#entries.get(path) ?? null;
  }
  getFileByPath(path) {
    return this.#entries.get(path) instanceof TFile ? this.#entries.get(path) : null;
  }
  getFolderByPath(path) {
    return this.#entries.get(path) instanceof TFolder ? this.#entries.get(path) : null;
  }
  getAllLoadedFiles() {
    return [...this.#entries.values()];
  }
  getFiles() {
    return this.getAllLoadedFiles().filter((file) => file instanceof TFile);
  }
  getMarkdownFiles() {
    return this.getFiles().filter((file) => file.extension === "md");
  }

  getAllFolders(includeRoot = false) {
    return this.getAllLoadedFiles().filter(
      (file) => file instanceof TFolder && (includeRoot || !file.isRoot()),
    );
  }

  static recurseChildren(root, callback) {
    for (const file of withDescendants(root)) callback(file);
  }

  read(file) {
    return this.adapter.read(file.path);
  }
  cachedRead(file) {
    return this.read(file);
  }

  async readBinary(file) {
    return new TextEncoder().encode(await this.read(file)).buffer;
  }

  modify(file, text) {
    return this.adapter.inTurn(async () => {
      if (this.#entries.get(file.path) !== file)
        throw new Error(`ENOENT: no such file or directory, open '${file.path}'`);
      await this.adapter.writeNow(file.path, text);
      this.#announce(file.path);
    });
  }

  process(file, change) {
    return this.adapter.inTurn(async () => {
      const before = await this.read(file);
      const after = change(before);
      if (after === before) return after;
      await this.adapter.writeNow(file.path, after);
      this.#announce(file.path);
      return after;
    });
  }

  async append(file, text) {
    await this.process(file, (before) => before + text);
  }

  create(path, text) {
    path = normalizePath(path);
    return this.adapter.inTurn(async () => {
      this.#checkFree(path, "File");
      if (!this.getFolderByPath(folderOf(path)))
        throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      await this.adapter.writeNow(path, text);
      return this.#announce(path);
    });
  }

  async createFolder(path) {
    this.#checkFree(normalizePath(path), "Folder");
    return this.#folder(normalizePath(path));
  }

  rename(file, newPath) {
    return this.adapter.inTurn(async () => {
      if (this.#entries.has(newPath)) throw new Error("Destination file already exists!");
      const moves = withDescendants(file).map((item) => [
        item,
        item.path,
        newPath + item.path.slice(file.path.length),
      ]);
      const files = moves.filter(([item]) => item instanceof TFile);
      await this.adapter.store(
        files.flatMap(([, from, to]) => [
          [from, null],
          [to, this.adapter.files.get(from)],
        ]),
      );
      for (const [item] of moves) this.#unlist(item);
      for (const [item, , to] of moves) this.#list(Object.assign(item, { path: to }));
      for (const [item, from] of moves) this.trigger("rename", item, from);
    });
  }

  delete(file) {
    return this.adapter.inTurn(async () => {
      const doomed = withDescendants(file).reverse();
      await this.adapter.store(doomed.map(({ path }) => [path, null]));
      for (const item of doomed) {
        this.#unlist(item);
        this.trigger("delete", item);
      }
    });
  }

  trash(file) {
    return this.delete(file);
  }

  /** An edit from outside the app, such as a sync. */
  changeOutside(path, text) {
    return this.adapter.inTurn(async () => {
      await this.adapter.store([[path, text]]);
      if (!path.startsWith(".")) this.#announce(path);
    });
  }

  /** Most file systems ignore case. */
  #checkFree(path, kind) {
    if (/[\\:]/.test(path))
      throw new Error("File name cannot contain any of the following characters: \\ / :");
    const taken = [...this.#entries.keys()].some((other) => other.toLowerCase() === path.toLowerCase());
    if (taken) throw new Error(`${kind} already exists.`);
  }

  #announce(path) {
    const known = this.getFileByPath(path);
    const file = known ?? this.#list(new TFile(this, path));
    file.stat = { ...file.stat, mtime: Date.now(), size: this.adapter.files.get(path).length };
    this.trigger(known ? "modify" : "create", file);
    return file;
  }

  #folder(path) {
    if (!this.#entries.has(path)) this.trigger("create", this.#list(new TFolder(this, path)));
    return this.#entries.get(path);
  }

  #list(file) {
    file.parent = this.#folder(folderOf(file.path));
    file.parent.children.push(file);
    this.#entries.set(file.path, file);
    return file;
  }

  #unlist(file) {
    file.parent.children.remove(file);
    file.parent = null;
    this.#entries.delete(file.path);
  }
}
