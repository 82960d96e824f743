import { Events } from "../api/events";
import { EmptyView, PlaceholderView } from "./view";

export class WorkspaceLeaf extends Events {
  containerEl = createDiv("workspace-leaf");
  hoverPopover = null;
  parent = null;
  #changing: Promise<unknown> = Promise.resolve();

  /** A leaf restored from the saved layout holds a placeholder until it is shown. */
  constructor(
    public app,
    saved?,
  ) {
    super();
    this.#mount(saved ? new PlaceholderView(this, saved) : new EmptyView(this));
    for (const type of ["pointerdown", "focusin"]) {
      this.containerEl.addEventListener(type, () => this.parent && app.workspace.setActiveLeaf(this), true);
    }
  }

  get isDeferred() {
    return this.view instanceof PlaceholderView;
  }
  getRoot() {
    return this.parent.parent;
  }
  getContainer() {
    return this.getRoot().win ? this.getRoot() : this.app.workspace.rootSplit;
  }
  getIcon() {
    return this.view.getIcon();
  }
  getDisplayText() {
    return this.view.getDisplayText();
  }
  getEphemeralState() {
    return this.view.getEphemeralState();
  }
  setEphemeralState(state) {
    this.view.setEphemeralState(state);
  }

  getViewState() {
    return {
      type: this.view.getViewType(),
      state: this.view.getState(),
      icon: this.getIcon(),
      title: this.getDisplayText(),
    };
  }

  async loadIfDeferred() {
    await this.#inTurn(() => this.isDeferred && this.#change(this.getViewState()));
  }

  openFile(file, { state, eState, active = true } = {}) {
    return this.setViewState({ type: "markdown", state: { ...state, file: file.path }, active }, eState);
  }

  async setViewState(viewState, eState?) {
    await this.#inTurn(() => this.#change(viewState));
    if (viewState.active) this.app.workspace.setActiveLeaf(this);
    if (eState) this.setEphemeralState(eState);
  }

  /** Puts a placeholder in the view's stead, as when its plugin unloads. */
  defer() {
    const saved = this.getViewState();
    this.#unmount();
    this.#mount(new PlaceholderView(this, saved));
  }

  detach() {
    if (!this.parent) return;
    this.#unmount();
    this.parent.remove(this);
    this.app.workspace.layoutChanged();
  }

  #inTurn(change) {
    const result = this.#changing.then(change);
    this.#changing = result.catch(() => {});
    return result;
  }

  async #change(viewState) {
    const { type, state = {} } = viewState;
    if (this.isDeferred || type !== this.view.getViewType() || type === "canvas") {
      const create = this.app.registry.views.find((view) => view.type === type)?.create;
      const closing = this.#unmount();
      await this.#mount(create ? create(this) : new PlaceholderView(this, viewState));
      await closing;
    }
    await this.view.setState(state, { history: false });
    this.app.workspace.layoutChanged();
  }

  #mount(view) {
    this.view = view;
    this.containerEl.append(view.containerEl);
    view.load();
    return view.onOpen();
  }

  #unmount() {
    this.view.containerEl.detach();
    this.view.unload();
    return this.view.onClose();
  }
}
