import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { canShowFaces, sidesOf, type Faces } from "../../core/dice/faces";
import type { Dice } from "../../core/dice/notation";
import { PadForm } from "./pad-form";

const MOST_BUTTONS = 24;

/** Takes a handful of real dice: a tap for each, in any order, or their faces typed. */
export function FacesPad({ dice, answer }: { dice: Dice; answer: (faces: Faces) => void }): VNode {
  const [text, setText] = useState("");
  const all = sidesOf(dice);
  const sides = all[0] ?? 0;
  // Faces of one digit need nothing between them. A d10 shows 10 as 0.
  const faces = (text.match(sides < 10 ? /\S/g : /[^\s,]+/g) ?? [])
    .filter((face) => face !== ",")
    .map((face) => (sides === 10 && face === "0" ? 10 : Number(face)));
  const isValid = canShowFaces(dice, faces);
  const tap = (face: number): void => {
    const more = [...faces, face];
    if (canShowFaces(dice, more)) answer(more);
    else setText(`${more.join(" ")} `);
  };
  return (
    <PadForm submit={() => isValid && answer(faces)}>
      <div class="magic-cast-entry">
        <input
          type="text"
          inputMode={sides > MOST_BUTTONS ? "text" : "none"}
          aria-label="Faces"
          placeholder={`${all.length} faces`}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button class={isValid ? "mod-cta" : ""} aria-disabled={!isValid}>
          Enter
        </button>
        <button type="button" disabled={!text} onClick={() => setText("")}>
          Clear
        </button>
      </div>
      <p class="magic-cast-hint" role="status">
        Tap what each die shows: {faces.length} of {all.length} so far.
      </p>
      <div class="magic-cast-pad">
        {Array.from({ length: sides > MOST_BUTTONS ? 0 : sides }, (_, index) => (
          <button type="button" onClick={() => tap(index + 1)}>
            {index + 1}
          </button>
        ))}
      </div>
    </PadForm>
  );
}
