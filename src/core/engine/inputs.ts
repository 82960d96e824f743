import { parseSpan } from "../ledger/span";
import { splitList, unlink } from "../text/links";
import { didYouMean, foldKey } from "../text/names";
import { Refusal } from "../text/refusal";
import { excerpt, listed } from "../text/words";

/** One declared key of a request, sheet or campaign. Validation, completion and forms all follow from it. */
export interface Input<Value = unknown> extends About {
  control: Control;
  /** Refuses with a reason that continues a sentence: "slot must be 0 to 9, found 12". */
  parse(text: string, items: readonly string[]): Value;
}

export interface About {
  key: string;
  label: string;
  hint?: string;
  /** Another label under which a caster's note may give it. */
  alias?: string;
  /**
   * Where a form puts it, if not among the options. "preview" is a row of buttons above Cast, for a number or a
   * choice. "override" is folded away, for what the sheet or the campaign normally says.
   */
  placement?: "preview" | "override";
  /** It belongs to one roll, as Inspiration does, so "Cast again" drops it. */
  oneRoll?: boolean;
  /** It holds a span whose count may be dice, as in "1d4 hours". The action sees only the rolled span. */
  takesDice?: boolean;
  /** Its default, where that never varies. Forms show it as chosen. */
  usual?: string;
  /** Where + and − begin while a number is blank and has no default, such as 10 for a score. */
  stepsFrom?: number;
  /** Why a number that is allowed may not be what was meant. Forms show it. */
  doubt?: (value: number) => string | undefined;
  /** By option, a line that says what choosing it does. */
  meanings?: Readonly<Record<string, string>>;
}

export type Control =
  | { kind: "number"; min: number; max: number }
  | { kind: "choice" | "choices"; options: readonly string[] }
  | { kind: "flag" | TextKind | ListKind };

type TextKind = "text" | "caster" | "spell" | "table";
type ListKind = "list" | "casters" | "spells";

/** A value that an input cannot read. A block knows the input by its key, and a form by its label. */
export class BadValue extends Refusal {
  readonly inForm: string;

  constructor({ key, label }: About, complaint: string) {
    super(`${key} ${complaint}`, undefined, key);
    this.inForm = `${label} ${complaint}`;
  }
}

/** A whole number. "+3", "−1", "3rd level" and "65%" are read as people mean them. */
export function numberInput(about: About, min: number, max: number): Input<number> {
  return {
    ...about,
    control: { kind: "number", min, max },
    parse(text) {
      const match =
        /^(?:level )?([+−–-]?)\s*(\d+)(?:\.0+)?\s*(?:(?:st|nd|rd|th)(?:[ -]level)?|%|rounds?)?$/i.exec(text);
      if (match) {
        const [, sign, digits] = match;
        // Subtracting from 0 reads "-0" as 0.
        const value = sign && sign !== "+" ? 0 - Number(digits) : Number(digits);
        if (value >= min && value <= max) return value;
      }
      throw new BadValue(about, `must be ${min} to ${max}, found ${excerpt(text)}`);
    },
  };
}

export function flagInput(about: About): Input<boolean> {
  return {
    ...about,
    control: { kind: "flag" },
    parse(text) {
      if (/^(yes|y|true|on|1)$/i.test(text)) return true;
      if (/^(no|n|false|off|0)$/i.test(text)) return false;
      throw new BadValue(about, `must be yes or no, found ${excerpt(text)}`);
    },
  };
}

export function choiceInput<const Option extends string>(
  about: About,
  options: readonly Option[],
): Input<Option> {
  return { ...about, control: { kind: "choice", options }, parse: (text) => optionOf(about, options, text) };
}

/** Any of the options, or "none". */
export function choicesInput<const Option extends string>(
  about: About,
  options: readonly Option[],
): Input<Option[]> {
  return {
    ...about,
    control: { kind: "choices", options },
    parse: (_, items) =>
      items
        .flatMap((item) => item.replace(/[[\]]|\bmagic\b|\band\b/gi, " ").split(/[\s,+&/]+/))
        .filter((word) => word && word.toLowerCase() !== "none")
        .map((word) => optionOf(about, options, word)),
  };
}

/** Free text. A kind other than "text" tells forms and completion what it names. */
export function textInput(about: About, kind: TextKind = "text"): Input<string> {
  return { ...about, control: { kind }, parse: (text) => text };
}

export function listInput(about: About, kind: ListKind = "list"): Input<string[]> {
  return { ...about, control: { kind }, parse: (_, items) => items.flatMap(splitList) };
}

/** Text with a grammar of its own. `read` gives nothing for text that it does not understand. */
export function parsedInput<Value>(
  about: About,
  example: string,
  read: (text: string) => Value | undefined,
): Input<Value> {
  return {
    hint: `For example, ${example}.`,
    ...about,
    control: { kind: "text" },
    parse(text) {
      const value = read(text);
      if (value !== undefined) return value;
      throw new BadValue(about, `must be something like ${example}, found '${excerpt(text)}'`);
    },
  };
}

/** Game time, in seconds. */
export function spanInput(about: About): Input<number> {
  return parsedInput({ ...about, takesDice: true }, "'3 hours'", parseSpan);
}

function optionOf<Option extends string>(about: About, options: readonly Option[], text: string): Option {
  const option = options.find((each) => foldKey(each) === foldKey(unlink(text)));
  if (option !== undefined) return option;
  const found = `found '${excerpt(text)}'.${didYouMean(text, options)}`;
  throw new BadValue(about, `must be ${listed(options, "or")}, ${found}`);
}
