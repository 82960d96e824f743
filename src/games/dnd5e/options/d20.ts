import { d } from "../../../core/dice/notation";
import { conditionsWith } from "../../../core/engine/conditions";
import type { Fields } from "../../../core/engine/fields";
import type { World } from "../../../core/engine/game";
import { roll, type Procedure } from "../../../core/procedure/procedure";
import { HINDERS_CHECKS, HINDERS_SAVES, hindersChecksOf } from "../running/conditions";

/** Advantage or disadvantage on a d20. */
export interface Edge {
  keeps: "better" | "worse";
  /** The name of the condition that gives it, if one does. */
  cause?: string;
}

export function edgeOnSaves(request: Fields, world: World): Edge | undefined {
  return disadvantage(request, world, [HINDERS_SAVES]);
}

export function edgeOnChecks(request: Fields, world: World, ability = ""): Edge | undefined {
  return disadvantage(request, world, [HINDERS_CHECKS, hindersChecksOf(ability)]);
}

/** For the preview: "d20", or "the worse of two d20". */
export function nameD20(edge: Edge | undefined): string {
  return edge ? `the ${edge.keeps} of two d20` : "d20";
}

/** A sentence of its own, so that a secret cause can be kept from the players without hiding the roll. */
export function explain(edge: Edge | undefined): string[] {
  return edge?.cause ? [`"${edge.cause}" gives disadvantage.`] : [];
}

/** A player's d20. `resultOf` must never get worse as the face rises. `shown` is "d20 (7)". */
export function* rollD20(
  id: string,
  label: string,
  edge: Edge | undefined,
  resultOf: (face: number) => unknown,
): Procedure<{ face: number; shown: string }> {
  const first = yield* roll(id, label, d(20), { byPlayer: true, alike: resultOf });
  if (!edge) return { face: first, shown: `d20 (${first})` };
  const keep = edge.keeps === "better" ? Math.max : Math.min;
  const second = yield* roll(`${id}.second`, `${label}, second die`, d(20), {
    byPlayer: true,
    alike: (face) => resultOf(keep(first, face)),
  });
  const face = keep(first, second);
  return { face, shown: `d20 (${face}, the ${edge.keeps} of ${first} and ${second})` };
}

function disadvantage(request: Fields, world: World, rules: string[]): Edge | undefined {
  const [condition] = conditionsWith(request, world, ...rules);
  return condition && { keeps: "worse", cause: condition.name };
}
