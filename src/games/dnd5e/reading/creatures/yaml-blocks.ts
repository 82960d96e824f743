import type { Labelled } from "../../../../core/engine/reading";

/** In the order in which Fantasy Statblocks heeds them. */
const BASE_KEYS = ["monster", "creature", "extends"];

/** Whose another plugin's block is. */
interface YamlBlock {
  /** The line that opens it. */
  block: number;
  name?: Labelled;
  /** The creature that it recalls: `monster: Priest`. */
  base?: Labelled;
}

/** In the note's order. */
export function yamlBlocksIn(values: readonly Labelled[]): YamlBlock[] {
  const top = values.filter(({ block, within }) => block && within.length === 0);
  const starts = [...new Set(top.map(({ block }) => block!))].sort((a, b) => a - b);
  return starts.map((block) => {
    const valueOf = (key: string): Labelled | undefined =>
      top.find((each) => each.block === block && each.key === key);
    return { block, name: valueOf("name"), base: BASE_KEYS.map(valueOf).find(Boolean) };
  });
}
