import type { VNode } from "preact";
import type { Fields, FieldValues } from "../../core/engine/fields";
import type { Plan } from "../../core/engine/game";
import { FORCE, PLACE } from "../../core/engine/keys";
import { unlink } from "../../core/text/links";
import { Missing, Refusal } from "../../core/text/refusal";
import type { Loaded } from "../hooks";
import { ErrorText, reasonInForm } from "./messages";
import { OddsBars } from "./odds-bar";

interface Props {
  plan: Plan | Refusal;
  loaded: Loaded;
  takeOffer: (values: FieldValues) => void;
}

/** What would happen: the summary, the cost, the odds, and whatever stands in the way. */
export function Preview({ plan, loaded: { snapshot, request }, takeOffer }: Props): VNode | null {
  const isInForm = !request.all.some(({ line }) => line);
  if (plan instanceof Missing && isInForm) {
    // A form's own empty field says enough, unless it is the caster's note that falls short.
    return plan.property ? (
      <p class="magic-cast-hint">{reasonInForm(plan)} You will be asked for it.</p>
    ) : null;
  }
  if (plan instanceof Refusal) return <ErrorText error={plan} />;
  const { summary, details = [], warnings = [], offers = [] } = plan;
  const place = request.text(PLACE.key);
  return (
    <div>
      <div class="magic-cast-summary">{summary}</div>
      {details.map((detail) => (
        <div class="magic-cast-hint">{detail.replace(/\.$/, "")}</div>
      ))}
      {place && <div class="magic-cast-hint">Place: {unlink(place)}</div>}
      <OddsBars
        plan={plan}
        basis={[request, snapshot.config, snapshot.entries.length, [summary, ...details, ...warnings].join()]}
      />
      {warnings.map((warning) => (
        <p class="magic-cast-warning" role="status">
          {warning}
        </p>
      ))}
      {offers.length > 0 && (
        <div class="magic-cast-row magic-cast-controls">
          {offers.map((offer) => (
            <button type="button" onClick={() => takeOffer(offer.request)}>
              {offer.label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** What is only missing is no mistake: it will be asked for. */
export function isMistaken(plan: Plan | Refusal | undefined): boolean {
  return plan instanceof Refusal && !(plan instanceof Missing);
}

export function isWarned(plan: Plan | Refusal | undefined): boolean {
  return !(plan instanceof Refusal) && !!plan?.warnings?.length;
}

/** A GM who has seen the warnings and pressed on has overruled them. */
export function overruled(request: Fields, plan: Plan | Refusal | undefined): Fields {
  return isWarned(plan) ? request.with({ [FORCE.key]: "yes" }) : request;
}
