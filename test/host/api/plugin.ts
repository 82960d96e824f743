import { codeBlockProcessor } from "../markdown/render";
import { Component } from "./component";
import { clickableIcon } from "./icons";

export class Plugin extends Component {
  constructor(
    public app,
    public manifest,
  ) {
    super();
  }

  /** Adds an item to one of the app's registries for as long as the plugin is loaded. */
  #contribute(registry, item, changed = () => {}) {
    this.app.registry[registry].push(item);
    changed();
    this.register(() => {
      this.app.registry[registry].remove(item);
      changed();
    });
    return item;
  }

  addCommand(command) {
    const { id, name } = this.manifest;
    return this.#contribute("commands", {
      ...command,
      id: `${id}:${command.id}`,
      name: `${name}: ${command.name}`,
    });
  }

  removeCommand(id) {
    const { commands } = this.app.registry;
    commands.remove(commands.find((command) => command.id === `${this.manifest.id}:${id}`));
  }

  addRibbonIcon(icon, title, callback) {
    const el = clickableIcon(this.app.workspace.ribbonEl, icon, title, callback, "side-dock-ribbon-action");
    this.register(() => el.detach());
    return el;
  }

  addStatusBarItem() {
    const el = this.app.workspace.statusBarEl.createDiv("status-bar-item");
    this.register(() => el.detach());
    return el;
  }

  addSettingTab(tab) {
    this.#contribute("settingTabs", { name: this.manifest.name, tab });
    tab.update();
  }

  registerView(type, create) {
    if (this.app.registry.views.some((view) => view.type === type)) {
      throw new Error(`Attempting to register an existing view type "${type}"`);
    }
    this.#contribute("views", { type, create }, () => this.app.workspace.rebuildViews(type));
  }

  registerMarkdownPostProcessor(process, sortOrder = 0) {
    this.#contribute("postProcessors", { process, sortOrder }, () => this.app.workspace.updateOptions());
    return process;
  }

  registerMarkdownCodeBlockProcessor(language, handler, sortOrder?) {
    if (this.app.registry.languages.includes(language)) {
      throw new Error(`Code block postprocessor for language ${language} is already registered`);
    }
    this.#contribute("languages", language);
    return this.registerMarkdownPostProcessor(codeBlockProcessor(language, handler), sortOrder);
  }

  registerEditorExtension(extension) {
    this.#contribute("editorExtensions", extension, () => this.app.workspace.updateOptions());
  }

  registerEditorSuggest(suggester) {
    this.#contribute("editorSuggests", suggester);
    this.register(() => suggester.close());
  }

  registerHoverLinkSource(id, info) {
    this.#contribute("hoverSources", { id, ...info });
  }

  /** Null where there is no file. A file that is not JSON is logged, and gives undefined. */
  async loadData() {
    const { adapter } = this.app.vault;
    const path = `${this.manifest.dir}/data.json`;
    if (!(await adapter.exists(path))) return null;
    try {
      return JSON.parse(await adapter.read(path));
    } catch (error) {
      console.warn("failed to read JSON", path, error);
      return undefined;
    }
  }

  /** A failure is only logged. */
  async saveData(data) {
    await this.app.vault.adapter
      .write(`${this.manifest.dir}/data.json`, JSON.stringify(data, null, 2))
      .catch(console.warn);
  }

  onUserEnable() {}
}
