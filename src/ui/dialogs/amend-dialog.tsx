import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { amend, recordedRequest, snapshotBefore } from "../../campaign/write/amend";
import { actionIn, planIn } from "../../campaign/write/record";
import type { Campaign } from "../../campaign/state/campaign";
import { formatDice, highest, lowest } from "../../core/dice/notation";
import { seededRoller } from "../../core/dice/seeded";
import type { Fields } from "../../core/engine/fields";
import { BONUS_KEY, FORCE } from "../../core/engine/keys";
import type { Answer } from "../../core/procedure/procedure";
import { answersOf, recalled, rolledBy, run, type Answers, type Exchange } from "../../core/procedure/run";
import { Refusal } from "../../core/text/refusal";
import type { Entry } from "../../markdown/entries/read-entries";
import { writeTrial } from "../../markdown/entries/write-entry";
import type { UiContext } from "../context";
import { orRefusal, useAsync, useRequest } from "../hooks";
import { useUi } from "../mount";
import { ActionFields } from "../parts/action-fields";
import { AnswerControl } from "../parts/answer-control";
import { Chips, Stepper } from "../parts/controls";
import { Field } from "../parts/field";
import { Markdown } from "../parts/markdown";
import { ErrorText } from "../parts/messages";
import { isWarned, overruled } from "../parts/preview";
import { openDialog } from "./dialog";

/** Amends the latest entry of a note's campaign, or the one given. */
export async function amendEntry(ui: UiContext, path: string | undefined, id?: string): Promise<void> {
  const campaign = await ui.campaigns.of(path);
  await campaign.snapshot();
  const entry = campaign.journal.copiesOf(id ?? campaign.journal.entries.at(-1)?.entry.id ?? "")[0]?.entry;
  if (!entry) throw new Refusal("There is no entry to amend.");
  const before = recordedRequest(entry);
  if (!before)
    throw new Refusal("This entry keeps no record of its dice. Correct its lines by hand instead.");
  const seed = ui.campaigns.newSeed();
  await openDialog(ui, "Amend", (close) => <Amend {...{ campaign, entry, seed, close }} {...before} />);
}

interface Props {
  campaign: Campaign;
  entry: Entry;
  request: Fields;
  answers: Answers;
  /** For the dice that an amendment newly calls for. It is fixed, so a redraw shows the same ones. */
  seed: string;
  close: () => void;
}

function Amend({ campaign, entry, seed, close, ...before }: Props): VNode | null {
  const ui = useUi();
  const [request, change] = useRequest(before.request.values);
  const [answers, setAnswers] = useState(before.answers);
  const snapshot = useAsync(() => snapshotBefore(campaign, entry, request), [request]);
  if (!snapshot) return null;
  if (snapshot instanceof Refusal) return <ErrorText error={snapshot} />;

  const answerer = recalled(answers, (asked) =>
    asked.kind === "roll" ? rolledBy(seededRoller(seed + asked.id), asked) : undefined,
  );
  const action = orRefusal(() => actionIn(snapshot, request));
  const bonus = action instanceof Refusal ? [] : action.inputs.filter(({ key }) => key === BONUS_KEY);
  const plan = orRefusal(() => planIn(snapshot, request));
  const played = plan instanceof Refusal ? plan : orRefusal(() => run(plan.resolve(), answerer));
  const set = (id: string, answer: Answer): void => setAnswers({ ...answers, [id]: answer });
  const save = async (exchanges: Exchange[]): Promise<void> => {
    const shown = recalled(answersOf(exchanges), () => undefined);
    await amend(ui.campaigns, campaign, {
      id: entry.id,
      request: overruled(request, plan),
      answerer: shown,
    });
    close();
  };

  return (
    <>
      {!(played instanceof Refusal) &&
        played.exchanges.map((exchange) => <Answered key={exchange.question.id} {...exchange} set={set} />)}
      {bonus.map((input) => (
        <Field {...{ input, request, snapshot, change }} />
      ))}
      {!(action instanceof Refusal) && (
        <details>
          <summary>Other options</summary>
          <ActionFields {...{ action, request, snapshot, change }} without={bonus} />
        </details>
      )}
      {played instanceof Refusal ? (
        <ErrorText error={played} />
      ) : played.open ? (
        <>
          <p class="magic-cast-question">{played.open.label}</p>
          <AnswerControl question={played.open} answer={(answer) => set(played.open.id, answer)} />
        </>
      ) : (
        <>
          <Markdown text={writeTrial(played.result)} />
          <div class="magic-cast-row magic-cast-footer">
            <button class="mod-cta" onClick={() => ui.act(() => save(played.exchanges), `amend ${seed}`)}>
              {isWarned(plan) && !before.request.has(FORCE.key) ? "Amend anyway" : "Amend the entry"}
            </button>
            <button onClick={() => close()}>Cancel</button>
          </div>
        </>
      )}
    </>
  );
}

function Answered({
  question,
  answer,
  set,
}: Exchange & { set: (id: string, answer: Answer) => void }): VNode {
  const { device } = useUi().campaigns;
  const { id, label } = question;
  // What is half typed is shown, but only a number that the dice can show counts.
  const [typed, setTyped] = useState<string>();
  let control: VNode;
  if (question.kind === "roll") {
    const [min, max] = [lowest(question.dice), highest(question.dice)];
    const enter = (text: string): void => {
      const fits = /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
      setTyped(fits ? undefined : text);
      if (fits) set(id, Number(text));
    };
    control = (
      <div class="magic-cast-row">
        <Stepper label={label} min={min} max={max} text={typed ?? String(answer)} change={enter} />
        <button
          aria-label={`Reroll ${label}`}
          onClick={() => enter(String(seededRoller(device.random())(question.dice)))}
        >
          Reroll
        </button>
        {typed !== undefined && (
          <ErrorText error={new Refusal(`This shows ${min} to ${max}, so ${answer} stands.`)} />
        )}
      </div>
    );
  } else if (question.kind === "choice") {
    control = (
      <Chips
        label={label}
        options={question.options}
        isOn={(value) => value === answer}
        toggle={(value) => set(id, value)}
      />
    );
  } else {
    control = (
      <input
        type="text"
        aria-label={label}
        value={String(answer)}
        onChange={(event) => set(id, event.currentTarget.value)}
      />
    );
  }
  return (
    <div class="magic-cast-field">
      <span>{question.kind === "roll" ? `${label} (${formatDice(question.dice)})` : label}</span>
      {control}
    </div>
  );
}
