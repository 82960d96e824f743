import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Question } from "../../core/procedure/procedure";
import { Form, takeFocus } from "../parts/controls";
import { DicePad } from "./dice-pad";
import { FacesPad } from "./faces-pad";

/** Takes the answer to any question that a rule can ask. */
export function AnswerControl({
  question,
  answer,
}: {
  question: Question;
  answer: (value: Answer) => void;
}): VNode {
  const [text, setText] = useState("");
  if (question.kind === "roll") {
    const Pad = question.faces ? FacesPad : DicePad;
    return <Pad dice={question.dice} answer={answer} />;
  }
  if (question.kind === "choice") {
    return (
      <div class="magic-cast-stack">
        {question.options.map(({ value, label }) => (
          <button onClick={() => answer(value)}>{label}</button>
        ))}
      </div>
    );
  }
  return (
    <Form class="magic-cast-stack" submit={() => answer(text.trim())}>
      {question.hints.map((hint) => (
        <p class="magic-cast-hint">{hint}</p>
      ))}
      <input
        ref={takeFocus}
        type="text"
        aria-label={question.label}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button class="mod-cta" disabled={!text.trim()}>
        Go on
      </button>
    </Form>
  );
}
