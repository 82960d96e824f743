/** A small plugin that uses each part of the host, and logs what it sees in `window.probe`. */
function define(require, module) {
  const obsidian = require("obsidian");
  const { EditorView } = require("@codemirror/view");
  const log = (window.probe = { obsidian, require, events: [], drawn: [], live: 0 });

  class Panel extends obsidian.ItemView {
    getViewType() {
      return "probe";
    }
    getDisplayText() {
      return "Probe";
    }
    getIcon() {
      return "wand-sparkles";
    }
    async onOpen() {
      await obsidian.MarkdownRenderer.render(this.app, "Panel of **[[Mira]]**", this.contentEl, "", this);
      this.contentEl
        .createEl("button", { text: "Ask", cls: "mod-cta" })
        .onClickEvent(() => new Ask(this.app).open());
    }
  }

  class Ask extends obsidian.Modal {
    onOpen() {
      this.setTitle("A question");
      new obsidian.Setting(this.contentEl)
        .setName("Die")
        .setDesc("What did it show?")
        .addText(() => {})
        .addButton((button) => button.setButtonText("Cast").setCta());
    }
    onClose() {
      log.events.push("closed");
    }
  }

  class Spells extends obsidian.EditorSuggest {
    onTrigger(cursor, editor) {
      const query = /^spell: (.*)/.exec(editor.getLine(cursor.line))?.[1];
      return query === undefined ? null : { start: { line: cursor.line, ch: 7 }, end: cursor, query };
    }
    getSuggestions({ query }) {
      return ["Fireball", "Fire Bolt", "Light"].filter((name) => obsidian.prepareFuzzySearch(query)(name));
    }
    renderSuggestion(name, el) {
      el.setText(name);
    }
    selectSuggestion(name) {
      this.context.editor.replaceRange(name, this.context.start, this.context.end);
      this.close();
    }
  }

  class Options extends obsidian.PluginSettingTab {
    getSettingDefinitions() {
      const loud = () => this.getControlValue("loud") === true;
      const items = [
        {
          name: "Game",
          control: { type: "dropdown", key: "game", options: { a: "First", b: "Second" }, defaultValue: "a" },
        },
        {
          name: "Volume",
          visible: loud,
          control: { type: "number", key: "volume", validate: (n) => (n > 11 ? "Too loud" : undefined) },
        },
        { name: "Note", control: { type: "file", key: "note" } },
        { name: "Greet", action: () => new obsidian.Notice("Hello") },
        {
          name: "Drawn",
          render: (setting) => void setting.addButton((button) => button.setButtonText("Own")),
        },
      ];
      return [
        { name: "Loud", desc: "Say more.", control: { type: "toggle", key: "loud" } },
        { type: "group", heading: "More", items },
      ];
    }
  }

  module.exports.default = class extends obsidian.Plugin {
    async onload() {
      const { vault, workspace, metadataCache } = this.app;
      log.plugin = this;
      log.data = await this.loadData();
      this.settings = { ...log.data };
      const hear = (source, names) => {
        for (const name of names)
          this.registerEvent(source.on(name, (file) => log.events.push(`${name} ${file?.path}`)));
      };
      hear(vault, ["create", "modify", "rename", "delete"]);
      hear(metadataCache, ["changed", "deleted"]);
      hear(workspace, ["file-open"]);
      workspace.onLayoutReady(() => log.events.push("ready"));

      this.registerMarkdownCodeBlockProcessor("probe", async (source, el, context) => {
        log.drawn.push(source);
        const child = new obsidian.MarkdownRenderChild(el);
        context.addChild(Object.assign(child, { onload: () => log.live++, onunload: () => log.live-- }));
        el.createEl("button", { text: source }).onClickEvent(() => {
          log.asked = { path: context.sourcePath, info: context.getSectionInfo(el) };
        });
        await sleep(20);
        el.addClass("is-finished");
      });
      this.registerMarkdownPostProcessor((el) =>
        el.findAll(":not(pre) > code").forEach((code) => code.addClass("seen")),
      );
      this.registerEditorExtension(
        EditorView.editorAttributes.compute([obsidian.editorLivePreviewField], (state) => ({
          "data-probe": `${state.field(obsidian.editorInfoField).file?.path} ${state.field(obsidian.editorLivePreviewField)}`,
        })),
      );
      this.registerEditorSuggest(new Spells(this.app));
      this.registerView("probe", (leaf) => new Panel(leaf));
      this.addRibbonIcon("wand-sparkles", "Open probe", () => workspace.ensureSideLeaf("probe", "right"));
      this.addSettingTab(new Options(this.app, this));
      this.addCommand({ id: "ask", name: "Ask", callback: () => new Ask(this.app).open() });
      this.addCommand({ id: "never", name: "Never", checkCallback: () => false });
      this.addCommand({
        id: "stamp",
        name: "Stamp",
        editorCallback: (editor) => editor.replaceSelection("STAMP"),
      });
    }
    onUserEnable() {
      log.events.push("enabled");
    }
    async onExternalSettingsChange() {
      log.data = await this.loadData();
    }
  };
}

export const PROBE = {
  id: "probe",
  name: "Probe",
  main: `(${define})(require, module)`,
  styles: '.callout[data-callout="omen"] { --callout-color: rgb(200, 0, 100); --callout-icon: lucide-moon; }',
};
