/** What was made of each file, kept until its text changes. A 10,000-row table is then read only once. */
export class ParseCache<Value> {
  private readonly known = new Map<string, { text: string; values: Map<string, Value> }>();

  /** `part` tells apart the readings of one file. */
  of(path: string, text: string, read: () => Value, part = ""): Value {
    const before = this.known.get(path);
    const values = before?.text === text ? before.values : new Map<string, Value>();
    this.known.set(path, { text, values });
    if (!values.has(part)) values.set(part, read());
    return values.get(part) as Value;
  }

  forget(path: string): void {
    this.known.delete(path);
  }
}
