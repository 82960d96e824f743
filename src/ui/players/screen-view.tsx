import { ItemView, Platform, type WorkspaceLeaf } from "obsidian";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { screenOf, type Screen } from "../../campaign/players/screen";
import type { Fields } from "../../core/engine/fields";
import type { UiContext } from "../context";
import { useUi } from "../mount";
import { PlayersScreen } from "./players-screen";

export const PLAYERS_SCREEN = "magic-cast-players";

/** Calls `draw` whenever there is something new to show, until the returned function is called. */
type Feed = (draw: (screen: Screen) => void) => () => void;

/** It has only its feed of plain values, so it can neither write nor see a secret. */
export class PlayersScreenView extends ItemView {
  constructor(
    leaf: WorkspaceLeaf,
    private readonly feed: Feed,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return PLAYERS_SCREEN;
  }

  getDisplayText(): string {
    return "Players' screen";
  }

  override getIcon(): string {
    return "monitor";
  }

  override onload(): void {
    super.onload();
    this.contentEl.addClass("magic-cast", "magic-cast-players");
    this.register(this.feed((screen) => render(<PlayersScreen screen={screen} />, this.contentEl)));
    this.register(() => render(null, this.contentEl));
  }
}

export function screenFeed(ui: UiContext): Feed {
  const { campaigns, screen: state } = ui;
  return (draw) => {
    let latest = 0;
    const load = async (): Promise<void> => {
      const turn = ++latest;
      await campaigns.refresh();
      const { cast } = state;
      const snapshot = await campaigns.snapshot(ui.currentNote, cast);
      const [count = snapshot.entries.length] = state.waiting(snapshot);
      const screen = await screenOf(campaigns, snapshot, { count, cast });
      if (turn === latest) draw(screen);
    };
    const redraw = (): void => void load().catch(ui.report);
    const stops = [ui.onRedraw(redraw), state.subscribe(redraw)];
    // The GM's own controls depend on whether a screen is open.
    ui.redraw();
    return () => {
      latest++;
      for (const stop of stops) stop();
      if (!ui.isClosed) ui.redraw();
    };
  };
}

/** In a window of its own where the app has them, to drag to a television. */
export async function openPlayersScreen({ app: { workspace } }: UiContext): Promise<void> {
  const [open] = workspace.getLeavesOfType(PLAYERS_SCREEN);
  if (open) return workspace.revealLeaf(open);
  const leaf = workspace.getLeaf("tab");
  await leaf.setViewState({ type: PLAYERS_SCREEN, active: true });
  if (Platform.isDesktopApp) workspace.moveLeafToPopout(leaf);
}

/** Shows the players the odds of a cast for as long as a form holds it. */
export function usePublishedCast(request: Fields): void {
  const { screen } = useUi();
  useEffect(() => {
    screen.setCast(request);
    return () => screen.cast === request && screen.setCast(undefined);
  }, [screen, request]);
}
