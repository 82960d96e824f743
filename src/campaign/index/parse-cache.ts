/** What was made of each text, kept until the text changes. A 10,000-row table is then read only once. */
export class ParseCache<Value> {
  private readonly known = new Map<string, { text: string; value: Value }>();

  of(key: string, text: string, read: () => Value): Value {
    const before = this.known.get(key);
    const value = before?.text === text ? before.value : read();
    this.known.set(key, { text, value });
    return value;
  }
}
