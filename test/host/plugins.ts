import * as commands from "@codemirror/commands";
import * as language from "@codemirror/language";
import * as state from "@codemirror/state";
import * as view from "@codemirror/view";
import * as common from "@lezer/common";
import * as highlight from "@lezer/highlight";
import * as lr from "@lezer/lr";
import * as api from "./api/index";

const obsidian = new Proxy(
  { ...api },
  {
    get(members, name) {
      if (name in members || typeof name === "symbol" || name === "__esModule") return members[name];
      throw new Error(`The browser host does not model "${name}". Add it in test/host/api/.`);
    },
  },
);

const MODULES = {
  obsidian,
  "@codemirror/commands": commands,
  "@codemirror/language": language,
  "@codemirror/state": state,
  "@codemirror/view": view,
  "@lezer/common": common,
  "@lezer/highlight": highlight,
  "@lezer/lr": lr,
};

function supply(name) {
  if (!Object.hasOwn(MODULES, name))
    throw new Error(`Cannot find module '${name}': Obsidian does not supply it.`);
  return MODULES[name];
}

/** Loads plugins from the vault's own plugin folder. */
export class Plugins {
  /** The loaded plugins by id, where scripts find them in the app too. */
  plugins = {};
  #app;

  constructor(app) {
    this.#app = app;
  }
  getPlugin(id) {
    return this.plugins[id] ?? null;
  }

  async loadPlugin(id) {
    const dir = `.obsidian/plugins/${id}`;
    const file = (name) => this.#app.vault.adapter.files.get(`${dir}/${name}`);
    const module = { exports: {} };
    const run = (0, eval)(
      `(function (require, module, exports) {${file("main.js")}\n})\n//# sourceURL=plugin:${id}`,
    );
    run(supply, module, module.exports);
    const PluginClass = module.exports.default ?? module.exports;
    const plugin = (this.plugins[id] = new PluginClass(this.#app, {
      ...JSON.parse(file("manifest.json")),
      dir,
    }));
    const style = document.head.createEl("style", {
      text: file("styles.css") ?? "",
      attr: { "data-plugin": id },
    });
    // A theme comes after the plugins' styles, and so wins a tie.
    document.head.find("style[data-theme]")?.before(style);
    plugin.register(() => style.detach());
    await plugin.load();
    return plugin;
  }

  /** The user's switch in the settings, as opposed to loading at start-up. */
  async enablePlugin(id) {
    (await this.loadPlugin(id)).onUserEnable();
  }

  disablePlugin(id) {
    this.plugins[id]?.unload();
    delete this.plugins[id];
  }
}
