/** Something wrong in a note or a block, with its place where that is known. */
export interface Fault {
  message: string;
  /** Counted from 1. */
  line?: number;
  /** The property at fault, for when only the values were read and not their lines. */
  property?: string;
}

/** A request that cannot go ahead. The message is for the GM, and names the cause. */
export class Refusal extends Error {
  constructor(
    readonly reason: string,
    /** Counted from 1, in the block or note that is at fault. */
    readonly line?: number,
    /** The key or property at fault. */
    readonly field?: string,
  ) {
    super(line === undefined ? reason : `Line ${line}: ${reason}`);
    this.name = "Refusal";
  }

  get fault(): Fault {
    return { message: this.reason, line: this.line, property: this.field };
  }

  /** For showing in another block or note, where its line would point at the wrong text. */
  elsewhere(): Refusal {
    return new Refusal(this.reason);
  }

  /** The same refusal, after words that say what it is about. */
  after(words: string): Refusal {
    return new Refusal(`${words} ${this.reason}`, this.line, this.field);
  }
}

/** A refusal that one answer from the GM would lift. */
export class Missing extends Refusal {
  /** The reason without its advice, for a form that has a field instead. */
  readonly inForm: string;
  /** Values that let a script go on without the answer, where release 1 never asked for it. */
  fallback?: Readonly<Record<string, string>>;

  constructor(
    /** What is missing, with no full stop, or a question. */
    lack: string,
    /** The request key that would hold the answer. */
    readonly key: string,
    /** The property under which a caster's note could keep it. */
    readonly property?: string,
    /** What to add to a block. */
    line = `'${key}: …'`,
  ) {
    const isQuestion = lack.endsWith("?");
    super(isQuestion ? `${lack} Add ${line}.` : `${lack}: add a line ${line}.`);
    this.inForm = isQuestion ? lack : `${lack}.`;
  }
}

/** For a `catch`: a refusal is something to show, and any other error is a bug and is thrown on. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

export function orRefusal<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    return asRefusal(error);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function describeBug(error: unknown): string {
  return `This is a bug in Magic Cast, not a fault in your notes: ${messageOf(error)}`;
}

/** For the GM. A failed read or write is a plain `Error`, and is told as it is. The language's own errors are our bugs. */
export function describeFailure(error: unknown): string {
  const isBug = [TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind);
  return isBug ? describeBug(error) : messageOf(error);
}
