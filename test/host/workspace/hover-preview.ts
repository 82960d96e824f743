import { getLinkpath } from "../api/paths";

const DELAY_MS = 300;
const ENDINGS = ["pointerover", "pointerdown"];

/** The Page preview plugin, for links of a source that has registered. The preview cannot be touched. */
export function previewOnHover(app, { source, targetEl, hoverParent, linktext, sourcePath = "" }) {
  const file = app.metadataCache.getFirstLinkpathDest(getLinkpath(linktext), sourcePath);
  if (!file || hoverParent.hoverPopover || !app.registry.hoverSources.some(({ id }) => id === source)) return;
  const hoverEl = createDiv("popover hover-popover");
  const preview = app.createPreview(hoverEl, { file: () => file, located: false });
  hoverParent.hoverPopover = { hoverEl };
  const timer = setTimeout(() => {
    const { left, top } = targetEl.getBoundingClientRect();
    targetEl.doc.body.append(hoverEl);
    hoverEl.style.left = `${Math.min(left, targetEl.win.innerWidth - hoverEl.offsetWidth)}px`;
    hoverEl.style.top = `${Math.max(0, top - hoverEl.offsetHeight)}px`;
    preview.load();
    preview.set(app.vault.adapter.files.get(file.path));
  }, DELAY_MS);

  const hide = ({ type, target }) => {
    if (type === "pointerover" && targetEl.contains(target)) return;
    for (const type of ENDINGS) targetEl.doc.removeEventListener(type, hide, true);
    clearTimeout(timer);
    preview.unload();
    hoverEl.detach();
    hoverParent.hoverPopover = null;
  };
  for (const type of ENDINGS) targetEl.doc.addEventListener(type, hide, true);
}
