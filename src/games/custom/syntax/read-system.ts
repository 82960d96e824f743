import { foldName } from "../../../core/text/names";
import { Refusal } from "../../../core/text/refusal";
import { readAsk, readNeed, readSheetLine, readTrack } from "./declarations";
import { nameOf } from "./expression";
import { DECLARATIONS, likeThis } from "./keywords";
import { readLines, type BlockLine } from "./lines";
import { Scope } from "./scope";
import { readStep } from "./steps";
import type { Option, SystemStep, StepOf, System } from "./system";

/** Reads a `magic-system` block. It never throws: what is wrong is listed in `mistakes`, by line. */
export function readSystem(body: string): System {
  const system: System = {
    sheet: [],
    asks: [],
    tracks: [],
    needs: [],
    steps: [],
    seesCastOn: [],
    mistakes: [],
  };
  const lines = readLines(body, system.mistakes);
  const reader = new SystemReader(system, lines);
  system.steps = reader.steps(
    lines.filter(({ keyword }) => !DECLARATIONS.has(keyword)),
    reader.declarations(),
  );
  if (lines.length + system.mistakes.length === 0)
    system.mistakes.push({ line: 1, reason: `this system is empty. Begin with 'roll: check = d20'.` });
  system.mistakes.sort((a, b) => a.line - b.line);
  return system;
}

/** Each name that a block gives a value, as written, by its key. */
export function namesIn(lines: readonly BlockLine[]): Map<string, string> {
  const words = ({ keyword, rest, nested }: BlockLine): string[] => {
    const items =
      keyword === "sheet" ? rest.split(",") : /^(ask|track|roll|let)$/.test(keyword) ? [rest] : [];
    return [...items.map((item) => item.split("=")[0]!.trim()), ...nested.flatMap(words)];
  };
  return new Map(lines.flatMap(words).flatMap((word) => (word ? [[nameOf(word).key, word]] : [])));
}

class SystemReader {
  private line = 0;

  constructor(
    private readonly system: System,
    private readonly lines: readonly BlockLine[],
  ) {}

  /** They hold wherever they stand, so they are read first. Gives the names that the steps begin with. */
  declarations(): Scope {
    const { system } = this;
    const seesCast = (): void => void system.seesCastOn.push(this.line);
    const each = (keyword: string, read: (line: BlockLine) => unknown): void => {
      for (const line of this.lines) if (line.keyword === keyword) this.flat(line, read);
    };
    const declared = new Scope(namesIn(this.lines));
    each("sheet", (line) => system.sheet.push(...readSheetLine(line, declared)));
    const sheet = declared.copy();
    each("ask", (line) => system.asks.push(readAsk(line, declared)));
    each("track", (line) => system.tracks.push(readTrack(line, declared, sheet)));
    const scope = declared.copy(seesCast);
    each("need", (line) => system.needs.push(readNeed(line, scope)));
    return scope;
  }

  steps(lines: readonly BlockLine[], scope: Scope): SystemStep[] {
    const steps: SystemStep[] = [];
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index]!;
      const { keyword } = line;
      if (keyword === "if") {
        const chain = [line];
        while (chain.at(-1)?.keyword !== "else" && /^else( if)?$/.test(lines[index + 1]?.keyword ?? ""))
          chain.push(lines[++index]!);
        steps.push(this.branches(chain, scope));
      } else if (keyword === "choose") steps.push(this.choice(line, scope));
      else if (/^else( if)?$/.test(keyword))
        this.report(line, `'${keyword}' follows no 'if' with the same indent.`);
      else if (keyword === "option")
        this.report(line, "an option belongs under a 'choose', indented further.");
      else if (DECLARATIONS.has(keyword))
        this.report(line, `'${keyword}' holds for every cast, so remove its indent.`);
      else this.flat(line, () => steps.push(readStep(line, scope)));
    }
    return steps;
  }

  private branches(chain: readonly BlockLine[], scope: Scope): StepOf<"if"> {
    const scopes: Scope[] = [];
    let untaken = scope.copy();
    const branches = chain.map((branch) => {
      const { line, keyword, rest, nested } = branch;
      if (keyword === "else" && rest)
        this.report(branch, "nothing follows 'else:'. For a condition, use 'else if:'.");
      if (nested.length === 0)
        this.report(branch, `nothing is nested under '${keyword}'. Indent the lines that it covers.`);
      const condition = keyword === "else" ? undefined : this.attempt(branch, () => untaken.read(rest));
      const [taken, others] = condition ? untaken.split(condition) : [untaken.copy(), untaken];
      scopes.push(taken);
      untaken = others;
      return { line, condition, steps: this.steps(nested, taken) };
    });
    scope.join(chain.at(-1)?.keyword === "else" ? scopes : [...scopes, scope]);
    return { line: chain[0]!.line, kind: "if", branches };
  }

  private choice(choose: BlockLine, scope: Scope): StepOf<"choose"> {
    const question = this.attempt(choose, () => scope.readTemplate(choose.rest || "Which?")) ?? [];
    if (choose.nested.length === 0) this.report(choose, "nest an 'option:' under it for each answer.");
    // Nothing is known of which option is taken.
    const scopes = choose.nested.map(({ line }) => scope.split({ kind: "text", value: `option ${line}` })[0]);
    const options: Option[] = [];
    for (const [index, line] of choose.nested.entries()) {
      const isGiven = (other: BlockLine): boolean => foldName(other.rest) === foldName(line.rest);
      if (line.keyword !== "option" || !line.rest)
        this.report(line, `only options go under 'choose'. ${likeThis("option")}`);
      else if (choose.nested.slice(0, index).some(isGiven)) this.report(line, "this option is given twice.");
      const label = line.keyword === "option" && this.attempt(line, () => scope.readTemplate(line.rest));
      options.push({ label: label || [], steps: this.steps(line.nested, scopes[index]!) });
    }
    scope.join(scopes);
    return { line: choose.line, kind: "choose", question, options };
  }

  /** Reads a line that takes no others under it. Those under a line that is itself mistaken are passed over. */
  private flat(line: BlockLine, read: (line: BlockLine) => unknown): void {
    const [stray] = line.nested;
    if (this.attempt(line, () => read(line)) !== undefined && stray)
      this.report(stray, `it is indented, but nothing nests under '${line.keyword}'. Remove the indent.`);
  }

  private attempt<Value>(line: BlockLine, read: () => Value): Value | undefined {
    this.line = line.line;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.report(line, line.rest.includes(" //") ? "a comment needs a line of its own." : error.reason);
      return undefined;
    }
  }

  private report({ line }: BlockLine, reason: string): void {
    this.system.mistakes.push({ line, reason });
  }
}
