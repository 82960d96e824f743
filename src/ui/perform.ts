import { actionIn, planIn, resolve, type Order, type Recorded } from "../campaign/write/record";
import type { Scene } from "../campaign/state/campaign";
import { saveToSheet } from "../campaign/write/set-up";
import { seededRoller } from "../core/dice/seeded";
import type { Fields } from "../core/engine/fields";
import type { Plan } from "../core/engine/game";
import { casterOf, FORCE, SEED } from "../core/engine/keys";
import { gameFor, keysOf } from "../core/engine/perform";
import type { Report } from "../core/engine/report";
import { recalled, type Answerer } from "../core/procedure/run";
import { Missing, Refusal } from "../core/text/refusal";
import { writeTrial } from "../markdown/entries/write-entry";
import type { DiceMode } from "../obsidian/preferences";
import type { Desk } from "./context";
import { askMissing } from "./dialogs/ask-missing";
import { confirm } from "./dialogs/confirm";
import { interview } from "./dialogs/ask-questions";
import { orRefusal } from "./hooks";
import { writeResult } from "./write-result";

interface Played {
  request: Fields;
  report: Report;
  /** Gives the same answers again. */
  answerer: Answerer;
}

/** Every way of casting ends here: ask what is missing, warn, roll, then write once. Cancelling writes nothing. */
export async function perform(desk: Desk, order: Order, dice?: DiceMode): Promise<Recorded | undefined> {
  await desk.campaigns.library.readUnindexed();
  const played = await play(desk, order, dice);
  return played && writeResult(desk, { ...order, request: played.request }, played.report, played.answerer);
}

/** The result as Markdown, with nothing written and no warning in the way. */
export async function tryOut(
  desk: Desk,
  request: Fields,
  path: string | undefined,
): Promise<string | undefined> {
  const order = { request: request.with({ [FORCE.key]: "yes" }), path: path ?? "" };
  const played = await play(desk, order, "plugin", { maySave: false });
  return played && writeTrial(played.report);
}

export function diceModeFor({ preferences: { values } }: Desk, caster: string | undefined): DiceMode {
  return Object.entries(values.diceByCaster).find(([name]) => name === caster)?.[1] ?? values.dice;
}

async function play(
  desk: Desk,
  order: Omit<Order, "spot">,
  dice?: DiceMode,
  { maySave = true } = {},
): Promise<Played | undefined> {
  let request: Fields | undefined = order.request;
  while (request) {
    const asked: Fields = request;
    const chronicle = await desk.campaigns.of(order.path);
    const scene = await chronicle.scene(asked);
    const plan = orRefusal(() => planIn(scene, asked, order.action));
    if (plan instanceof Missing) request = await supply(desk, scene, asked, plan, maySave);
    else if (plan instanceof Refusal) throw plan;
    else if (plan.warnings?.length && !asked.get(FORCE)) request = await overrule(desk, plan, asked);
    else return roll(desk, plan, asked, dice ?? diceModeFor(desk, casterOf(asked, scene)?.name));
  }
  return undefined;
}

async function roll(desk: Desk, plan: Plan, request: Fields, dice: DiceMode): Promise<Played | undefined> {
  const roller = seededRoller(request.get(SEED) ?? desk.campaigns.device.random());
  const answers = await interview(desk, plan, dice, roller);
  if (!answers) return undefined;
  // The plan is made afresh at the write, and may by then ask for a die that nobody has rolled.
  const answerer = recalled(answers, (question) =>
    question.kind === "roll" ? roller(question.dice) : undefined,
  );
  return { request, answerer, report: resolve(plan, request, answerer).report };
}

async function supply(
  desk: Desk,
  scene: Scene,
  request: Fields,
  missing: Missing,
  maySave: boolean,
): Promise<Fields | undefined> {
  const action = actionIn(scene, request);
  const input = keysOf(action).find(({ key }) => key === missing.key);
  if (!input || request.has(input.key)) throw missing;
  const caster = casterOf(request, scene);
  const property = maySave && caster ? missing.property : undefined;
  const answer = await askMissing(desk, {
    missing,
    input,
    action,
    scene,
    request,
    saveFor: property && caster?.name,
  });
  if (answer?.save && caster && property) {
    const game = gameFor(request, scene, desk.campaigns.games);
    await saveToSheet(desk.campaigns, scene, caster, { key: property, text: answer.text, game });
  }
  return answer && request.with({ [input.key]: answer.text });
}

async function overrule(
  desk: Desk,
  { summary, warnings = [], offers = [] }: Plan,
  request: Fields,
): Promise<Fields | undefined> {
  const ways = [...offers, { label: "Cast anyway", request: { [FORCE.key]: "yes" } }];
  const way = await confirm(desk, summary, warnings, ways);
  return way && request.with(way.request);
}
