import { endScene } from "../../core/engine/actions/effects";
import { TIME } from "../../core/engine/actions/time";
import { hasRest, hasVisited, LEFT, SCENE } from "../../core/engine/actions/visitors";
import { ACTION, nameOrLink } from "../../core/engine/keys";
import { isNpc } from "../../core/engine/npc";
import { mark, subjectOf, type Change, type Mark, type Subject } from "../../core/ledger/changes";
import type { Entry } from "../../markdown/entries/read-entries";
import type { CampaignSnapshot } from "../state/campaign";
import { recordedRequest } from "./recorded";

// Only a visitor's first entry says that they are one, and only a scene's end says who left with it.

/** A line that a later entry needs, once an earlier one is amended or undone. */
export interface Addition {
  entry: Entry;
  changes: Change[];
  secret: boolean;
}

/** Each mark of an arrival that is `lost` passes to the visitor's next entry. */
export function arrivalsPassedOn(
  lost: readonly Change[],
  later: readonly Entry[],
  snapshot: CampaignSnapshot,
): Addition[] {
  return lost.filter(isArrival).flatMap((arrival) => {
    const { subject } = arrival;
    const entry = later.find((each) => isAbout(subject, each, snapshot));
    if (!entry) return [];
    const caster = snapshot.readableCaster(nameOrLink(subject));
    const isNeeded = arrival.mark === LEFT || isNpc(caster, recordedRequest(entry)?.request);
    return isNeeded ? { entry, changes: [arrival], secret: false } : [];
  });
}

/**
 * A visitor whom an amendment brings in leaves when that scene ended, unless they have acted since. The line is secret,
 * since they may be.
 */
export function departuresAfter(
  gained: readonly Change[],
  later: readonly Entry[],
  snapshot: CampaignSnapshot,
): Addition[] {
  return gained.filter(isArrival).flatMap(({ subject, mark: word }) => {
    if (snapshot.isInParty(subject) || (word === LEFT && !hasVisited(subject, snapshot.ledger))) return [];
    const at = later.findIndex(endsScene);
    const isNamed = ({ changes }: Entry): boolean =>
      changes.some((change) => snapshot.ledger.isSame(subjectOf(change), subject));
    if (at < 0 || later.slice(at).some(isNamed)) return [];
    return { entry: later[at]!, changes: [mark(subject, SCENE, LEFT)], secret: true };
  });
}

/** They join the scene, or come back to it. */
function isArrival(change: Change): change is Mark {
  return change.kind === "mark" && change.item === SCENE && change.on !== (change.mark === LEFT);
}

/** A rest that refills them, or a scene's end that they leave at, is not their own entry. */
function isAbout(subject: Subject, { outcome, changes }: Entry, { ledger }: CampaignSnapshot): boolean {
  const isTheirs = (change: Change): boolean =>
    change.kind !== "mark" && change.kind !== "end" && ledger.isSame(subjectOf(change), subject);
  return outcome !== TIME && changes.some(isTheirs);
}

function endsScene(entry: Entry): boolean {
  if (hasRest(entry.changes)) return true;
  return entry.outcome === "effect" && recordedRequest(entry)?.request.text(ACTION.key) === endScene.id;
}
