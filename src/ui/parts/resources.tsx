import type { VNode } from "preact";
import type { Resource } from "../../core/engine/game";
import { MOST_PIPS } from "../../core/engine/named-counts";

export function describeResource({ key, value, base, display, origin }: Resource): string {
  return display === "score" ? (origin ?? `${key} ${value}`) : `${key}: ${value} of ${base}`;
}

/** Pips or a meter. A spent pip is hollow, so the count does not depend on colour. */
export function ResourceGauge({ resource, inFigures }: { resource: Resource; inFigures?: boolean }): VNode {
  const { label, value, base, display } = resource;
  const isPips = !inFigures && display === "pips" && value >= 0 && Math.max(value, base) <= MOST_PIPS;
  return (
    <span class="magic-cast-gauge" role="img" aria-label={describeResource(resource)}>
      <span class="magic-cast-label">{label}</span>
      {isPips ? (
        Array.from({ length: Math.max(value, base) }, (_, index) => <i data-full={index < value} />)
      ) : display === "score" ? (
        <b>{value}</b>
      ) : (
        <>
          <span class="magic-cast-meter">
            <span style={{ width: `${(100 * Math.max(0, value)) / Math.max(1, value, base)}%` }} />
          </span>
          <b>
            {value}/{base}
          </b>
        </>
      )}
    </span>
  );
}
