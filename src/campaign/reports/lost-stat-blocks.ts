import type { Caster } from "../../core/engine/game";
import { nameOrLink } from "../../core/engine/keys";
import { factFor } from "../../core/engine/reading";
import { COMPONENT, type Subject } from "../../core/ledger/changes";
import { noteName } from "../../core/text/links";
import type { Problem } from "../problem";
import type { CampaignSnapshot } from "../state/campaign";
import { quotedCreaturesIn, quotedName } from "../state/quoted-creatures";

/** Entries name "Shaman (Ambush)" with no link, so nothing follows when the note or the heading is renamed. */
export function lostStatBlock(subject: Subject, snapshot: CampaignSnapshot): Problem | undefined {
  const { config, campaign } = snapshot;
  const readings = quotedCreaturesIn(subject.name);
  if (readings.length === 0) return undefined;
  const now = config.casters.noteOf(subject.name);
  const inNote = readings.find(({ note }) => config.casters.pathOf(`[[${note}]]`));
  if (now) {
    const moved = readings.find(({ note }) => campaign.noteCache.renamedTo(note, campaign.path) === now);
    if (!moved || inNote) return countedTwice(subject, now, snapshot);
    const message = `${moved.note} is now ${noteName(now)}, so the entries of ${subject.name} will lose their sheet at a restart.`;
    return { message, owners: { subject, notes: [now], number: moved.number, creature: moved.creature } };
  }
  const { note, creature, number } = inNote ?? readings.at(-1)!;
  // "Priest (XMM) 2" may be numbered after a note, as "Mage 2" is.
  const holdsAny = config.casters.readingAt(config.casters.pathOf(`[[${note}]]`) ?? "")?.statBlocks().length;
  if (!hasSpent(subject, snapshot) || (number && !holdsAny)) return undefined;
  const why = inNote
    ? `${note} has no stat block called ${creature}.`
    : `no note is called ${note}. If it was renamed, give it the alias ${note}.`;
  return { message: `${subject.name} has no sheet, since ${why}` };
}

/** One link may have led to the note itself, or to its other name, before or since it led to this creature. */
function countedTwice(subject: Subject, path: string, snapshot: CampaignSnapshot): Problem | undefined {
  const { config, ledger, casters, campaign } = snapshot;
  const own = casters.find((each) => ledger.isSame(each, subject));
  const creature = own?.sheet.source ?? "";
  const line = own && lineOfSpells(own);
  if (!line || own.name !== quotedName({ creature, note: campaign.noteCache.index.linkTo(path) }))
    return undefined;
  const isTwin = (each: Caster): boolean =>
    each !== own &&
    config.casters.noteOf(nameOrLink(each)) === path &&
    !!(each.link ?? each.name.endsWith(")")) &&
    lineOfSpells(each) === line;
  const twin = casters.find(isTwin);
  if (!twin) return undefined;
  const message = `${twin.name} and ${own.name} have one stat block and separate counts. If they are one creature, move the entries of ${twin.name}.`;
  return { message, owners: { subject: ledger.account(twin).subject, notes: [path], creature } };
}

function lineOfSpells({ reading }: Caster): number | undefined {
  return factFor(reading?.facts ?? [], "magic-slots", "spells")?.line;
}

/** Only somebody with a sheet has slots or uses to spend. */
export function hasSpent(subject: Subject, { ledger }: CampaignSnapshot): boolean {
  return ledger
    .account(subject)
    .restated()
    .some((change) => change.kind === "adjust" && change.counter.noun !== COMPONENT && change.by < 0);
}
