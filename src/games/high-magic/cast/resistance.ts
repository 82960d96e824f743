import { roll, type Procedure } from "../../../core/procedure/procedure";
import { working, type Line } from "../../../core/engine/report";
import { capitalised } from "../../../core/text/words";
import type { CastContext, Opponent } from "./context";
import { Contest, D100 } from "../checks";

export interface Resistance {
  opponent: Opponent;
  resisted: boolean;
  line: Line;
}

/**
 * A target opposes the casting die, and must win outright.
 * For Control and Dispel it is the reverse: the caster rolls afresh, and must win outright.
 */
export function* resist(context: CastContext, castingDie: number, opponent: Opponent): Procedure<Resistance> {
  const { challenge, skill, opponents } = context;
  const id = `resist.${opponents.indexOf(opponent) + 1}`;
  const who = capitalised(opponent.name ?? "the target");
  const contest = new Contest(challenge ?? skill, opponent.skill);

  const own = challenge
    ? yield* roll(`${id}.own`, `Contest: ${challenge.working}`, D100, {
        alike: (face) => contest.rank(challenge, face),
        byPlayer: true,
      })
    : castingDie;
  const resists = (face: number): boolean =>
    challenge ? contest.winner(own, face) !== "own" : contest.winner(own, face) === "other";
  const other = yield* roll(id, `${who}: ${opponent.skill.working}`, D100, { alike: resists });

  const resisted = resists(other);
  const result = `${who} ${resisted ? "resists" : "fails to resist"}.`;
  return { opponent, resisted, line: working(`${contest.working(own, other)}. ${result}`, result) };
}
