import { Notice } from "obsidian";
import { resolve } from "../campaign/replay/play";
import { actionIn, planIn } from "../campaign/state/plan";
import type { Destination } from "../campaign/write/destination";
import type { Recorded, WriteJob } from "../campaign/write/record";
import type { CampaignSnapshot } from "../campaign/state/campaign";
import { saveToSheet } from "../campaign/write/set-up";
import { seededRoller } from "../core/dice/seeded";
import type { Fields } from "../core/engine/fields";
import type { Plan } from "../core/engine/game";
import { CASTER, casterOf, FORCE, SEED } from "../core/engine/keys";
import { isPlayedByGm } from "../core/engine/actions/visitors";
import { gameFor, keysOf } from "../core/engine/plan/find-action";
import { overruling } from "../core/engine/plan/overruling";
import type { Report } from "../core/engine/report";
import { withShownName } from "../core/engine/shown-name";
import { recalled, rollingWith, type Answerer } from "../core/procedure/run";
import { withoutExtension } from "../core/text/links";
import { Missing, orRefusal, Refusal } from "../core/text/refusal";
import { plainTitle } from "../markdown/entries/header";
import { titleOf, writeTrial } from "../markdown/entries/write-entry";
import type { DiceMode } from "../obsidian/preferences";
import { destinationFor } from "./checkpoint";
import type { UiContext } from "./context";
import { askMissing } from "./dialogs/ask-missing";
import { confirm } from "./dialogs/confirm";
import { askQuestions } from "./dialogs/ask-questions";
import { diceModeFor } from "./dice/dice-mode";
import { writeResult } from "./write-result";

interface RolledRequest {
  request: Fields;
  report: Report;
  /** Gives the same answers again. */
  answerer: Answerer;
}

/** As `performNow`, after every earlier tap. */
export function perform(ui: UiContext, asked: WriteJob, dice?: DiceMode): Promise<Recorded | undefined> {
  return ui.taps.inTurn(() => performNow(ui, asked, dice));
}

/** Runs a tap's work after every earlier tap, with the session's end as it was at the tap. */
export function inSession<Result>(
  ui: UiContext,
  work: (to: Destination) => Promise<Result>,
): Promise<Result> {
  const to = ui.campaigns.sessionEnd();
  return ui.taps.inTurn(() => to.then(work));
}

/** Every way of casting ends here: ask what is missing, warn, roll, then write once. Cancelling writes nothing. */
export async function performNow(
  ui: UiContext,
  asked: WriteJob,
  dice?: DiceMode,
): Promise<Recorded | undefined> {
  await ui.campaigns.readUnindexed();
  const snapshot = await ui.campaigns.snapshot(asked.path, asked.request);
  const job = { ...asked, ...destinationFor(ui, asked.action ?? actionIn(snapshot, asked.request), asked) };
  const played = await play(ui, job, dice);
  if (!played) return undefined;
  // An entry under a block or the cursor is where the GM is looking already.
  const follow = job.spot.after === "end" ? ui.entryFollower.prepare(job.path) : undefined;
  const recorded = await writeResult(ui, { ...job, request: played.request }, played.report, played.answerer);
  if (recorded?.id) follow?.();
  else if (recorded) new Notice(`${plainTitle(titleOf(recorded.report))} (left out of the note)`);
  return recorded;
}

/** The result as Markdown, with nothing written and no warning in the way. */
export async function tryOut(
  ui: UiContext,
  request: Fields,
  path: string | undefined,
  action?: WriteJob["action"],
): Promise<string | undefined> {
  const job = { request: request.with({ [FORCE.key]: "yes" }), path: path ?? "", action };
  const played = await play(ui, job, "plugin", { isTrial: true });
  return played && writeTrial(played.report);
}

async function play(
  ui: UiContext,
  job: Omit<WriteJob, "spot">,
  dice?: DiceMode,
  { isTrial = false } = {},
): Promise<RolledRequest | undefined> {
  const writesTo = isTrial ? undefined : job.path;
  let request: Fields | undefined = job.request;
  while (request) {
    const asked: Fields = request;
    const snapshot = await ui.campaigns.snapshot(job.path, asked);
    const plan = orRefusal(() => planIn(snapshot, asked, job.action));
    if (plan instanceof Missing) request = await askForMissing(ui, snapshot, asked, plan, writesTo);
    else if (plan instanceof Refusal) throw plan;
    else if (plan.warnings?.length && !asked.get(FORCE)) request = await overrule(ui, plan, asked, writesTo);
    else return roll(ui, plan, asked, snapshot, { dice, writesTo });
  }
  return undefined;
}

async function roll(
  ui: UiContext,
  plan: Plan,
  request: Fields,
  snapshot: CampaignSnapshot,
  { dice, writesTo }: { dice?: DiceMode; writesTo?: string },
): Promise<RolledRequest | undefined> {
  const caster = casterOf(request, snapshot);
  const mode = dice ?? diceModeFor(ui, snapshot, caster);
  const title = withShownName(plan.summary, caster);
  const sheet = caster && snapshot.sheetPath(caster);
  const roller = seededRoller(request.get(SEED) ?? ui.campaigns.newSeed());
  const answers = await askQuestions(ui, plan, mode, roller, { title, writesTo });
  if (!answers) return undefined;
  // The plan is made afresh at the write, and may by then ask for a die that nobody has rolled.
  const answerer = recalled(answers, rollingWith(roller));
  // A sync may rename their note while the dice are asked for, and the old name would then have no sheet.
  const renamed = sheet && ui.campaigns.currentPath(sheet);
  const moved = renamed && renamed !== sheet ? { [CASTER.key]: `[[${withoutExtension(renamed)}]]` } : {};
  return { request: request.with(moved), answerer, report: resolve(plan, request, answerer).report };
}

async function askForMissing(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  request: Fields,
  missing: Missing,
  writesTo?: string,
): Promise<Fields | undefined> {
  const action = actionIn(snapshot, request);
  const input = keysOf(action).find(({ key }) => key === missing.key);
  if (!input || request.has(input.key)) throw missing;
  const caster = casterOf(request, snapshot);
  // A monster's note is never written to.
  const mayBeSaved = caster && (snapshot.isInParty(caster) || !isPlayedByGm(caster, snapshot, request));
  const property = writesTo !== undefined && mayBeSaved ? missing.property : undefined;
  const answer = await askMissing(
    ui,
    {
      missing,
      input,
      action,
      snapshot,
      request,
      saveFor: property && caster?.name,
    },
    writesTo,
  );
  if (answer?.save && caster && property) {
    const game = gameFor(request, snapshot, snapshot.games);
    await saveToSheet(ui.campaigns, snapshot, caster, { key: property, text: answer.text, game });
  }
  return answer && request.with({ [input.key]: answer.text });
}

async function overrule(
  ui: UiContext,
  { summary, warnings = [], offers = [] }: Plan,
  request: Fields,
  writesTo?: string,
): Promise<Fields | undefined> {
  const ways = [...offers, { label: overruling(request).label, request: { [FORCE.key]: "yes" } }];
  const way = await confirm(ui, summary, warnings, ways, writesTo);
  return way && request.with(way.request);
}
