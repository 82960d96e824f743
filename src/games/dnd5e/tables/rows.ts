import type { Timing } from "../../../core/ledger/timing";
import type { Row, RowEffect, Table } from "../../../core/tables/table";

type Lasting = Timing | Timing["until"];
type Unnumbered = Omit<Row, "from" | "to">;

/** A row that leaves an effect on the caster. `rule` is how the effect bears on later casts. */
export function onCaster(text: string, name: string, lasting: Lasting, rule?: string): Unnumbered {
  return { text, lasts: [effect("caster", name, lasting, rule)] };
}

/** A row that leaves an effect on the place of the cast. */
export function onPlace(text: string, name: string, lasting: Lasting, rule?: string): Unnumbered {
  return { text, lasts: [effect("place", name, lasting, rule)] };
}

export function effect(on: RowEffect["on"], name: string, lasting: Lasting, rule?: string): RowEffect {
  return {
    name,
    on,
    ...(rule && { rule }),
    timing: typeof lasting === "object" && "until" in lasting ? lasting : { until: lasting },
  };
}

/** A row that is word for word a built-in's keeps its rule, since a copy may be older than that rule. */
export function ruleOf(row: Row, builtIn: Table): string | undefined {
  return row.rule ?? builtIn.rows.find(({ text }) => text === row.text)?.rule;
}
