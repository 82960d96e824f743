import { STOCKED } from "../../core/engine/actions/counts";
import type { Ledger } from "../../core/ledger/ledger";
import type { ListedComponent } from "../../markdown/component-list";

// The entry that adds a list to stock marks each line that it took. The list itself is never edited,
// and undoing the entry frees its lines again.

export interface ListLine {
  /** What the entry marks, if this line is added. */
  key: string;
  isAdded: boolean;
}

/** A note may hold the same line twice, as two weeks' shopping does. Each can then be added once. */
export function listLines(
  selected: readonly ListedComponent[],
  inNote: readonly ListedComponent[],
  noteName: string,
  ledger: Ledger,
): ListLine[] {
  const textOf = ({ owner, count, name }: ListedComponent): string =>
    `${count} × ${name}${owner ? ` for ${owner}` : ""}, in ${noteName}`;
  const taken = new Set(ledger.accounts.flatMap((account) => account.marked(STOCKED)));
  return selected.map((item) => {
    const text = textOf(item);
    const copies = (items: readonly ListedComponent[]): number =>
      items.filter((each) => each.have && textOf(each) === text).length;
    let copy = 1;
    while (taken.has(`${text} (${copy})`)) copy++;
    const key = `${text} (${copy})`;
    if (item.have) taken.add(key);
    return { key, isAdded: copy > Math.max(1, copies(inNote), copies(selected)) };
  });
}
