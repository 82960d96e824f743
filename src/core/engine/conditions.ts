import type { Begin } from "../ledger/changes";
import { CONDITION } from "../ledger/effect-kinds";
import { isActive, type Effect } from "../ledger/effects";
import type { Fields } from "./fields";
import type { Game, Plan, World } from "./game";
import { casterOf, placeOf } from "./keys";
import { working } from "./report";

// A condition is an effect that bears on later casts. Its detail `rule` lists how.
// These rules hold in every game. A game lists its own in `Game.conditions`, and applies them itself.

const NO_CASTING = "no casting";
export const NO_CONCENTRATION = "no concentration";
/** No casting and no concentration. */
export const INCAPACITATED = "incapacitated";
/** For what only the GM can judge. It is named in the preview and the entry, and stops nothing. */
const REMINDER = "reminder";

/** Every rule that a condition may name in a game. */
export function conditionRules({ conditions = [] }: Game): string[] {
  return [NO_CASTING, NO_CONCENTRATION, INCAPACITATED, REMINDER, ...conditions];
}

export function rulesIn(rule = ""): string[] {
  return rule.toLowerCase().match(/[^,\s][^,]*\b/g) ?? [];
}

export function hasRule({ details }: Pick<Begin, "details">, rule: string): boolean {
  const rules = details?.kind === CONDITION ? rulesIn(details.rule) : [];
  return (
    rules.includes(rule) || ([NO_CASTING, NO_CONCENTRATION].includes(rule) && rules.includes(INCAPACITATED))
  );
}

/**
 * The active conditions with any of these rules that bear on a request: its caster's, its place's and the world's.
 * A request that names no place may be anywhere, so the conditions of every place apply.
 */
export function conditionsWith(request: Fields, world: World, ...rules: string[]): Effect[] {
  const { ledger } = world;
  return ledger.effectsOfKind(CONDITION).filter((effect) => {
    if (!rules.some((rule) => hasRule(effect, rule))) return false;
    if (!isActive(effect, ledger.seconds, ledger.calendar)) return false;
    const { subject } = effect;
    if (subject?.kind === "caster") return ledger.isSame(subject, casterOf(request, world));
    return !subject || ledger.isSame(subject, placeOf(request) ?? subject);
  });
}

/** One warning for each condition with this rule: `Mira is under "Senseless", and cannot cast.` */
export function forbiddenBy(request: Fields, world: World, rule: string, verb: string): string[] {
  return conditionsWith(request, world, rule).map(
    ({ name }) => `${casterOf(request, world)?.name ?? "The caster"} is under "${name}", and cannot ${verb}.`,
  );
}

export function remindersFor(request: Fields, world: World): string[] {
  return conditionsWith(request, world, REMINDER).map(({ name }) => `"${name}" may bear on this.`);
}

/** The plan of a cast, with what the conditions of every game add to it. */
export function underConditions(plan: Plan, request: Fields, world: World): Plan {
  const warnings = forbiddenBy(request, world, NO_CASTING, "cast");
  const reminders = remindersFor(request, world);
  if (warnings.length + reminders.length === 0) return plan;
  return {
    ...plan,
    details: [...(plan.details ?? []), ...reminders],
    warnings: [...warnings, ...(plan.warnings ?? [])],
    *resolve() {
      const report = yield* plan.resolve();
      return { ...report, lines: [...report.lines, ...reminders.map((line) => working(line))] };
    },
  };
}
