import type { MarkdownView } from "obsidian";

/** How long a save may take before it is reported as not done. */
const TIMEOUT_MS = 1500;
const PAUSE_MS = 50;

/** An editor has its own line endings, and may drop a byte-order mark. */
const asEdited = (text: string): string => text.replace(/^\uFEFF|\r/g, "");

/**
 * Saves a view, and says whether its text reached the file. `view.save()` alone is no proof: it returns at once
 * while another save is under way, and resolves even if it fails.
 */
export async function saveView(view: MarkdownView): Promise<boolean> {
  const { file } = view;
  if (!file) return true;
  const { vault } = view.app;
  // The GM may go on typing, so any text that the editor has had since this call counts as saved.
  const shown = new Set<string>();
  // Each failed save shows a notice, so another is tried only after the file has been written to.
  let isWorthSaving = true;
  const listener = vault.on("modify", (written) => (isWorthSaving ||= written === file));
  try {
    for (let waited = 0; waited <= TIMEOUT_MS; waited += PAUSE_MS) {
      if (view.file === file) shown.add(asEdited(view.getViewData()));
      if (isWorthSaving) {
        isWorthSaving = false;
        await view.save();
      }
      if (shown.has(asEdited(await vault.read(file)))) return true;
      await sleep(PAUSE_MS);
    }
    return false;
  } finally {
    vault.offref(listener);
  }
}
