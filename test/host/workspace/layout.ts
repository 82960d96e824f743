// The panes and tabs, kept across a reload.
import { WorkspaceLeaf } from "./leaf";
import { isNarrow } from "./workspace";

const SPLITS = ["leftSplit", "rightSplit", "rootSplit"];

function firstLayout(startNote) {
  const pane = (...views) => [{ views, current: 0 }];
  return {
    leftSplit: { collapsed: isNarrow(), panes: pane({ type: "file-explorer" }) },
    rightSplit: { collapsed: true, panes: pane() },
    rootSplit: {
      panes: pane(startNote ? { type: "markdown", state: { file: startNote } } : { type: "empty" }),
    },
  };
}

export function saveLayout(app) {
  const describe = ({ collapsed, panes }) => ({
    collapsed,
    panes: panes.map(({ leaves, current }) => ({
      views: leaves.map((leaf) => leaf.getViewState()),
      current: leaves.indexOf(current),
    })),
  });
  app.saveLocalStorage(
    "host-layout",
    Object.fromEntries(SPLITS.map((name) => [name, describe(app.workspace[name])])),
  );
}

/** Only the tabs in sight get their real views. */
export async function restoreLayout(app, startNote) {
  const layout = app.loadLocalStorage("host-layout") ?? firstLayout(startNote);
  const exists = ({ type, state }) => type !== "markdown" || app.vault.getFileByPath(state.file);
  for (const name of SPLITS) {
    const split = app.workspace[name];
    if (layout[name].collapsed) split.collapse();
    for (const { views, current } of layout[name].panes) {
      const pane = split.addPane();
      for (const saved of views.filter(exists)) pane.add(new WorkspaceLeaf(app, saved));
      pane.select(pane.leaves[current] ?? pane.current);
      if (!split.collapsed) await pane.current?.loadIfDeferred();
    }
  }
}
