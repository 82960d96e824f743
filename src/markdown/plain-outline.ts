import { endOfProperties, parseOutline, togglesComment, type Outline } from "./parse-outline";

/** A line that might be code, HTML or maths, in a quote or a list or out of one. */
const MAY_BE_HIDDEN = /^(?:[-+*>\d.) ]{0,48}(?:[`~]{3}|\$\$|<|\t| {4})|[-+*>\d.) ]{49})/;
const OPENS_FENCE = /^```[^`]{0,99}$/;

/**
 * Most session notes hide nothing but their properties and some plain fences, and which lines are hidden is all
 * that reading entries needs. Such a note is parsed only if more is asked. Gives nothing for any other note.
 */
export function plainOutline(lines: string[]): Outline | undefined {
  const hidden = new Uint8Array(lines.length);
  const propertiesEnd = endOfProperties(lines);
  if (propertiesEnd < 0) return undefined;
  const body = propertiesEnd && propertiesEnd + 1;
  hidden.fill(1, 0, body);
  for (let first = body; first < lines.length; first++) {
    const line = lines[first]!;
    if (!MAY_BE_HIDDEN.test(line)) {
      if (togglesComment(line)) return undefined;
      continue;
    }
    if (!OPENS_FENCE.test(line)) return undefined;
    let last = first + 1;
    while (last < lines.length && !lines[last]!.includes("```")) last++;
    if (lines[last] !== "```") return undefined;
    hidden.fill(1, first, last + 1);
    first = last;
  }
  return new PlainOutline(lines, hidden);
}

class PlainOutline implements Outline {
  private parsed?: Outline;

  constructor(
    readonly lines: string[],
    readonly hidden: Uint8Array,
  ) {}

  get blocks(): Outline["blocks"] {
    return (this.parsed ??= parseOutline(this.lines)).blocks;
  }

  get fences(): Outline["fences"] {
    return (this.parsed ??= parseOutline(this.lines)).fences;
  }
}
