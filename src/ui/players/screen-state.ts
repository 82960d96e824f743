import type { App, Component } from "obsidian";
import * as v from "valibot";
import { isResult } from "../../campaign/players/happenings";
import { playersLedger } from "../../campaign/players/players-ledger";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import type { Fields } from "../../core/engine/fields";

const HELD = "magic-cast-held-results";
/** By campaign, the stamp of the last entry that players have been shown. */
const HeldSchema = v.fallback(v.record(v.string(), v.number()), {});

/** What the GM has put on the players' screen, or kept off it, apart from what the notes say. */
export class ScreenState {
  /** The cast that is being set up. */
  cast?: Fields;
  private readonly screens = new Set<() => void>();

  constructor(private readonly app: App) {}

  /** A hold is kept under its campaign's note, so it must follow a rename. */
  watch(owner: Component): void {
    const follow = ({ path }: { path: string }, from: string): void => {
      const { [from]: stamp, ...others } = this.held;
      if (stamp !== undefined) this.app.saveLocalStorage(HELD, { ...others, [path]: stamp });
    };
    owner.registerEvent(this.app.vault.on("rename", follow));
  }

  get isOpen(): boolean {
    return this.screens.size > 0;
  }

  subscribe(redraw: () => void): () => void {
    this.screens.add(redraw);
    return () => this.screens.delete(redraw);
  }

  setCast(request: Fields | undefined): void {
    this.cast = request;
    for (const redraw of this.screens) redraw();
  }

  isHolding({ campaign }: CampaignSnapshot): boolean {
    return Object.hasOwn(this.held, campaign.path);
  }

  /** Kept on this device, so that a restart reveals nothing. */
  hold(snapshot: CampaignSnapshot, isOn: boolean): void {
    this.letThrough(snapshot, isOn ? (snapshot.entries.at(-1)?.entry.stamp ?? 0) : undefined);
  }

  /** The index of each result that is held back. The screen stops short of the first. */
  waiting(snapshot: CampaignSnapshot): number[] {
    if (!this.isHolding(snapshot)) return [];
    const through = this.held[snapshot.campaign.path]!;
    return playersLedger(snapshot).entries.flatMap(({ entry, isSecret }, index) =>
      entry.stamp > through && !isSecret && isResult(entry) ? index : [],
    );
  }

  revealNext(snapshot: CampaignSnapshot): void {
    const next = snapshot.entries[this.waiting(snapshot)[0] ?? -1];
    if (next) this.letThrough(snapshot, next.entry.stamp);
  }

  private get held(): Record<string, number> {
    return v.parse(HeldSchema, this.app.loadLocalStorage(HELD));
  }

  private letThrough({ campaign }: CampaignSnapshot, stamp: number | undefined): void {
    const held = { ...this.held };
    if (stamp === undefined) delete held[campaign.path];
    else held[campaign.path] = stamp;
    this.app.saveLocalStorage(HELD, held);
  }
}
