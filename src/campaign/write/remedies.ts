import { subjectOf, type Subject } from "../../core/ledger/changes";
import { noteName } from "../../core/text/links";
import { Refusal } from "../../core/text/refusal";
import { repair } from "../../markdown/entries/edit-entry";
import { relink } from "../../markdown/entries/relink";
import type { Campaigns } from "../campaigns";
import type { Problem } from "../problem";
import { sinceCheckpoint } from "../state/checkpoints";
import { quotedName } from "../state/quoted-creatures";

/** Stamps an entry that was typed by hand, gives one back its tag, or moves a late one past the checkpoint. */
export function remedy(campaigns: Campaigns, { path = "", line = 1, remedy: kind }: Problem): Promise<void> {
  return campaigns.enqueue(async () => {
    const campaign = await campaigns.of(path);
    const { entries } = await campaign.snapshot();
    const id = campaigns.nextId(campaign);
    if (kind !== "restamp") return void (await campaigns.edit(path, (text) => repair(text, line - 1, id)));

    const gone = new Refusal(`There is no longer an entry on line ${line}.`);
    const old = campaigns.noteCache.entriesByPath.get(path)?.entries.find((each) => each.line === line - 1);
    if (!old || sinceCheckpoint(entries).some(({ entry }) => entry.id === old.id)) throw gone;
    for (const copy of campaign.copiesOf(old.id)) {
      await campaigns.edit(copy.path, (text) => {
        const from = text.indexOf(`-${old.id}`) + 1;
        if (from === 0) throw gone;
        return { from, to: from + old.id.length, insert: id };
      });
    }
  });
}

/** Makes the entries that name `subject` link to this note. With no note, they keep the name and lose their link. */
export function giveEntries(
  campaigns: Campaigns,
  path: string,
  subject: Subject,
  note?: string,
  number?: string,
  creature?: string,
): Promise<void> {
  return campaigns.enqueue(async () => {
    const campaign = await campaigns.of(path);
    const { entries } = await campaign.snapshot();
    const link = note && campaigns.linkTo(note);
    const name =
      link && creature ? quotedName({ creature, note: link, number }) : number && `${link} ${number}`;
    const owner: Subject = name
      ? { kind: "caster", name }
      : { kind: "caster", name: note ? noteName(note) : subject.name, link };
    const theirs = entries.filter(({ entry }) =>
      entry.changes.some((change) => subjectOf(change)?.name === subject.name),
    );
    const ids = new Set(theirs.map(({ entry }) => entry.id));
    for (const each of campaign.journal.notesHolding(ids)) {
      await campaigns.edit(each, (text) => relink(text, ids, subject, owner));
    }
  });
}
