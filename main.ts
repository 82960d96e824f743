import { Notice, Plugin } from "obsidian";
import { campaignApi } from "./src/campaign/api/api";
import type { MagicCastApi } from "./src/campaign/api/types";
import { BLOCKS } from "./src/campaign/block-kinds";
import { Campaigns } from "./src/campaign/campaigns";
import { drawBlock } from "./src/ui/blocks/draw-block";
import { decorateEntries } from "./src/ui/blocks/entry-callouts";
import { commandsFor } from "./src/ui/commands";
import { UiContext } from "./src/ui/context";
import { BlockCompletion } from "./src/ui/editor/completion";
import { drawInlineCasts } from "./src/ui/editor/inline-button";
import { liveCasts } from "./src/ui/editor/live-casts";
import { PLAYERS_SCREEN, PlayersScreenView, screenFeed } from "./src/ui/players/screen-view";
import { HOVER_SOURCE } from "./src/ui/parts/spell-link";
import { followTracker } from "./src/ui/follow-tracker";
import { SettingsTab } from "./src/ui/settings-tab";
import { openSidebar, SIDEBAR } from "./src/ui/sidebar/open";
import { ICON, SidebarView } from "./src/ui/sidebar/sidebar";
import { ObsidianDevice } from "./src/obsidian/device";
import { ObsidianStore } from "./src/obsidian/obsidian-store";
import { Preferences } from "./src/obsidian/preferences";
import { SYSTEM_BLOCK } from "./src/games/custom/syntax/system";
import { SystemCompletion } from "./src/ui/systems/system-completion";

export default class MagicCast extends Plugin {
  api!: MagicCastApi;
  private ui!: UiContext;
  private settingsTab?: SettingsTab;

  override async onload(): Promise<void> {
    const { app } = this;
    const redraw = (): void => this.ui.redraw();
    const dataFile = {
      exists: () => app.vault.adapter.exists(`${this.manifest.dir}/data.json`),
      load: () => this.loadData(),
      save: (data: unknown) => this.saveData(data),
    };
    const preferences = new Preferences(dataFile, redraw);
    const device = new ObsidianDevice(app, preferences);
    // Reading begins in a task of its own, so that it adds nothing to the app's start.
    const layoutReady = new Promise<void>((resolve) =>
      app.workspace.onLayoutReady(() => window.setTimeout(resolve)),
    );
    const campaigns = new Campaigns(new ObsidianStore(app, this), device, layoutReady);
    const ui = (this.ui = new UiContext(app, campaigns, preferences, device));
    this.api = { campaign: (notePath) => campaignApi(campaigns, notePath) };

    await this.onExternalSettingsChange();
    device.watch(this, (path) => {
      campaigns.inspect(path);
      redraw();
    });
    ui.casterDice.watch(this);
    ui.screen.watch(this);
    ui.entryFollower.watch(this);
    this.register(ui.watch());
    this.registerEvent(followTracker(ui));
    void campaigns.refresh();

    this.registerView(SIDEBAR, (leaf) => new SidebarView(leaf, ui));
    this.registerView(PLAYERS_SCREEN, (leaf) => new PlayersScreenView(leaf, screenFeed(ui)));
    this.registerHoverLinkSource(HOVER_SOURCE, { display: "Magic Cast", defaultMod: false });
    this.addRibbonIcon(ICON, "Open Magic Cast", () => ui.act(() => openSidebar(ui)));
    for (const command of commandsFor(ui)) this.addCommand(command);
    this.settingsTab = new SettingsTab(this, ui);
    this.addSettingTab(this.settingsTab);
    this.registerEditorExtension(liveCasts(ui));
    this.registerEditorSuggest(new BlockCompletion(ui));
    this.registerEditorSuggest(new SystemCompletion(ui));
    this.registerMarkdownPostProcessor((section, context) => {
      decorateEntries(ui, section, context);
      drawInlineCasts(ui, section, context);
    });
    for (const language of [...BLOCKS, SYSTEM_BLOCK]) this.registerBlock(language);
  }

  override onUserEnable(): void {
    this.ui.act(() => openSidebar(this.ui));
  }

  override async onExternalSettingsChange(): Promise<void> {
    const { preferences } = this.ui;
    await preferences.load();
    this.settingsTab?.update();
    if (preferences.fault) {
      new Notice(
        `Magic Cast's data.json ${preferences.fault}. It is left as it is, and the defaults are in use.`,
        0,
      );
    }
  }

  private registerBlock(language: string): void {
    try {
      this.registerMarkdownCodeBlockProcessor(language, (body, element, context) =>
        drawBlock(this.ui, { language, body }, element, context),
      );
    } catch {
      new Notice(`Another plugin draws ${language} blocks, so Magic Cast cannot.`);
    }
  }
}
