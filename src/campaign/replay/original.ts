import { hasLeft } from "../../core/engine/actions/visitors";
import type { Fields } from "../../core/engine/fields";
import { changesOf } from "../../core/engine/report";
import { inOrder, Ledger } from "../../core/ledger/ledger";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { linesOfEntry, type FoundEntry } from "../../markdown/entries/edit-entry";
import { outcomeWord } from "../../markdown/entries/header";
import { isPhenomenonHidden } from "../../markdown/entries/hidden-phenomena";
import type { Facts } from "../../markdown/entries/memo";
import { withoutMergeMarks } from "../../markdown/entries/merge-marks";
import { isRetold, ownershipOf, type Ownership } from "../../markdown/entries/own-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import { writeEntry } from "../../markdown/entries/write-entry";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import { earlierFacts, factsBehind, rewinder, withHouseRules, type Play } from "./facts";
import { replay, type Replay } from "./play";
import type { Recording } from "./recorded";
import { spellPrint } from "./prints";

/** An entry as it stands, beside what its request gives when it is played again unchanged. */
export interface Original extends Ownership {
  /** Absent if the request is refused by now, as when its table has been deleted. */
  replay?: Replay;
  /** Whether the replay comes out as the entry did, so that an amendment changes only what was asked. */
  isFaithful: boolean;
  /** Whether it does so but for what a table or a spell's note now says. */
  hasSameWorking: boolean;
  /** Absent if it has no phenomenon. */
  isPhenomenonHidden?: boolean;
  /** The campaign just before the entry, with the sheets and rules of that time unless `today` is set. */
  snapshot(request: Fields, today?: boolean): Promise<CampaignSnapshot>;
}

/** The results that a sentence prints: "= 11", "against DC 13", "3rd". */
const RESULTS = /(?:=|against(?: DC)?) [−-]?\d+|\b\d+(?:st|nd|rd|th)\b/g;
const MOST_GUESSES = 400;

export async function originalOf(
  campaign: Campaign,
  entry: Entry,
  found: FoundEntry,
  { request, answers, facts }: Recording,
): Promise<Original> {
  const now = await campaign.snapshot(request);
  const before = withEntries(now, entriesBefore(now, entry));
  const play: Play = (snapshot) => replay(snapshot, request, answers)?.draft.report;

  const on = (known: Facts): Original => {
    const rewind = rewinder(before, request, known, play);
    const replayed = replay(rewind(before), request, answers);
    const lines = replayed ? writeEntry({ ...replayed.draft, id: entry.id }).map(withoutMergeMarks) : [];
    const report = replayed?.draft.report;
    const own = ownershipOf(found, report && { lines, changes: changesOf(report) });
    const results = new Set(lines.join("\n").match(RESULTS));
    // The facts keep neither a table nor a spell from the vault, which the GM may have reworded since.
    const rollsOnNote =
      facts && replayed?.exchanges.some(({ question }) => now.config.tables.isFromNote(question.id));
    const isReworded =
      (rollsOnNote && isRetold(found, lines)) ||
      (found.memo?.spell && found.memo.spell !== spellPrint(report));
    const hasSameWorking =
      (!found.memo?.system || found.memo.system === replayed?.draft.memo.system) &&
      outcomeWord(report?.outcome ?? "") === entry.outcome &&
      own.changes.every(({ written, change }) => written ?? change.kind === "mark") &&
      (own.prose.join("\n").match(RESULTS) ?? []).every((result) => results.has(result));
    return {
      ...own,
      replay: replayed,
      isFaithful: hasSameWorking && !isReworded,
      hasSameWorking,
      isPhenomenonHidden: isPhenomenonHidden(linesOfEntry(found)),
      async snapshot(asked, today) {
        const snapshot = asOf(await campaign.snapshot(asked), before);
        return today ? snapshot : rewind(snapshot);
      },
    };
  };
  if (facts) return on(await withHouseRules(facts, request, now));

  // An entry of release 1 keeps no facts, but prints its arithmetic. Any sheet that reproduces it will do.
  const present = factsBehind(before, request, play);
  const original = on(present);
  if (original.isFaithful) return original;
  let guesses = 0;
  for (const earlier of earlierFacts(present)) {
    if (++guesses > MOST_GUESSES) break;
    const guess = orRefusal(() => on(earlier));
    if (!(guess instanceof Refusal) && guess.isFaithful) return guess;
  }
  return original;
}

export function entriesBefore({ entries }: CampaignSnapshot, entry: Entry): LocatedEntry[] {
  return entries.filter((located) => inOrder(located.entry, entry) < 0);
}

/** The campaign as it would be with just these entries. */
export function withEntries(snapshot: CampaignSnapshot, entries: readonly LocatedEntry[]): CampaignSnapshot {
  const ledger = new Ledger(snapshot.ledger.calendar, snapshot.ledger.identify);
  for (const { entry } of entries) ledger.apply(entry);
  return asOf(snapshot, { ledger, entries });
}

/** A snapshot with another ledger, and with only those casters in the scene whom that ledger has there. */
export function asOf(
  snapshot: CampaignSnapshot,
  { ledger, entries }: Pick<CampaignSnapshot, "ledger" | "entries">,
): CampaignSnapshot {
  const named = new Set(ledger.accounts.map(({ subject }) => ledger.identify(subject)));
  const everyone = [...snapshot.casters, ...snapshot.absent].filter(
    (caster) => named.has(ledger.identify(caster)) || snapshot.isInParty(caster),
  );
  return {
    ...snapshot,
    ledger,
    entries,
    casters: everyone.filter((caster) => !hasLeft(caster, ledger)),
    absent: everyone.filter((caster) => hasLeft(caster, ledger)),
  };
}
