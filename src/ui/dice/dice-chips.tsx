import type { VNode } from "preact";
import { DICE_MODES, type DiceMode } from "../../obsidian/preferences";
import { Chips } from "../parts/controls";

interface Props {
  label: string;
  mode: DiceMode;
  choose: (mode: DiceMode) => void;
}

export function DiceChips({ label, mode, choose }: Props): VNode {
  const options = Object.entries(DICE_MODES).map(([value, text]) => ({ value, label: text }));
  return (
    <div class="magic-cast-field">
      <span>{label}</span>
      <Chips
        label={label}
        options={options}
        isOn={(value) => value === mode}
        toggle={(value) => choose(value as DiceMode)}
      />
    </div>
  );
}
