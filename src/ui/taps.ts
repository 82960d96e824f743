const DOUBLE_TAP_MS = 600;

/** What the GM's taps have set going. On slow storage, several are under way at once. */
export class Taps {
  private readonly keys = new Set<string>();
  private readonly listeners = new Set<() => void>();
  private last?: { key: string; at: number };
  private begun = 0;
  private ended = 0;
  private queue = Promise.resolve();
  private endTurn?: () => void;

  /** How many have been carried out, or undefined while any is under way. */
  get settled(): number | undefined {
    return this.begun === this.ended ? this.ended : undefined;
  }

  /** False if one with the same `key` came just before or is still under way, and this one is not to count. */
  begin(key?: string): boolean {
    if (key !== undefined) {
      const at = performance.now();
      const isDouble = this.last?.key === key && at - this.last.at < DOUBLE_TAP_MS;
      if (isDouble || this.keys.has(key)) return false;
      this.last = { key, at };
      this.keys.add(key);
    }
    this.begun++;
    for (const listener of this.listeners) listener();
    return true;
  }

  end(key?: string): void {
    if (key !== undefined) this.keys.delete(key);
    this.ended++;
  }

  onBegin(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Keeps entries and undos in the order of their taps, however much each must read first. Not to be nested. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const earlier = this.queue;
    let endTurn: () => void;
    this.queue = new Promise((resolve) => (endTurn = resolve));
    return earlier
      .then(() => {
        this.endTurn = endTurn;
        return work();
      })
      .finally(() => endTurn());
  }

  /** Lets later taps go ahead, since a dialog may stay open for as long as the GM likes. */
  giveUpTurn(): void {
    this.endTurn?.();
  }
}
