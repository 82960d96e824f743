import type { VNode } from "preact";
import { recentTables, wasRolledInSecret } from "../../campaign/reports/own-tables";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { planIn } from "../../campaign/state/plan";
import { TABLE } from "../../core/engine/actions/roll";
import { Fields, type FieldValues } from "../../core/engine/fields";
import type { Action } from "../../core/engine/game";
import type { Input } from "../../core/engine/inputs";
import { CASTER, distinctName, NOTE, NPC, PLACE, SECRET, TARGET } from "../../core/engine/keys";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { castersFor } from "../party-first";
import { InputField } from "./field";

interface Props {
  action: Action;
  request: Fields;
  snapshot: CampaignSnapshot;
  change: (values: FieldValues) => void;
  /** Inputs that the form around this one sets in its own way. */
  without?: readonly Input[];
}

/** The inputs that an action offers just now, then the remarks that any entry can carry. */
export function ActionFields({ action, request, snapshot, change, without = [] }: Props): VNode {
  const offered = orRefusal(() => action.offered?.(request, snapshot) ?? action.inputs);
  const plan = orRefusal(() => planIn(snapshot, request, action));
  const { rows: rowsOf, present = {} } = plan instanceof Refusal ? {} : plan;
  const rows = rowsOf?.() ?? [];
  // A row offers one table's columns, and no other table.
  const isSetByRow = ({ key }: Input): boolean =>
    key !== TABLE.key &&
    rows.some(({ options }) => options.some((option) => option.isChosen && option.request[key]));
  // A key that is set must stay in sight, or it could not be cleared.
  const isShown = (input: Input): boolean =>
    offered instanceof Refusal || offered.includes(input) || (!action.hidden && request.has(input.key));
  const own = action.inputs.filter(
    (input) => isShown(input) && !isSetByRow(input) && !without.includes(input),
  );
  // Many rolls on a table are for the GM alone, and one that was stays so.
  if (own.includes(TABLE)) own.splice(own.indexOf(TABLE) + 1, 0, SECRET);
  const changeTable = (values: FieldValues): void => {
    const link = Fields.of(values).text(TABLE.key);
    change(link && wasRolledInSecret(snapshot, link) ? { ...values, [SECRET.key]: "yes" } : values);
  };
  const remarks = [TARGET, PLACE, NOTE, SECRET].filter((input) => !own.some(({ key }) => key === input.key));
  const overrides = own.filter(({ placement }) => placement === "override");
  const suggest = (input: Input): readonly string[] | undefined => {
    if (input === PLACE) return placesIn(snapshot);
    if (input === CASTER && action.isFor)
      return castersFor(action, snapshot).map((each) => distinctName(each, snapshot));
    const suggested = own.includes(input) ? action.suggest?.(input, request, snapshot) : undefined;
    return input === TABLE ? [...recentTables(snapshot), ...(suggested ?? [])] : suggested;
  };
  const field = (input: Input): VNode => {
    const suggestions = orRefusal(() => suggest(input));
    return (
      <InputField
        key={input.key}
        {...{ input, request, snapshot }}
        change={input === TABLE ? changeTable : change}
        present={present[input.key]}
        suggestions={suggestions instanceof Refusal || !suggestions?.length ? undefined : suggestions}
      />
    );
  };
  return (
    <>
      {own.filter((input) => !overrides.includes(input)).map(field)}
      {request.has(NPC.key) && !own.includes(NPC) && field(NPC)}
      <details>
        <summary>Target, place and remarks</summary>
        {remarks.map(field)}
      </details>
      {overrides.length > 0 && (
        <details>
          <summary>Override the sheet and the rules</summary>
          {overrides.map(field)}
        </details>
      )}
    </>
  );
}

function placesIn({ ledger }: CampaignSnapshot): string[] {
  const names = ledger.effects.flatMap(({ subject }) => (subject?.kind === "place" ? subject.name : []));
  return [...new Set(names.reverse())].slice(0, 6);
}
