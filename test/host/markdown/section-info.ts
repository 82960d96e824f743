import { quirks } from "../quirks";

/**
 * Makes a getSectionInfo for one drawn section. `locate` gives the whole text and the section's lines as they
 * are now, or null. `hidden` marks the places where the app normally gives null.
 */
export function sectionInfo(locate, { hidden = false, isContainer = false } = {}, first = locate()) {
  return () => {
    if (quirks.sectionInfo === "null") return null;
    const info = quirks.sectionInfo === "stale" ? first : locate();
    if (quirks.sectionInfo !== "container") return hidden ? null : info;
    if (!info || isContainer) return info;
    return { text: info.text, lineStart: 0, lineEnd: info.text.split("\n").length - 1 };
  };
}
