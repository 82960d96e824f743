import { clickableIcon, setIcon } from "../api/icons";

/** One pane: a row of tabs, and the leaf of the current one. */
export class Tabs {
  leaves = [];
  current = null;

  constructor(public parent) {
    this.el = parent.el.createDiv("workspace-tabs");
    this.headerEl = this.el.createDiv("workspace-tab-header-container");
    this.tabsEl = this.headerEl.createDiv("workspace-tab-header-container-inner");
    this.bodyEl = this.el.createDiv("workspace-tab-container");
  }

  add(leaf) {
    leaf.parent = this;
    this.leaves.push(leaf);
    this.bodyEl.append(leaf.containerEl);
    this.select(this.current ?? leaf);
    return leaf;
  }

  remove(leaf) {
    leaf.parent = null;
    leaf.containerEl.detach();
    this.leaves.remove(leaf);
    if (this.current === leaf) this.select(this.leaves.at(-1) ?? null);
  }

  select(leaf) {
    this.current = leaf;
    for (const other of this.leaves) other.containerEl.toggle(other === leaf);
  }

  drawHeaders(workspace) {
    this.tabsEl.empty();
    for (const leaf of this.leaves) {
      const title = leaf.getDisplayText();
      const tab = this.tabsEl.createDiv({
        cls: "workspace-tab-header",
        attr: { "data-type": leaf.view.getViewType(), title },
      });
      tab.toggleClass("is-active", leaf === this.current);
      setIcon(tab.createDiv("workspace-tab-header-inner-icon"), leaf.getIcon());
      tab.createDiv({ cls: "workspace-tab-header-inner-title", text: title });
      clickableIcon(tab, "x", "Close tab", () => leaf.detach(), "workspace-tab-header-inner-close-button");
      tab.onClickEvent(() => leaf.parent && workspace.setActiveLeaf(leaf));
      leaf.containerEl.find(".view-header-title")?.setText(title);
    }
  }
}

/** Panes side by side: the main area, a sidebar, or a pop-out window. */
export class Split {
  panes = [];

  constructor(
    parent,
    cls,
    private changed,
  ) {
    this.el = parent.createDiv(`workspace-split ${cls}`);
  }

  get leaves() {
    return this.panes.flatMap((pane) => pane.leaves);
  }
  get collapsed() {
    return this.el.hasClass("is-sidedock-collapsed");
  }
  collapse() {
    this.#setCollapsed(true);
  }
  expand() {
    this.#setCollapsed(false);
  }
  toggle() {
    this.#setCollapsed(!this.collapsed);
  }

  addPane() {
    this.panes.push(new Tabs(this));
    return this.panes.at(-1);
  }

  dropEmptyPanes() {
    for (const pane of this.panes.filter(({ leaves }) => leaves.length === 0)) {
      if (this.panes.length === 1) return;
      pane.el.detach();
      this.panes.remove(pane);
    }
  }

  #setCollapsed(collapsed) {
    if (collapsed === this.collapsed) return;
    this.el.toggleClass("is-sidedock-collapsed", collapsed);
    this.changed();
  }
}
