import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Scene } from "../campaign/state/campaign";
import { Fields, type FieldValues } from "../core/engine/fields";
import { Refusal } from "../core/text/refusal";
import { useDesk } from "./mount";

/** A scene, with the request whose notes it has read. */
export interface Loaded {
  scene: Scene;
  request: Fields;
}

const NO_REQUEST = new Fields();

/** The campaign of a note, or of the current note, kept live. Undefined until it is first read. */
export function useScene(path: string | undefined, request = NO_REQUEST, first?: Loaded): Loaded | undefined {
  const desk = useDesk();
  const [loaded, setLoaded] = useState(first);
  useLayoutEffect(() => {
    let latest = 0;
    const load = async (): Promise<void> => {
      const turn = ++latest;
      await desk.campaigns.library.settle();
      const chronicle = await desk.campaigns.of(path ?? desk.currentNote);
      const scene = await chronicle.scene(request);
      if (turn === latest) setLoaded({ scene, request });
    };
    if (first?.request !== request) void load();
    const stop = desk.onRedraw(() => void load());
    return () => {
      latest++;
      stop();
    };
  }, [desk, path, request]);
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

/** The result of slow work that is done afresh when `keys` change. The old result stays up meanwhile. */
export function useAsync<Value>(
  work: (isStale: () => boolean) => Promise<Value>,
  keys: unknown[],
): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isStale = false;
    work(() => isStale).then(
      (result) => isStale || setValue(() => result),
      () => isStale || setValue(undefined),
    );
    return () => (isStale = true);
  }, keys);
  return value;
}

/** A refusal is something to show, where any other error is a bug. */
export function orRefusal<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
