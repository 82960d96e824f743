import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { canShow, highest, lowest, type Dice } from "../../core/dice/notation";
import { PadForm } from "./pad-form";

const MOST_FACES = 24;
const DIGITS = [..."1234567890"];

/** Takes the total of real dice: one tap for a d20, digits for a d100, or typed and entered for either. */
export function DicePad({ dice, answer }: { dice: Dice; answer: (total: number) => void }): VNode {
  const [digits, setDigits] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const [min, max] = [lowest(dice), highest(dice)];
  const hasFaces = max - min < MOST_FACES;
  const total = totalOf(digits, max);
  const isValid = canShow(dice, total);
  const enter = (): void => {
    const typed = totalOf(field.current?.value.trim() ?? "", max);
    if (canShow(dice, typed)) answer(typed);
    else field.current?.select();
  };
  return (
    <PadForm submit={enter}>
      <div class="magic-cast-entry">
        <input
          ref={field}
          type="text"
          inputMode="none"
          aria-label="Total"
          aria-invalid={digits !== "" && !isValid}
          placeholder={`${min} to ${max}`}
          value={digits}
          onInput={(event) => setDigits(event.currentTarget.value.trim())}
        />
        <button class={isValid ? "mod-cta" : ""} aria-disabled={!isValid}>
          Enter
        </button>
        {!hasFaces && (
          <button type="button" disabled={!digits} onClick={() => setDigits("")}>
            Clear
          </button>
        )}
      </div>
      <div class="magic-cast-pad">
        {hasFaces
          ? Array.from({ length: max - min + 1 }, (_, index) => (
              <button type="button" onClick={() => answer(min + index)}>
                {min + index}
              </button>
            ))
          : DIGITS.map((digit) => (
              <button type="button" onClick={() => setDigits((before) => before + digit)}>
                {digit}
              </button>
            ))}
      </div>
    </PadForm>
  );
}

/** A d10 shows 10 as 0, and percentile dice show 100 as 00. */
function totalOf(digits: string, max: number): number {
  if (!/^\d+$/.test(digits)) return NaN;
  return Number(digits) || (10 ** digits.length === max ? max : 0);
}
