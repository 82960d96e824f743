import type { Timing } from "../../../core/ledger/timing";
import type { Row, RowEffect } from "../../../core/tables/table";

type Lasting = Timing | Timing["until"];
type Unnumbered = Omit<Row, "from" | "to">;

/** A row that leaves an effect on the caster. */
export function onCaster(text: string, name: string, lasting: Lasting): Unnumbered {
  return { text, lasts: [effect("caster", name, lasting)] };
}

/** A row that leaves an effect on the place of the cast. */
export function onPlace(text: string, name: string, lasting: Lasting): Unnumbered {
  return { text, lasts: [effect("place", name, lasting)] };
}

export function effect(on: RowEffect["on"], name: string, lasting: Lasting): RowEffect {
  return {
    name,
    on,
    timing: typeof lasting === "object" && "until" in lasting ? lasting : { until: lasting },
  };
}
