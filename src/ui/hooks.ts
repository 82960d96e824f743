import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { CampaignSnapshot } from "../campaign/state/campaign";
import { Fields, type FieldValues } from "../core/engine/fields";
import { asRefusal, type Refusal } from "../core/text/refusal";
import { useUi } from "./mount";

/** A snapshot, with the request whose notes it has read. */
export interface Loaded {
  snapshot: CampaignSnapshot;
  request: Fields;
  /** `Taps.settled`, as the reading began. */
  settled?: number;
}

const NO_REQUEST = new Fields();

/** The campaign of a note, or of the current note, kept live. Undefined until it is first read. */
export function useSnapshot(
  path: string | undefined,
  request = NO_REQUEST,
  first?: Loaded,
): Loaded | undefined {
  const ui = useUi();
  const [loaded, setLoaded] = useState(first);
  useLayoutEffect(() => {
    let latest = 0;
    const load = async (): Promise<void> => {
      const turn = ++latest;
      const { settled } = ui.taps;
      await ui.campaigns.refresh();
      const snapshot = await ui.campaigns.snapshot(path ?? ui.currentNote, request);
      if (turn === latest) setLoaded({ snapshot, request, settled });
    };
    if (first?.request !== request) load().catch(ui.report);
    const stop = ui.onRedraw(() => void load().catch(ui.report));
    return () => {
      latest++;
      stop();
    };
  }, [ui, path, request]);
  return loaded;
}

/** A form's values, and the request that they make. */
export function useRequest(
  initial: FieldValues,
): [Fields, (changes: FieldValues) => void, (values: FieldValues) => void] {
  const [values, setValues] = useState(initial);
  const request = useMemo(() => Fields.of(values), [values]);
  return [request, (changes) => setValues((before) => ({ ...before, ...changes })), setValues];
}

/**
 * The result of slow work that is done afresh when `keys` change. The old result stays up meanwhile.
 * A refusal is a result too. Any other failure is reported.
 */
export function useAsync<Value>(
  work: (isStale: () => boolean) => Promise<Value>,
  keys: unknown[],
): Value | Refusal | undefined {
  const ui = useUi();
  const [value, setValue] = useState<Value | Refusal>();
  useEffect(() => {
    let isStale = false;
    const show = (result?: Value | Refusal): void => {
      if (!isStale) setValue(() => result);
    };
    void work(() => isStale)
      .catch(asRefusal)
      .catch(ui.report)
      .then((result) => show(result ?? undefined));
    return () => (isStale = true);
  }, keys);
  return value;
}
