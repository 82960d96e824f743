import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { noteName } from "../../core/text/links";
import { openAt } from "../../obsidian/editors";
import { chooseAction } from "../campaign-commands";
import { pick } from "../dialogs/pick";
import { useUi } from "../mount";
import { Icon } from "../parts/controls";
import { Moment } from "./clock";

/** The campaign, the time, and the note that results go to. */
export function Heading({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const { app, campaigns, preferences } = ui;
  const note = campaigns.findSessionNote();
  const isPinned = note !== undefined && note === preferences.values.pinnedNote;
  const pin = (path = ""): void => ui.act(() => preferences.set({ pinnedNote: path }));
  const chooseNote = (): void =>
    pick(
      app,
      "Pin a session note",
      app.vault.getMarkdownFiles().map(({ path }) => path),
      (path) => path,
      pin,
    );
  return (
    <header class="magic-cast-heading">
      <div>
        <strong>{snapshot.campaign.name}</strong> <Moment snapshot={snapshot} />
        <div class="magic-cast-hint">
          {note ? `${isPinned ? "Pinned:" : "Writing to"} ` : "Open a note for results, or pin one."}
          {note && (
            <button class="magic-cast-link" onClick={() => ui.act(() => openAt(app, note))}>
              {noteName(note)}
            </button>
          )}
        </div>
      </div>
      <div class="magic-cast-tools">
        <button
          aria-label="Pin the session note"
          aria-pressed={isPinned}
          onClick={() => (note ? pin(isPinned ? "" : note) : chooseNote())}
        >
          <Icon name="pin" />
        </button>
        <button aria-label="More actions" onClick={() => chooseAction(ui, snapshot)}>
          <Icon name="ellipsis" />
        </button>
      </div>
    </header>
  );
}
