import { debounce, Notice, parseLinktext, type App } from "obsidian";
import type { Campaigns } from "../campaign/campaigns";
import { describeFailure, Refusal } from "../core/text/refusal";
import { capitalised } from "../core/text/words";
import { CasterDice } from "../obsidian/caster-dice";
import type { ObsidianDevice } from "../obsidian/device";
import { openAt } from "../obsidian/editors";
import { EntryFollower } from "../obsidian/follow-entries";
import type { Preferences } from "../obsidian/preferences";
import { ScreenState } from "./players/screen-state";
import { Taps } from "./taps";

const TYPING_PAUSE_MS = 300;

/** What every view and command needs: the vault's campaigns, and what the UI remembers while it runs. */
export class UiContext {
  /** True once the Initiative Tracker has been heard from, so that the sidebar can offer to follow it. */
  hasHeardTracker = false;
  readonly casterDice: CasterDice;
  readonly screen: ScreenState;
  readonly entryFollower: EntryFollower;
  readonly taps = new Taps();
  /** True once the plugin is off, when its ledger no longer follows the notes. */
  isClosed = false;
  private readonly views = new Set<() => void>();
  private readonly closers = new Set<() => void>();

  constructor(
    readonly app: App,
    readonly campaigns: Campaigns,
    readonly preferences: Preferences,
    private readonly device: ObsidianDevice,
  ) {
    this.casterDice = new CasterDice(app, preferences, campaigns);
    this.screen = new ScreenState(app);
    this.entryFollower = new EntryFollower(app);
  }

  /** Redraws views as notes change, until the returned function is called. */
  watch(): () => void {
    const redrawSoon = debounce(() => this.redraw(), TYPING_PAUSE_MS, true);
    const stop = this.campaigns.subscribe((lost) => {
      if (lost) {
        const entries = lost.entries === 1 ? "1 entry" : `${lost.entries} entries`;
        new Notice(`${lost.path} was deleted with ${entries}. Restore it to count them again.`, 0);
      }
      redrawSoon();
    });
    return () => {
      this.isClosed = true;
      stop();
      redrawSoon.cancel();
      for (const close of this.closers) close();
    };
  }

  onRedraw(view: () => void): () => void {
    this.views.add(view);
    return () => this.views.delete(view);
  }

  /** For dialogs and drawn blocks, which would otherwise outlive the plugin and could still write. */
  onUnload(close: () => void): () => void {
    this.closers.add(close);
    return () => this.closers.delete(close);
  }

  redraw(): void {
    for (const view of this.views) view();
  }

  /** The session note, which may be yet to be made. Its campaign is the sidebar's and the commands'. */
  get currentNote(): string {
    return this.campaigns.destinations.sessionEnd().path;
  }

  /** Opens a note to be looked at, at a line counted from 0. The session note stays what it was. */
  show(path: string, line?: number): Promise<void> {
    this.device.visit(path);
    return openAt(this.app, path, line);
  }

  /** As `show`, for a link's text as it stands in the note at `from`. */
  follow(link: string, from = ""): Promise<void> {
    const { path, subpath } = parseLinktext(link);
    const file = this.app.metadataCache.getFirstLinkpathDest(path, from);
    if (!file) return this.app.workspace.openLinkText(link, from);
    this.device.visit(file.path);
    return openAt(this.app, file.path, subpath || undefined);
  }

  /** Shows why something failed. Anything but a refusal is also logged, with its stack. */
  report = (error: unknown): void => {
    if (!(error instanceof Refusal)) console.error(error);
    new Notice(capitalised(describeFailure(error)), 8000);
  };

  /**
   * Runs what a tap asked for, shows why if it fails, and redraws.
   * Taps with the same `key` count once if they come together, or while the first is under way.
   */
  act(work: () => Promise<unknown> | void, key?: string): void {
    if (!this.taps.begin(key)) return;
    void (async () => {
      try {
        await work();
      } catch (error) {
        this.report(error);
      }
      this.taps.end(key);
      this.redraw();
    })();
  }
}
