import type { VNode } from "preact";
import type { View } from "../../campaign/players/players-view";
import { ResourceGauge } from "../parts/resources";
import { SeenEffects } from "./seen-effects";

/** Each of the players' casters, with what they hold and have running. */
export function Party({ view: { casters, effects } }: { view: View }): VNode {
  return (
    <ul class="magic-cast-party" aria-label="The party">
      {casters
        .filter(({ hasNote }) => hasNote)
        .map(({ key, name, resources }) => (
          <li key={key}>
            <strong>{name}</strong>
            <div>
              {resources.map((resource) => (
                <ResourceGauge resource={{ ...resource, value: Math.max(0, resource.value) }} />
              ))}
            </div>
            <SeenEffects
              label={`On ${name}`}
              effects={effects.filter(({ subject, isActive }) => isActive && subject?.key === key)}
              unowned
            />
          </li>
        ))}
    </ul>
  );
}
