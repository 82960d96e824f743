import type { Caster } from "../../core/engine/game";
import { isNpc } from "../../core/engine/npc";
import { shownName } from "../../core/engine/shown-name";
import type { Subject } from "../../core/ledger/changes";
import { noteName, parseLink, unlink, withoutExtension } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { casterLinkIn } from "../../markdown/entries/header";
import { readMemo, type Facts } from "../../markdown/entries/memo";
import type { Problem } from "../problem";
import { isSheetBehind } from "../replay/facts";
import type { CampaignSnapshot } from "../state/campaign";
import { entriesAskingFor } from "../state/entries-by-name";
import { numberedCreatureIn } from "../state/numbered-creatures";
import { hasSpent, lostStatBlock } from "./lost-stat-blocks";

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
  const problem = lostStatBlock(subject, snapshot);
  if (problem || snapshot.config.casters.isQuoted(subject.name)) return problem;
  return lostKind(subject, snapshot) ?? changedKind(subject, snapshot);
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
