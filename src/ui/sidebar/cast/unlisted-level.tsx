import type { VNode } from "preact";
import { actionIn, planIn } from "../../../campaign/state/plan";
import type { FieldValues } from "../../../core/engine/fields";
import { SPELL } from "../../../core/engine/keys";
import { gameFor } from "../../../core/engine/plan/find-action";
import { orRefusal, Refusal } from "../../../core/text/refusal";
import { type Loaded } from "../../hooks";
import { Chips } from "../../parts/controls";
import { isMistaken } from "../../plan-state";

const LEVEL_KEY = "level";

/** For a request that was refused: the levels as buttons, if a level is all that its spell lacks. */
export function UnlistedLevel({
  loaded: { snapshot, request },
  change,
}: {
  loaded: Loaded;
  change: (values: FieldValues) => void;
}): VNode | null {
  const action = orRefusal(() => actionIn(snapshot, request));
  if (action instanceof Refusal || request.has(LEVEL_KEY)) return null;
  const control = action.inputs.find(({ key }) => key === LEVEL_KEY)?.control;
  if (control?.kind !== "number") return null;
  const lowest = request.with({ [LEVEL_KEY]: String(control.min) });
  const name = request.text(SPELL.key) ?? "";
  const isListed = snapshot.spellbook(gameFor(request, snapshot, snapshot.games).id).find(name);
  if (isListed || isMistaken(orRefusal(() => planIn(snapshot, lowest)))) return null;
  const levels = Array.from(
    { length: control.max - control.min + 1 },
    (_, index) => `${control.min + index}`,
  );
  return (
    <div class="magic-cast-field">
      <span>To cast it unlisted, tap its level</span>
      <Chips
        label="Spell level"
        options={levels}
        isOn={() => false}
        toggle={(level) => change({ [LEVEL_KEY]: level })}
      />
    </div>
  );
}
