import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { actionIn, planIn } from "../../campaign/state/plan";
import { rollOnTable } from "../../core/engine/actions/roll";
import type { Fields } from "../../core/engine/fields";
import { ACTION } from "../../core/engine/keys";
import { orRefusal } from "../../core/text/refusal";
import { useUi } from "../mount";
import { Preview } from "../parts/preview";
import { TrialResult } from "../parts/trial";
import { perform, tryOut } from "../perform";
import { isMistaken, isWarned, overruled } from "../plan-state";
import type { BlockProps } from "./block-props";

/** A `magic-cast` or `magic-roll` block. It is a reusable request, and casting leaves it unchanged. */
export function RequestBlock({ loaded, path, locate, isInNote }: BlockProps): VNode {
  const ui = useUi();
  const [trial, setTrial] = useState<string>();
  const { snapshot, request } = loaded;
  const plan = orRefusal(() => planIn(snapshot, request));

  const cast = (asked: Fields): void => {
    const to = locate();
    setTrial(undefined);
    ui.act(() => perform(ui, { request: asked, ...to }), JSON.stringify(to));
  };
  const verb = (): string => {
    const action = actionIn(snapshot, request);
    return action === rollOnTable ? "Roll" : request.has(ACTION.key) ? action.name : "Cast";
  };
  return (
    <>
      <Preview plan={plan} loaded={loaded} takeOffer={(values) => isInNote && cast(request.with(values))} />
      {!isMistaken(plan) && (
        <div class="magic-cast-row magic-cast-controls">
          {isInNote && (
            <button
              class={isWarned(plan) ? "mod-cta mod-destructive" : "mod-cta"}
              onClick={() => cast(overruled(request, plan))}
            >
              {isWarned(plan) ? `${verb()} anyway` : verb()}
            </button>
          )}
          <button onClick={() => ui.act(async () => setTrial(await tryOut(ui, request, path)))}>
            Try it
          </button>
          {!isInNote && <span class="magic-cast-hint">There is no note here to write a result to.</span>}
        </div>
      )}
      <TrialResult text={trial} path={path} />
    </>
  );
}
