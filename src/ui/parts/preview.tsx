import type { VNode } from "preact";
import { casterIn } from "../../campaign/state/campaign";
import type { FieldValues } from "../../core/engine/fields";
import type { OptionRow, Plan } from "../../core/engine/game";
import { PLACE } from "../../core/engine/keys";
import { withShownName } from "../../core/engine/shown-name";
import { unlink } from "../../core/text/links";
import { Missing, Refusal } from "../../core/text/refusal";
import type { Loaded } from "../hooks";
import { ErrorText } from "./error-text";
import { OddsBars } from "./odds-bar";
import { SpellLink } from "./spell-link";

const LONG_LABEL = 10;

interface Props {
  plan: Plan | Refusal;
  loaded: Loaded;
  takeOffer: (values: FieldValues) => void;
  /** The cast form draws the plan's rows of buttons itself. */
  inCastForm?: boolean;
}

/** What would happen: the summary, the cost, the odds, and whatever stands in the way. */
export function Preview({ plan, loaded: { snapshot, request }, takeOffer, inCastForm }: Props): VNode | null {
  const isInForm = !request.all.some(({ line }) => line);
  if (plan instanceof Missing && isInForm) {
    // A form's own empty field says enough. The cast form has none in sight.
    return plan.property || inCastForm ? (
      <p class="magic-cast-hint">{plan.inForm} You will be asked for it.</p>
    ) : null;
  }
  if (plan instanceof Refusal) return <ErrorText error={plan} />;
  const { spell, details = [], warnings = [], offers = [], rows } = plan;
  const caster = casterIn(request, snapshot);
  const summary = withShownName(plan.summary, caster);
  const place = request.text(PLACE.key);
  const [before, ...after] = spell?.path ? summary.split(spell.name) : [summary];
  return (
    <div class="magic-cast-plan">
      <div class="magic-cast-summary">
        {before}
        {spell && after.length > 0 && <SpellLink spell={spell} />}
        {after.join(spell?.name)}
      </div>
      {warnings.map((warning) => (
        <p class="magic-cast-warning" role="status">
          {withShownName(warning, caster)}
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
      <div class="magic-cast-hint magic-cast-details">
        {spell && <FactLine facts={spell.facts()} />}
        {details.map((detail) => (
          <div data-loss={plan.losses?.includes(detail)}>{detail.replace(/\.$/, "")}</div>
        ))}
        {place && <div>Place: {unlink(place)}</div>}
      </div>
      <OddsBars
        plan={plan}
        basis={[request, snapshot.config, snapshot.entries.length, [summary, ...details, ...warnings].join()]}
      />
      {isInForm &&
        !inCastForm &&
        rows?.().map((row) => <OptionButtons key={row.label} row={row} change={takeOffer} />)}
    </div>
  );
}

/** A line that breaks only between its facts. */
export function FactLine({ facts }: { facts: readonly string[] }): VNode {
  return (
    <div class="magic-cast-facts">
      {facts.map((fact, index) => [index > 0 && " · ", <span>{fact}</span>])}
    </div>
  );
}

export function OptionButtons({ row, change }: { row: OptionRow; change: Props["takeOffer"] }): VNode {
  return (
    <div class="magic-cast-choices" role="group" aria-label={row.label}>
      {/* Buttons with hints, such as "3rd, 2 left", say what they are, and need the room. */}
      {!row.options.some(({ hint }) => hint) && <span aria-hidden="true">{row.label}</span>}
      {row.options.map(({ label, hint, request, isChosen }) => (
        <button
          key={label}
          type="button"
          aria-pressed={isChosen}
          data-long={label.length > LONG_LABEL}
          style={{ "--letters": label.length }}
          onClick={() => change(request)}
        >
          <span>{label}</span> {hint && <small>{hint}</small>}
        </button>
      ))}
    </div>
  );
}
