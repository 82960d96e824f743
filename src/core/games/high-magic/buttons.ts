import type { Subject } from "../../ledger/changes";
import type { FieldValues } from "../fields";
import type { Shortcut } from "../game";
import { nameOrLink } from "../keys";

export function button(caster: Subject, label: string, action: string, more?: FieldValues): Shortcut {
  return { label, request: { action, caster: nameOrLink(caster), ...more } };
}
