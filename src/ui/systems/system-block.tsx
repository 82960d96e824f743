import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { chancesOf } from "../../campaign/reports/chances";
import { chartOf } from "../../campaign/reports/odds-chart";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { capitalised } from "../../core/text/words";
import { Refusal } from "../../core/text/refusal";
import type { Rules } from "../../games/custom/rules";
import { describeSetUp, describeSteps, type Sentence } from "../../games/custom/rules-card";
import type { Mistake } from "../../games/custom/syntax/system";
import { trialOf } from "../../games/custom/trial";
import { linesOf } from "../../markdown/lines";
import { useAsync, useRequest, useSnapshot } from "../hooks";
import { useUi } from "../mount";
import { InputField } from "../parts/field";
import { ErrorText } from "../parts/error-text";
import { TrialResult } from "../parts/trial";
import { tryOut } from "../perform";
import { OddsChart } from "./odds-chart";
import { useDrawn, type CountedProps } from "./use-drawn";

/** Stands in on the card for a sheet's number that has no usual value. */
const EXAMPLE_SCORE = "3";
const MOST_MISTAKES = 20;

/** A `magic-system` block: its mistakes or, if it has none, its rules card. */
export function SystemBlock({ path, body, onDrawn }: CountedProps): VNode | null {
  const snapshot = useSnapshot(path)?.snapshot;
  const compiled = useAsync(async () => snapshot?.config.systems.compile(path, body), [snapshot?.config]);
  useDrawn(compiled instanceof Refusal || !!compiled?.mistakes.length, onDrawn);
  if (!snapshot || !compiled) return null;
  if (compiled instanceof Refusal) return <ErrorText error={compiled} />;
  const { rules, mistakes } = compiled;
  if (mistakes.length > 0) return <Mistakes mistakes={mistakes} lines={linesOf(body)} />;
  return (
    <div class="magic-cast-rules" role="group" aria-label={`Rules: ${rules.source.name}`}>
      <div class="magic-cast-summary">{rules.source.name}</div>
      <Sentences sentences={describeSetUp(rules.system)} />
      <strong>{rules.system.seesCastOn.length > 0 ? "After each cast" : "When you cast"}</strong>
      <Sentences sentences={describeSteps(rules.system.steps)} />
      <Trial {...{ rules, snapshot, path, onDrawn }} />
    </div>
  );
}

function Mistakes({ mistakes, lines }: { mistakes: readonly Mistake[]; lines: readonly string[] }): VNode {
  return (
    <div class="magic-cast-mistakes">
      {mistakes.slice(0, MOST_MISTAKES).map(({ line, reason }) => (
        <div>
          <ErrorText error={new Refusal(reason, line)} />
          <code>{lines[line - 1]?.slice(0, 200)}</code>
        </div>
      ))}
    </div>
  );
}

function Sentences({ sentences }: { sentences: readonly Sentence[] }): VNode | null {
  if (sentences.length === 0) return null;
  return (
    <ul>
      {sentences.map(({ text, tone, nested = [] }) => (
        <li>
          <span class={tone && "magic-cast-outcome"} data-tone={tone}>
            {capitalised(text)}
          </span>
          <Sentences sentences={nested} />
        </li>
      ))}
    </ul>
  );
}

/** The odds and a trial cast, for numbers that the reader can change. */
function Trial({
  rules,
  snapshot,
  path,
  onDrawn,
}: Omit<CountedProps, "body"> & { rules: Rules; snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const action = useMemo(() => trialOf(rules), [rules]);
  const [request, change] = useRequest(
    Object.fromEntries([
      ...rules.sheetInputs.map(({ key, usual = EXAMPLE_SCORE }) => [key, usual] as const),
      ...rules.askInputs.map(({ key }, index) => [key, String(rules.system.asks[index]!.min)] as const),
    ]),
  );
  const [trial, setTrial] = useState<string>();
  const chart = useAsync(
    (isStale) => chartOf(action, request, snapshot, (plan) => chancesOf(ui.campaigns, plan, isStale)),
    [action, request],
  );
  useDrawn(chart, onDrawn);
  const numbers = action.inputs.filter(({ control }) => control.kind === "number");
  return (
    <>
      {chart instanceof Refusal ? <ErrorText error={chart} /> : chart && <OddsChart chart={chart} />}
      {rules.system.seesCastOn.length > 0 && (
        <div class="magic-cast-hint">After a cast whose outcome is "clean".</div>
      )}
      <div class="magic-cast-row magic-cast-trial">
        {numbers.map((input) => (
          <InputField key={input.key} {...{ input, request, snapshot, change }} />
        ))}
        <button
          class="magic-cast-controls"
          onClick={() => ui.act(async () => setTrial(await tryOut(ui, request, path, action)))}
        >
          Try it
        </button>
      </div>
      <TrialResult text={trial} path={path} />
    </>
  );
}
