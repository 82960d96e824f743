import { Component } from "./component";
import { setIcon } from "./icons";
import { Scope } from "./keymap";

export class MenuItem {
  #el;

  constructor(el) {
    this.#el = el;
    el.createDiv("menu-item-icon");
    el.createDiv("menu-item-title");
  }

  #flag(name, on) {
    this.#el.toggleClass(name, on);
    return this;
  }

  setTitle(title) {
    this.#el.find(".menu-item-title").setText(title);
    return this;
  }
  setIcon(icon) {
    setIcon(this.#el.find(".menu-item-icon"), icon ?? "");
    return this;
  }
  setChecked(checked) {
    return this.#flag("mod-checked", checked);
  }
  setDisabled(disabled) {
    return this.#flag("is-disabled", disabled);
  }
  setWarning(warning) {
    return this.#flag("is-warning", warning);
  }
  setIsLabel(label) {
    return this.#flag("is-label", label);
  }
  setSection(section) {
    this.#el.dataset.section = section;
    return this;
  }

  onClick(callback) {
    this.#el.addEventListener("click", (event) => this.#el.hasClass("is-disabled") || callback(event));
    return this;
  }
}

export class Menu extends Component {
  #el = createDiv("menu");

  addItem(build) {
    build(new MenuItem(this.#el.createDiv("menu-item")));
    return this;
  }
  addSeparator() {
    this.#el.createDiv("menu-separator");
    return this;
  }
  setNoIcon() {
    this.#el.addClass("mod-no-icon");
    return this;
  }
  onHide(callback) {
    this.register(callback);
  }
  showAtMouseEvent(event) {
    return this.showAtPosition({ x: event.clientX, y: event.clientY }, event.doc);
  }

  showAtPosition({ x, y }, doc = activeDocument) {
    const el = doc.body.appendChild(this.#el);
    el.style.left = `${Math.max(0, Math.min(x, doc.win.innerWidth - el.offsetWidth))}px`;
    el.style.top = `${Math.max(0, Math.min(y, doc.win.innerHeight - el.offsetHeight))}px`;
    this.load();
    const scope = new Scope();
    scope.register([], "Escape", () => !this.hide());
    app.keymap.pushScope(scope);
    this.register(() => app.keymap.popScope(scope));
    this.registerDomEvent(el, "click", () => this.hide());
    this.registerDomEvent(doc, "pointerdown", (event) => el.contains(event.target) || this.hide());
    return this;
  }

  hide() {
    this.#el.detach();
    this.unload();
    return this;
  }

  close() {
    this.hide();
  }
}
