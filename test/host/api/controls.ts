import { setIcon, setTooltip } from "./icons";

class BaseComponent {
  disabled = false;
  #el;

  constructor(el) {
    this.#el = el;
  }
  then(callback) {
    callback(this);
    return this;
  }
  setTooltip(tooltip) {
    setTooltip(this.#el, tooltip);
    return this;
  }

  setDisabled(disabled) {
    this.disabled = this.#el.disabled = disabled;
    this.#el.toggleClass("is-disabled", disabled);
    return this;
  }
}

class Clickable extends BaseComponent {
  #el;
  #onClick;

  constructor(el) {
    super(el);
    this.#el = el;
    el.addEventListener("click", (event) => this.disabled || this.#onClick?.(event));
  }

  setIcon(icon) {
    setIcon(this.#el, icon);
    return this;
  }
  onClick(callback) {
    this.#onClick = callback;
    return this;
  }
}

export class ButtonComponent extends Clickable {
  constructor(parent) {
    const el = parent.createEl("button");
    super(el);
    this.buttonEl = el;
  }

  setButtonText(text) {
    this.buttonEl.setText(text);
    return this;
  }
  setClass(cls) {
    this.buttonEl.addClass(cls);
    return this;
  }
  setCta() {
    return this.setClass("mod-cta");
  }
  setWarning() {
    return this.setClass("mod-warning");
  }
  setDestructive() {
    return this.setClass("mod-destructive");
  }
}

export class ExtraButtonComponent extends Clickable {
  constructor(parent) {
    const el = parent.createDiv("clickable-icon extra-setting-button");
    super(el);
    this.extraSettingsEl = el;
  }
}

class Field extends BaseComponent {
  #el;
  #onChange;

  constructor(el, event) {
    super(el);
    this.#el = el;
    el.addEventListener(event, () => this.#onChange?.(this.getValue()));
  }

  getValue() {
    return this.#el.value;
  }
  setValue(value) {
    this.#el.value = value;
    return this;
  }
  setPlaceholder(text) {
    this.#el.placeholder = text;
    return this;
  }
  onChange(callback) {
    this.#onChange = callback;
    return this;
  }
}

export class TextComponent extends Field {
  constructor(parent) {
    const el = parent.createEl("input", { type: "text" });
    super(el, "input");
    this.inputEl = el;
  }
}

export class TextAreaComponent extends Field {
  constructor(parent) {
    const el = parent.createEl("textarea");
    super(el, "input");
    this.inputEl = el;
  }
}

export class DropdownComponent extends Field {
  constructor(parent) {
    const el = parent.createEl("select", "dropdown");
    super(el, "change");
    this.selectEl = el;
  }

  addOption(value, text) {
    this.selectEl.createEl("option", { value, text });
    return this;
  }

  addOptions(options) {
    for (const [value, text] of Object.entries(options)) this.addOption(value, text);
    return this;
  }
}

export class ToggleComponent extends Field {
  constructor(parent) {
    const el = parent.createEl("label", "checkbox-container");
    super(el.createEl("input", { type: "checkbox" }), "change");
    this.toggleEl = el;
    el.addEventListener("change", () => this.setValue(this.getValue()));
  }

  getValue() {
    return this.toggleEl.firstChild.checked;
  }

  setValue(on) {
    this.toggleEl.firstChild.checked = on;
    this.toggleEl.toggleClass("is-enabled", on);
    return this;
  }
}
