import { factFor, keyOf, textOf, type Fact, type Labelled } from "../../../core/engine/reading";
import type { ClassLevel } from "../caster/classes";

/** Where one list marks some spells as not prepared, by a remark or by a wizard's empty box, the rest are. */
export function preparedFacts(
  facts: readonly Fact[],
  values: readonly Labelled[],
  classes: readonly ClassLevel[],
): Fact[] {
  if (factFor(facts, "prepared")) return [];
  const spells = facts
    .filter(({ key }) => key === "spells")
    .map((fact) => ({ fact, sources: values.filter(({ line }) => line === fact.line) }));
  const hasTicks =
    classes.some(({ name }) => name === "wizard") &&
    spells.some(({ sources }) => sources.some(({ isTicked }) => isTicked));
  const prepared = spells.filter(({ fact, sources }) => {
    const remarks = ["unprepared", "notprepared"].map((words) => keyOf(fact.items.join()) + words);
    return !sources.some(
      (each) =>
        (hasTicks && each.isTicked === false) ||
        remarks.some((remark) => keyOf(textOf(each)).includes(remark)),
    );
  });
  return prepared.length < spells.length
    ? prepared.map(({ fact }) => ({ ...fact, key: "prepared", isGuess: true }))
    : [];
}
