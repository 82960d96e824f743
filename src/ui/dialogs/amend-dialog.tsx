import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BEFORE_CHECKPOINT, isBeforeCheckpoint } from "../../campaign/replay/retrial";
import { withCorrections } from "../../campaign/replay/corrections";
import { isSameReport } from "../../campaign/replay/facts";
import { originalOf, type Original } from "../../campaign/replay/original";
import { replay } from "../../campaign/replay/play";
import { remembered, type Recording } from "../../campaign/replay/recorded";
import type { Campaign } from "../../campaign/state/campaign";
import { actionIn, planIn } from "../../campaign/state/plan";
import { amendable, UNFAITHFUL } from "../../campaign/write/amend";
import { seededRoller } from "../../core/dice/seeded";
import { BONUS_KEY, FORCE } from "../../core/engine/keys";
import { answersOf, rolledBy, run, type Exchange } from "../../core/procedure/run";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { plainTitle } from "../../markdown/entries/header";
import { writeTrial } from "../../markdown/entries/write-entry";
import type { UiContext } from "../context";
import { useAsync, type Loaded } from "../hooks";
import { useKeyedRequest } from "../npc-key";
import { useUi } from "../mount";
import { ActionFields } from "../parts/action-fields";
import { AmendAnswer } from "../dice/amend-answer";
import { AnswerControl } from "../dice/answer-control";
import { InputField } from "../parts/field";
import { Markdown } from "../parts/markdown";
import { ErrorText } from "../parts/error-text";
import { isWarned, overruled } from "../plan-state";
import { amendOrAsk } from "./confirm-amendment";
import { openDialog } from "./dialog";

interface Props {
  campaign: Campaign;
  id: string;
  recording: Recording;
  original: Original;
  /** What the GM should know before they begin. */
  cautions: string[];
  /** Whether today's sheets and rules would give another result. */
  isDated: boolean;
  /** For the dice that an amendment newly calls for. It is fixed, so a redraw shows the same ones. */
  seed: string;
  close: () => void;
}

/** Amends the latest entry of a note's campaign, or the one given. */
export async function amendEntry(ui: UiContext, path: string | undefined, wanted?: string): Promise<void> {
  const campaign = await ui.campaigns.of(path);
  const snapshot = await campaign.snapshot();
  const id = wanted ?? campaign.latestEntry?.id;
  if (!id) throw new Refusal("There is no entry to amend.");
  const { entry, found, path: writesTo, recording } = await amendable(ui.campaigns, campaign, id);
  if (!recording)
    throw new Refusal("This entry keeps no record of its dice. Correct its lines by hand instead.");
  const { request, answers } = recording;
  const original = await originalOf(campaign, entry, found, recording);
  const cautions = [
    ...(original.isFaithful ? [] : [UNFAITHFUL]),
    ...(isBeforeCheckpoint(snapshot, entry) ? [BEFORE_CHECKPOINT] : []),
  ];
  const today = replay(await original.snapshot(request, true), request, answers);
  const isDated = !isSameReport(today?.draft.report, original.replay?.draft.report);
  const props = { campaign, id, recording, original, cautions, isDated, seed: ui.campaigns.newSeed() };
  await openDialog(ui, `Amend: ${plainTitle(entry.title)}`, (close) => <Amend {...props} close={close} />, {
    writesTo,
  });
}

function Amend({ campaign, id, recording, original, cautions, isDated, seed, close }: Props): VNode | null {
  const ui = useUi();
  const { asked, change, keyed, isBehind } = useKeyedRequest(recording.request.values);
  const [typed, setTyped] = useState<readonly Exchange[]>([]);
  const [today, setToday] = useState(false);
  const load = async (): Promise<Loaded> => ({
    snapshot: await original.snapshot(asked, today),
    request: asked,
  });
  const loaded = useAsync(load, [asked, today]);
  if (!loaded) return null;
  if (loaded instanceof Refusal) return <ErrorText error={loaded} />;

  const { snapshot } = loaded;
  const request = keyed(asked, snapshot);
  const recall = remembered(recording, original.replay?.exchanges, (question) =>
    question.kind === "roll" ? rolledBy(seededRoller(seed + question.id), question) : undefined,
  );
  const action = orRefusal(() => actionIn(snapshot, request));
  const bonus = action instanceof Refusal ? [] : action.inputs.filter(({ key }) => key === BONUS_KEY);
  const plan = orRefusal(() => planIn(snapshot, request));
  const answerer = remembered({ answers: answersOf(typed), spare: {} }, typed, recall);
  const played = plan instanceof Refusal ? plan : orRefusal(() => run(plan.resolve(), answerer));
  const shortcuts = orRefusal(() => {
    if (action instanceof Refusal || played instanceof Refusal || played.open) return [];
    const { outcome, title } = played.result;
    const entry = { id, request, answers: answersOf(played.exchanges), outcome, title };
    return action.amendments?.(entry, snapshot) ?? [];
  });
  const set = (exchange: Exchange): void =>
    setTyped([...typed.filter(({ question }) => question.id !== exchange.question.id), exchange]);
  const save = async (exchanges: Exchange[]): Promise<void> => {
    const job = { id, request: overruled(request, plan), answers: answersOf(exchanges), today };
    if (await amendOrAsk(ui, campaign, job, { seen: cautions })) close();
  };

  return (
    <>
      {cautions.map((caution) => (
        <p class="magic-cast-warning">{caution}</p>
      ))}
      {!(played instanceof Refusal) &&
        played.exchanges.map((exchange) => (
          <AmendAnswer
            key={exchange.question.id}
            {...exchange}
            set={(answer) => set({ ...exchange, answer })}
          />
        ))}
      {bonus.map((input) => (
        <InputField {...{ input, request, snapshot, change }} />
      ))}
      {!(shortcuts instanceof Refusal) && shortcuts.length > 0 && (
        <div class="magic-cast-row">
          {shortcuts.map(({ label, request: values }) => (
            <button key={label} onClick={() => change(values)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {isDated && (
        <label class="magic-cast-row">
          <input type="checkbox" checked={today} onChange={() => setToday(!today)} />
          Use today's sheet and rules, which have changed since
        </label>
      )}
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
          <AnswerControl question={played.open} answer={(answer) => set({ question: played.open, answer })} />
        </>
      ) : (
        <>
          <Markdown text={writeTrial(withCorrections(played.result, original))} />
          <div class="magic-cast-row magic-cast-footer">
            <button
              class="mod-cta"
              disabled={isBehind(loaded.request)}
              onClick={() => ui.act(() => save(played.exchanges), `amend ${seed}`)}
            >
              {isWarned(plan) && !recording.request.has(FORCE.key) ? "Amend anyway" : "Amend the entry"}
            </button>
            <button onClick={() => close()}>Cancel</button>
          </div>
        </>
      )}
    </>
  );
}
