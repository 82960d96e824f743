import { inOrder } from "../../core/ledger/ledger";
import { asRefusal, Refusal } from "../../core/text/refusal";
import { excerpt, listed } from "../../core/text/words";
import { findEntry, linesOfEntry, type Found } from "../../markdown/entries/edit-entry";
import { plainTitle } from "../../markdown/entries/header";
import { ownershipOf } from "../../markdown/entries/own-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import { isBlank } from "../../markdown/lines";
import type { Campaigns } from "../campaigns";
import { isBeforeCheckpoint, obstacleTo, ONLY_RECORD, overdraftsBy } from "../replay/consequences";
import { knockOnOf, type KnockOn } from "../replay/knock-on";
import { originalOf, withEntries } from "../replay/original";
import { recordingIn, relinked } from "../replay/recorded";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import { isOnlyRecord } from "../state/checkpoints";
import type { LocatedEntry } from "../state/journal";
import { historyOf, type Amended, type Undone } from "./history";
import { onlyCopy, revise, rewritesFor, upToDate, type Revision } from "./revise";

/** What an undo would do. */
export interface Undoing {
  /** "Mira casts Shield (1st level): clean", or "the amendment to" that. */
  label: string;
  /** One for each copy of the entry. */
  paths: string[];
  /** The user's own lines, which would be discarded. */
  theirs: string[];
  /** Later entries that build on this one, and would go with it. */
  dependents: Entry[];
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
  return entry && `${amendment ? "the amendment to " : ""}${plainTitle(entry.title)}`;
}

export function redoLabel(campaign: Campaign): string | undefined {
  return historyOf(campaign).undone.at(-1)?.label;
}

/** The latest entry or amendment, unless an entry's id is given. */
export function planUndo(campaigns: Campaigns, campaign: Campaign, id?: string): Promise<Undoing> {
  return campaigns.enqueue(() => undoingOf(campaigns, campaign, id));
}

/** Does what the GM has agreed to. Refuses if any of those entries has been edited since. */
export function undo(campaigns: Campaigns, campaign: Campaign, undoing: Undoing): Promise<void> {
  return campaigns.enqueue(() => takeBack(campaigns, campaign, undoing));
}

/** For a script, which cannot be asked: refuses to lose anything else, unless forced. */
export function undoLatest(campaigns: Campaigns, campaign: Campaign, force: boolean): Promise<void> {
  return campaigns.enqueue(async () => {
    const undoing = await undoingOf(campaigns, campaign);
    if (undoing.isOnlyRecord && !force) throw new Refusal(ONLY_RECORD);
    const [line] = undoing.theirs;
    if (line !== undefined && !force) {
      throw new Refusal(
        `'${undoing.label}' holds words that Magic Cast did not write, and undo would discard them: ${line}`,
      );
    }
    await takeBack(campaigns, campaign, undoing);
  });
}

/** Puts back what was last undone, if it can still be paid for. Gives its label. */
export function redo(campaigns: Campaigns, campaign: Campaign): Promise<string> {
  return campaigns.enqueue(async () => {
    const { undone, amendments } = historyOf(campaign);
    const last = undone.at(-1);
    if (!last) throw new Refusal("There is nothing to redo.");
    try {
      const snapshot = await campaign.snapshot();
      last.back = upToDate(campaign, last.back);
      await requireRedoable(campaigns, snapshot, last);
      const after = campaign.journal.latest?.entry;
      const back = await revise(campaigns, campaign, last.back);
      if (back.rewrite && after) amendments.push({ id: back.rewrite.entry.id, after, back });
    } catch (error) {
      // A failed write is worth another try. A refusal would only come again.
      const refusal = asRefusal(error);
      undone.pop();
      throw refusal;
    }
    undone.pop();
    return last.label;
  });
}

/** "'Glow lasts 1 hour more' builds on this entry". */
export function describeDependents(dependents: readonly Entry[]): string {
  const titles = dependents.map(({ title }) => `'${excerpt(plainTitle(title))}'`).reverse();
  return `${listed(titles, "and")} ${titles.length > 1 ? "build" : "builds"} on this entry, and would go too.`;
}

function undoTarget(campaign: Campaign, id?: string): { entry?: Entry; amendment?: Amended } {
  const { journal } = campaign;
  const latest = journal.latest?.entry;
  const amendment = historyOf(campaign)
    .amendments.filter((each) => (id ? each.id === id : latest && inOrder(latest, each.after) <= 0))
    .filter((each) => journal.copiesOf(each.id).length > 0)
    .at(-1);
  const wanted = id ?? amendment?.id;
  return { entry: wanted ? journal.copiesOf(wanted)[0]?.entry : latest, amendment };
}

async function undoingOf(campaigns: Campaigns, campaign: Campaign, id?: string): Promise<Undoing> {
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
    const over = linesOfEntry(
      findEntry(await campaigns.readNote(onlyCopy(campaign, entry.id).path), entry.id),
    );
    const amended = rewrite.over.map((line) => relinked(campaign, line));
    theirs.push(...over.filter((line) => !isBlank(line) && !amended.includes(relinked(campaign, line))));
    revision.rewrite = { ...rewrite, over };
  }
  for (const copy of remove.flatMap((each) => campaign.journal.copiesOf(each))) {
    const found = findEntry(await campaigns.readNote(copy.path), copy.entry.id);
    texts.add(linesOfEntry(found).join());
    theirs.push(...(await theirsIn(campaign, copy.entry, found)));
  }
  return {
    label: undoLabel(campaign, id) ?? "",
    paths: campaign.journal.copiesOf(entry.id).map(({ path }) => path),
    theirs,
    dependents,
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
  const { dependents, endings } = await knockOnOf({ ...snapshot, entries }, entry, rewrite.entry.changes);
  const isStanding = ({ id }: Entry): boolean => !restore.some((each) => each.entry.id === id);
  return {
    dependents: dependents.filter(isStanding),
    endings: endings.filter((each) => isStanding(each.entry)),
  };
}

/** The fingerprints nearly always settle it, so most undos need no replay. */
async function theirsIn(campaign: Campaign, entry: Entry, found: Found): Promise<string[]> {
  const { theirs } = ownershipOf(found);
  const recording = theirs.length > 0 && recordingIn(campaign, entry);
  if (!recording) return theirs;
  const original = await originalOf(campaign, entry, found, recording).catch(asRefusal);
  return original instanceof Refusal ? theirs : original.theirs;
}

async function takeBack(campaigns: Campaigns, campaign: Campaign, undoing: Undoing): Promise<void> {
  const { label, revision, amendment, texts } = undoing;
  const history = historyOf(campaign);
  const snapshot = await campaign.snapshot();
  const ids = [...(revision.remove ?? []), amendment?.id ?? ""];
  const entries = ids.flatMap((id) => campaign.journal.copiesOf(id)[0]?.entry ?? []);
  if (entries.length === 0) throw new Refusal("That entry is no longer in the campaign.");
  const overdrafts = overdraftsBy(snapshot, entries);
  const back = await revise(campaigns, campaign, revision, texts);
  const digest = digestOf((await campaign.snapshot()).entries);
  history.amendments = history.amendments.filter((each) => each !== amendment);
  history.undone.push({ label, back, overdrafts, digest });
}

async function requireRedoable(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  { label, back, overdrafts, digest }: Undone,
): Promise<void> {
  const { campaign } = snapshot;
  const refuse = (why: string): never => {
    throw new Refusal(`'${label}' cannot be redone. ${why}`);
  };
  const { restore = [], rewrite } = back;
  for (const { entry, path } of restore) {
    if (campaign.journal.copiesOf(entry.id).length > 0) throw new Refusal(`'${label}' is already back.`);
    if ((await campaigns.of(path)) !== campaign) refuse("Its note has moved to another campaign.");
  }
  const returning = (rewrite ? [rewrite] : restore).map(({ entry }) => entry);
  if (returning[0] && digestOf(snapshot.entries) !== digest) {
    const present = rewrite && onlyCopy(campaign, rewrite.entry.id).entry;
    const knockOn = present && (await knockOnOf(snapshot, present, rewrite.entry.changes));
    if (knockOn) back.others = await rewritesFor(campaigns, campaign, knockOn);
    const newer = knockOn?.dependents.filter(({ id }) => !back.remove?.includes(id)) ?? [];
    if (newer.length > 0) refuse(describeDependents(newer));
    const obstacle = !rewrite && (await obstacleTo(snapshot, returning[0]));
    if (obstacle) refuse(obstacle);
  }
  const redone = withEntries(snapshot, revised(snapshot, back));
  const [short] = overdraftsBy(redone, returning).filter((each) => !overdrafts.includes(each));
  if (short) refuse(`It would leave ${short}.`);
}

/** The campaign's entries as a revision would leave them. */
function revised({ entries }: CampaignSnapshot, revision: Revision): LocatedEntry[] {
  const { restore = [], rewrite, others = [], remove = [] } = revision;
  const rewrites = [...others, ...(rewrite ? [rewrite] : [])].map(({ entry }) => ({ entry, path: "" }));
  const added = new Map([...restore, ...rewrites].map((each) => [each.entry.id, each]));
  const kept = entries.filter(({ entry }) => !added.has(entry.id) && !remove.includes(entry.id));
  return added.size > 0 ? [...kept, ...added.values()].sort((a, b) => inOrder(a.entry, b.entry)) : kept;
}

function digestOf(entries: readonly LocatedEntry[]): number {
  return entries.reduce((sum, { entry }) => (sum + entry.digest + entry.stamp) % 2 ** 32, 0);
}
