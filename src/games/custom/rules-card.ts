import { unlink } from "../../core/text/links";
import { capitalised, listed } from "../../core/text/words";
import { formatExpression } from "./play/arithmetic";
import type { Expression } from "./syntax/expression";
import { SPELL_TABLE, type SystemStep, type System, type Template, type Track } from "./syntax/system";
import type { Tone } from "../../core/engine/report";

/** A rule in a player's words, with those that it leads to. */
export interface Sentence {
  text: string;
  /** For an outcome. */
  tone?: Tone;
  nested?: Sentence[];
}

/** What a caster has, and what a cast asks of them. */
export function describeSetUp({ sheet, asks, tracks, needs }: System): Sentence[] {
  const numbers = sheet.map(
    ({ name, usual }) => name.label + (usual === undefined ? "" : ` (usually ${usual})`),
  );
  return [
    ...(numbers.length > 0 ? [`Your sheet gives your ${listed(numbers, "and")}.`] : []),
    ...tracks.map(describeTrack),
    ...asks.map(({ name, min, max }) => `Each cast has a number for ${name.label}, from ${min} to ${max}.`),
    ...needs.map(({ condition }) => `To cast, you need ${formatExpression(condition)}.`),
  ].map((text) => ({ text }));
}

export function describeSteps(steps: readonly SystemStep[]): Sentence[] {
  return steps.flatMap((step): Sentence | Sentence[] => {
    if (step.kind === "outcome") return { text: capitalised(step.outcome), tone: step.tone };
    if (step.kind === "if") {
      return step.branches.map(({ condition, steps: nested }, index) => {
        const test = condition && `${index === 0 ? "If" : "Or else, if"} ${formatExpression(condition)}:`;
        return { text: test ?? "Otherwise:", nested: describeSteps(nested) };
      });
    }
    if (step.kind !== "choose") return { text: describeStep(step) };
    const nested = step.options.map(({ label, steps: then }) => ({
      text: words(label),
      nested: describeSteps(then),
    }));
    return { text: `Choose: ${words(step.question)}`, nested };
  });
}

function describeTrack({ name, base, isCapped, renewals }: Track): string {
  const times = renewals.map((at) => (at === "dawn" ? "at dawn" : `on a ${at}`));
  const back =
    times.length > 0 ? `, and ${isCapped ? "refills" : "goes back to that"} ${listed(times, "and")}` : "";
  return `Your count of ${name.label} ${isCapped ? "holds up to" : "starts at"} ${formatExpression(base)}${back}.`;
}

function describeStep(step: Exclude<SystemStep, { kind: "outcome" | "if" | "choose" }>): string {
  switch (step.kind) {
    case "roll": {
      const count = amount(step.count);
      return `Roll ${count === "1" ? "" : count}d${amount(step.sides)} for ${step.name.label}.`;
    }
    case "let":
      return `${capitalised(step.name.label)} is ${formatExpression(step.value)}.`;
    case "set":
      return `Set ${step.name.label} to ${formatExpression(step.value)}.`;
    case "table": {
      const isSpells = step.table.toLowerCase() === SPELL_TABLE;
      const table = isSpells ? "the spell's own table" : unlink(step.table).replace(/^\^/, "");
      return step.at ? `Read ${table} at ${formatExpression(step.at)}.` : `Roll on ${table}.`;
    }
    case "effect":
      return `You are under "${words(step.text)}" ${words(step.lasts)}.`;
    case "lock":
      return `You cannot cast this spell ${words(step.lasts)}.`;
    case "say":
      return words(step.text);
    default:
      return `${capitalised(step.kind)} ${amount(step.value)} ${step.name.label}.`;
  }
}

function amount(expression: Expression): string {
  const text = formatExpression(expression);
  return expression.kind === "number" ? text : `(${text})`;
}

function words(template: Template): string {
  return unlink(template.map((part) => (typeof part === "string" ? part : amount(part))).join(""));
}
