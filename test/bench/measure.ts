export const median = (values: number[]) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

export async function milliseconds(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each contender's samples. They take turns, so that a busy moment falls on all alike. */
export async function inTurns(rounds: number, ...contenders: (() => Promise<number>)[]) {
  const samples = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, sample] of contenders.entries()) samples[index].push(await sample());
  }
  return samples.map(median);
}

export const round = (value: number) => Number(value.toPrecision(3));

export function report(what: string, value: number, limit: number, unit: string, detail = "") {
  const verdict = value <= limit ? "holds " : "MISSES";
  console.log(
    `${verdict}  ${what}: ${round(value)}${unit} (limit ${limit}${unit})${detail && `; ${detail}`}`,
  );
}
