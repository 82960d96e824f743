import { Fields } from "../../core/engine/fields";
import { FORCE, SECRET } from "../../core/engine/keys";
import { checked, type Answerer, type Answers } from "../../core/procedure/run";
import { foldKey } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { listed } from "../../core/text/words";
import { writeChange } from "../../markdown/entries/change-lines";
import { linesOfEntry, withSecrecy, type FoundEntry } from "../../markdown/entries/edit-entry";
import type { Entry } from "../../markdown/entries/read-entries";
import { writeEntry } from "../../markdown/entries/write-entry";
import type { Campaigns } from "../campaigns";
import { BEFORE_CHECKPOINT, isBeforeCheckpoint, overdraftsBy } from "../replay/retrial";
import { withCorrections } from "../replay/corrections";
import { describeDependents, knockOnOf, type KnockOn } from "../replay/knock-on";
import { originalOf, type Original } from "../replay/original";
import { draftOf, withFacts } from "../replay/play";
import { recordingIn, remembered, spareAfter, spareKey, type Recording } from "../replay/recorded";
import type { Campaign } from "../state/campaign";
import { isOnlyRecord } from "../state/checkpoints";
import { planUnasked } from "../state/plan";
import { historyOf } from "./history";
import type { Result } from "./record";
import { entryIn, onlyCopy, overdraftsAfter, revise, rewritesFor } from "./revise";

export interface AmendJob {
  id: string;
  /** The whole request as it should be, or a function of the present one. */
  request: Fields | ((present: Fields) => Fields);
  /** New dice or choices, by the ids of their questions. */
  answers?: Answers;
  /** For questions that the entry has never been asked. */
  answerer?: Answerer;
  /** Replays on today's sheets and rules, for when those were what was wrong. */
  today?: boolean;
  /** Goes ahead in spite of `Doubts`. */
  force?: boolean;
  /** Whether a count that it takes below zero is among them. A script is never stopped by one. */
  doubtsOverdrafts?: boolean;
  /** The id of a later entry that brings it about. While that one is held back from the players, so is this. */
  cause?: string;
}

/** An amendment that would do more, or less, than the GM may think. They can overrule it. */
export class Doubts extends Refusal {
  constructor(readonly doubts: readonly string[]) {
    super(`${doubts.join(" ")} To amend anyway, add 'force: yes'.`);
  }
}

export const UNFAITHFUL =
  "Played again unchanged, this entry does not come out as it is written: a sheet, a table, an earlier entry or the plugin has changed since.";

/** An entry, with all that amending it starts from. */
interface Amendable {
  entry: Entry;
  found: FoundEntry;
  path: string;
  recording?: Recording;
}

export async function amendable(campaigns: Campaigns, campaign: Campaign, id: string): Promise<Amendable> {
  await campaign.snapshot();
  const { entry, path } = onlyCopy(campaign, id);
  const found = await campaigns.readEntry(path, id);
  const recording = recordingIn(campaign, entry);
  if (recording) {
    const undone = Object.entries(historyOf(campaign).answers.get(id) ?? {});
    const unused = undone.filter(([key]) => !Object.hasOwn(recording.answers, key.replace(/ \S+$/, "")));
    recording.spare = { ...Object.fromEntries(unused), ...recording.spare };
  }
  return { entry, found, path, recording };
}

/** Plays an entry again with another request or other answers, and rewrites it in place under the same id. */
export function amend(campaigns: Campaigns, campaign: Campaign, job: AmendJob): Promise<Result> {
  return campaigns.enqueue(async () => {
    const { id, answers = {} } = job;
    const { entry, found, recording } = await amendable(campaigns, campaign, id);
    const present = recording?.request ?? Fields.of({ [SECRET.key]: entry.secret ? "yes" : undefined });
    const request = job.request instanceof Fields ? job.request : job.request(present);
    const isSame = Object.entries(answers).every(
      ([key, answer]) => String(answer) === String(recording?.answers[key]),
    );
    // Secrecy is a word in the header, so it needs no replay, and any entry can be hidden or revealed.
    if (isSame && !job.today && comparable(request) === comparable(present)) {
      if (!recording && !request.has(SECRET.key) && !entry.secret) throw noRecord(id);
      const lines = withSecrecy(linesOfEntry(found), request.get(SECRET) ?? false);
      return rewriteEntry(campaigns, campaign, { found, lines });
    }
    if (!recording) throw noRecord(id);
    const snapshot = await campaign.snapshot();
    if (isOnlyRecord(entry, snapshot.entries))
      throw new Refusal(
        "Entries that this checkpoint restates have been archived, so it can only be edited by hand.",
      );

    const original = await originalOf(campaign, entry, found, recording);
    const lines = await amended(campaign, { ...job, request }, recording, original, found);
    const rewrite = { entry: entryIn(lines), lines, over: linesOfEntry(found) };
    const { changes } = rewrite.entry;
    const knockOn = await knockOnOf(snapshot, entry, changes);
    const { dependents } = knockOn;
    const isRecounted = changes.map(writeChange).join() !== entry.changes.map(writeChange).join();
    const doubts = [
      ...(original.isFaithful || job.today ? [] : [UNFAITHFUL]),
      ...(isRecounted && isBeforeCheckpoint(snapshot, entry) ? [BEFORE_CHECKPOINT] : []),
      ...(dependents.length > 0 ? [describeDependents(dependents)] : []),
      ...(job.doubtsOverdrafts && isRecounted
        ? overdraftsAfter(snapshot, { rewrite }, [rewrite.entry], overdraftsBy(snapshot, [entry]))
        : []),
    ];
    if (doubts.length > 0 && !job.force) throw new Doubts(doubts);
    if (job.cause) {
      const before = { entry, lines: rewrite.over };
      historyOf(campaign).reactions.push({ cause: job.cause, before, digest: rewrite.entry.digest });
    }
    return rewriteEntry(campaigns, campaign, { found, lines, knockOn });
  });
}

/** Replaces an entry's lines as an amendment, which Undo can take back. Call it from within the queue. */
export async function rewriteEntry(
  campaigns: Campaigns,
  campaign: Campaign,
  { found, lines, knockOn }: { found: FoundEntry; lines: string[]; knockOn?: KnockOn },
): Promise<Result> {
  const [entry, over] = [entryIn(lines), linesOfEntry(found)];
  const { id, outcome } = entry;
  if (lines.join() !== over.join()) {
    const remove = knockOn?.dependents.map((each) => each.id);
    const others = knockOn && (await rewritesFor(campaigns, campaign, knockOn));
    const after = campaign.latestEntry ?? entry;
    const back = await revise(campaigns, campaign, { rewrite: { entry, lines, over }, others, remove });
    const history = historyOf(campaign);
    history.amendments.push({ id, after, back });
    // An amendment of it that was undone can no longer be redone.
    history.undone = history.undone.filter((each) => each.back.rewrite?.entry.id !== id);
  }
  return { id, outcome, markdown: lines.join("\n") };
}

async function amended(
  campaign: Campaign,
  { id, request, answers = {}, answerer = () => undefined, today }: AmendJob & { request: Fields },
  recording: Recording,
  original: Original,
  found: FoundEntry,
): Promise<string[]> {
  const snapshot = await original.snapshot(request, today);
  const recall = remembered(recording, original.replay?.exchanges, answerer);
  const { draft, exchanges } = draftOf(planUnasked(snapshot, request), request, (question) => {
    const given = answers[question.id];
    return given === undefined ? recall(question) : checked(question, given);
  });
  const ids = [
    ...new Set([...Object.keys(recording.answers), ...exchanges.map(({ question }) => question.id)]),
  ];
  const stray = Object.keys(answers).find((key) => !ids.includes(key));
  if (stray !== undefined)
    throw new Refusal(`This entry has no answer '${stray}'. It has ${listed(ids, "and") || "none"}.`);

  const spare = spareAfter(recording, original.replay?.exchanges ?? [], exchanges);
  const given = exchanges.map(({ question, answer }) => [spareKey(question), answer] as const);
  historyOf(campaign).answers.set(id, { ...spare, ...Object.fromEntries(given) });
  const memo = withFacts(draft, snapshot, request);
  return writeEntry({
    ...draft,
    id,
    report: withCorrections(draft.report, original),
    memo: { ...found.memo, ...memo, spare },
    kept: original.kept,
  });
}

/** A request, less the keys that change nothing about what happened. */
function comparable(request: Fields): string {
  const { values } = request.with({ [SECRET.key]: undefined, [FORCE.key]: undefined });
  const lines = Object.entries(values).map(([key, value]) => `${foldKey(key)}: ${value}`);
  return lines.sort().join("\n");
}

function noRecord(id: string): Refusal {
  return new Refusal(`No entry ${id} with a record of its request was found.`);
}
