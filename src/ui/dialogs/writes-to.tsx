import type { VNode } from "preact";
import { noteName } from "../../core/text/links";
import { useUi } from "../mount";

/** Names the note that a dialog will write to, and its campaign. A path that ends in no name is a folder. */
export function WritesTo({ path }: { path: string }): VNode {
  const { campaigns } = useUi();
  const name = noteName(path);
  const note = campaigns.hasNote(campaigns.currentPath(path)) ? name : `a new note${name && `, ${name}`}`;
  return (
    <p class="magic-cast-hint magic-cast-writes-to">
      Writes to {note}, in {noteName(campaigns.campaignOf(path)) || "this vault"}.
    </p>
  );
}
