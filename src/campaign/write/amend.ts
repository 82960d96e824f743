import { Fields } from "../../core/engine/fields";
import { CASTER } from "../../core/engine/keys";
import { inOrder, Ledger } from "../../core/ledger/ledger";
import type { Answerer, Answers } from "../../core/procedure/run";
import { Refusal } from "../../core/text/refusal";
import { findEntry, replacement } from "../../markdown/entries/edit-entry";
import { readMemo } from "../../markdown/entries/memo";
import type { Entry } from "../../markdown/entries/read-entries";
import { writeEntry } from "../../markdown/entries/write-entry";
import type { Campaigns } from "../campaigns";
import { planIn, readable, resolve, type Result } from "./record";
import type { Campaign, CampaignSnapshot } from "../state/campaign";

/** What was asked and answered when an entry was made, if its comment survives. */
export function recordedRequest(entry: Entry): { request: Fields; answers: Answers } | undefined {
  const memo = readMemo(entry.memo);
  if (!memo?.request) return undefined;
  const asked = Fields.of(memo.request);
  // The caster's link in the title follows a rename, which the comment may not.
  const link = asked.has(CASTER.key) && /^\[\[[^[\]]+\]\]/.exec(entry.title)?.[0];
  const isNew = link && !Object.values(memo.request).some((value) => value.includes(link));
  const request = isNew ? asked.with({ [CASTER.key]: link }) : asked;
  return { request, answers: memo.answers ?? {} };
}

/** The campaign as it stood just before an entry. */
export async function snapshotBefore(
  campaign: Campaign,
  entry: Entry,
  request: Fields,
): Promise<CampaignSnapshot> {
  const snapshot = await campaign.snapshot(request);
  const ledger = new Ledger(snapshot.ledger.calendar, snapshot.ledger.identify);
  for (const located of campaign.journal.entries)
    if (inOrder(located.entry, entry) < 0) ledger.apply(located.entry);
  return { ...snapshot, ledger };
}

/** Plays an entry again with another request or other answers, and rewrites it in place under the same id. */
export function amend(
  campaigns: Campaigns,
  campaign: Campaign,
  { id, request, answerer }: { id: string; request: Fields; answerer: Answerer },
): Promise<Result> {
  return campaigns.enqueue(async () => {
    await campaign.snapshot();
    const [copy, ...others] = campaign.journal.copiesOf(id);
    if (!copy) throw new Refusal("That entry is no longer in the campaign.");
    if (others[0]) {
      throw new Refusal(
        `This entry is in both ${copy.path} and ${others[0].path}. Delete one copy, then amend it.`,
      );
    }
    const snapshot = await snapshotBefore(campaign, copy.entry, request);
    const draft = resolve(planIn(snapshot, request), request, answerer);
    let lines: string[] = [];
    await campaigns.edit(copy.path, (text) => {
      const found = findEntry(text, id);
      // Every line would pass for the user's and be kept, so its changes would count twice.
      if (!found.memo)
        throw new Refusal("This entry has lost its comment, so it can only be edited by hand.");
      lines = writeEntry({ ...draft, id, memo: { ...draft.memo, pad: found.memo.pad }, kept: found.kept });
      return readable(campaigns, text, replacement(found, lines), id);
    });
    return { id, outcome: draft.report.outcome, markdown: lines.join("\n") };
  });
}
