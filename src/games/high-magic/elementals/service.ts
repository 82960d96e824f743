import { d } from "../../../core/dice/notation";
import { spend, type Change } from "../../../core/ledger/changes";
import { ending, restated } from "../../../core/ledger/effects";
import { MINUTE } from "../../../core/ledger/span";
import type { Timing } from "../../../core/ledger/timing";
import { rollOpaque, settle, type Procedure } from "../../../core/procedure/procedure";
import { rollText } from "../../../core/tables/row-text";
import { didYouMean, foldName } from "../../../core/text/names";
import { Missing } from "../../../core/text/refusal";
import { excerpt, listed } from "../../../core/text/words";
import { forbiddenBy, INCAPACITATED } from "../../../core/engine/conditions";
import type { Fields } from "../../../core/engine/fields";
import type { Action, Plan, World } from "../../../core/engine/game";
import { flagInput, textInput } from "../../../core/engine/inputs";
import type { ReportPart, Report } from "../../../core/engine/report";
import { check, DEGREE_TONES, GRADE, graded, powTimes, raised, succeeds, type Skill } from "../checks";
import { AGAINST, BONUS } from "../keys";
import { mageOf } from "../mage/mage";
import { joinParts } from "../report-parts";
import { outlivesScene } from "../scene";
import { elementalAction } from "./action";
import { KINDS, type Power } from "./kinds";
import { partingFumble } from "./parting";
import {
  allElementals,
  called,
  commanderOf,
  DAILY_SERVICES,
  departure,
  namesOf,
  SERVICE,
  serviceCounter,
  servicesLeft,
  servicesUnderWay,
  summonerOf,
  type Elemental,
} from "./roster";

const POWER = textInput({ key: "power", label: "Power" });
const TASK = textInput({ key: "task", label: "What it is asked to do" });
const LASTING = flagInput({ key: "lasting", label: "It takes the whole scene" });

/** What an elemental is told to do. */
interface Task extends Power {
  /** An attack must first succeed at this. */
  skill?: Skill;
  /** For a banishing, the foe's departure. The elemental that banishes it leaves too. */
  banishes?: ReportPart;
}

export const service: Action = {
  ...elementalAction("service", "Demand a service", [TASK, LASTING, POWER], (elemental, request, world) =>
    planService(elemental, powerOf(elemental, request), request, world),
  ),
  // Each of its own powers has a button, so the form is for an invented one.
  offered: () => [TASK, LASTING],
};

export const attack = elementalAction(
  "attack",
  "Attack with an elemental",
  [{ ...GRADE, placement: "preview" }, BONUS],
  (elemental, request, world) => {
    const skill = graded(powTimes(summonersPow(elemental, world), 3), request.get(GRADE), world);
    const text = KINDS[elemental.element].attack;
    const task: Task = { id: "attack", text, lasts: "scene", skill: raised(skill, request.get(BONUS)) };
    return planService(elemental, task, request, world);
  },
);

export const banish = elementalAction(
  "banish",
  "Banish an opposite elemental",
  [AGAINST],
  (elemental, request, world) => {
    const foe = foeOf(elemental, request, world);
    const name = foe?.name ?? request.get(AGAINST) ?? `one ${KINDS[elemental.element].opposite} elemental`;
    const banishes = joinParts(foe && departure(foe, world));
    return planService(elemental, { id: "banish", text: `banishes ${name}`, banishes }, request, world);
  },
);

/** The summoner's POW today or, if that is not tracked, at the summoning. */
export function summonersPow(elemental: Elemental, world: World): number {
  return mageOf(summonerOf(elemental, world), world).pow ?? elemental.pow;
}

function planService(elemental: Elemental, task: Task, request: Fields, world: World): Plan {
  const { name, vessel, summoner } = elemental;
  const commander = commanderOf(elemental, world);
  const services = servicesUnderWay(elemental, world);
  // Time that release 1 passed ended no scene, so a service from long ago may still be listed.
  const stale = services.filter((each) => outlivesScene(each, world.ledger.seconds - each.startsAt));
  const underWay = services.filter((each) => !stale.includes(each));
  // A fight is one service, however many turns it takes.
  const goesOn = task.lasts === "scene" && underWay.some(({ details }) => details.power === task.id);
  const counts = vessel !== undefined && !goesOn;
  const left = servicesLeft(elemental, world);
  const isFifth = counts && left < 1;
  const leaves = isFifth || task.banishes !== undefined || (!vessel && !task.lasts);

  const tally = counts && `Service ${DAILY_SERVICES - left + 1} of ${DAILY_SERVICES} today.`;
  const title = `commands ${name} (${task.id})`;

  function* resolve(): Procedure<Report> {
    const rolled = task.skill && (yield* check("attack", task.skill));
    const outcome = rolled?.degree ?? "service";
    yield* settle({ outcome });

    const values = { POW: summonersPow(elemental, world) };
    const done = !rolled || succeeds(rolled.degree);
    const text = done ? (yield* rollText("power", name, task.text, values)).text : "misses";
    const minutes = task.lasts === "minutes" ? yield* rollOpaque("minutes", "Minutes", d(8)) : undefined;
    const timing: Timing = { until: minutes ? minutes * MINUTE : "scene" };
    const part = joinParts(
      rolled?.line,
      `${name} ${text}${minutes ? `, for 1d8 (${minutes}) minutes` : ""}.`,
      task.banishes,
      !leaves && { changes: stale.map(ending) },
      isFifth ? "That is a fifth service in one day." : tally,
      counts && !leaves && { changes: [spend(summoner, serviceCounter(name, world), 1)] },
      task.lasts && !goesOn && !leaves && { changes: beginService(elemental, task, timing, world) },
      isFifth && (yield* partingFumble(elemental, mageOf(commander, world), request, world)),
      leaves && departure(elemental, world),
    );
    return {
      ...part,
      actor: commander,
      title: `${title}${rolled ? `: ${outcome}` : ""}${isFifth ? ", a fifth service" : ""}`,
      outcome,
      tone: isFifth ? "bad" : rolled ? DEGREE_TONES[rolled.degree] : "plain",
    };
  }

  const fifth = `A fifth service: ${commander.name} rolls a summoning fumble, and ${name} leaves.`;
  return {
    summary: `${commander.name} ${title}`,
    details: joinParts(task.skill?.working, "1 Action Point to command", isFifth ? fifth : tally).lines,
    warnings: joinParts(
      ...forbiddenBy(request, world, INCAPACITATED, "give commands"),
      !vessel && !goesOn && underWay.length > 0 && `${name} owes 1 service, and is already giving it.`,
    ).lines,
    facets: task.skill && [{ name: "outcome", tones: DEGREE_TONES }],
    resolve,
  };
}

function beginService(elemental: Elemental, { id }: Power, timing: Timing, world: World): Change[] {
  const { name, effect, vessel, summoner: subject } = elemental;
  const details = { by: name, power: id, kind: SERVICE };
  const begin: Change = { kind: "begin", subject, name: `${name} serves: ${id}`, timing, details };
  if (vessel || timing.until === effect.timing.until) return [begin];
  // One that is not bound stays exactly as long as its service.
  return [begin, ending(effect), { ...restated(effect, world.ledger.seconds), timing }];
}

function powerOf({ name, element }: Elemental, request: Fields): Power {
  const typed = request.get(POWER);
  if (typed === undefined) {
    const task = request.get(TASK);
    return {
      id: task ?? "a service",
      text: "does as it is asked",
      lasts: request.get(LASTING) ? "scene" : undefined,
    };
  }
  const { powers } = KINDS[element];
  const power = powers.find(({ id }) => id === foldName(typed));
  if (power) return power;
  const ids = powers.map(({ id }) => id);
  const found = `found '${excerpt(typed)}'.${didYouMean(typed, ids)}`;
  throw request.refusal(POWER.key, `power must be ${listed(ids, "or")} for ${name}, ${found}`);
}

/** Nothing if the foe is not one that the campaign tracks. */
function foeOf({ name, element }: Elemental, request: Fields, world: World): Elemental | undefined {
  const { opposite } = KINDS[element];
  const typed = request.get(AGAINST);
  const meant = typed === undefined ? allElementals(world) : called(typed, allElementals(world));
  const foes = meant.filter((each) => each.element === opposite);
  if (foes.length > (typed === undefined ? 0 : 1)) {
    const choices = listed([...namesOf(foes), "another"], "or");
    throw new Missing(`Banish which: ${choices}?`, AGAINST.key);
  }
  if (typed !== undefined && meant.length > 0 && foes.length === 0) {
    throw request.refusal(AGAINST.key, `${name} can banish only ${opposite} elementals.`);
  }
  return foes[0];
}
