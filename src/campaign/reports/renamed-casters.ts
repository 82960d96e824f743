import type { Caster } from "../../core/engine/game";
import { nameOrLink } from "../../core/engine/keys";
import { isNpc } from "../../core/engine/npc";
import { factFor } from "../../core/engine/reading";
import { shownName } from "../../core/engine/shown-name";
import { COMPONENT, type Subject } from "../../core/ledger/changes";
import { noteName, parseLink, unlink, withoutExtension } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { casterLinkIn } from "../../markdown/entries/header";
import { readMemo, type Facts } from "../../markdown/entries/memo";
import type { Problem } from "../problem";
import { isSheetBehind } from "../replay/facts";
import type { CampaignSnapshot } from "../state/campaign";
import { entriesAskingFor } from "../state/entries-by-name";
import { numberedCreatureIn } from "../state/numbered-creatures";
import { quotedCreaturesIn, quotedName } from "../state/quoted-creatures";

/** The note that a name used to mean: we saw it renamed, or an entry that asked for the name now links there. */
export function renamedTo(nameOrTarget: string, snapshot: CampaignSnapshot): string | undefined {
  const { campaign } = snapshot;
  const { index } = campaign.noteCache;
  const name = noteName(nameOrTarget);
  const isIt = (other: string): boolean => foldName(noteName(other)) === foldName(name);
  const seen = campaign.noteCache.renamedTo(name, campaign.path);
  if (seen) return seen;
  for (const entry of entriesAskingFor(name, snapshot)) {
    const link = casterLinkIn(entry.title);
    if (!link || !entry.memo?.includes(name) || !isIt(unlink(readMemo(entry.memo)?.request?.caster ?? "")))
      continue;
    const path = index.resolve(parseLink(link)?.target ?? "", campaign.path, "caster");
    if (path) return path;
  }
  return undefined;
}

/** A creature that has lost the note of its kind, or has been given another's. */
export function kindProblem(subject: Subject, snapshot: CampaignSnapshot): Problem | undefined {
  const problem = quotedCreaturesIn(subject.name).length > 0 ? lostStatBlock(subject, snapshot) : undefined;
  if (problem || snapshot.config.casters.isQuoted(subject.name)) return problem;
  return lostKind(subject, snapshot) ?? changedKind(subject, snapshot);
}

/** Nothing follows a rename of the note Ambush for "Shaman (Ambush)" either. */
function lostStatBlock(subject: Subject, snapshot: CampaignSnapshot): Problem | undefined {
  const { config, campaign } = snapshot;
  const now = config.casters.noteOf(subject.name);
  const readings = quotedCreaturesIn(subject.name);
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
function hasSpent(subject: Subject, { ledger }: CampaignSnapshot): boolean {
  return ledger
    .account(subject)
    .restated()
    .some((change) => change.kind === "adjust" && change.counter.noun !== COMPONENT && change.by < 0);
}

/** Entries name "Mage 2" with no link, so nothing follows when the note Mage is renamed. */
function lostKind(subject: Subject, snapshot: CampaignSnapshot): Problem | undefined {
  const kind = numberedCreatureIn(subject.name)?.kind;
  if (!kind || snapshot.config.casters.pathOf(kind)) return undefined;
  const [was, now] = [unlink(kind), renamedTo(unlink(kind), snapshot) ?? kindByFacts(subject, snapshot)];
  if (now) {
    const fate = snapshot.config.casters.noteOf(subject.name)
      ? "will lose their sheet at a restart"
      : "have no sheet";
    const message = `${was} is now ${noteName(now)}, so the entries of ${subject.name} ${fate}.`;
    return { message, owners: ownersAmong([now], subject, snapshot) };
  }
  const message = `${subject.name} has no sheet, since no note is called ${was}. If it was renamed, give it the alias ${was}.`;
  return hasSpent(subject, snapshot) ? { message } : undefined;
}

/** "Mage 2" may have been picked by a note's alias, before another bestiary brought a note of that name. */
function changedKind(subject: Subject, snapshot: CampaignSnapshot): Problem | undefined {
  const kind = numberedCreatureIn(subject.name)?.kind;
  const now = snapshot.config.casters.noteOf(subject.name);
  if (!kind || !now) return undefined;
  const played = [...snapshot.casters, ...snapshot.absent]
    .filter((caster) => foldName(shownName(caster)) === foldName(unlink(kind)))
    .flatMap((caster) => snapshot.sheetPath(caster) ?? []);
  if (played.length === 0 || played.includes(now)) return takenByNamesake(subject, now, snapshot);
  const message = `${subject.name} has the sheet ${withoutExtension(now)}, though the ${unlink(kind)} in these entries is ${noteName(played[0]!)}.`;
  return { message, owners: ownersAmong(played, subject, snapshot) };
}

/** Once Mage is renamed, another note of that name would lend "Mage 2" its numbers. */
function takenByNamesake(subject: Subject, now: string, snapshot: CampaignSnapshot): Problem | undefined {
  const was = kindByFacts(subject, snapshot);
  if (!was || was === now) return undefined;
  const message = `${subject.name} has the sheet ${withoutExtension(now)}, though they last cast with the numbers of ${withoutExtension(was)}.`;
  return { message, owners: ownersAmong([was], subject, snapshot) };
}

/** The sheet that fits what their last cast read: their own, or else that of just one creature that has played. */
function kindByFacts({ name }: Subject, snapshot: CampaignSnapshot): string | undefined {
  const facts = lastFactsOf(name, snapshot);
  if (!facts) return undefined;
  const fits = (caster?: Caster): boolean => !!caster && isSheetBehind(facts, caster.sheet);
  if (fits(snapshot.readableCaster(name))) return snapshot.config.casters.noteOf(name);
  const creatures = [...snapshot.casters, ...snapshot.absent].filter((each) => each.link && isNpc(each));
  const [only, other] = creatures.filter(fits);
  return only && !other ? snapshot.sheetPath(only) : undefined;
}

function lastFactsOf(name: string, snapshot: CampaignSnapshot): Facts | undefined {
  for (const entry of [...entriesAskingFor(name, snapshot)].reverse()) {
    if (!entry.title.includes(name)) continue;
    const memo = readMemo(entry.memo);
    const isTheirs = foldName(numberedCreatureIn(memo?.request?.caster ?? "")?.name ?? "") === foldName(name);
    if (isTheirs && memo?.request?.spell) return memo.facts;
  }
  return undefined;
}

/** Offers these notes, with their own number unless another of the new kind has taken it. The two must not become one. */
function ownersAmong(
  notes: string[],
  subject: Subject,
  { ledger, config }: CampaignSnapshot,
): Problem["owners"] {
  const own = numberedCreatureIn(subject.name)!.number;
  const taken = ledger.accounts.flatMap(({ subject: { name } }) => {
    const { kind, number } = numberedCreatureIn(name) ?? {};
    return kind && notes.includes(config.casters.pathOf(kind) ?? "") ? Number(number) : [];
  });
  return { subject, notes, number: taken.includes(Number(own)) ? String(Math.max(...taken) + 1) : own };
}
