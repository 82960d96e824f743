import { Setting, SettingGroup } from "./setting";
import { bindControl } from "./setting-control";

const now = (value, otherwise) => (typeof value === "function" ? value() : (value ?? otherwise));

export class PluginSettingTab {
  containerEl = createDiv("vertical-tab-content");
  settingItems = [];
  #plugin;
  #refreshers = [];
  #cleanups = [];

  constructor(
    public app,
    plugin,
  ) {
    this.#plugin = plugin;
  }

  getSettingDefinitions() {
    return [];
  }
  getControlValue(key) {
    return this.#plugin.settings?.[key];
  }

  async setControlValue(key, value) {
    this.#plugin.settings[key] = value;
    await this.#plugin.saveData(this.#plugin.settings);
  }

  update() {
    if (this.containerEl.isConnected) this.display();
    else this.settingItems = this.getSettingDefinitions();
  }

  display() {
    this.#clear();
    this.settingItems = this.getSettingDefinitions();
    let looseRows = null;
    for (const item of this.settingItems) {
      if (item.type) {
        looseRows = null;
        this.#drawGroup(item);
      } else this.#drawRow(item, (looseRows ??= new SettingGroup(this.containerEl)));
    }
    this.refreshDomState();
  }

  hide() {
    this.#clear();
  }

  refreshDomState() {
    for (const refresh of this.#refreshers) refresh();
  }

  #clear() {
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
    this.#refreshers = [];
    this.containerEl.empty();
  }

  #drawGroup(definition) {
    if (definition.type !== "group")
      throw new Error(`The browser host has no settings "${definition.type}".`);
    const group = new SettingGroup(this.containerEl);
    if (definition.heading) group.setHeading(definition.heading);
    if (definition.cls) group.addClass(...definition.cls.split(" "));
    this.#refreshers.push(() => group.listEl.parentElement.toggle(now(definition.visible, true)));
    for (const item of definition.items ?? []) this.#drawRow(item, group);
  }

  #drawRow(definition, group) {
    const { name, desc = "", control, action, render } = definition;
    const index = group.listEl.childElementCount;
    const setting = new Setting(group.listEl).setName(name).setDesc(desc.cloneNode?.(true) ?? desc);
    const isDisabled = () => now((control ?? definition).disabled, false);
    if (control) bindControl(this, setting, control);
    if (action)
      setting
        .setClass("mod-action")
        .settingEl.onClickEvent(() => isDisabled() || action(setting.settingEl, index));
    const cleanup = render?.(setting, group);
    if (typeof cleanup === "function") this.#cleanups.push(cleanup);
    this.#refreshers.push(() => {
      setting.settingEl.toggle(now(definition.visible, true));
      if (!render) setting.setDisabled(isDisabled());
    });
  }
}
