import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import type { Fields, FieldValues } from "../../core/engine/fields";
import type { Input } from "../../core/engine/inputs";
import { distinctName } from "../../core/engine/keys";
import { gameFor } from "../../core/engine/plan/find-action";
import { nameOfLink } from "../../core/tables/table";
import { splitList, unlink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { pickSpell } from "../dialogs/pick";
import { pickTable } from "../dialogs/pick-table";
import { useUi } from "../mount";
import { labelOf, partyFirst } from "../party-first";
import { Chips, Icon, Stepper } from "./controls";

const MOST_CHIPS = 24;

interface Props {
  input: Input;
  request: Fields;
  snapshot: CampaignSnapshot;
  change: (values: FieldValues) => void;
  suggestions?: readonly string[];
  /** The value in force while the request leaves it out. */
  present?: string;
}

/** The control for any declared input. Tapping a chosen value again clears it, leaving the default. */
export function InputField({
  input,
  request,
  snapshot,
  change,
  suggestions,
  present = input.usual,
}: Props): VNode {
  const ui = useUi();
  const { key, label, hint, control, meanings = {} } = input;
  const text = request.text(key) ?? "";
  const doubt = input.doubt?.(Number(text) || 0);
  const isList = ["choices", "list", "casters", "spells"].includes(control.kind);
  const chosen = isList ? splitList(text || (present ?? "")) : [text || (present ?? "")];
  const nameOf = control.kind === "table" ? nameOfLink : unlink;
  const isOn = (value: string): boolean =>
    chosen.some((each) => foldName(nameOf(each)) === foldName(nameOf(value)));
  const set = (value: string): void => change({ [key]: value });
  const toggle = (value: string): void => {
    const others =
      isList && value !== "none"
        ? chosen.filter((each) => foldName(each) !== foldName(value) && each !== "none")
        : [];
    const isCleared = isOn(value) && (isList || text !== "");
    // An empty list would bring the defaults back.
    const empty = control.kind === "choices" && present && value !== "none" ? "none" : "";
    set((isCleared ? others : [...others, value]).join(", ") || empty);
  };

  const closed = optionsOf(input);
  const casters = control.kind.startsWith("caster") ? partyFirst(snapshot) : [];
  const names = casters.map((each) => distinctName(each, snapshot));
  // A list of spells is chosen from, so it is shown whole.
  const most = control.kind === "spells" ? Infinity : MOST_CHIPS;
  const tables = control.kind === "table" ? snapshot.game.tables : [];
  const labelFor = (value: string): string => {
    const caster = casters[names.indexOf(value)];
    if (caster) return labelOf(caster, snapshot);
    return (
      tables.find(({ id }) => id === value)?.name ?? (control.kind === "table" ? nameOfLink(value) : value)
    );
  };
  const values = suggestions?.slice(0, most) ?? closed ?? names.slice(0, MOST_CHIPS);
  const options = values.map((value) => ({ value, label: labelFor(value) }));
  const game = orRefusal(() => gameFor(request, snapshot, snapshot.games));
  const spells =
    control.kind.startsWith("spell") && !(game instanceof Refusal) ? snapshot.spellbook(game.id).all : [];
  const search =
    control.kind === "table"
      ? (): void => pickTable(ui, snapshot, set)
      : spells.length > 0 &&
        ((): void => pickSpell(ui.app, spells, ({ name }) => isOn(name) || toggle(name)));

  return (
    <div class="magic-cast-field" data-kind={control.kind}>
      <span>{label}</span>
      {options.length > 0 && <Chips label={`${label} options`} {...{ options, isOn, toggle }} />}
      {control.kind === "number" ? (
        <Stepper
          label={label}
          min={control.min}
          max={control.max}
          text={text}
          present={present}
          stepsFrom={input.stepsFrom}
          change={set}
        />
      ) : (
        !closed && (
          <div class="magic-cast-entry">
            <input
              type="text"
              aria-label={label}
              placeholder={present ?? (options.length > 0 ? "Or type another" : undefined)}
              value={text}
              onInput={(event) => set(event.currentTarget.value)}
            />
            {search && (
              <button type="button" aria-label={`Search for ${label}`} onClick={search}>
                <Icon name="search" />
              </button>
            )}
          </div>
        )
      )}
      {Object.entries(meanings).map(([option, meaning]) => (
        <span class="magic-cast-hint">
          <b>{capitalised(option)}:</b> {meaning}
        </span>
      ))}
      {doubt && (
        <p class="magic-cast-warning" role="status">
          {doubt}
        </p>
      )}
      {hint && <span class="magic-cast-hint">{hint}</span>}
    </div>
  );
}

/** Every value that an input can take, if they are few. */
export function optionsOf({ control }: Input): readonly string[] | undefined {
  if (control.kind === "flag") return ["yes", "no"];
  if (control.kind === "choices") return [...control.options, "none"];
  return control.kind === "choice" ? control.options : undefined;
}
