const MOST_TEXTS = 5000;
const LONGEST_TEXT = 200;

/** A pure function of a short text, which keeps its results. Callers must not change them. */
export function memoized<Result>(read: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result !== undefined || results.has(text)) return result as Result;
    result = read(text);
    if (results.size === MOST_TEXTS) results.clear();
    if (text.length <= LONGEST_TEXT) results.set(text, result);
    return result;
  };
}

/** Works a value out when it is first asked for. */
export function once<Result>(work: () => Result): () => Result {
  let kept: { result: Result } | undefined;
  return () => (kept ??= { result: work() }).result;
}
