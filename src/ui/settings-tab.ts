import { PluginSettingTab, type Plugin, type SettingDefinitionItem } from "obsidian";
import { isNote } from "../core/text/links";
import { DICE_MODES } from "../obsidian/preferences";
import type { UiContext } from "./context";

/** Preferences only. Rules belong to a campaign's note, where they sync with the game. */
export class SettingsTab extends PluginSettingTab {
  constructor(
    plugin: Plugin,
    private readonly ui: UiContext,
  ) {
    super(ui.app, plugin);
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    const { ui } = this;
    const { preferences } = ui;
    const thenUpdate = (work: () => Promise<void>) => () => ui.act(() => work().then(() => this.update()));
    return [
      {
        name: "Replace the settings file",
        desc: "Its data.json is damaged or comes from a newer version, so it is left as it is and changes here last only until Obsidian closes. Replacing it saves these settings over it.",
        visible: () => preferences.fault !== undefined,
        action: thenUpdate(() => preferences.replaceFile()),
      },
      {
        name: "Session note",
        desc: "Results from the sidebar go here, whichever note is open. Leave it empty to use the last active note.",
        control: { type: "file", key: "pinnedNote", filter: ({ path }) => isNote(path) },
      },
      {
        name: "Dice",
        desc: "With real dice, a pad asks what they show. The sidebar can set this for one caster, or for one cast.",
        control: { type: "dropdown", key: "dice", options: DICE_MODES },
      },
      {
        name: "Forget each caster's dice",
        desc: "Everyone goes back to the choice above.",
        visible: () => this.ui.casterDice.hasChoices,
        action: thenUpdate(() => this.ui.casterDice.forgetAll()),
      },
      {
        name: "Follow the Initiative Tracker",
        desc: "If that plugin is on, its encounters start and end fights here, and its rounds move the clock.",
        control: { type: "toggle", key: "followsTracker" },
      },
      {
        name: "Rules, party and calendar",
        desc: "These are properties of a campaign's note. Run 'Set up a campaign' to make one.",
      },
    ];
  }

  override getControlValue(key: string): unknown {
    return this.ui.preferences.values[key];
  }

  override setControlValue(key: string, value: unknown): void {
    this.ui.act(() => this.ui.preferences.set({ [key]: value }));
  }
}
