export class TAbstractFile {
  parent = null;

  constructor(
    public vault,
    public path,
  ) {}

  get name() {
    return this.path.slice(this.path.lastIndexOf("/") + 1);
  }
}

export class TFile extends TAbstractFile {
  stat = { ctime: Date.now(), mtime: Date.now(), size: 0 };

  get basename() {
    return this.name.replace(/\.[^.]*$/, "");
  }

  get extension() {
    return this.name.slice(this.basename.length + 1).toLowerCase();
  }
}

export class TFolder extends TAbstractFile {
  children = [];

  isRoot() {
    return this.path === "/";
  }
}
