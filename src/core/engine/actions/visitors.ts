import { mark, subjectOf, type Change, type Subject } from "../../ledger/changes";
import { concentrationOf } from "../../ledger/effect-kinds";
import { ending } from "../../ledger/effects";
import type { Ledger } from "../../ledger/ledger";
import { Refusal } from "../../text/refusal";
import type { Fields } from "../fields";
import type { Action, Caster, World } from "../game";
import { flagInput } from "../inputs";
import { CASTER, casterOf, isCast, needCaster, NPC } from "../keys";
import { hasPlayer, isNpc } from "../npc";
import type { Report } from "../report";
import { isPresent } from "../world";
import { planWithoutDice } from "./without-dice";

// A visitor is an NPC from outside the party. They are on the sidebar from their first entry until they leave.

export const SCENE = "the scene";
export const LEFT = "left";
const JOINED = "joined";
/** They cast while their note said that they were an NPC. Unlike JOINED, it gives way if the note names a player. */
const ENTERED = "entered";
/** The outcome of `join`. */
export const LINED_UP = "lined-up";

export const END_CONCENTRATION = flagInput({ key: "end-concentration", label: "End their concentration" });

export function hasLeft(caster: Subject, ledger: Ledger): boolean {
  return ledger.account(caster).isMarked(SCENE, LEFT);
}

export function isVisitor(caster: Caster, world: World): boolean {
  const { ledger } = world;
  // A note that has gone or been rewritten, or whose stat block has a slip, may be an enemy's.
  const isUnread = caster.link
    ? (!!caster.reading?.hasUnreadStatBlock || hasEntered(caster, ledger)) && !hasPlayer(caster)
    : !!ledger.account(caster).subject.link;
  return (isNpc(caster) || hasJoined(caster, ledger) || isUnread) && !world.isInParty(caster);
}

/** Whether their numbers are kept from the players: as a request says, or else for any NPC or visitor. */
export function isPlayedByGm(caster: Caster, world: World, request?: Fields): boolean {
  return isNpc(caster, request) || (!request?.has(NPC.key) && isVisitor(caster, world));
}

/** Someone from outside the party is an NPC, unless their note names a player or they have cast as one's. */
export function isTakenForNpc(caster: Caster, world: World): boolean {
  if (isNpc(caster) || hasPlayer(caster)) return false;
  return isVisitor(caster, world) || !(isPresent(caster, world) || world.isInParty(caster));
}

/** Whether they came as a visitor, and have been put in the party since. */
export function isRecruited(caster: Caster, world: World): boolean {
  return hasJoined(caster, world.ledger) && world.isInParty(caster);
}

/** Whether their entries mark them as an NPC, whatever has become of their note. */
export function hasVisited(caster: Subject, ledger: Ledger): boolean {
  return hasJoined(caster, ledger) || hasEntered(caster, ledger);
}

function hasJoined(caster: Subject, ledger: Ledger): boolean {
  return ledger.account(caster).isMarked(SCENE, JOINED);
}

function hasEntered(caster: Subject, ledger: Ledger): boolean {
  return ledger.account(caster).isMarked(SCENE, ENTERED);
}

/** The mark that makes a visitor of them, unless they have it. */
export function joining(caster: Caster, { ledger }: World): Change[] {
  return hasJoined(caster, ledger) ? [] : [mark(caster, SCENE, JOINED)];
}

/** Gives an NPC a tile before their first cast. */
export const join: Action = {
  id: "join",
  name: "Add to the scene",
  hidden: true,
  inputs: [CASTER],
  plan(request, world) {
    const actor = needCaster(request, world);
    if (isPresent(actor, world)) throw new Refusal(`${actor.name} is in the scene already.`);
    if (hasPlayer(actor)) throw new Refusal(`${actor.name} has a player, so add them to the party.`);
    const changes = joining(actor, world);
    return planWithoutDice({ actor, title: "joins the scene", outcome: LINED_UP, folded: true, changes });
  },
};

export const dismiss: Action = {
  id: "dismiss",
  name: "Dismiss",
  hidden: true,
  inputs: [CASTER, END_CONCENTRATION],
  plan(request, world) {
    const actor = needCaster(request, world);
    if (world.isInParty(actor) && !isNpc(actor))
      throw new Refusal(`${actor.name} is in the party. Only an NPC can be dismissed.`);
    if (!isPresent(actor, world)) throw new Refusal(`${actor.name} is not in the scene.`);
    const held = request.get(END_CONCENTRATION) ? concentrationOf(actor, world.ledger) : [];
    const changes = [...held.map(ending), mark(actor, SCENE, LEFT)];
    return planWithoutDice({ actor, title: "leaves the scene", outcome: "dismissed", folded: true, changes });
  },
};

/** Visitors leave at a rest, as they do at a scene's end. */
export function hasRest(changes: readonly Change[]): boolean {
  return changes.some((change) => change.kind === "pass" && change.rest);
}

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
  if (hasRest(changes)) return departures(world);
  // An effect or stock has no actor, and may still be the first word of an NPC.
  const caster = actor || isNpc(undefined, request) ? casterOf(request, world) : undefined;
  if (!caster || changes.some((change) => change.kind === "mark" && change.mark === LEFT)) return [];
  const back = hasLeft(caster, ledger) ? [mark(caster, SCENE, LEFT, false)] : [];
  if (!isNpc(caster, request)) return back;
  // An entry with no changes may go unwritten, or be secret for that reason, so it gains none.
  const needsMark = isCast(request) && changes.length > 0 && !hasVisited(caster, ledger);
  const entered = needsMark ? [...back, mark(caster, SCENE, ENTERED)] : back;
  // A villain may be in the party only until their note is rewritten.
  if (world.isInParty(caster)) return isNpc(caster) ? entered : back;
  const isListed =
    back.length > 0 ||
    isPresent(caster, world) ||
    changes.some((change) => ledger.isSame(subjectOf(change), caster));
  const isJoining = changes.some(
    (change) => change.kind === "mark" && change.mark === JOINED && ledger.isSame(change.subject, caster),
  );
  // "Mage 2" has no link, and would lose its sheet to a rename, and with it the word that it is an NPC.
  const hasWord = isJoining || (!!caster.link && isNpc(caster));
  // Where only requests say so, each entry that would list them does: another device may undo the first.
  const mustRepeat = !isNpc(caster) && changes.some((change) => lists(change, caster, ledger));
  const isKnownVisitor = hasWord || (hasJoined(caster, ledger) && !mustRepeat);
  return isListed && isKnownVisitor ? entered : [...back, mark(caster, SCENE, JOINED)];
}

/** Whether a change would put them on the sidebar by itself. Ending or extending an effect follows another entry. */
function lists(change: Change, caster: Subject, ledger: Ledger): boolean {
  const follows = change.kind === "end" || (change.kind === "begin" && !!change.origin);
  return !follows && ledger.isSame(subjectOf(change), caster);
}
