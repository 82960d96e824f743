import type { VNode } from "preact";
import { actionIn } from "../../../campaign/state/plan";
import type { Fields, FieldValues } from "../../../core/engine/fields";
import type { Caster } from "../../../core/engine/game";
import { CASTER, SPELL } from "../../../core/engine/keys";
import { orRefusal, Refusal } from "../../../core/text/refusal";
import type { DiceMode } from "../../../obsidian/preferences";
import { diceModeFor } from "../../dice/dice-mode";
import { type Loaded } from "../../hooks";
import { useUi } from "../../mount";
import { ActionFields } from "../../parts/action-fields";
import { DiceChips } from "../../dice/dice-chips";
import { InputField } from "../../parts/field";
import { isWhollyInPreview } from "./commit";

interface Props {
  loaded: Loaded;
  request: Fields;
  change: (values: FieldValues) => void;
  caster: Caster | undefined;
  dice: DiceMode | undefined;
  /** Absent where no dice will be rolled. */
  setDice?: (mode: DiceMode) => void;
}

export function CastOptions({ loaded: { snapshot }, request, change, caster, dice, setDice }: Props): VNode {
  const ui = useUi();
  const action = orRefusal(() => actionIn(snapshot, request));
  return (
    <div class="magic-cast-options" role="group" aria-label="Options" tabIndex={-1} ref={reveal}>
      {!(action instanceof Refusal) && (
        <ActionFields
          {...{ action, request, snapshot, change }}
          without={[CASTER, SPELL, ...action.inputs.filter(isWhollyInPreview)]}
        />
      )}
      {setDice && (
        <DiceChips
          label="Dice for this cast"
          mode={dice ?? diceModeFor(ui, snapshot, caster)}
          choose={setDice}
        />
      )}
      <details open={action instanceof Refusal}>
        <summary>Type the caster and the spell</summary>
        {[CASTER, SPELL].map((input) => (
          <InputField {...{ input, request, snapshot, change }} suggestions={[]} />
        ))}
      </details>
    </div>
  );
}

/** The options open below the spells, which may fill the pane. */
function reveal(element: HTMLElement | null): void {
  queueMicrotask(() => {
    element?.focus({ preventScroll: true });
    element?.scrollIntoView();
  });
}
