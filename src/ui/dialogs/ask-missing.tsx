import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import type { Fields } from "../../core/engine/fields";
import type { Action } from "../../core/engine/game";
import type { Input } from "../../core/engine/inputs";
import { orRefusal, Refusal, type Missing } from "../../core/text/refusal";
import type { UiContext } from "../context";
import { useRequest } from "../hooks";
import { Form } from "../parts/controls";
import { InputField } from "../parts/field";
import { ErrorText } from "../parts/error-text";
import { openDialog } from "./dialog";

interface Asking {
  missing: Missing;
  input: Input;
  action: Action;
  snapshot: CampaignSnapshot;
  request: Fields;
  /** The caster whose note could keep the answer. */
  saveFor?: string;
}

interface Supplied {
  text: string;
  save: boolean;
}

export function askMissing(ui: UiContext, asking: Asking, writesTo?: string): Promise<Supplied | undefined> {
  return openDialog<Supplied>(ui, asking.input.label, (close) => <AskMissing {...asking} close={close} />, {
    writesTo,
  });
}

function AskMissing(props: Asking & { close: (answer: Supplied) => void }): VNode {
  const { missing, input, action, snapshot, request, saveFor, close } = props;
  const [answer, change] = useRequest({});
  const value = orRefusal(() => answer.get(input));
  const isReady = value !== undefined && !(value instanceof Refusal);
  const suggestions = action.suggest?.(input, request, snapshot);
  const give = (save: boolean): void => {
    if (isReady) close({ text: answer.text(input.key)?.trim() ?? "", save });
  };
  return (
    <Form submit={() => give(false)}>
      <p>{missing.inForm}</p>
      <InputField
        input={input}
        request={answer}
        snapshot={snapshot}
        change={change}
        suggestions={suggestions?.length ? suggestions : undefined}
      />
      {value instanceof Refusal && <ErrorText error={value} />}
      <div class="magic-cast-row">
        <button class="mod-cta" disabled={!isReady}>
          {saveFor ? "Use once" : "Go on"}
        </button>
        {saveFor && (
          <button type="button" disabled={!isReady} onClick={() => give(true)}>
            Save to {saveFor}'s note
          </button>
        )}
      </div>
      {saveFor && (
        <p class="magic-cast-hint">
          Saving sets {missing.property}. Obsidian then tidies the note's properties, dropping any comments
          among them.
        </p>
      )}
    </Form>
  );
}
