import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { canShow, highest, lowest, type Dice } from "../../core/dice/notation";
import { Form } from "./controls";

const MOST_FACES = 24;
const DIGITS = [..."1234567890"];

/** Takes the total of real dice: one tap for a d20, digits for a d100. */
export function DicePad({ dice, answer }: { dice: Dice; answer: (total: number) => void }): VNode {
  const [digits, setDigits] = useState("");
  const [min, max] = [lowest(dice), highest(dice)];
  if (max - min < MOST_FACES) {
    return (
      <div class="magic-cast-pad">
        {Array.from({ length: max - min + 1 }, (_, index) => (
          <button onClick={() => answer(min + index)}>{min + index}</button>
        ))}
      </div>
    );
  }

  // Percentile dice show 100 as 00.
  const total =
    /^00+$/.test(digits) && digits.length === String(max).length - 1 ? 10 ** digits.length : Number(digits);
  return (
    <Form submit={() => answer(total)}>
      <input
        type="text"
        inputMode="none"
        aria-label="Total"
        placeholder={`${min} to ${max}`}
        value={digits}
        onInput={(event) => setDigits(event.currentTarget.value.trim())}
      />
      <div class="magic-cast-pad">
        {DIGITS.map((digit) => (
          <button type="button" onClick={() => setDigits(digits + digit)}>
            {digit}
          </button>
        ))}
      </div>
      <div class="magic-cast-row">
        <button class="mod-cta" disabled={!canShow(dice, total)}>
          Enter
        </button>
        <button type="button" disabled={!digits} onClick={() => setDigits("")}>
          Clear
        </button>
      </div>
    </Form>
  );
}
