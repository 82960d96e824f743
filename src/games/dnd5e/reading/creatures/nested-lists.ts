import type { Labelled } from "../../../../core/engine/reading";

/** 5etools nests a trait's lists under `spellcasting`, by level or by uses. This labels them as the books do. */
export function withNestedListsLabelled(values: readonly Labelled[]): Labelled[] {
  return values.flatMap((each) => {
    const { form, within, key } = each;
    if (form !== "yaml" || within[0] !== "spellcasting") return each;
    const step = within.at(-1)!;
    const isLevel = /^\d$/.test(step);
    const slots = values.find((other) => other.within === within && other.key === "slots");
    if (isLevel && key === "slots") return [];
    if (isLevel && key === "spells" && (slots ?? step === "0"))
      return { ...each, label: slots ? `Level ${step} (${slots.value} slots)` : "Cantrips" };
    if (step === "daily") return { ...each, label: `${parseInt(key)}/day each` };
    return key === "will" ? { ...each, label: "At will" } : each;
  });
}
