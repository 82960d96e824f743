/** A request that cannot go ahead. The message is for the GM, and names the cause. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    /** Counted from 1, in the block or note that is at fault. */
    readonly line?: number,
  ) {
    super(line === undefined ? reason : `Line ${line}: ${reason}`);
    this.name = "Refusal";
  }
}

/** A refusal that one answer from the GM would lift. */
export class Missing extends Refusal {
  constructor(
    reason: string,
    /** The request key that would hold the answer. */
    readonly key: string,
    /** The property under which a caster's note could keep it. */
    readonly property?: string,
  ) {
    super(reason);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
