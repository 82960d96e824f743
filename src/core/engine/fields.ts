import { foldKey } from "../text/names";
import { Missing, Refusal } from "../text/refusal";
import { BadValue, type Input } from "./inputs";

export interface Field {
  /** As it was written. */
  key: string;
  /** One item for a plain value, several for a list property. */
  items: readonly string[];
  line?: number;
  /** For a property, the line of its note that each item is on. */
  noteLines?: readonly number[];
}

export type FieldValues = Readonly<Record<string, string | undefined>>;

/** Keys and their text, from a request or from a note's properties. A blank value counts as absent. */
export class Fields {
  private readonly byKey = new Map<string, Field>();

  /** `source` names the note in messages, where there are no lines to point at. */
  constructor(
    fields: Iterable<Field> = [],
    readonly source?: string,
  ) {
    for (const field of fields) {
      if (field.items.some((item) => item.trim())) this.byKey.set(foldKey(field.key), field);
      else this.byKey.delete(foldKey(field.key));
    }
  }

  static of(values: FieldValues): Fields {
    return new Fields().with(values);
  }

  get all(): Field[] {
    return [...this.byKey.values()];
  }

  get values(): Record<string, string> {
    return Object.fromEntries(this.all.map(({ key, items }) => [key, items.join(", ")]));
  }

  has(key: string): boolean {
    return this.byKey.has(foldKey(key));
  }

  items(key: string): readonly string[] {
    return this.byKey.get(foldKey(key))?.items ?? [];
  }

  text(key: string): string | undefined {
    return this.byKey.get(foldKey(key))?.items.join(", ");
  }

  get<Value>(input: Input<Value>): Value | undefined {
    const field = this.byKey.size > 0 ? this.byKey.get(foldKey(input.key)) : undefined;
    if (!field) return undefined;
    const { items, line } = field;
    try {
      return input.parse((items.length === 1 ? items[0]! : items.join(", ")).trim(), items);
    } catch (error) {
      // With no line and no note to point at, it was typed into a form.
      if (error instanceof BadValue && line === undefined && !this.source) throw error;
      throw error instanceof Refusal ? this.refusal(input.key, error.reason) : error;
    }
  }

  need<Value>(input: Input<Value>): Value {
    const value = this.get(input);
    if (value !== undefined) return value;
    throw new Missing(`${input.label} is missing`, input.key);
  }

  /** The line of its block on which a key was written. */
  lineOf(key: string): number | undefined {
    return this.byKey.get(foldKey(key))?.line;
  }

  /** A refusal that points at where the key was written. Begin the reason in lower case. */
  refusal(key: string, reason: string): Refusal {
    const line = this.lineOf(key);
    return new Refusal(line === undefined && this.source ? `${this.source}: ${reason}` : reason, line, key);
  }

  lineInNote(key: string, item?: string): number | undefined {
    const field = this.byKey.get(foldKey(key));
    return field?.noteLines?.[Math.max(0, field.items.indexOf(item ?? ""))];
  }

  /** A refusal of a property, met while casting somewhere else: "Mira, line 4: …". */
  refusalInNote(key: string, reason: string, item?: string): Refusal {
    const line = this.lineInNote(key, item);
    return new Refusal(`${this.source}${line ? `, line ${line}` : ""}: ${reason}`, undefined, key);
  }

  /** A copy with these values set, or removed where they are blank. */
  with(values: FieldValues): Fields {
    const added = Object.entries(values).map(([key, text]) => ({ key, items: [text ?? ""] }));
    return new Fields([...this.byKey.values(), ...added], this.source);
  }
}
