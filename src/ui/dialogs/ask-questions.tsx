import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDice } from "../../core/dice/notation";
import type { Roller } from "../../core/dice/seeded";
import type { Plan } from "../../core/engine/game";
import type { Answer, Question } from "../../core/procedure/procedure";
import {
  answersOf,
  labelWithDice,
  recalled,
  rolledBy,
  run,
  type Answerer,
  type Answers,
  type Exchange,
} from "../../core/procedure/run";
import type { DiceMode } from "../../obsidian/preferences";
import type { UiContext } from "../context";
import { useUi } from "../mount";
import { AnswerControl } from "../dice/answer-control";
import { openDialog } from "./dialog";

/** Where a procedure stands after the answers that were given by hand. */
interface Stage {
  given: Answers;
  exchanges: Exchange[];
  open?: Question;
}

/** Collects every answer that a plan needs, beyond those `known`. A dialog opens only if a person has something to say. */
export async function askQuestions(
  ui: UiContext,
  plan: Plan,
  mode: DiceMode,
  roller: Roller,
  { title, writesTo, known }: { title: string; writesTo?: string; known?: Answerer },
): Promise<Answers | undefined> {
  // Kept, so that going back and forth never rerolls the plugin's dice.
  const rolled = new Map<string, Answer>();
  const rollOnce = (question: Question): Answer | undefined => {
    if (question.kind !== "roll") return undefined;
    const key = `${question.id} ${formatDice(question.dice)}`;
    rolled.set(key, rolled.get(key) ?? rolledBy(roller, question));
    return rolled.get(key);
  };
  const isByHand = (question: Question): boolean =>
    mode === "all" || (mode === "checks" && question.kind === "roll" && !!question.byPlayer);
  const stageAfter = (given: Answers): Stage => ({
    given,
    ...run(
      plan.resolve(),
      recalled(
        given,
        (question) => known?.(question) ?? (isByHand(question) ? undefined : rollOnce(question)),
      ),
    ),
  });

  const first = stageAfter({});
  if (!first.open) return answersOf(first.exchanges);
  return openDialog<Answers>(
    ui,
    title,
    (close) => <Questions first={first} stageAfter={stageAfter} rollOnce={rollOnce} close={close} />,
    { writesTo },
  );
}

interface Props {
  first: Stage;
  stageAfter: (given: Answers) => Stage;
  rollOnce: (question: Question) => Answer | undefined;
  close: (answers?: Answers) => void;
}

function Questions({ first, stageAfter, rollOnce, close }: Props): VNode | null {
  const [stages, setStages] = useState([first]);
  const { given, exchanges, open } = stages.at(-1) ?? first;
  const ui = useUi();
  if (!open) return null;
  const answer = (value: Answer): void =>
    ui.act(() => {
      const next = stageAfter({ ...given, [open.id]: value });
      if (next.open) setStages([...stages, next]);
      else close(answersOf(next.exchanges));
    });
  return (
    <>
      {exchanges.length > 0 && (
        <p class="magic-cast-hint">
          {exchanges
            .map(
              ({ question, answer }) =>
                `${question.kind === "roll" ? `${question.label}: ` : ""}${[answer].flat().join(", ")}`,
            )
            .join(" · ")}
        </p>
      )}
      <div key={open.id} role="group" aria-label={open.label} tabIndex={-1} ref={focusOnce}>
        <p class="magic-cast-question">{labelWithDice(open)}</p>
        <AnswerControl question={open} answer={answer} />
      </div>
      <div class="magic-cast-row" key={stages.length}>
        {open.kind === "roll" && <button onClick={() => answer(rollOnce(open) ?? 0)}>Roll for me</button>}
        <button disabled={stages.length === 1} onClick={() => setStages(stages.slice(0, -1))}>
          Back
        </button>
        <button onClick={() => close()}>Cancel</button>
      </div>
    </>
  );
}

/** The button that was pressed is removed with its question, so the focus must be moved to the next. */
function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}
