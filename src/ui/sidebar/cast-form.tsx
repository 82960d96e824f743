import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { recollect } from "../../campaign/amend";
import { actionIn, planIn } from "../../campaign/casting";
import { nameOrLink, type Scene } from "../../campaign/chronicle";
import { standingOf } from "../../campaign/standing";
import type { Fields } from "../../core/games/fields";
import type { Caster } from "../../core/games/game";
import { CASTER, casterOf, PLACE, SPELL } from "../../core/games/keys";
import { unlink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { Missing, Refusal } from "../../core/text/refusal";
import { DICE_MODES, type DiceMode } from "../../vault/preferences";
import { pickSpell } from "../dialogs/pick";
import { orRefusal, useRequest, useScene } from "../hooks";
import { useDesk } from "../mount";
import { ActionFields } from "../parts/action-fields";
import { Chips, Icon } from "../parts/controls";
import { Field } from "../parts/field";
import { isWarned, overruled, Preview } from "../parts/preview";
import { diceModeFor } from "../perform";
import { CasterTiles } from "./caster-tiles";

/** How far back to look for a caster's recent spells. */
const RECENT_ENTRIES = 100;

interface Props {
  /** The note whose campaign this is. The current one if absent. */
  path?: string;
  /** Replaces "Cast", for a form that only composes a request. */
  button?: string;
  submit: (request: Fields, dice?: DiceMode) => Promise<unknown> | void;
  /** Drawn under the button, for the chosen caster. */
  below?: (caster: Caster | undefined, scene: Scene) => ComponentChildren;
}

/** Caster, spell, Cast. Everything else waits behind "Options". */
export function CastForm({ path, button, submit, below }: Props): VNode | null {
  const desk = useDesk();
  const [request, change, reset] = useRequest({});
  const [dice, setDice] = useState<DiceMode>();
  const loaded = useScene(path, request);
  if (!loaded) return null;

  const { scene } = loaded;
  const found = orRefusal(() => casterOf(request, scene));
  const caster = found instanceof Refusal ? undefined : found;
  const action = orRefusal(() => actionIn(scene, request));
  const spell = request.text(SPELL.key);
  const plan = spell === undefined ? undefined : orRefusal(() => planIn(scene, loaded.request));
  // A preview that has not caught up with the last tap must not overrule or block anything.
  const shown = loaded.request === request ? plan : undefined;
  const book = scene.spellbook((caster?.game ?? scene.game).id);
  const spells = spellsToHand(caster, scene, spell);

  /** Options belong to one cast. Only the place carries over, since the party is still there. */
  const start = (casterText?: string, spellText?: string): void => {
    reset({ [CASTER.key]: casterText, [SPELL.key]: spellText, [PLACE.key]: request.text(PLACE.key) });
    setDice(undefined);
  };
  const chooseSpell = (name: string): void => start(request.text(CASTER.key), name);
  const cast = async (): Promise<void> => {
    if (await submit(button ? request : overruled(request, shown), dice)) chooseSpell(spell ?? "");
  };

  return (
    <>
      <CasterTiles scene={scene} chosen={caster} choose={(each) => start(nameOrLink(each))} />
      {(caster || scene.casters.length === 0) && (
        <div class="magic-cast-spells">
          <Chips
            label="Spells"
            options={spells}
            isOn={(name) => foldName(name) === foldName(spell ?? "")}
            toggle={chooseSpell}
          />
          {book.all.length > 0 && (
            <button
              class="magic-cast-chip"
              onClick={() => pickSpell(desk.app, book.all, ({ name }) => chooseSpell(name))}
            >
              <Icon name="search" /> Find a spell
            </button>
          )}
          {book.all.length === 0 && spells.length === 0 && (
            <span class="magic-cast-hint">Type a spell's name under Options.</span>
          )}
        </div>
      )}
      <details class="magic-cast-options">
        <summary>Options</summary>
        {!(action instanceof Refusal) && (
          <ActionFields {...{ action, request, scene, change }} without={[CASTER, SPELL]} />
        )}
        {!button && (
          <div class="magic-cast-field">
            <span>Dice for this cast</span>
            <DiceChips
              label="Dice for this cast"
              mode={dice ?? diceModeFor(desk, caster?.name)}
              choose={setDice}
            />
          </div>
        )}
        {[CASTER, SPELL].map((input) => (
          <Field {...{ input, request, scene, change }} suggestions={[]} />
        ))}
      </details>
      <div class="magic-cast-commit">
        {plan ? (
          <Preview plan={plan} loaded={loaded} takeOffer={change} />
        ) : (
          <p class="magic-cast-hint">
            {caster || scene.casters.length === 0 ? "Choose a spell." : "Tap a caster, then a spell."}
          </p>
        )}
        <button
          class={isWarned(shown) ? "mod-warning" : "mod-cta"}
          disabled={spell === undefined || (shown instanceof Refusal && !(shown instanceof Missing))}
          onClick={() => desk.act(cast, `cast ${request.text(CASTER.key)} ${spell}`)}
        >
          {button ?? (isWarned(shown) ? "Cast anyway" : "Cast")}
        </button>
      </div>
      {below?.(caster, scene)}
    </>
  );
}

export function DiceChips({
  label,
  mode,
  choose,
}: {
  label: string;
  mode: DiceMode;
  choose: (mode: DiceMode) => void;
}): VNode {
  const options = Object.entries(DICE_MODES).map(([value, text]) => ({ value, label: text }));
  return (
    <Chips
      label={label}
      options={options}
      isOn={(value) => value === mode}
      toggle={(value) => choose(value as DiceMode)}
    />
  );
}

/** Known and recent spells, in an order that does not shift under the GM's finger. */
function spellsToHand(caster: Caster | undefined, scene: Scene, chosen: string | undefined): string[] {
  const book = scene.spellbook((caster?.game ?? scene.game).id);
  const recent = scene.chronicle.journal.filed.slice(-RECENT_ENTRIES).flatMap(({ entry }) => {
    const request = recollect(entry)?.request;
    const by = request && !request.has("action") && orRefusal(() => casterOf(request, scene));
    return by !== false && !(by instanceof Refusal) && scene.ledger.isSame(by, caster)
      ? (request?.text(SPELL.key) ?? [])
      : [];
  });
  const names = [...(caster ? standingOf(caster, scene).spells : []), ...recent, ...(chosen ? [chosen] : [])];
  const spells = new Map(
    names
      .map((name) => book.find(name) ?? { name: unlink(name), level: 10 })
      .map((spell) => [foldName(spell.name), spell]),
  );
  return [...spells.values()]
    .sort((a, b) => a.level - b.level || a.name.localeCompare(b.name))
    .map(({ name }) => name);
}
