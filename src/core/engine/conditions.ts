import type { Begin } from "../ledger/changes";
import { CONDITION, lockOn } from "../ledger/effect-kinds";
import { isActive, PLAIN, timeLeft, type Effect } from "../ledger/effects";
import type { Fields } from "./fields";
import type { Caster, Game, Plan, World } from "./game";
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

/** What a GM's own row or effect may say, with no rule to go with it. */
export const MAY_STOP_CASTING =
  /\b(?:incapacitated|stunned|paraly[sz]ed|petrified|unconscious|asleep|mute|silenced|gagged)\b|(?:can(?:['’]t|not)|unable to|ability to) (?:\w+ or )?(?:cast|speak|talk|concentrate)|incapable of (?:\w+ )?(?:speech|spellcasting)/i;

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

/** The conditions with any of these rules that bear on a request. */
export function conditionsWith(request: Fields, world: World, ...rules: string[]): Effect[] {
  return world.ledger
    .effectsOfKind(CONDITION)
    .filter((effect) => rules.some((rule) => hasRule(effect, rule)) && bearsOn(effect, request, world));
}

/** Whether it is active on the caster, the place or the world. A request that names no place may be at any. */
function bearsOn(effect: Effect, request: Fields, world: World): boolean {
  const { ledger } = world;
  const { subject } = effect;
  if (!isActive(effect, ledger.seconds, ledger.calendar)) return false;
  if (subject?.kind === "caster") return ledger.isSame(subject, casterOf(request, world));
  return !subject || ledger.isSame(subject, placeOf(request) ?? subject);
}

/** One warning for each condition with this rule: `Mira is under "Senseless", and cannot cast.` */
export function forbiddenBy(request: Fields, world: World, rule: string, verb: string): string[] {
  return conditionsWith(request, world, rule).map(
    ({ name }) => `${casterOf(request, world)?.name ?? "The caster"} is under "${name}", and cannot ${verb}.`,
  );
}

/** A warning if a lock keeps them from the spell. */
export function lockedOut(caster: Caster | undefined, spell: string, { ledger }: World): string[] {
  const lock = lockOn(caster, spell, ledger);
  if (!lock) return [];
  const left = timeLeft(lock, ledger.seconds, ledger.calendar);
  const when = lock.timing.until === "long rest" ? "until a long rest" : `yet (${left})`;
  return [`${caster?.name ?? "The caster"} cannot cast ${spell} again ${when}.`];
}

export function remindersFor(request: Fields, world: World): string[] {
  return conditionsWith(request, world, REMINDER).map(mayBear);
}

/** Words are no rule, since "Immune to being stunned" has them too. So these are for the preview alone. */
function hintsFor(request: Fields, world: World): string[] {
  return world.ledger
    .effectsOfKind(PLAIN)
    .filter(({ subject, details }) => subject?.kind === "caster" && !details.kind)
    .filter((each) => bearsOn(each, request, world) && MAY_STOP_CASTING.test(each.name))
    .map(mayBear);
}

function mayBear({ name }: Effect): string {
  return `"${name}" may bear on this.`;
}

/** The plan of a cast, with what the conditions of every game add to it. */
export function underConditions(plan: Plan, request: Fields, world: World): Plan {
  const warnings = forbiddenBy(request, world, NO_CASTING, "cast");
  const reminders = remindersFor(request, world);
  const remarks = [...reminders, ...hintsFor(request, world)];
  if (warnings.length + remarks.length === 0) return plan;
  return {
    ...plan,
    details: [...(plan.details ?? []), ...remarks],
    warnings: [...warnings, ...(plan.warnings ?? [])],
    *resolve() {
      const report = yield* plan.resolve();
      return { ...report, lines: [...report.lines, ...reminders.map((line) => working(line))] };
    },
  };
}
