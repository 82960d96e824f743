import { useEffect, useRef, useState } from "preact/hooks";
import { stocktake, type StockChange } from "../../core/games/common/counts";
import { Fields } from "../../core/games/fields";
import type { BlockAnchor } from "../../markdown/blocks";
import type { Destination } from "../actions";
import { useDesk } from "../mount";
import { perform } from "../perform";
import type { BlockProps } from "./block-props";

/** A run is over when the finger has rested this long. */
const PAUSE_MS = 1200;

export interface TapRun {
  /** The ledger's count, with the taps that it does not have yet. */
  count(caster: string, item: string, stock: number): number;
  add(caster: string, item: string, by: number): void;
  set(caster: string, item: string, to: number): void;
}

/** Gathers a run of taps on plus, minus and set into one entry. */
export function useTapRun({ path, anchor, loaded }: BlockProps): TapRun {
  const desk = useDesk();
  const [, redraw] = useState({});
  const run = useRef({
    pending: [] as StockChange[],
    timer: 0,
    block: undefined as BlockAnchor | undefined,
  }).current;
  /** Written, but not yet in the scene that is on screen. */
  const sent = useRef<{ changes: StockChange[]; entries: number }>(undefined);
  const entries = loaded.scene.chronicle.journal.filed.length;
  if (sent.current?.entries !== entries) sent.current = undefined;

  const destination = async (block: BlockAnchor): Promise<Destination> => {
    const { campaigns, preferences } = desk;
    const pinned =
      campaigns.device.sessionNote() === preferences.values.pinnedNote && preferences.values.pinnedNote;
    const isOurs = pinned && pinned !== path && (await campaigns.of(pinned)) === (await campaigns.of(path));
    return isOurs ? { path: pinned, spot: { after: "end" } } : { path, spot: { after: "block", block } };
  };
  const flush = (): void => {
    window.clearTimeout(run.timer);
    const changes = run.pending.splice(0).filter((change) => "to" in change || change.by !== 0);
    const { block } = run;
    if (changes.length === 0 || !block) return;
    sent.current = { changes, entries: loaded.scene.chronicle.journal.filed.length };
    desk.act(async () => {
      const recorded = await perform(desk, {
        request: new Fields(),
        action: stocktake(changes),
        ...(await destination(block)),
      });
      if (!recorded) sent.current = undefined;
    });
  };
  // A block can be redrawn or scrolled away in mid-run, and the taps must not go with it.
  useEffect(() => flush, []);

  const tap = (change: StockChange): void => {
    const index = run.pending.findIndex(
      ({ caster, item }) => caster === change.caster && item === change.item,
    );
    const [before] = index < 0 ? [] : run.pending.splice(index, 1);
    const { caster, item } = change;
    if (!before || "to" in change) run.pending.push(change);
    else
      run.pending.push(
        "to" in before
          ? { caster, item, to: before.to + change.by }
          : { caster, item, by: before.by + change.by },
      );
    run.block = anchor();
    window.clearTimeout(run.timer);
    run.timer = window.setTimeout(flush, PAUSE_MS);
    redraw({});
  };
  return {
    count: (caster, item, stock) =>
      [...(sent.current?.changes ?? []), ...run.pending]
        .filter((change) => change.caster === caster && change.item === item)
        .reduce((count, change) => ("to" in change ? change.to : count + change.by), stock),
    add: (caster, item, by) => tap({ caster, item, by }),
    set: (caster, item, to) => tap({ caster, item, to }),
  };
}
