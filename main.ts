import { Notice, Plugin } from "obsidian";
import { campaignApi } from "./src/campaign/api/api";
import type { MagicCastApi } from "./src/campaign/api/types";
import { BLOCKS } from "./src/campaign/block-kinds";
import { Campaigns } from "./src/campaign/campaigns";
import { drawBlock } from "./src/ui/blocks/draw-block";
import { dressEntries } from "./src/ui/blocks/entry-callouts";
import { commandsFor } from "./src/ui/commands";
import { Desk } from "./src/ui/context";
import { BlockCompletion } from "./src/ui/editor/completion";
import { drawInlineCasts } from "./src/ui/editor/inline-button";
import { liveCasts } from "./src/ui/editor/live-casts";
import { SettingsTab } from "./src/ui/settings-tab";
import { ICON, openSidebar, SIDEBAR, SidebarView } from "./src/ui/sidebar/sidebar";
import { ObsidianDevice } from "./src/obsidian/device";
import { ObsidianStore } from "./src/obsidian/obsidian-store";
import { Preferences } from "./src/obsidian/preferences";

export default class MagicCast extends Plugin {
  api!: MagicCastApi;
  private desk!: Desk;
  private settingsTab?: SettingsTab;

  override async onload(): Promise<void> {
    const { app } = this;
    const redraw = (): void => this.desk.redraw();
    const dataFile = {
      exists: () => app.vault.adapter.exists(`${this.manifest.dir}/data.json`),
      load: () => this.loadData(),
      save: (data: unknown) => this.saveData(data),
    };
    const preferences = new Preferences(dataFile, redraw);
    const device = new ObsidianDevice(app, preferences, (path) => !campaigns.library.directory.roleOf(path));
    // Reading begins in a task of its own, so that it adds nothing to the app's start.
    const layoutReady = new Promise<void>((resolve) =>
      app.workspace.onLayoutReady(() => window.setTimeout(resolve)),
    );
    const campaigns: Campaigns = new Campaigns(new ObsidianStore(app, this), device, layoutReady);
    const desk = (this.desk = new Desk(app, campaigns, preferences));
    this.api = { campaign: (notePath) => campaignApi(campaigns, notePath) };

    await this.onExternalSettingsChange();
    device.watch(this, redraw);
    this.register(desk.watch());
    void campaigns.library.settle();

    this.registerView(SIDEBAR, (leaf) => new SidebarView(leaf, desk));
    this.addRibbonIcon(ICON, "Open Magic Cast", () => desk.act(() => openSidebar(desk)));
    for (const command of commandsFor(desk)) this.addCommand(command);
    this.settingsTab = new SettingsTab(this, desk);
    this.addSettingTab(this.settingsTab);
    this.registerEditorExtension(liveCasts(desk));
    this.registerEditorSuggest(new BlockCompletion(desk));
    this.registerMarkdownPostProcessor((section, context) => {
      dressEntries(desk, section, context);
      drawInlineCasts(desk, section, context);
    });
    for (const language of BLOCKS) this.registerBlock(language);
  }

  override onUserEnable(): void {
    this.desk.act(() => openSidebar(this.desk));
  }

  override async onExternalSettingsChange(): Promise<void> {
    const { preferences } = this.desk;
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
        drawBlock(this.desk, { language, body }, element, context),
      );
    } catch {
      new Notice(`Another plugin draws ${language} blocks, so Magic Cast cannot.`);
    }
  }
}
