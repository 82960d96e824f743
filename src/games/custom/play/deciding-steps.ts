import { partsOf, type Expression } from "../syntax/expression";
import type { Step } from "../syntax/system";

/** The names, and questions about faces, whose values are still needed. Each is keyed by its own JSON. */
type Needed = ReadonlyMap<string, Expression>;

/**
 * The steps that can change the outcome or one of `counts`, found by working back from the end.
 * The odds run only these, so damage and flavour dice cost them nothing.
 */
export function decidingSteps(steps: readonly Step[], counts: readonly Expression[]): Step[] {
  return workBack(steps, plus(new Map(), counts)).steps;
}

function workBack(all: readonly Step[], atEnd: Needed): { steps: Step[]; needed: Needed } {
  const steps: Step[] = [];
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
      const inside = worked.flatMap((branch) => [...branch.needed.values(), branch.condition ?? []].flat());
      needed = plus(needed, inside);
    } else if ("name" in step) {
      const isOwn = (use: Expression): boolean => "name" in use && use.name.key === step.name.key;
      const after = [...needed.values()].filter(isOwn);
      if (after.length === 0) continue;
      const builds = step.kind === "spend" || step.kind === "gain";
      const earlier = builds ? needed : new Map([...needed].filter(([, use]) => !isOwn(use)));
      needed = plus(earlier, step.kind === "roll" ? [step.count, step.sides] : [step.value]);
      steps.unshift(step.kind === "roll" ? { ...step, odds: { before: [...needed.values()], after } } : step);
    }
  }
  return { steps, needed };
}

function plus(needed: Needed, expressions: readonly Expression[]): Needed {
  const uses = expressions.flatMap(partsOf).filter((part) => "name" in part);
  return new Map([...needed, ...uses.map((use) => [JSON.stringify(use), use] as const)]);
}
