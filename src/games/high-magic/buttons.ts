import type { Subject } from "../../core/ledger/changes";
import type { FieldValues } from "../../core/engine/fields";
import type { Shortcut } from "../../core/engine/game";
import { nameOrLink } from "../../core/engine/keys";

export function button(caster: Subject, label: string, action: string, more?: FieldValues): Shortcut {
  return { label, request: { action, caster: nameOrLink(caster), ...more } };
}
