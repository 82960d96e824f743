import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { actionIn, planIn } from "../../campaign/write/record";
import { asBefore } from "../../campaign/reports/recent-casts";
import { Fields } from "../../core/engine/fields";
import { CASTER, casterOf, PLACE, SPELL, nameOrLink } from "../../core/engine/keys";
import { Refusal } from "../../core/text/refusal";
import type { DiceMode } from "../../obsidian/preferences";
import { askText } from "../dialogs/ask-text";
import { openCasterForm } from "../dialogs/set-up-dialogs";
import { orRefusal, useRequest, useSnapshot } from "../hooks";
import { useUi } from "../mount";
import { ActionFields } from "../parts/action-fields";
import { DiceChips } from "../parts/dice-chips";
import { Field } from "../parts/field";
import { isMistaken, isWarned, overruled, Preview } from "../parts/preview";
import { diceModeFor } from "../perform";
import { CasterPanel } from "./caster-panel";
import { CasterTiles } from "./caster-tiles";
import { SpellChips } from "./spell-chips";
import { UnlistedLevel } from "./unlisted-level";

interface Props {
  /** The note whose campaign this is. The current one if absent, as in the sidebar. */
  path?: string;
  /** Replaces "Cast", for a form that only composes a request. */
  button?: string;
  /** Resolves with something once the cast is made, which clears the form. */
  submit: (request: Fields, dice?: DiceMode) => Promise<unknown> | void;
}

/** Caster, spell, Cast. Everything else waits behind "Options". */
export function CastForm({ path, button, submit }: Props): VNode | null {
  const ui = useUi();
  const [request, change, reset] = useRequest({});
  const [dice, setDice] = useState<DiceMode>();
  const [showsOptions, setShowsOptions] = useState(false);
  const form = useRef<HTMLDivElement>(null);
  const loaded = useSnapshot(path, request);
  if (!loaded) return null;

  const { snapshot } = loaded;
  const found = orRefusal(() => casterOf(request, snapshot));
  const caster = found instanceof Refusal ? undefined : found;
  const spell = request.text(SPELL.key);
  const action = orRefusal(() => actionIn(snapshot, request));
  const plan = loaded.request.has(SPELL.key) ? orRefusal(() => planIn(snapshot, loaded.request)) : undefined;
  // A preview that has not caught up with the last tap must not overrule or block anything.
  const seen = loaded.request === request ? plan : undefined;

  /** Options belong to one cast. Only the place carries over, since the party is still there. */
  const start = (who?: string, what?: string): void => {
    const fresh = Fields.of({ [CASTER.key]: who, [SPELL.key]: what, [PLACE.key]: request.text(PLACE.key) });
    reset(what ? asBefore(snapshot, caster, fresh) : fresh.values);
    setDice(undefined);
  };
  const cast = async (): Promise<void> => {
    if (!(await submit(button ? request : overruled(request, seen), dice))) return;
    start();
    setShowsOptions(false);
    // The button is about to go, so the keyboard and the scroll return to where the next cast begins.
    form.current?.querySelector<HTMLElement>("button[aria-pressed=true]")?.focus();
  };
  const castAsStranger = async (): Promise<void> => {
    const name = await askText(ui, "Caster's name");
    if (name) start(name);
  };
  const toggleOptions = (): void => {
    if (showsOptions) form.current?.scrollIntoView();
    setShowsOptions(!showsOptions);
  };

  return (
    <div ref={form}>
      <CasterTiles snapshot={snapshot} chosen={caster} choose={start} />
      {caster || spell || showsOptions || snapshot.casters.length === 0 ? (
        <div>
          <SpellChips
            {...{ snapshot, caster }}
            chosen={spell}
            choose={(name) => start(caster && nameOrLink(caster), name)}
          />
          {showsOptions && (
            <div class="magic-cast-options" role="group" aria-label="Options" tabIndex={-1} ref={reveal}>
              {!(action instanceof Refusal) && (
                <ActionFields {...{ action, request, snapshot, change }} without={[CASTER, SPELL]} />
              )}
              {!button && (
                <DiceChips
                  label="Dice for this cast"
                  mode={dice ?? diceModeFor(ui, caster?.name)}
                  choose={setDice}
                />
              )}
              {[CASTER, SPELL].map((input) => (
                <Field {...{ input, request, snapshot, change }} suggestions={[]} />
              ))}
            </div>
          )}
          <div class={spell && "magic-cast-commit"}>
            {spell && plan && <Preview plan={plan} loaded={loaded} takeOffer={change} />}
            {spell && isMistaken(plan) && <UnlistedLevel loaded={loaded} change={change} />}
            <div class="magic-cast-row">
              <button aria-expanded={showsOptions} onClick={toggleOptions}>
                Options
              </button>
              {spell && (
                <button
                  class={isWarned(seen) ? "mod-warning" : "mod-cta"}
                  disabled={isMistaken(seen)}
                  onClick={() => ui.act(cast, `cast ${caster?.name} ${spell}`)}
                >
                  {button ?? (isWarned(seen) ? "Cast anyway" : "Cast")}
                </button>
              )}
            </div>
          </div>
        </div>
      ) : (
        <div class="magic-cast-row magic-cast-hint magic-cast-idle">
          <span>Tap a caster, then a spell.</span>
          <button class="magic-cast-link" onClick={() => ui.act(castAsStranger)}>
            Someone else
          </button>
          <button class="magic-cast-link" onClick={() => ui.act(() => openCasterForm(ui, snapshot))}>
            Add a caster
          </button>
        </div>
      )}
      {caster && path === undefined && <CasterPanel caster={caster} snapshot={snapshot} />}
    </div>
  );
}

/** The options open behind the preview, which may fill half the screen. */
function reveal(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView();
}
