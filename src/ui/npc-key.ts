import { useState } from "preact/hooks";
import { casterIn, type CampaignSnapshot } from "../campaign/state/campaign";
import { isTakenForNpc } from "../core/engine/actions/visitors";
import { Fields, type FieldValues } from "../core/engine/fields";
import type { Caster, World } from "../core/engine/game";
import { CASTER, NPC } from "../core/engine/keys";
import { isPresent } from "../core/engine/world";
import { useRequest } from "./hooks";

// A request without the key is a player's, so every form adds it for someone who is only taken for an NPC.

/** The key for a caster whom the GM has chosen. */
export function npcKeyFor(caster: Caster | undefined, world: World): FieldValues {
  return { [NPC.key]: caster && isTakenForNpc(caster, world) ? "yes" : undefined };
}

interface KeyedRequest {
  /** As the GM has filled it in. */
  asked: Fields;
  change: (values: FieldValues) => void;
  /** Adds the key that goes with a request's caster, unless the GM has set it. */
  keyed: (request: Fields, snapshot: CampaignSnapshot) => Fields;
  /** Whether notes that were read for `request` lack the present caster's, so that their key is not yet known. */
  isBehind: (request: Fields) => boolean;
}

/** As `useRequest`, for a form in which the caster can be changed. */
export function useKeyedRequest(initial: FieldValues): KeyedRequest {
  const [asked, setKeys] = useRequest(initial);
  const [isChosen, setIsChosen] = useState(false);
  return {
    asked,
    change(values) {
      if (NPC.key in values) setIsChosen(true);
      setKeys(values);
    },
    keyed: (request, snapshot) => (isChosen ? request : withNpcKey(request, Fields.of(initial), snapshot)),
    isBehind: (request) => request.text(CASTER.key) !== asked.text(CASTER.key),
  };
}

/** A form's request, whose key goes with its caster if that has changed. A new name with no note leaves it as it was. */
function withNpcKey(asked: Fields, first: Fields, snapshot: CampaignSnapshot): Fields {
  const [caster, before] = [casterIn(asked, snapshot), casterIn(first, snapshot)];
  const isChanged = caster
    ? (caster.link ?? isPresent(caster, snapshot)) && !snapshot.ledger.isSame(caster, before)
    : before;
  return isChanged ? asked.with(npcKeyFor(caster, snapshot)) : asked;
}
