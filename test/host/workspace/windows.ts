import { installDomHelpers } from "../api/dom-helpers";
import { setIcon } from "../api/icons";
import { installTooltips } from "./tooltips";

const popouts = new Set();

export function activate(win) {
  for (const each of [window, ...popouts])
    Object.assign(each, { activeWindow: win, activeDocument: win.document });
}

export function prepareWindow(win, keymap) {
  keymap.listenTo(win);
  installTooltips(win);
  for (const type of ["focus", "pointerdown", "keydown"])
    win.addEventListener(type, () => activate(win), true);
  // A callout's icon comes from CSS, so it can only be read once the callout is on screen.
  win.addEventListener("animationstart", ({ animationName, target }) => {
    if (animationName === "callout-shown") setIcon(target, target.getCssPropertyValue("--callout-icon"));
  });
  activate(win);
}

/** A real second window, with its own document and its own DOM constructors. */
export function openWindow(keymap, onClose, { width = 420, height = 760 } = {}) {
  const win = window.open("/popout", "_blank", `popup,width=${width},height=${height}`);
  return new Promise((resolve) =>
    win.addEventListener("load", () => {
      installDomHelpers(win);
      popouts.add(win);
      prepareWindow(win, keymap);
      win.document.head.append(
        ...document.head
          .findAll("style[data-plugin], style[data-theme]")
          .map((style) => style.cloneNode(true)),
      );
      win.document.body.className = `${document.body.className} is-popout-window`;
      win.addEventListener("pagehide", () => {
        popouts.delete(win);
        activate(window);
        onClose();
      });
      resolve(win);
    }),
  );
}

export const allWindows = () => [window, ...popouts];
