import { Platform } from "./platform";

const FLAGS = { Ctrl: "ctrlKey", Meta: "metaKey", Shift: "shiftKey", Alt: "altKey" };
const flagOf = (modifier) => FLAGS[modifier === "Mod" ? (Platform.isMacOS ? "Meta" : "Ctrl") : modifier];

export class Scope {
  #handlers = [];
  #parent;

  constructor(parent?) {
    this.#parent = parent;
  }

  register(modifiers, key, func) {
    const handler = { scope: this, modifiers, key, func };
    this.#handlers.push(handler);
    return handler;
  }

  unregister(handler) {
    this.#handlers.remove(handler);
  }

  /** The first matching handler takes the key, and returns false to stop the browser acting on it. */
  handleKey(event) {
    const handler = this.#handlers.find(
      ({ modifiers, key }) =>
        (key === null || key.toLowerCase() === event.key.toLowerCase()) &&
        (modifiers === null ||
          Object.values(FLAGS).every((flag) => event[flag] === modifiers.map(flagOf).includes(flag))),
    );
    return handler
      ? handler.func(event, { key: event.key, vkey: event.key })
      : this.#parent?.handleKey(event);
  }
}

export class Keymap {
  #scopes = [];

  pushScope(scope) {
    this.#scopes.push(scope);
  }

  popScope(scope) {
    this.#scopes.remove(scope);
  }

  listenTo(win) {
    const onKey = (event) => {
      if (this.#scopes.at(-1).handleKey(event) !== false) return;
      event.preventDefault();
      event.stopPropagation();
    };
    win.addEventListener("keydown", onKey, true);
  }

  static isModifier(event, modifier) {
    return event[flagOf(modifier)];
  }

  static isModEvent(event) {
    return event && (event.button === 1 || event[flagOf("Mod")]) ? "tab" : false;
  }
}
