import type { VNode } from "preact";
import { useState } from "preact/hooks";

interface Props<Item> {
  label: string;
  items: readonly Item[];
  item: (item: Item, index: number) => VNode;
  /** How many are drawn at first, and with each "Show more". */
  step: number;
}

/** A list that stays quick to draw when a long campaign has thousands of items for it. */
export function LongList<Item>({ label, items, item, step }: Props<Item>): VNode {
  const [count, setCount] = useState(step);
  return (
    <>
      <ul class="magic-cast-list" aria-label={label}>
        {items.slice(0, count).map(item)}
      </ul>
      {items.length > count && (
        <button class="magic-cast-link" onClick={() => setCount(count + step)}>
          Show more ({items.length - count})
        </button>
      )}
    </>
  );
}
