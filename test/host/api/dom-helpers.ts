// What Obsidian adds to the prototypes. Each window has its own, so each gets its own copy.

const words = (cls) => [cls].flat().flatMap((name) => name.split(" ").filter(Boolean));

function build(el, parent, options, callback) {
  const info = typeof options === "string" ? { cls: options } : (options ?? {});
  if (info.cls) el.classList.add(...words(info.cls));
  if (info.text !== undefined) el.setText(info.text);
  if (info.attr) el.setAttrs(info.attr);
  for (const name of ["title", "type", "placeholder", "href"]) {
    if (info[name] !== undefined) el.setAttribute(name, info[name]);
  }
  if (info.value !== undefined) el.value = info.value;
  callback?.(el);
  (parent ?? info.parent)?.[info.prepend ? "prepend" : "append"](el);
  return el;
}

/** Methods are made non-enumerable, as the built-in ones are. */
function extend(target, members) {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    Object.defineProperty(target, name, { ...member, enumerable: false });
  }
}

export function installDomHelpers(win) {
  const html = (tag, parent, options, callback) =>
    build((parent?.doc ?? win.document).createElement(tag), parent, options, callback);
  const svg = (tag, parent, options, callback) =>
    build(win.document.createElementNS("http://www.w3.org/2000/svg", tag), parent, options, callback);
  function instanceOf(type) {
    const local = this.win[type.name];
    return this instanceof type || (typeof local === "function" && this instanceof local);
  }

  Object.assign(win, {
    createEl: (tag, options, callback) => html(tag, null, options, callback),
    createDiv: (options, callback) => html("div", null, options, callback),
    createSpan: (options, callback) => html("span", null, options, callback),
    createSvg: (tag, options, callback) => svg(tag, null, options, callback),
    createFragment(callback) {
      const fragment = win.document.createDocumentFragment();
      callback?.(fragment);
      return fragment;
    },
    sleep: (ms) => new Promise((resolve) => win.setTimeout(resolve, ms)),
    nextFrame: () => new Promise((resolve) => win.requestAnimationFrame(resolve)),
  });

  extend(win.Node.prototype, {
    get doc() {
      return this.ownerDocument ?? this;
    },
    get win() {
      return this.doc.defaultView ?? window;
    },
    instanceOf,
    detach() {
      this.parentNode?.removeChild(this);
    },
    empty() {
      this.replaceChildren();
    },
    appendText(text) {
      this.append(String(text));
    },
    insertAfter(node, child) {
      return this.insertBefore(node, child ? child.nextSibling : this.firstChild);
    },
    setChildrenInPlace(children) {
      const kept = new Set(children);
      for (const child of [...this.childNodes]) if (!kept.has(child)) child.remove();
      let next = this.firstChild;
      for (const child of children) {
        if (child === next) next = next.nextSibling;
        else this.insertBefore(child, next);
      }
    },
    createEl(tag, options, callback) {
      return html(tag, this, options, callback);
    },
    createDiv(options, callback) {
      return html("div", this, options, callback);
    },
    createSpan(options, callback) {
      return html("span", this, options, callback);
    },
    createSvg(tag, options, callback) {
      return svg(tag, this, options, callback);
    },
  });

  const finders = {
    find(selector) {
      return this.querySelector(selector);
    },
    findAll(selector) {
      return [...this.querySelectorAll(selector)];
    },
  };
  extend(win.DocumentFragment.prototype, finders);
  extend(win.Element.prototype, finders);
  extend(win.Element.prototype, {
    getText() {
      return this.textContent;
    },
    setText(text) {
      this.replaceChildren(text);
    },
    addClass(...classes) {
      this.classList.add(...classes);
    },
    addClasses(classes) {
      this.classList.add(...classes);
    },
    removeClass(...classes) {
      this.classList.remove(...classes);
    },
    removeClasses(classes) {
      this.classList.remove(...classes);
    },
    toggleClass(classes, on) {
      for (const name of [classes].flat()) this.classList.toggle(name, Boolean(on));
    },
    hasClass(name) {
      return this.classList.contains(name);
    },
    getAttr(name) {
      return this.getAttribute(name);
    },
    setAttr(name, value) {
      if (value === null) this.removeAttribute(name);
      else this.setAttribute(name, value);
    },
    setAttrs(attrs) {
      for (const [name, value] of Object.entries(attrs)) this.setAttr(name, value);
    },
    matchParent(selector) {
      return this.closest(selector);
    },
    getCssPropertyValue(name, pseudo) {
      return this.win.getComputedStyle(this, pseudo).getPropertyValue(name).trim();
    },
    isActiveElement() {
      return this.doc.activeElement === this;
    },
    setCssStyles(styles) {
      Object.assign(this.style, styles);
    },
    setCssProps(props) {
      for (const [name, value] of Object.entries(props)) this.style.setProperty(name, value);
    },
  });
  extend(win.HTMLElement.prototype, {
    show() {
      this.style.removeProperty("display");
    },
    hide() {
      this.style.display = "none";
    },
    toggle(shown) {
      this[shown ? "show" : "hide"]();
    },
    isShown() {
      return this.offsetParent !== null;
    },
    onClickEvent(listener, options) {
      this.addEventListener("click", listener, options);
    },
    trigger(type) {
      this.dispatchEvent(new Event(type, { bubbles: true }));
    },
  });
  extend(win.UIEvent.prototype, {
    get targetNode() {
      return this.target;
    },
    get win() {
      return this.view ?? win;
    },
    get doc() {
      return this.win.document;
    },
    instanceOf,
  });
  extend(win.Array.prototype, {
    first() {
      return this[0];
    },
    last() {
      return this.at(-1);
    },
    contains(item) {
      return this.includes(item);
    },
    unique() {
      return [...new Set(this)];
    },
    remove(item) {
      for (let at; (at = this.indexOf(item)) >= 0;) this.splice(at, 1);
    },
  });
  extend(win.String.prototype, {
    contains(text) {
      return this.includes(text);
    },
  });
  extend(win.Math, { clamp: (value, min, max) => Math.min(Math.max(value, min), max) });
}
