import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { Fields, type FieldValues } from "../../core/engine/fields";
import { textInput, type Input } from "../../core/engine/inputs";
import { asRefusal, orRefusal, Refusal } from "../../core/text/refusal";
import { useRequest } from "../hooks";
import { useUi } from "../mount";
import { Form } from "../parts/controls";
import { InputField } from "../parts/field";
import { ErrorText } from "../parts/error-text";

export const NAME = textInput({ key: "name", label: "Name" });

interface NoteFormProps {
  snapshot: CampaignSnapshot;
  inputs: readonly Input[];
  shown: number;
  button: string;
  /** These are shown once, and the button then goes ahead in spite of them. */
  doubtsAbout?: (values: Fields) => string[];
  write: (name: string, values: FieldValues) => Promise<void>;
  /** Follows the name. */
  children?: ComponentChildren;
}

export function NoteForm({
  snapshot,
  inputs,
  shown,
  button,
  doubtsAbout,
  write,
  children,
}: NoteFormProps): VNode {
  const ui = useUi();
  const [request, change] = useRequest({});
  const [error, setError] = useState<Refusal>();
  const field = (input: Input): VNode => (
    <InputField key={input.key} {...{ input, request, snapshot, change }} />
  );
  const [doubted, setDoubted] = useState<{ request: Fields; doubts: string[] }>();
  const shownDoubts = doubted?.request === request ? doubted.doubts : [];
  const submit = async (): Promise<void> => {
    // A value that cannot be read at all is refused by the write.
    const isReadable = !(orRefusal(() => inputs.map((input) => request.get(input))) instanceof Refusal);
    const doubts = (isReadable && shownDoubts.length === 0 && doubtsAbout?.(request)) || [];
    setError(undefined);
    if (doubts.length > 0) return setDoubted({ request, doubts });
    await write(request.get(NAME) ?? "", request.values).catch((cause) => setError(asRefusal(cause)));
  };
  return (
    <Form submit={() => ui.act(submit, JSON.stringify([request.values, shownDoubts]))}>
      {field(NAME)}
      {children}
      {inputs.slice(0, shown).map(field)}
      {inputs.length > shown && (
        <details>
          <summary>More</summary>
          {inputs.slice(shown).map(field)}
        </details>
      )}
      <div class="magic-cast-footer">
        {error && <ErrorText error={error} />}
        {shownDoubts.map((doubt) => (
          <p class="magic-cast-warning" role="alert">
            {doubt}
          </p>
        ))}
        <button class="mod-cta" key={shownDoubts.length}>
          {shownDoubts.length > 0 ? `${button} anyway` : button}
        </button>
      </div>
    </Form>
  );
}
