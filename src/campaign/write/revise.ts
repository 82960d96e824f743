import { inOrder } from "../../core/ledger/ledger";
import { Refusal } from "../../core/text/refusal";
import {
  findEntry,
  linesOfEntry,
  removal,
  repadded,
  replacement,
  withChanges,
  type FoundEntry,
} from "../../markdown/entries/edit-entry";
import { readEntries, type Entry } from "../../markdown/entries/read-entries";
import { insertion } from "../../markdown/insertion";
import type { Splice } from "../../markdown/lines";
import type { Campaigns } from "../campaigns";
import type { KnockOn } from "../replay/knock-on";
import { withEntries } from "../replay/original";
import { relinked } from "../replay/recorded";
import { overdraftsBy } from "../replay/retrial";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import { updateCheckpointSecrecy } from "./checkpoint-secrecy";
import { requireReadable } from "./record";

/** Changes to entries that are already written. They are made in this order. */
export interface Revision {
  restore?: Removed[];
  rewrite?: Rewrite;
  /** Later entries that must match it. One that has been edited, copied or removed is left alone. */
  others?: Rewrite[];
  /** Every copy of each is taken out. */
  remove?: string[];
}

interface Rewrite {
  /** The entry as `lines` have it. */
  entry: Entry;
  /** At the top level. */
  lines: string[];
  /** What the note is expected to hold. Anything else there would be lost. */
  over: string[];
}

/** Enough to put an entry back where it was. */
interface Removed extends LocatedEntry {
  removed: string;
  from: number;
  textBefore: string;
  textAfter: string;
  /** The entry at the top level, for when its old place is gone. */
  lines: string[];
}

const CONTEXT = 2000;

/**
 * Makes a revision, and gives the one that takes it back. `expected` holds the lines of each entry to be
 * removed as the GM was asked about them, since they may type in between.
 */
export async function revise(
  campaigns: Campaigns,
  campaign: Campaign,
  { restore = [], rewrite, others = [], remove = [] }: Revision,
  expected?: ReadonlySet<string>,
): Promise<Revision> {
  const back: Revision = {
    restore: [],
    others: [],
    remove: [...new Set(restore.map(({ entry }) => entry.id))].reverse(),
  };
  const copy = rewrite && onlyCopy(campaign, rewrite.entry.id);
  const copies = remove.flatMap((id) => campaign.copiesOf(id));
  for (const each of restore) {
    await campaigns.edit(each.path, (text) => requireReadable(text, restoration(text, each), each.entry.id));
  }
  if (rewrite && copy) back.rewrite = await rewritten(campaigns, campaign, copy, rewrite);
  for (const other of others) {
    const { id } = other.entry;
    const [only, another] = campaign.copiesOf(id);
    if (!only || another || !isAsExpected(campaign, await campaigns.readEntry(only.path, id), other))
      continue;
    back.others?.unshift(await rewritten(campaigns, campaign, only, other));
  }
  for (const located of copies) {
    await campaigns.edit(located.path, (text) => {
      const found = findEntry(text, located.entry.id);
      const lines = linesOfEntry(found);
      if (expected && !expected.has(lines.join())) throw new Refusal(EDITED);
      const splice = removal(found);
      back.restore?.unshift({
        ...located,
        lines,
        from: splice.from,
        removed: text.slice(splice.from, splice.to),
        textBefore: text.slice(Math.max(0, splice.from - CONTEXT), splice.from),
        textAfter: text.slice(splice.to, splice.to + CONTEXT),
      });
      return splice;
    });
  }
  // The amendment is written, so it must reach Undo whatever happens here. What is left is reported.
  if (rewrite) back.others?.unshift(...(await updateCheckpointSecrecy(campaigns, campaign).catch(() => [])));
  return back;
}

/** Gives the rewrite that takes this one back. */
async function rewritten(
  campaigns: Campaigns,
  campaign: Campaign,
  { entry, path }: LocatedEntry,
  rewrite: Rewrite,
): Promise<Rewrite> {
  await campaigns.edit(path, (text) => {
    const found = findEntry(text, entry.id);
    if (!isAsExpected(campaign, found, rewrite)) throw new Refusal(EDITED);
    return requireReadable(text, replacement(found, rewrite.lines), entry.id);
  });
  return { entry, lines: rewrite.over, over: rewrite.lines };
}

function isAsExpected(campaign: Campaign, found: FoundEntry, { over }: Rewrite): boolean {
  return relinked(campaign, linesOfEntry(found).join()) === relinked(campaign, over.join());
}

/** The rewrites that add to later entries what they would have said. */
export async function rewritesFor(
  campaigns: Campaigns,
  campaign: Campaign,
  { additions }: KnockOn,
): Promise<Rewrite[]> {
  const rewrites: Rewrite[] = [];
  for (const { entry, changes, secret } of additions) {
    const over = linesOfEntry(await campaigns.readEntry(campaign.copiesOf(entry.id)[0]!.path, entry.id));
    const lines = withChanges(over, changes, secret);
    rewrites.push({ entry: entryIn(lines), lines, over });
  }
  return rewrites;
}

const EDITED = "That entry has been edited in the meantime, so it is left as it is.";

/** A revision that was kept for later, with the links in its entries following the renames since. */
export function upToDate(campaign: Campaign, revision: Revision): Revision {
  const followed = <Kept extends Rewrite | Removed>(kept: Kept): Kept => {
    const lines = kept.lines.map((line) => relinked(campaign, line));
    return { ...kept, lines, entry: entryIn(lines) };
  };
  return {
    ...revision,
    rewrite: revision.rewrite && followed(revision.rewrite),
    others: revision.others?.map(followed),
    restore: revision.restore?.map((each) => ({
      ...followed(each),
      removed: relinked(campaign, each.removed),
    })),
  };
}

export function entryIn(lines: readonly string[]): Entry {
  const [entry] = readEntries(lines.join("\n")).entries;
  if (!entry) throw new Refusal("The entry would no longer be read as one.");
  return entry;
}

/** An entry can be rewritten only while there is one of it. */
export function onlyCopy(campaign: Campaign, id: string): LocatedEntry {
  const [copy, other] = campaign.copiesOf(id);
  if (!copy) throw new Refusal("That entry is no longer in the campaign.");
  if (other)
    throw new Refusal(
      `This entry is in both ${copy.path} and ${other.path}. Delete one copy, then amend it.`,
    );
  return copy;
}

/** Puts an entry back exactly where it was if the text around it is unchanged, and otherwise at the note's end. */
function restoration(text: string, undone: Removed): Splice {
  const { removed, textBefore, textAfter, lines } = undone;
  const around = textBefore + textAfter;
  const isUnmoved = text.startsWith(around, undone.from - textBefore.length);
  const at = isUnmoved ? undone.from - textBefore.length : text.indexOf(around);
  // Short context means that it reached the note's edge, and must do so again.
  const isSamePlace =
    at >= 0 &&
    (isUnmoved || at === text.lastIndexOf(around)) &&
    (textBefore.length === CONTEXT || at === 0) &&
    (textAfter.length === CONTEXT || at + around.length === text.length);
  const from = at + textBefore.length;
  if (isSamePlace) return { from, to: from, insert: removed };
  return insertion(text, { after: "end" }, (pad) => repadded(lines, pad));
}

/** A sentence for each count that these entries would leave below zero after a revision, but for those `known`. */
export function overdraftsAfter(
  snapshot: CampaignSnapshot,
  revision: Revision,
  entries: readonly Entry[],
  known: readonly string[],
): string[] {
  return overdraftsBy(withEntries(snapshot, revised(snapshot, revision)), entries)
    .filter((short) => !known.includes(short))
    .map((short) => `It would leave ${short}.`);
}

/** The campaign's entries as a revision would leave them. */
export function revised({ entries }: CampaignSnapshot, revision: Revision): LocatedEntry[] {
  const { restore = [], rewrite, others = [], remove = [] } = revision;
  const rewrites = [...others, ...(rewrite ? [rewrite] : [])].map(({ entry }) => ({ entry, path: "" }));
  const added = new Map([...restore, ...rewrites].map((each) => [each.entry.id, each]));
  const kept = entries.filter(({ entry }) => !added.has(entry.id) && !remove.includes(entry.id));
  return added.size > 0 ? [...kept, ...added.values()].sort((a, b) => inOrder(a.entry, b.entry)) : kept;
}
