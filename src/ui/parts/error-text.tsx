import type { VNode } from "preact";
import { BadValue } from "../../core/engine/inputs";
import { Missing, type Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";

/** What is only missing is no mistake: it will be asked for. */
export function ErrorText({ error }: { error: Refusal }): VNode {
  const isMissing = error instanceof Missing;
  return (
    <p class={isMissing ? "magic-cast-hint" : "magic-cast-error"} role={isMissing ? undefined : "alert"}>
      {error instanceof BadValue ? error.inForm : capitalised(error.message)}
    </p>
  );
}
