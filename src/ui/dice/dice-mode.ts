import type { CampaignSnapshot } from "../../campaign/state/campaign";
import type { Caster } from "../../core/engine/game";
import type { DiceMode } from "../../obsidian/preferences";
import type { UiContext } from "../context";

/** The caster's own choice, else everyone's. */
export function diceModeFor(ui: UiContext, snapshot: CampaignSnapshot, caster: Caster | undefined): DiceMode {
  if (!caster) return ui.preferences.values.dice;
  return ui.casterDice.modeOf({ name: caster.name, sheet: snapshot.sheetPath(caster) });
}

export function chooseDiceMode(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  caster: Caster,
  mode: DiceMode,
): Promise<void> {
  return ui.casterDice.choose({ name: caster.name, sheet: snapshot.sheetPath(caster) }, mode);
}
