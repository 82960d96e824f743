import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { noteName } from "../../../core/text/links";
import { pick } from "../../dialogs/pick";
import { useUi } from "../../mount";
import { Icon } from "../../parts/controls";

/** The note that the sidebar writes to, and the button that pins it. */
export function SessionNote({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const { app, campaigns, preferences } = ui;
  const { path, newNote } = campaigns.destinations.sessionEnd();
  const isPinned = path === campaigns.destinations.pinned;
  const pin = (pinnedNote: string): void => ui.act(() => preferences.set({ pinnedNote }));
  const chooseNote = (): void => {
    const notes = app.vault.getMarkdownFiles().map((file) => file.path);
    pick(app, `Pin a session note for ${snapshot.campaign.name}`, notes, (note) => note, pin);
  };
  return (
    <>
      <span class="magic-cast-hint magic-cast-session-note">
        {isPinned ? "Pinned: " : "Writing to "}
        {newNote ? (
          `${noteName(path)} (new)`
        ) : (
          <button class="magic-cast-link" onClick={() => ui.act(() => ui.show(path))}>
            {noteName(path)}
          </button>
        )}
      </span>
      <button
        aria-label="Pin the session note"
        aria-pressed={isPinned}
        onClick={() => (newNote ? chooseNote() : pin(isPinned ? "" : path))}
      >
        <Icon name="pin" />
      </button>
    </>
  );
}
