/** Lucide's shapes as JSON, put here by bundle.mjs: a string loads far faster than 1,500 modules. */
declare const LUCIDE_JSON: string;

let lucide;
const custom = new Map();

export const addIcon = (id, content) => void custom.set(id, content);
export const removeIcon = (id) => void custom.delete(id);

export function getIcon(id) {
  if (custom.has(id)) {
    const svg = createSvg("svg", { cls: ["svg-icon", id], attr: { viewBox: "0 0 100 100" } });
    svg.innerHTML = custom.get(id);
    return svg;
  }
  lucide ??= JSON.parse(LUCIDE_JSON);
  const name = id.replace(/^lucide-/, "");
  const shapes = lucide[name.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase())];
  if (!shapes) return null;
  const svg = createSvg("svg", {
    cls: ["svg-icon", `lucide-${name}`],
    attr: {
      width: 24,
      height: 24,
      viewBox: "0 0 24 24",
      fill: "none",
      stroke: "currentColor",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
  });
  for (const [tag, attr] of shapes) svg.createSvg(tag, { attr });
  return svg;
}

export function setIcon(parent, id) {
  const icon = getIcon(id);
  parent.empty();
  if (icon) parent.append(icon);
}

export const setTooltip = (el, tooltip) => el.setAttr("aria-label", tooltip);

/** As in the app, an icon that can be clicked is a labelled div, not a button. */
export function clickableIcon(parent, icon, label, onClick, cls = "") {
  const el = parent.createDiv({ cls: `clickable-icon ${cls}`, attr: { "aria-label": label } });
  setIcon(el, icon);
  el.addEventListener("click", onClick);
  return el;
}
