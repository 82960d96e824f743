import {
  ButtonComponent,
  DropdownComponent,
  ExtraButtonComponent,
  TextAreaComponent,
  TextComponent,
  ToggleComponent,
} from "./controls";

export class Setting {
  components = [];
  errorEl = null;

  constructor(parent) {
    this.settingEl = parent.createDiv("setting-item");
    this.infoEl = this.settingEl.createDiv("setting-item-info");
    this.nameEl = this.infoEl.createDiv("setting-item-name");
    this.descEl = this.infoEl.createDiv("setting-item-description");
    this.controlEl = this.settingEl.createDiv("setting-item-control");
  }

  setName(name) {
    this.nameEl.setText(name);
    return this;
  }
  setDesc(desc) {
    this.descEl.setText(desc);
    return this;
  }
  setClass(cls) {
    this.settingEl.addClass(cls);
    return this;
  }
  setHeading() {
    return this.setClass("setting-item-heading");
  }
  then(callback) {
    callback(this);
    return this;
  }

  setDisabled(disabled) {
    this.settingEl.toggleClass("is-disabled", disabled);
    for (const component of this.components) component.setDisabled(disabled);
    return this;
  }

  setErrorMessage(message) {
    this.errorEl?.detach();
    this.errorEl = message ? this.infoEl.createDiv({ cls: "setting-item-error", text: message }) : null;
    return this;
  }

  #add(Control, build) {
    this.components.push(new Control(this.controlEl));
    build(this.components.at(-1));
    return this;
  }

  addButton(build) {
    return this.#add(ButtonComponent, build);
  }
  addExtraButton(build) {
    return this.#add(ExtraButtonComponent, build);
  }
  addToggle(build) {
    return this.#add(ToggleComponent, build);
  }
  addText(build) {
    return this.#add(TextComponent, build);
  }
  addTextArea(build) {
    return this.#add(TextAreaComponent, build);
  }
  addDropdown(build) {
    return this.#add(DropdownComponent, build);
  }
}

export class SettingGroup {
  #el;

  constructor(parent) {
    this.#el = parent.createDiv("setting-group");
    this.listEl = this.#el.createDiv("setting-items");
  }

  setHeading(text) {
    this.#el.prepend(new Setting(this.#el).setName(text).setHeading().settingEl);
    return this;
  }

  addClass(...classes) {
    this.#el.addClass(...classes);
    return this;
  }
  addSetting(build) {
    build(new Setting(this.listEl));
    return this;
  }
}
