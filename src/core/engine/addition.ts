import type { Change, Counter } from "../ledger/changes";
import { converge, settle, type Procedure } from "../procedure/procedure";
import { foldName } from "../text/names";
import type { Refusal } from "../text/refusal";
import type { Fields } from "./fields";
import type { Action, Caster, Game, Plan, Resource, TimePassed, World } from "./game";
import { listInput, type Input } from "./inputs";
import { casterOf } from "./keys";
import type { Report, ReportPart, Tone } from "./report";

/** On a campaign's note or a caster's. */
export const HOUSE_RULES = listInput({ key: "magic-house-rules", label: "House rules" });
/** In a request. It replaces the campaign's house rules and the caster's. */
export const HOUSE_RULES_KEY = listInput({ key: "house-rules", label: "House rules", placement: "override" });

/** A house rule that runs after each cast of any game, in the same entry. */
export interface Addition {
  name: string;
  inputs: readonly Input[];
  counters: readonly Counter[];
  unreadable?: Refusal;
  resources(caster: Caster, world: World): Resource[];
  recover(time: TimePassed, casters: readonly Caster[], world: World): ReportPart;
  /** If the game already uses one of its keys: a substitute that only reports the clash. */
  clashingWith?(game: Game): Addition | undefined;
  plan(request: Fields, world: World, following: FollowedCast): AdditionPlan;
}

/** What an addition is told of its cast before any die is rolled. */
export interface FollowedCast extends Pick<Plan, "casterNumbers" | "assumed"> {
  level: number;
  /** The keys of the game's own cast. */
  keys: readonly string[];
  /** Every outcome that the game's cast can have. */
  outcomes: readonly string[];
  /** Its position among the cast's additions, from 1. Its dice are recorded under this, since its name may change. */
  place: number;
}

interface AdditionPlan extends Pick<Plan, "details" | "warnings" | "present" | "assumed" | "facets"> {
  /** For the odds. `key` is equal for any two paths that have come to the same `before`. */
  decide(before: CastSoFar, key: string): Procedure<Decision>;
  resolve(before: CastSoFar): Procedure<ReportPart & { tone?: Tone }>;
}

/** The game's outcome, and the changes that the entry has so far. */
export interface CastSoFar {
  outcome: string;
  changes: readonly Change[];
}

/** As much of a result as the odds need: its facets, and any changes that a later house rule reads. */
export interface Decision {
  facets: Record<string, string>;
  changes: readonly Change[];
}

/** The campaign's, then the caster's own. */
export function additionsOf(caster: Caster | undefined, world: World): Addition[] {
  return named([...(world.rulings.get(HOUSE_RULES) ?? []), ...(caster?.sheet.get(HOUSE_RULES) ?? [])], world);
}

export function additionsFor(request: Fields, world: World): Addition[] {
  const links = request.get(HOUSE_RULES_KEY);
  return links ? named(links, world) : additionsOf(casterOf(request, world), world);
}

/** The cast, with its house rules' keys among its own and their dice after the game's. */
export function withAdditions(action: Action, additions: readonly Addition[]): Action {
  if (additions.length === 0) return action;
  const added = additions
    .flatMap(({ inputs }) => inputs)
    .filter(
      (input, index, all) => ![...action.inputs, ...all.slice(0, index)].some(({ key }) => key === input.key),
    );
  return {
    ...action,
    inputs: [...action.inputs, ...added],
    unreadable: [action, ...additions].find(({ unreadable }) => unreadable)?.unreadable,
    offered: (request, world) => [...(action.offered?.(request, world) ?? action.inputs), ...added],
    plan(request, world) {
      const plan = action.plan(request, world);
      if (plan.isVoid) return plan;
      const outcomes = Object.keys(plan.facets?.[0]?.tones ?? {});
      const { level = 0, casterNumbers } = plan;
      const followed = { level, casterNumbers, outcomes, keys: action.inputs.map(({ key }) => key) };
      let assumed = { ...plan.assumed };
      const parts = additions.map((addition, index) => {
        const part = addition.plan(request, world, { ...followed, assumed, place: index + 1 });
        assumed = { ...part.assumed, ...assumed };
        return part;
      });
      const all = [plan, ...parts];
      return {
        ...plan,
        details: all.flatMap(({ details = [] }) => details),
        warnings: [...new Set(all.flatMap(({ warnings = [] }) => warnings))],
        facets: all.flatMap(({ facets = [] }) => facets),
        present: Object.fromEntries([...parts, plan].flatMap(({ present = {} }) => Object.entries(present))),
        // A value that one of them could not take is not kept, or the entry could not be played again.
        assumed: Object.fromEntries(
          Object.entries(assumed).filter(([key, value]) =>
            all.every((each) => (each.assumed?.[key] ?? value) === value),
          ),
        ),
        decide: () => decideAll(plan, parts),
        resolve: () => resolveAll(plan, parts),
      };
    },
  };
}

/** What the odds of a plan enumerate. */
export function* oddsProcedure(plan: Plan): Procedure<unknown> {
  return plan.decide ? yield* settle((yield* plan.decide()).facets) : yield* plan.resolve();
}

function named(links: readonly string[], world: World): Addition[] {
  return [
    ...new Set(links.filter((link) => link.toLowerCase() !== "none").map((link) => world.addition(link))),
  ];
}

function* resolveAll(plan: Plan, parts: readonly AdditionPlan[]): Procedure<Report> {
  let report = yield* plan.resolve();
  for (const part of parts) {
    const { lines, changes, tone } = yield* part.resolve(report);
    const isNews = tone === "odd" || tone === "bad";
    const isQuiet = !isNews && !lines.some((line) => typeof line === "string");
    report = {
      ...report,
      tone: isNews && report.tone !== "bad" ? tone : report.tone,
      folded: report.folded && isQuiet,
      routine: report.routine && isQuiet,
      lines: [...report.lines, ...lines],
      changes: [...report.changes, ...changes],
    };
  }
  return report;
}

/** The odds of each house rule are worked out once for each outcome and set of counts, not once for each earlier die. */
function* decideAll(plan: Plan, parts: readonly AdditionPlan[]): Procedure<Decision> {
  let { facets, changes } = yield* plan.decide?.() ?? untilSettled(plan.resolve());
  const { outcome = "" } = facets;
  for (const [index, part] of parts.entries()) {
    yield* settle(facets, true);
    const key = JSON.stringify([index, outcome, netCounts(changes)]);
    yield* converge(key);
    const decided = yield* part.decide({ outcome, changes }, key);
    facets = decided.facets;
    changes = [...changes, ...decided.changes];
  }
  return { facets, changes };
}

/** The net change to each count: from its base if one of the changes sets it, otherwise from its present value. */
function netCounts(changes: readonly Change[]): Record<string, [isSet: boolean, offset: number]> {
  const net = new Map<string, [boolean, number]>();
  for (const change of changes) {
    if (change.kind !== "adjust" && change.kind !== "set") continue;
    const name = foldName(change.counter.item ?? "");
    const [isSet, offset] = net.get(name) ?? [false, 0];
    net.set(name, change.kind === "set" ? [true, change.to - (change.of ?? 0)] : [isSet, offset + change.by]);
  }
  return Object.fromEntries(net);
}

function* untilSettled(procedure: Procedure<unknown>): Procedure<Decision> {
  for (let next = procedure.next(); !next.done; next = procedure.next(yield next.value))
    if (next.value.kind === "settle") return { facets: next.value.facets, changes: [] };
  return { facets: {}, changes: [] };
}
