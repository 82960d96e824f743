import { runningSpells } from "../../core/ledger/effect-kinds";
import type { Effect } from "../../core/ledger/effects";
import { unlink } from "../../core/text/links";
import { didYouMean, foldName } from "../../core/text/names";
import { Missing } from "../../core/text/refusal";
import { excerpt, listed } from "../../core/text/words";
import type { Fields } from "../../core/engine/fields";
import type { World } from "../../core/engine/game";
import { TARGET } from "../../core/engine/keys";
import { skillOf, type Skill } from "./checks";
import { numberIn } from "./effect-names";
import { AGAINST, AGAINST_LEVEL, HEDGE, RESIST } from "./keys";

/** What a Dispel is aimed at. */
export interface DispelTarget {
  /** Absent for a spell that the campaign does not track. */
  effect?: Effect;
  level?: number;
  /** Its caster. Hedge Magic has nobody to defend it. */
  defenders: { name?: string; skill: Skill }[];
}

export function activeSpells(world: World): Effect[] {
  return runningSpells(world.ledger);
}

export function dispelTargetOf(request: Fields, world: World): DispelTarget {
  const isHedge = request.get(HEDGE) ?? false;
  const typed = request.get(AGAINST);
  const among = isHedge
    ? world.ledger.effects.filter(({ details }) => !details.spell && !details.element)
    : activeSpells(world);
  const effect = effectCalled(typed ?? request.get(TARGET) ?? "", among);
  if (isHedge) return { effect, defenders: [] };

  const skill = request.get(RESIST)?.[0] ?? (effect && numberIn(effect, "skill"));
  if (typed !== undefined && skill === undefined) {
    const names = among.map(({ name }) => name);
    throw request.refusal(
      AGAINST.key,
      `no active spell '${excerpt(typed)}'.${didYouMean(typed, names)} For one that is not tracked, give its caster's skill as resist.`,
    );
  }
  return {
    effect,
    level: request.get(AGAINST_LEVEL) ?? (effect && numberIn(effect, "level")),
    defenders:
      skill === undefined ? [] : [{ name: effect?.subject?.name, skill: skillOf("High Magic", skill) }],
  };
}

/** By its full name, else by its spell's. */
function effectCalled(typed: string, among: readonly Effect[]): Effect | undefined {
  const is = (name?: string): boolean => name !== undefined && foldName(name) === foldName(unlink(typed));
  const named = among.find(({ name }) => is(name));
  const alike = among.filter(({ details }) => is(details.spell));
  if (named || alike.length < 2) return named ?? alike[0];
  const names = alike.map(({ name }) => name);
  throw new Missing(`Dispel which: ${listed(names, "or")}? Give that as 'against: …'.`, AGAINST.key);
}
