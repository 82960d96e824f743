import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { stock as takeStock, stocktake, type StockChange } from "../../core/engine/actions/counts";
import { Fields } from "../../core/engine/fields";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { findBlock } from "../../markdown/blocks";
import { outline } from "../../markdown/outline";
import type { Destination } from "../actions";
import { useUi } from "../mount";
import { perform } from "../perform";
import type { BlockPlace, BlockProps } from "./block-props";

/** A run of taps ends after a pause of this length. */
const PAUSE_MS = 1200;

export interface TapRun {
  /** The ledger's count, with the taps that it does not have yet. */
  count(caster: string, item: string, stock: number): number;
  add(caster: string, item: string, by: number): void;
  set(caster: string, item: string, to: number): void;
}

/** Gathers a run of taps on plus, minus and set into one entry. */
export function useTapRun({ locate, loaded }: BlockProps): TapRun {
  const ui = useUi();
  const [, redraw] = useState({});
  const run = useRef({
    pending: [] as StockChange[],
    timer: 0,
    place: undefined as BlockPlace | undefined,
  }).current;
  const entries = useMemo(
    () => loaded.snapshot.entries.filter(({ entry }) => entry.outcome === takeStock.id).length,
    [loaded],
  );
  /** The runs that are being written, or are not yet in the snapshot on screen. Each adds one entry of stock. */
  const sent = useRef({ runs: [] as StockChange[][], entries }).current;
  sent.runs.splice(0, Math.abs(entries - sent.entries));
  sent.entries = entries;

  const destination = async ({ path, spot }: BlockPlace): Promise<Destination> => {
    const { campaigns } = ui;
    const pinned = campaigns.destinations.forStockTaps(campaigns.currentPath(path));
    if (pinned) return pinned;
    // The block may have been edited since the last tap. A count holds wherever it is written.
    const text = await campaigns.readNote(campaigns.currentPath(path)).catch(() => "");
    const isGone = orRefusal(() => findBlock(outline(text), spot.block)) instanceof Refusal;
    return { path, spot: isGone ? { after: "end" } : spot };
  };
  const write = async (): Promise<void> => {
    window.clearTimeout(run.timer);
    const changes = run.pending.splice(0).filter((change) => "to" in change || change.by !== 0);
    const { place } = run;
    if (changes.length === 0 || !place) return;
    sent.runs.push(changes);
    const job = { request: new Fields(), action: stocktake(changes), ...(await destination(place)) };
    if (!(await perform(ui, job))) sent.runs = sent.runs.filter((each) => each !== changes);
  };
  const flush = (): void => {
    if (run.pending.length > 0) ui.act(write);
  };
  // The taps must not be lost if the block is scrolled away, or the app is quit or put in the background.
  useLayoutEffect(() => {
    const { workspace } = ui.app;
    const quitting = workspace.on("quit", (tasks) => run.pending.length > 0 && tasks.add(write));
    document.addEventListener("visibilitychange", flush);
    return () => {
      workspace.offref(quitting);
      document.removeEventListener("visibilitychange", flush);
      flush();
    };
  }, []);

  const tap = (change: StockChange): void => {
    run.pending = withTap(run.pending, change);
    run.place = locate();
    window.clearTimeout(run.timer);
    run.timer = window.setTimeout(flush, PAUSE_MS);
    redraw({});
  };
  return {
    count: (caster, item, stock) =>
      [...sent.runs.flat(), ...run.pending]
        .filter(isOf({ caster, item }))
        .reduce((count, change) => ("to" in change ? change.to : count + change.by), stock),
    add: (caster, item, by) => tap({ caster, item, by }),
    set: (caster, item, to) => tap({ caster, item, to }),
  };
}

/** Keeps one change for each item. */
function withTap(changes: readonly StockChange[], tap: StockChange): StockChange[] {
  const before = changes.find(isOf(tap));
  if (!before) return [...changes, tap];
  let after = tap;
  if ("by" in tap)
    after = "to" in before ? { ...before, to: before.to + tap.by } : { ...before, by: before.by + tap.by };
  return changes.map((change) => (change === before ? after : change));
}

function isOf({ caster, item }: Pick<StockChange, "caster" | "item">): (change: StockChange) => boolean {
  return (change) => change.caster === caster && change.item === item;
}
