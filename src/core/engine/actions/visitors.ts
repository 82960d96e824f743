import { mark, subjectOf, type Change, type Subject } from "../../ledger/changes";
import type { Ledger } from "../../ledger/ledger";
import { Refusal } from "../../text/refusal";
import type { Fields } from "../fields";
import type { Action, Caster, World } from "../game";
import { CASTER, casterOf, needCaster } from "../keys";
import { isNpc } from "../npc";
import type { Report } from "../report";
import { isPresent } from "../world";
import { planWithoutDice } from "./without-dice";

// A visitor is an NPC from outside the party. They are on the sidebar from their first entry until they leave.

const SCENE = "the scene";
const LEFT = "left";
const JOINED = "joined";

export function hasLeft(caster: Subject, ledger: Ledger): boolean {
  return ledger.account(caster).isMarked(SCENE, LEFT);
}

export function isVisitor(caster: Caster, world: World): boolean {
  const isOutsider = isNpc(caster) || world.ledger.account(caster).isMarked(SCENE, JOINED);
  return isOutsider && !world.isInParty(caster);
}

export const dismiss: Action = {
  id: "dismiss",
  name: "Dismiss",
  hidden: true,
  inputs: [CASTER],
  plan(request, world) {
    const actor = needCaster(request, world);
    if (world.isInParty(actor) && !isNpc(actor))
      throw new Refusal(`${actor.name} is in the party. Only an NPC can be dismissed.`);
    if (!isPresent(actor, world)) throw new Refusal(`${actor.name} is not in the scene.`);
    const changes = [mark(actor, SCENE, LEFT)];
    return planWithoutDice({ actor, title: "leaves the scene", outcome: "dismissed", folded: true, changes });
  },
};

/** Marks every visitor as having left. */
export function departures(world: World): Change[] {
  return world.casters.flatMap((caster) => (isVisitor(caster, world) ? mark(caster, SCENE, LEFT) : []));
}

/**
 * The marks that keep the sidebar's list of casters right: visitors leave at a rest, and whoever acts joins or returns.
 * Most who join need no mark, since any change that names a caster puts them on the list.
 */
export function presenceChanges({ changes, actor }: Report, request: Fields, world: World): Change[] {
  const { ledger } = world;
  if (changes.some((change) => change.kind === "pass" && change.rest)) return departures(world);
  const caster = actor && casterOf(request, world);
  if (!caster || changes.some((change) => change.kind === "mark" && change.mark === LEFT)) return [];
  if (hasLeft(caster, ledger)) return [mark(caster, SCENE, LEFT, false)];
  if (!isNpc(caster, request) || world.isInParty(caster)) return [];
  const isHere =
    isPresent(caster, world) || changes.some((change) => ledger.isSame(subjectOf(change), caster));
  return isHere && isVisitor(caster, world) ? [] : [mark(caster, SCENE, JOINED)];
}
