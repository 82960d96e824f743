import type { UiContext } from "../context";

export const SIDEBAR = "magic-cast-sidebar";

export async function openSidebar({ app: { workspace } }: UiContext): Promise<void> {
  await workspace.revealLeaf(await workspace.ensureSideLeaf(SIDEBAR, "right", { active: true }));
}

/** The same view in a main tab, where it has room for columns. */
export async function openGmScreen({ app: { workspace } }: UiContext): Promise<void> {
  const open = workspace.getLeavesOfType(SIDEBAR).find((leaf) => leaf.getRoot() === workspace.rootSplit);
  const leaf = open ?? workspace.getLeaf("tab");
  if (!open) await leaf.setViewState({ type: SIDEBAR, active: true });
  await workspace.revealLeaf(leaf);
}
