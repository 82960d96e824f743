import { additionsFor, withAdditions } from "../../core/engine/addition";
import type { Fields } from "../../core/engine/fields";
import type { Action, Plan } from "../../core/engine/game";
import { FORCE, NOTE, SECRET } from "../../core/engine/keys";
import { overruling } from "../../core/engine/plan/overruling";
import { actionFor, gameFor, planFor } from "../../core/engine/plan/plan-for";
import type { Report } from "../../core/engine/report";
import type { Change } from "../../core/ledger/changes";
import {
  answersOf,
  describeQuestion,
  recalled,
  run,
  type Answerer,
  type Answers,
  type Exchange,
} from "../../core/procedure/run";
import { Missing, orRefusal, Refusal } from "../../core/text/refusal";
import type { Memo } from "../../markdown/entries/memo";
import { readEntries } from "../../markdown/entries/read-entries";
import { writeEntry, writeTrial, type EntryDraft } from "../../markdown/entries/write-entry";
import { insertion } from "../../markdown/insertion";
import { applySplice, shifted, type Splice } from "../../markdown/lines";
import { stretchAround } from "../../markdown/sections";
import type { Campaigns } from "../campaigns";
import { keepingSecrets } from "../players/keep-secrets";
import { factsBehind, type Play } from "../replay/facts";
import { warningOfBrokenTables } from "../state/broken-tables";
import type { CampaignSnapshot } from "../state/campaign";
import { coverageAfter, isCheckpoint } from "../state/checkpoints";
import type { Destination } from "./destination";
import { createNote } from "./set-up";

/** What is to be done, and where its entry goes. */
export interface WriteJob extends Destination {
  request: Fields;
  /** For an action that no request can name. */
  action?: Action;
}

export interface Result {
  /** Empty if the campaign leaves such a cast out of the note. */
  id: string;
  outcome: string;
  markdown: string;
}

export interface Recorded extends Result {
  path: string;
  report: Report;
}

export function actionIn(snapshot: CampaignSnapshot, request: Fields): Action {
  const game = gameFor(request, snapshot, snapshot.games);
  const action = actionFor(request, game);
  const additions = action === game.cast || action.isCast ? additionsFor(request, snapshot) : [];
  return withAdditions(
    action,
    additions.map((addition) => addition.clashingWith?.(game) ?? addition),
  );
}

/** Rolls nothing and writes nothing. */
export function planIn(snapshot: CampaignSnapshot, request: Fields, action?: Action): Plan {
  if (snapshot.config.fault) throw snapshot.config.fault.elsewhere();
  const game = gameFor(request, snapshot, snapshot.games);
  const chosen = action ?? warningOfBrokenTables(actionIn(snapshot, request), game, snapshot.config.tables);
  return keepingSecrets((world) => planFor(chosen, request, world), snapshot, request);
}

/** As `planIn`, where nobody can be asked: for a script, or to play an entry again. */
export function planUnasked(snapshot: CampaignSnapshot, request: Fields, action?: Action): Plan {
  const plan = orRefusal(() => planIn(snapshot, request, action));
  if (plan instanceof Missing && plan.fallback) return planIn(snapshot, request.with(plan.fallback), action);
  if (plan instanceof Refusal) throw plan;
  return plan;
}

/** A plan played to its end. */
export interface Replay {
  draft: Omit<EntryDraft, "id">;
  exchanges: Exchange[];
  warnings: readonly string[];
}

/** Refuses if there is a warning that the GM has not overruled, or an open question. */
export function resolve(plan: Plan, request: Fields, answerer: Answerer): Omit<EntryDraft, "id"> {
  return draftOf(plan, request, answerer).draft;
}

export function draftOf(plan: Plan, request: Fields, answerer: Answerer, force = request.get(FORCE)): Replay {
  const { warnings = [] } = plan;
  if (warnings.length > 0 && !force) throw new Refusal(`${warnings.join(" ")} ${overruling(request).advice}`);
  const played = run(plan.resolve(), answerer);
  if (played.open) throw new Refusal(`This needs an answer: ${describeQuestion(played.open)}`);
  const { result: report, exchanges } = played;
  const answers = exchanges.length > 0 ? answersOf(exchanges) : undefined;
  const assumed = Object.entries(plan.assumed ?? {}).filter(([key]) => !request.has(key));
  const asked = request.with(Object.fromEntries(assumed));
  const memo = { request: asked.all.length > 0 ? asked.values : undefined, answers };
  return {
    draft: { report, secret: report.secret ?? request.get(SECRET) ?? false, memo },
    exchanges,
    warnings,
  };
}

/** Plays a request with fixed answers, whatever its warnings. Gives nothing if it is refused, or asks for more. */
export function replay(
  snapshot: CampaignSnapshot,
  request: Fields,
  answers: Answers = {},
): Replay | undefined {
  const answerer = recalled(answers, () => undefined);
  const played = orRefusal(() => draftOf(planUnasked(snapshot, request), request, answerer, true));
  return played instanceof Refusal ? undefined : played;
}

/** A draft's comment, with the properties that an amendment will need in order to play it again. */
export function withFacts(memo: Memo, snapshot: CampaignSnapshot, request: Fields): Memo {
  const play: Play = (world) => replay(world, request, memo.answers)?.draft.report;
  return memo.request ? { ...memo, facts: factsBehind(snapshot, request, play) } : memo;
}

/** Plans afresh when its turn comes, so that costs are checked against the latest state, and writes once. */
export function record(campaigns: Campaigns, job: WriteJob, answerer: Answerer): Promise<Recorded> {
  return campaigns.enqueue(async () => {
    const { request, action, spot } = job;
    const campaign = await campaigns.of(job.path);
    const snapshot = await campaign.snapshot(request);
    const played = resolve(planUnasked(snapshot, request, action), request, answerer);
    const { report } = played;
    if (isLeftOut(report, request, snapshot))
      return { id: "", outcome: report.outcome, markdown: writeTrial(report), path: job.path, report };
    const memo = withFacts(played.memo, snapshot, request);
    if (isCheckpoint(report)) memo.checkpoint = coverageAfter(campaign.path, snapshot.entries);
    const draft = { ...played, memo, id: campaigns.nextId(campaign) };
    if (job.newNote && !campaigns.hasNote(job.path)) await createNote(campaigns, job.path, "", job.newNote);
    let lines: string[] = [];
    const path = await campaigns.edit(job.path, (text) => {
      const splice = insertion(text, spot, (pad) => {
        return (lines = writeEntry({
          ...draft,
          memo: { ...draft.memo, pad: pad === "10" ? undefined : pad },
        }));
      });
      return readable(text, splice, draft.id);
    });
    return {
      id: draft.id,
      outcome: draft.report.outcome,
      markdown: lines.join("\n"),
      path,
      report: draft.report,
    };
  });
}

/** An entry that changes something, or holds a remark or a phenomenon, is always written. */
function isLeftOut(report: Report, request: Fields, { ledger }: CampaignSnapshot): boolean {
  const isKnown = (change: Change): boolean =>
    change.kind === "mark" && ledger.account(change.subject).isMarked(change.item, change.mark) === change.on;
  return (
    !!report.routine && !request.has(NOTE.key) && !report.asides?.length && report.changes.every(isKnown)
  );
}

/** The last guard before a write: an entry that would not be read back is not written. */
export function readable(text: string, splice: Splice, id: string): Splice {
  const around = stretchAround(text, splice.from, splice.to);
  const written = applySplice(around.text, shifted(splice, -around.offset));
  if (readEntries(written).entries.some((entry) => entry.id === id)) return splice;
  throw new Refusal("The entry would land inside a comment, a fence or HTML that is never closed.");
}
