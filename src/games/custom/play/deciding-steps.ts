import { partsOf, reads, type Expression, type Name } from "../syntax/expression";
import type { SystemStep, Use } from "../syntax/system";
import { valueIfAny, type Values } from "./evaluate";

/**
 * The steps that can change the outcome or one of `counts`, found by working back from the end.
 * The odds run only these, so damage and flavour dice cost them nothing.
 */
export function decidingSteps(steps: readonly SystemStep[], counts: readonly Expression[]): SystemStep[] {
  return workBack(steps, counts).steps;
}

/** A key for `converge`: the value of each expression that later steps read, or nothing where it has none yet. */
export function stateKey(uses: readonly Use[], values: Values): string {
  let state = "";
  for (const use of uses) {
    const value = use.kind === "each face" ? values.get(use.name.key) : valueIfAny(use, values);
    state += `${String(value ?? "")}|`;
  }
  return state;
}

/** `needed` holds the largest parts of later steps' expressions whose values are already known at this step. */
function workBack(
  all: readonly SystemStep[],
  atEnd: readonly Use[],
): { steps: SystemStep[]; needed: readonly Use[] } {
  const steps: SystemStep[] = [];
  let needed = atEnd;
  for (const step of [...all].reverse()) {
    if (step.kind === "outcome") steps.unshift(step);
    else if (step.kind === "choose") {
      const first = workBack(step.options[0]?.steps ?? [], needed);
      steps.unshift(...first.steps);
      needed = first.needed;
    } else if (step.kind === "if") {
      const worked = step.branches.map((branch) => ({ ...branch, ...workBack(branch.steps, needed) }));
      if (worked.every((branch) => branch.steps.length === 0)) continue;
      steps.unshift({ ...step, branches: worked });
      const inside = worked.flatMap((branch) => [...branch.needed, branch.condition ?? []].flat());
      needed = [...new Set([...inside, ...(worked.at(-1)?.condition ? needed : [])])];
    } else if ("name" in step) {
      const { name } = step;
      const after = needed.filter((use) => isUseOf(name, use));
      if (after.length === 0) continue;
      const own: Use[] = step.kind === "roll" ? [step.count, step.sides] : [step.value];
      if (step.kind === "spend" || step.kind === "gain") own.push({ kind: "name", name });
      needed = [...needed.flatMap((use) => without(name, use)), ...own];
      if (step.kind !== "roll") steps.unshift(step);
      else steps.unshift({ ...step, odds: { before: needed, ...usesOfRoll(name, after) } });
    }
  }
  return { steps, needed };
}

function isUseOf(name: Name, use: Use): boolean {
  return use.kind === "each face" ? use.name.key === name.key : reads(use, name);
}

/** The parts of a use that do not depend on `name`. If the range of a `count()` does, every face of its roll is needed. */
function without(name: Name, use: Use): Use[] {
  if (!isUseOf(name, use)) return use.kind === "number" ? [] : [use];
  const parts = "args" in use ? use.args.flatMap((arg) => without(name, arg)) : [];
  return use.kind === "faces" && use.name.key !== name.key
    ? [...parts, { kind: "each face", name: use.name }]
    : parts;
}

/** What later steps read of a roll. Each question about its faces is kept apart, since a partial pool can answer it. */
function usesOfRoll(name: Name, uses: Use[]): { after: Use[]; readsFaces: boolean; effort: number } {
  const parts = uses.flatMap((use): Use[] => (use.kind === "each face" ? [use] : partsOf(use)));
  const own = parts
    .filter((part) => "name" in part && part.name.key === name.key)
    .map((part): Use => {
      const varies = part.kind === "faces" && part.args.some((arg) => reads(arg, name));
      return varies ? { kind: "each face", name } : part;
    });
  if (own.every(({ kind }) => kind === "name"))
    return { after: uses, readsFaces: false, effort: parts.length };
  const after = [...new Map(own.map((use) => [JSON.stringify(use), use])).values()];
  return { after, readsFaces: true, effort: parts.length };
}
