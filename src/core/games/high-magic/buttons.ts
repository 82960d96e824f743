import type { Subject } from "../../ledger/changes";
import type { FieldValues } from "../fields";
import type { Shortcut } from "../game";

/** How a request names someone. */
export function reference({ name, link }: Subject): string {
  return link ? `[[${link}]]` : name;
}

export function button(caster: Subject, label: string, action: string, more?: FieldValues): Shortcut {
  return { label, request: { action, caster: reference(caster), ...more } };
}
