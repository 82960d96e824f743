import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sidesOf } from "../../core/dice/faces";
import { highest, lowest } from "../../core/dice/notation";
import { seededRoller } from "../../core/dice/seeded";
import type { Answer } from "../../core/procedure/procedure";
import { labelWithDice, rolledBy, type Exchange } from "../../core/procedure/run";
import { Refusal } from "../../core/text/refusal";
import { useUi } from "../mount";
import { Chips, Stepper } from "../parts/controls";
import { ErrorText } from "../parts/error-text";

/** One die, handful of dice or choice of an entry, to be changed. */
export function AmendAnswer({ question, answer, set }: Exchange & { set: (answer: Answer) => void }): VNode {
  const { campaigns } = useUi();
  const [rerolls, setRerolls] = useState(0);
  const { label } = question;
  let control: VNode;
  if (question.kind === "roll") {
    const { dice } = question;
    const reroll = (): void => {
      set(rolledBy(seededRoller(campaigns.newSeed()), question));
      setRerolls(rerolls + 1);
    };
    control = (
      <div class="magic-cast-row">
        {typeof answer === "object" ? (
          sidesOf(dice).map((sides, die) => (
            <DieStepper
              key={`${rerolls} ${die}`}
              label={`${label}, die ${die + 1}`}
              range={[1, sides]}
              value={answer[die]!}
              set={(face) => set(answer.map((each, index) => (index === die ? face : each)))}
            />
          ))
        ) : (
          <DieStepper
            key={rerolls}
            label={label}
            range={[lowest(dice), highest(dice)]}
            value={Number(answer)}
            set={set}
          />
        )}
        <button aria-label={`Reroll ${label}`} onClick={reroll}>
          Reroll
        </button>
      </div>
    );
  } else if (question.kind === "choice") {
    control = (
      <Chips label={label} options={question.options} isOn={(value) => value === answer} toggle={set} />
    );
  } else {
    control = (
      <input
        type="text"
        aria-label={label}
        value={String(answer)}
        onChange={(event) => set(event.currentTarget.value)}
      />
    );
  }
  return (
    <div class="magic-cast-field">
      <span>{labelWithDice(question)}</span>
      {control}
    </div>
  );
}

interface DieStepperProps {
  label: string;
  range: [number, number];
  value: number;
  set: (value: number) => void;
}

/** What is half typed is shown, but only a number that the dice can show counts. */
function DieStepper({ label, range: [min, max], value, set }: DieStepperProps): VNode {
  const [typed, setTyped] = useState<string>();
  const enter = (text: string): void => {
    const fits = /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
    setTyped(fits ? undefined : text);
    if (fits) set(Number(text));
  };
  return (
    <>
      <Stepper label={label} min={min} max={max} text={typed ?? String(value)} change={enter} />
      {typed !== undefined && (
        <ErrorText error={new Refusal(`This shows ${min} to ${max}, so ${value} stands.`)} />
      )}
    </>
  );
}
