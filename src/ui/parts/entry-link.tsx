import type { ComponentChildren, VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { Refusal } from "../../core/text/refusal";
import { linesOf, prefixOf, quoteDepth } from "../../markdown/lines";
import { useUi } from "../mount";

/** Opens the note at an entry's callout, wherever that is by the time of the tap. */
export function EntryLink({
  id,
  snapshot,
  children,
}: {
  id: string;
  snapshot: CampaignSnapshot;
  children: ComponentChildren;
}): VNode {
  const ui = useUi();
  const open = async (): Promise<void> => {
    const { campaign } = await snapshot.campaign.snapshot();
    const { journal } = campaign;
    // An archived entry lives on in the checkpoint that restated it.
    const restating = journal.entries.filter(({ entry }) =>
      entry.changes.some((change) => change.kind === "begin" && change.origin === id),
    );
    const [copy] = [...journal.copiesOf(id), ...journal.copiesOf(restating.at(-1)?.entry.id ?? "")];
    if (!copy) throw new Refusal("That entry is no longer in the campaign.");
    await ui.show(copy.path, lineBeside(await ui.campaigns.readNote(copy.path), copy.entry.line));
  };
  return (
    <button class="magic-cast-link" onClick={() => ui.act(open)}>
      {children}
    </button>
  );
}

/** The nearest line outside the quote, since Live Preview shows a callout's source while the cursor is in it. */
function lineBeside(text: string, line: number): number {
  const isQuoted = linesOf(text).map((each) => quoteDepth(prefixOf(each)) > 0);
  const above = line > 0 ? isQuoted.lastIndexOf(false, line - 1) : -1;
  return above >= 0 ? above : Math.max(line, isQuoted.indexOf(false, line));
}
