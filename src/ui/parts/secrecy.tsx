import type { VNode } from "preact";
import { isByHidden, isByUnseen } from "../../campaign/players/unseen";
import type { FieldValues } from "../../core/engine/fields";
import { SECRET } from "../../core/engine/keys";
import type { Loaded } from "../hooks";

interface Props {
  loaded: Loaded;
  change: (values: FieldValues) => void;
}

/** Says whether the players will learn of an enemy whom they have not seen, with one tap for the other way. */
export function Secrecy({ loaded: { request, snapshot }, change }: Props): VNode | null {
  const isSecret = request.text(SECRET.key) === "yes";
  const matters = request.has(SECRET.key) ? isByUnseen : isByHidden;
  if (!matters(request, snapshot)) return null;
  return (
    <div class="magic-cast-hint">
      {isSecret ? "Secret: the players have not seen them." : "This shows them to the players."}{" "}
      <button
        type="button"
        class="magic-cast-link"
        onClick={() => change({ [SECRET.key]: isSecret ? "no" : "yes" })}
      >
        {isSecret ? "Show it" : "Keep it secret"}
      </button>
    </div>
  );
}
