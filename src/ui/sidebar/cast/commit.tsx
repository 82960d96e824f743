import type { VNode } from "preact";
import { actionIn, planIn } from "../../../campaign/state/plan";
import type { Fields, FieldValues } from "../../../core/engine/fields";
import type { OptionRow, Plan } from "../../../core/engine/game";
import type { Input } from "../../../core/engine/inputs";
import { CASTER, SPELL } from "../../../core/engine/keys";
import { foldKey } from "../../../core/text/names";
import { Missing, orRefusal, Refusal } from "../../../core/text/refusal";
import { type Loaded } from "../../hooks";
import { useUi } from "../../mount";
import { optionsOf } from "../../parts/field";
import { OptionButtons, Preview } from "../../parts/preview";
import { Secrecy } from "../../parts/secrecy";
import { isMistaken, isWarned, overruled } from "../../plan-state";
import { UnlistedLevel } from "./unlisted-level";

const MOST_NUMBERS = 10;

interface Props {
  loaded: Loaded;
  request: Fields;
  change: (values: FieldValues) => void;
  button?: string;
  showsOptions: boolean;
  setShowsOptions: (shows: boolean) => void;
  cast: (request: Fields) => Promise<void>;
}

/** The preview, and the button that commits to it. */
export function Commit({
  loaded,
  request,
  change,
  button,
  showsOptions,
  setShowsOptions,
  cast,
}: Props): VNode {
  const ui = useUi();
  const plan = loaded.request.has(SPELL.key)
    ? orRefusal(() => planIn(loaded.snapshot, loaded.request))
    : undefined;
  // A preview that has not caught up with the last tap must not overrule or block anything.
  const seen = loaded.request === request ? plan : undefined;
  const warns = isWarned(plan) || (!(plan instanceof Refusal) && !!plan?.losses?.length);
  const key = `cast ${request.text(CASTER.key)} ${request.text(SPELL.key)}`;
  return (
    <section class="magic-cast-commit" aria-label="Preview">
      <div class="magic-cast-preview" data-warns={warns} tabIndex={0}>
        {plan && <Preview plan={plan} loaded={loaded} takeOffer={change} inCastForm />}
        {isMistaken(plan) && <UnlistedLevel loaded={loaded} change={change} />}
      </div>
      <Secrecy loaded={loaded} change={change} />
      {plan && rowsOf(plan, loaded).map((row) => <OptionButtons key={row.label} row={row} change={change} />)}
      <div class="magic-cast-go">
        <button aria-expanded={showsOptions} onClick={() => setShowsOptions(!showsOptions)}>
          Options
        </button>
        <button
          ref={followKeyboard}
          class={isWarned(seen) ? "mod-cta mod-destructive" : "mod-cta"}
          disabled={isMistaken(seen) || !request.has(SPELL.key)}
          onClick={() => ui.act(() => cast(button ? request : overruled(request, seen)), key)}
        >
          {button ?? (isWarned(seen) ? "Cast anyway" : "Cast")}
        </button>
      </div>
    </section>
  );
}

/** Whether the preview has a button for every value, so that Options need not repeat it. */
export function isWhollyInPreview({ placement, control }: Input): boolean {
  return placement === "preview" && (control.kind !== "number" || control.max - control.min < MOST_NUMBERS);
}

/** The plan's own rows, after one for each input that is placed in the preview. */
function rowsOf(plan: Plan | Refusal, { snapshot, request }: Loaded): OptionRow[] {
  const action = orRefusal(() => actionIn(snapshot, request));
  if (action instanceof Refusal) return [];
  const { rows, present = {} } = plan instanceof Refusal ? {} : plan;
  const rowFor = (input: Input): OptionRow => {
    const { key, label, usual } = input;
    const suggested = orRefusal(() => action.suggest?.(input, request, snapshot) ?? []);
    const values = suggested instanceof Refusal || suggested.length === 0 ? valuesOf(input) : suggested;
    const chosen = foldKey(request.text(key) ?? present[key] ?? usual ?? "");
    const options = values.map((value) => ({
      label: value,
      request: { [key]: value },
      isChosen: foldKey(value) === chosen,
    }));
    return { label, options };
  };
  const missing = plan instanceof Missing && !plan.property && plan.key;
  const inputs = action.offered?.(request, snapshot) ?? action.inputs;
  return [
    ...inputs
      .filter(({ placement, key }) => placement === "preview" || key === missing)
      .map(rowFor)
      .filter(({ options }) => options.length > 0),
    ...(rows?.() ?? []),
  ];
}

function valuesOf(input: Input): readonly string[] {
  const { control, placement } = input;
  if (placement !== "preview") return [];
  if (control.kind !== "number") return optionsOf(input) ?? [];
  const length = Math.min(MOST_NUMBERS, control.max - control.min + 1);
  return Array.from({ length }, (_, index) => String(control.min + index));
}

/** A spell chosen from the keyboard is one more Enter from being cast, however many spells lie between. */
function followKeyboard(button: HTMLElement | null): void {
  queueMicrotask(
    () => button?.doc.activeElement?.matches(".magic-cast-spells :focus-visible") && button.focus(),
  );
}
