/** The one replacement that turns `before` into `after`. */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from += 1;
  let kept = 0;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept += 1;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** Both edits of `base`, or only ours where they overlap. */
export function merge(base, ours, theirs) {
  const [first, second] = [difference(base, ours), difference(base, theirs)].sort((a, b) => a.from - b.from);
  if (first.to > second.from) return ours;
  return (
    base.slice(0, first.from) +
    first.insert +
    base.slice(first.to, second.from) +
    second.insert +
    base.slice(second.to)
  );
}
