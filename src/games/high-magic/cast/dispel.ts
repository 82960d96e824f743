import { CONDITION, runningSpells } from "../../../core/ledger/effect-kinds";
import { PLAIN, type Effect } from "../../../core/ledger/effects";
import { unlink } from "../../../core/text/links";
import { foldName } from "../../../core/text/names";
import { Missing } from "../../../core/text/refusal";
import { excerpt, listed } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { World } from "../../../core/engine/game";
import { TARGET } from "../../../core/engine/keys";
import { skillOf, type Skill } from "../checks";
import { numberIn } from "../effect-names";
import { AGAINST, AGAINST_LEVEL, HEDGE, NO_CONTEST, RESIST } from "../keys";

/** What a Dispel is aimed at. */
export interface DispelTarget {
  name: string;
  /** Absent for a spell that the campaign does not track. */
  effect?: Effect;
  level?: number;
  /** Its caster. Hedge Magic has nobody to defend it. */
  defenders: { name?: string; skill: Skill }[];
}

/** The answer for a spell that the campaign does not track. */
const ANOTHER = "another";

export function dispelChoices(request: Fields, world: World): string[] {
  return [...dispellable(request, world).map(({ name }) => name), ANOTHER];
}

/** While anything on record could be meant, the GM must say which, or the entry would claim an end that never came. */
export function dispelTargetOf(request: Fields, world: World): DispelTarget {
  const isHedge = request.get(HEDGE) ?? false;
  const typed = unlink(request.get(AGAINST) ?? request.get(TARGET) ?? "");
  const among = dispellable(request, world);
  const effect = effectCalled(typed, among);
  const skill = request.get(RESIST)?.[0] ?? (effect && numberIn(effect, "skill"));
  const isAnother = foldName(typed) === ANOTHER;
  const notRunning = `There is no active spell '${excerpt(typed)}'. `;
  const isUnclear = among.length > 0 || (!typed && !isHedge && skill === undefined);
  if (!effect && !isAnother && !request.has(AGAINST_LEVEL.key) && isUnclear) {
    const fallback = among.length === 0 ? { ...NO_CONTEST, [AGAINST.key]: ANOTHER } : undefined;
    throw Object.assign(which(dispelChoices(request, world), typed && notRunning), { fallback });
  }
  const name = effect?.name ?? (isAnother || !typed ? "a spell that is not on record" : typed);
  if (isHedge || request.get(RESIST)?.length === 0) return { name, effect, defenders: [] };
  if (skill === undefined) {
    const why = effect || isAnother || !typed ? "" : notRunning;
    const missing = new Missing(`${why}Its caster's High Magic skill is missing`, RESIST.key);
    throw Object.assign(missing, { fallback: request.has(AGAINST.key) ? undefined : NO_CONTEST });
  }
  return {
    name,
    effect,
    level: request.get(AGAINST_LEVEL) ?? (effect && numberIn(effect, "level")),
    defenders: [{ name: effect?.subject?.name, skill: skillOf("High Magic", skill) }],
  };
}

/** Hedge Magic has no kind of its own, so it is any effect that the GM or a table began. */
function dispellable(request: Fields, { ledger }: World): Effect[] {
  if (!request.get(HEDGE)) return runningSpells(ledger);
  return ledger.effects.filter(({ kind }) => kind === PLAIN || kind === CONDITION);
}

/** By its full name, else by its spell's or its target's. */
function effectCalled(typed: string, among: readonly Effect[]): Effect | undefined {
  const is = (name?: string): boolean => name !== undefined && foldName(name) === foldName(typed);
  const named = among.find(({ name }) => is(name));
  const alike = among.filter(({ details }) => is(details.spell) || is(details.target));
  if (named || alike.length < 2) return named ?? alike[0];
  throw which(alike.map(({ name }) => name));
}

function which(names: readonly string[], why = ""): Missing {
  const choices = names.length > 1 ? `: ${listed(names, "or")}` : " spell";
  return new Missing(`${why}Dispel which${choices}?`, AGAINST.key);
}
