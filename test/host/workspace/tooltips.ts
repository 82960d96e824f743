const DELAY_MS = 300;

/** Any `aria-label` under a resting mouse is shown, unless `--no-tooltip` is true there. */
export function installTooltips(win) {
  let timer, tooltip;
  const hide = () => {
    win.clearTimeout(timer);
    tooltip?.detach();
  };
  const show = (el) => {
    if (!el.isConnected || el.getCssPropertyValue("--no-tooltip") === "true") return;
    const { left, bottom } = el.getBoundingClientRect();
    // The words are drawn by CSS, so that a search of the page's text does not find them twice.
    tooltip = win.document.body.createDiv({ cls: "tooltip", attr: { "data-text": el.ariaLabel } });
    tooltip.style.top = `${bottom + 6}px`;
    tooltip.style.left = `${Math.min(left, win.innerWidth - tooltip.offsetWidth)}px`;
  };
  win.addEventListener("pointerdown", hide, true);
  win.addEventListener("pointerover", ({ pointerType, target }) => {
    hide();
    const el = pointerType === "mouse" && target.closest?.("[aria-label]");
    if (el) timer = win.setTimeout(() => show(el), DELAY_MS);
  });
}
