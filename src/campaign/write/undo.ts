import { Refusal } from "../../core/text/refusal";
import { findEntry, removal, repadded } from "../../markdown/entries/edit-entry";
import { contentOf } from "../../markdown/entries/find-entries";
import { insertion } from "../../markdown/insertion";
import type { Splice } from "../../markdown/lines";
import type { Campaigns } from "../campaigns";
import { readable } from "./record";
import type { Campaign } from "../state/campaign";

/** What an undo would remove. */
export interface Undoing {
  id: string;
  title: string;
  /** One for each copy of the entry. */
  paths: string[];
  /** Lines in the callout that the user added or changed. */
  theirs: string[];
  isFromThisDevice: boolean;
}

/** Enough to put an entry back where it was. */
export interface Undone {
  id: string;
  title: string;
  path: string;
  removed: string;
  from: number;
  textBefore: string;
  textAfter: string;
  /** The entry at the top level, for when its old place is gone. */
  lines: string[];
}

const CONTEXT = 2000;

/** The latest entry, unless an id is given. */
export function planUndo(campaigns: Campaigns, campaign: Campaign, id?: string): Promise<Undoing> {
  return campaigns.enqueue(() => undoingOf(campaigns, campaign, id));
}

/** Removes every copy of an entry. Refuses to take any of the user's lines but those in `discard`. */
export function undo(
  campaigns: Campaigns,
  campaign: Campaign,
  { id: wanted, discard = [] }: { id?: string; discard?: readonly string[] | "any" } = {},
): Promise<Undone[]> {
  const requireOurs = (title: string, theirs: readonly string[]): void => {
    const line = discard === "any" ? undefined : theirs.find((each) => !discard.includes(each));
    if (line === undefined) return;
    throw new Refusal(
      `'${title}' holds words that Magic Cast did not write, and undo would discard them: ${line}`,
    );
  };
  return campaigns.enqueue(async () => {
    const { id, title, paths, theirs } = await undoingOf(campaigns, campaign, wanted);
    requireOurs(title, theirs);
    const undone: Undone[] = [];
    for (const path of paths) {
      await campaigns.edit(path, (text) => {
        const found = findEntry(text, id);
        requireOurs(title, found.theirs);
        const splice = removal(found);
        const { callout, note } = found;
        const header = note.lines[callout.first]?.slice(callout.prefix.length) ?? "";
        undone.unshift({
          id,
          title,
          path,
          from: splice.from,
          removed: text.slice(splice.from, splice.to),
          textBefore: text.slice(Math.max(0, splice.from - CONTEXT), splice.from),
          textAfter: text.slice(splice.to, splice.to + CONTEXT),
          lines: [header, ...contentOf(callout, note.lines).map((line) => `> ${line}`.trimEnd())],
        });
        return splice;
      });
    }
    return undone;
  });
}

/** To the byte if the note is as undo left it around that place, and otherwise at its end. */
export function redo(campaigns: Campaigns, undone: readonly Undone[]): Promise<void> {
  return campaigns.enqueue(async () => {
    const [first] = undone;
    const campaign = await campaigns.of(first?.path);
    await campaign.snapshot();
    if (first && campaign.journal.copiesOf(first.id).length > 0)
      throw new Refusal(`'${first.title}' is already back.`);
    for (const each of undone) {
      await campaigns.edit(each.path, (text) => readable(campaigns, text, restoration(text, each), each.id));
    }
  });
}

function restoration(text: string, undone: Undone): Splice {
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

async function undoingOf(campaigns: Campaigns, campaign: Campaign, wanted?: string): Promise<Undoing> {
  await campaign.snapshot();
  const id = wanted ?? campaign.journal.latest?.entry.id;
  if (id === undefined) throw new Refusal("There is no entry to undo.");
  const copies = campaign.journal.copiesOf(id);
  if (!copies[0]) throw new Refusal("That entry is no longer in the campaign.");
  const paths = copies.map(({ path }) => path);
  const theirs: string[] = [];
  for (const path of new Set(paths)) theirs.push(...findEntry(await campaigns.readNote(path), id).theirs);
  return {
    id,
    title: copies[0].entry.title,
    paths,
    theirs,
    isFromThisDevice: campaigns.isFromThisDevice(id),
  };
}
