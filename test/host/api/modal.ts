import { ButtonComponent } from "./controls";
import { setIcon } from "./icons";
import { Scope } from "./keymap";
import { Platform } from "./platform";

const focusable = (el) =>
  el
    .findAll("a[href], button, input, select, textarea, summary, [tabindex]")
    .filter((item) => !item.disabled && item.tabIndex >= 0 && item.isShown());

export class Modal {
  scope = new Scope();
  shouldRestoreSelection = true;
  #isOpen = false;
  #focusedBefore;
  #afterClose;

  constructor(public app) {
    this.containerEl = createDiv("modal-container mod-dim");
    this.containerEl.createDiv("modal-bg").addEventListener("click", () => this.close());
    this.modalEl = this.containerEl.createDiv({ cls: "modal", attr: { tabindex: -1 } });
    const closeEl = this.modalEl.createDiv("modal-close-button clickable-icon");
    setIcon(closeEl, "x");
    closeEl.addEventListener("click", () => this.close());
    this.titleEl = this.modalEl.createDiv("modal-header").createDiv("modal-title");
    this.contentEl = this.modalEl.createDiv("modal-content");
    this.scope.register([], "Escape", () => {
      this.close();
      return false;
    });
    this.modalEl.addEventListener("keydown", (event) => this.#keepTabInside(event));
  }

  open() {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.#focusedBefore = activeDocument.activeElement;
    this.app.keymap.pushScope(this.scope);
    activeDocument.body.append(this.containerEl);
    this.modalEl.focus();
    this.onOpen();
    // Where there is a keyboard, the first control takes the focus.
    if (Platform.isDesktop && this.modalEl.isActiveElement()) focusable(this.modalEl)[0]?.focus();
  }

  close() {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.app.keymap.popScope(this.scope);
    this.containerEl.detach();
    if (this.shouldRestoreSelection) this.#focusedBefore?.focus({ preventScroll: true });
    this.onClose();
    this.#afterClose?.();
  }

  onOpen() {}
  onClose() {}
  setTitle(title) {
    this.titleEl.setText(title);
    return this;
  }
  setContent(content) {
    this.contentEl.setText(content);
    return this;
  }
  setCloseCallback(callback) {
    this.#afterClose = callback;
    return this;
  }

  #keepTabInside(event) {
    if (event.key !== "Tab") return;
    const order = focusable(this.modalEl);
    if (event.shiftKey) order.reverse();
    if (event.target !== order.at(-1)) return;
    event.preventDefault();
    order[0].focus();
  }
}

class ConfirmationButton extends ButtonComponent {
  #modal;
  #handler;

  constructor(modal) {
    super(modal.buttonContainerEl);
    this.#modal = modal;
    // A handler keeps the dialog open by returning something truthy.
    super.onClick(async (event) => (await this.#handler?.(event)) || this.#modal.close());
  }

  onClick(handler) {
    this.#handler = handler;
    return this;
  }
  setInitialFocus() {
    queueMicrotask(() => this.buttonEl.focus());
    return this;
  }
  setSecondary() {
    return this.setClass("mod-secondary");
  }
  setCancel() {
    return this.setClass("mod-cancel");
  }
}

export class ConfirmationModal extends Modal {
  buttonContainerEl = this.modalEl.createDiv("modal-button-container");

  addClass(cls) {
    this.modalEl.addClass(cls);
    return this;
  }
  addButton(build) {
    build(new ConfirmationButton(this));
    return this;
  }
  addCancelButton(text = "Cancel") {
    return this.addButton((button) => button.setButtonText(text).setCancel());
  }
}
