import type { VNode } from "preact";
import { unseenEnemyIn } from "../../campaign/players/unseen";
import type { FieldValues } from "../../core/engine/fields";
import { SECRET } from "../../core/engine/keys";
import { shownName } from "../../core/engine/shown-name";
import type { Loaded } from "../hooks";

interface Props {
  loaded: Loaded;
  change: (values: FieldValues) => void;
}

/** Says whether the players will learn of an enemy whom they have not seen, with one tap for the other way. */
export function Secrecy({ loaded: { request, snapshot }, change }: Props): VNode | null {
  const isSecret = request.text(SECRET.key) === "yes";
  const enemy = unseenEnemyIn(request, snapshot);
  if (!enemy) return null;
  const name = shownName(enemy);
  return (
    <div class="magic-cast-hint">
      {isSecret ? `Secret: the players have not seen ${name}.` : `This shows ${name} to the players.`}{" "}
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
