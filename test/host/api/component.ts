export class Component {
  #loaded = false;
  #children = [];
  #cleanups = [];

  load() {
    if (this.#loaded) return undefined;
    this.#loaded = true;
    const loading = this.onload();
    for (const child of [...this.#children]) child.load();
    return loading;
  }

  unload() {
    if (!this.#loaded) return;
    this.#loaded = false;
    while (this.#children.length > 0) this.#children.pop().unload();
    while (this.#cleanups.length > 0) this.#cleanups.pop()();
    this.onunload();
  }

  onload() {}
  onunload() {}

  addChild(child) {
    this.#children.push(child);
    if (this.#loaded) child.load();
    return child;
  }

  removeChild(child) {
    this.#children.remove(child);
    child.unload();
    return child;
  }

  register(cleanup) {
    this.#cleanups.push(cleanup);
  }

  registerEvent(ref) {
    this.register(() => ref.source.offref(ref));
  }

  registerDomEvent(target, type, listener, options?) {
    target.addEventListener(type, listener, options);
    this.register(() => target.removeEventListener(type, listener, options));
  }

  registerInterval(id) {
    this.register(() => clearInterval(id));
    return id;
  }
}

export class MarkdownRenderChild extends Component {
  constructor(public containerEl) {
    super();
  }
}
