import { inOrder } from "../../core/ledger/ledger";
import { asRefusal, Refusal } from "../../core/text/refusal";
import { linesOfEntry, type FoundEntry } from "../../markdown/entries/edit-entry";
import { plainTitle } from "../../markdown/entries/header";
import { ownershipOf } from "../../markdown/entries/own-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import { isBlank } from "../../markdown/lines";
import type { Campaigns } from "../campaigns";
import { isBeforeCheckpoint, ONLY_RECORD, overdraftsBy } from "../replay/retrial";
import { knockOnOf, type KnockOn } from "../replay/knock-on";
import { originalOf } from "../replay/original";
import { recordingIn, relinked } from "../replay/recorded";
import { remainsOf } from "../reports/settlements";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import { isOnlyRecord } from "../state/checkpoints";
import { digestOf, historyOf, type Amended } from "./history";
import { onlyCopy, revise, revised, rewritesFor, upToDate, type Revision } from "./revise";

/** What an undo would do. */
export interface UndoPlan {
  /** "Mira casts Shield (1st level): clean", or "the amendment to" that. */
  label: string;
  /** One for each copy of the entry. */
  paths: string[];
  /** The user's own lines, which would be discarded. */
  theirs: string[];
  /** Later entries that build on this one, and would go with it. */
  dependents: Entry[];
  /** What it did to earlier entries, which stays: "Mira's Haste is still countered." */
  remains: string[];
  isBeforeCheckpoint: boolean;
  /** It is a checkpoint, and entries that it restates have been archived. */
  isOnlyRecord: boolean;
  isFromThisDevice: boolean;
  amendment?: Amended;
  revision: Revision;
  /** The entries to be removed, as they stood when this was planned. */
  texts: Set<string>;
}

/** What Undo would take back, as of the campaign's last snapshot. With an id, what that entry's own would. */
export function undoLabel(campaign: Campaign, id?: string): string | undefined {
  const { entry, amendment } = undoTarget(campaign, id);
  return (
    entry &&
    `${amendment && !amendment.isRound ? `${nameOf(amendment, entry)} ` : ""}${plainTitle(entry.title)}`
  );
}

function nameOf({ back }: Amended, { secret }: Entry): string {
  if (back.rewrite?.entry.secret === !secret) return secret ? "hiding" : "revealing";
  return "the amendment to";
}

/** The latest entry or amendment, unless an entry's id is given. */
export function planUndo(campaigns: Campaigns, campaign: Campaign, id?: string): Promise<UndoPlan> {
  return campaigns.enqueue(() => undoPlanOf(campaigns, campaign, id));
}

/** Does what the GM has agreed to. Refuses if any of those entries has been edited since. */
export function undo(campaigns: Campaigns, campaign: Campaign, plan: UndoPlan): Promise<void> {
  return campaigns.enqueue(() => takeBack(campaigns, campaign, plan));
}

/** For a script, which cannot be asked: refuses to lose anything else, unless forced, or to undo another than it `meant`. */
export function undoLatest(
  campaigns: Campaigns,
  campaign: Campaign,
  force: boolean,
  meant?: string,
): Promise<void> {
  return campaigns.enqueue(async () => {
    const plan = await undoPlanOf(campaigns, campaign);
    if (meant && campaign.copiesOf(meant).length > 0 && undoTarget(campaign).entry?.id !== meant)
      throw new Refusal(`Entry ${meant} is not the latest. Write undo() to take back '${plan.label}'.`);
    if (plan.isOnlyRecord && !force) throw new Refusal(ONLY_RECORD);
    const [line] = plan.theirs;
    if (line !== undefined && !force) {
      throw new Refusal(
        `'${plan.label}' holds words that Magic Cast did not write, and undo would discard them: ${line}`,
      );
    }
    await takeBack(campaigns, campaign, plan);
  });
}

function undoTarget(campaign: Campaign, id?: string): { entry?: Entry; amendment?: Amended } {
  const latest = campaign.latestEntry;
  const amendment = historyOf(campaign)
    .amendments.filter((each) => (id ? each.id === id : latest && inOrder(latest, each.after) <= 0))
    .filter((each) => campaign.copiesOf(each.id).length > 0)
    .at(-1);
  const wanted = id ?? amendment?.id;
  return { entry: wanted ? campaign.copiesOf(wanted)[0]?.entry : latest, amendment };
}

async function undoPlanOf(campaigns: Campaigns, campaign: Campaign, id?: string): Promise<UndoPlan> {
  const snapshot = await campaign.snapshot();
  const { entry, amendment } = undoTarget(campaign, id);
  if (!entry)
    throw new Refusal(id ? "That entry is no longer in the campaign." : "There is no entry to undo.");
  const back = amendment && upToDate(campaign, amendment.back);
  const rewrite = back?.rewrite;
  const knockOn = await knockOnOfUndo(snapshot, entry, back);
  const { dependents } = knockOn;
  const others = [...(await rewritesFor(campaigns, campaign, knockOn)), ...(back?.others ?? [])];
  const remove = [...dependents, ...(rewrite ? [] : [entry])].map((each) => each.id);
  const revision = { ...back, others, remove };
  const theirs: string[] = [];
  const texts = new Set<string>();
  if (rewrite) {
    const over = linesOfEntry(await campaigns.readEntry(onlyCopy(campaign, entry.id).path, entry.id));
    const amended = rewrite.over.map((line) => relinked(campaign, line));
    theirs.push(...over.filter((line) => !isBlank(line) && !amended.includes(relinked(campaign, line))));
    revision.rewrite = { ...rewrite, over };
  }
  for (const copy of remove.flatMap((each) => campaign.copiesOf(each))) {
    const found = await campaigns.readEntry(copy.path, copy.entry.id);
    texts.add(linesOfEntry(found).join());
    theirs.push(...(await theirsIn(campaign, copy.entry, found)));
  }
  return {
    label: undoLabel(campaign, id) ?? "",
    paths: campaign.copiesOf(entry.id).map(({ path }) => path),
    theirs,
    dependents,
    remains: amendment ? [] : remainsOf(snapshot, entry.id),
    isBeforeCheckpoint: isBeforeCheckpoint(snapshot, entry),
    isOnlyRecord: !amendment && isOnlyRecord(entry, snapshot.entries),
    isFromThisDevice: !!amendment || campaigns.isFromThisDevice(entry.id),
    amendment,
    revision,
    texts,
  };
}

/** Undoing an amendment also brings back the entries that went with it, which may end what it begins again. */
async function knockOnOfUndo(snapshot: CampaignSnapshot, entry: Entry, back?: Revision): Promise<KnockOn> {
  if (!back?.rewrite) return knockOnOf(snapshot, entry, []);
  const { restore = [], rewrite } = back;
  const entries = revised(snapshot, { restore });
  const { dependents, additions } = await knockOnOf({ ...snapshot, entries }, entry, rewrite.entry.changes);
  const isStanding = ({ id }: Entry): boolean => !restore.some((each) => each.entry.id === id);
  return {
    dependents: dependents.filter(isStanding),
    additions: additions.filter((each) => isStanding(each.entry)),
  };
}

/** The user's own lines in an entry. Fingerprints nearly always show that there are none, with no replay. */
async function theirsIn(campaign: Campaign, entry: Entry, found: FoundEntry): Promise<string[]> {
  const { theirs } = ownershipOf(found);
  const recording = theirs.length > 0 && recordingIn(campaign, entry);
  if (!recording) return theirs;
  const original = await originalOf(campaign, entry, found, recording).catch(asRefusal);
  return original instanceof Refusal ? theirs : original.theirs;
}

async function takeBack(campaigns: Campaigns, campaign: Campaign, plan: UndoPlan): Promise<void> {
  const { label, revision, amendment, texts } = plan;
  const history = historyOf(campaign);
  const snapshot = await campaign.snapshot();
  const ids = [...(revision.remove ?? []), amendment?.id ?? ""];
  const entries = ids.flatMap((id) => campaign.copiesOf(id)[0]?.entry ?? []);
  if (entries.length === 0) throw new Refusal("That entry is no longer in the campaign.");
  const overdrafts = overdraftsBy(snapshot, entries);
  const back = await revise(campaigns, campaign, revision, texts);
  const digest = digestOf((await campaign.snapshot()).entries);
  const stamp = campaign.latestEntry?.stamp ?? 0;
  history.amendments = history.amendments.filter((each) => each !== amendment);
  history.undone.push({ label, back, overdrafts, digest, stamp, isRound: amendment?.isRound });
}
