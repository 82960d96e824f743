import { Component } from "../api/component";
import { clickableIcon } from "../api/icons";

export class View extends Component {
  icon = "file";
  navigation = false;
  scope = null;

  constructor(public leaf) {
    super();
    this.app = leaf.app;
    // As in the app, getViewType is called before a subclass has set its own fields.
    this.containerEl = createDiv({
      cls: "workspace-leaf-content",
      attr: { "data-type": this.getViewType() },
    });
  }

  async onOpen() {}
  async onClose() {}
  async setState() {}
  getState() {
    return {};
  }
  getEphemeralState() {
    return {};
  }
  setEphemeralState() {}
  getIcon() {
    return this.icon;
  }
  onResize() {}
}

export class ItemView extends View {
  constructor(leaf) {
    super(leaf);
    const header = this.containerEl.createDiv("view-header");
    header.createDiv("view-header-title");
    header.createDiv("view-actions");
    this.contentEl = this.containerEl.createDiv("view-content");
  }

  addAction(icon, title, callback) {
    return clickableIcon(this.containerEl.find(".view-actions"), icon, title, callback, "view-action");
  }
}

export class FileView extends ItemView {
  file = null;
  navigation = true;

  getDisplayText() {
    return this.file?.basename ?? "No file";
  }
}

export class EmptyView extends ItemView {
  navigation = true;

  getViewType() {
    return "empty";
  }
  getDisplayText() {
    return "New tab";
  }
  async onOpen() {
    this.contentEl.createDiv({ cls: "empty-state", text: "No file is open" });
  }
}

/** Holds the place of a view that has not been shown yet, or whose plugin is off. */
export class PlaceholderView extends View {
  #saved;

  constructor(leaf, saved) {
    super(leaf);
    this.#saved = saved;
    this.icon = saved.icon ?? "ghost";
    this.navigation = saved.type === "markdown";
  }

  getViewType() {
    return #saved in this ? this.#saved.type : "deferred";
  }
  getDisplayText() {
    return this.#saved.title ?? this.#saved.type;
  }
  getState() {
    return this.#saved.state ?? {};
  }
}
