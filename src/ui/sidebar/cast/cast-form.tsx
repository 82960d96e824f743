import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { relinked } from "../../../campaign/replay/recorded";
import { withEarlierValues } from "../../../campaign/reports/recent-casts";
import { casterIn } from "../../../campaign/state/campaign";
import { hasLeft } from "../../../core/engine/actions/visitors";
import { Fields } from "../../../core/engine/fields";
import { CASTER, casterOf, nameOrLink, PLACE, SPELL } from "../../../core/engine/keys";
import { isPresent } from "../../../core/engine/world";
import { orRefusal, Refusal } from "../../../core/text/refusal";
import type { DiceMode } from "../../../obsidian/preferences";
import { useRequest, useSnapshot } from "../../hooks";
import { npcKeyFor } from "../../npc-key";
import { Guarded } from "../../parts/guarded";
import { usePublishedCast } from "../../players/screen-view";
import { CastOptions } from "./cast-options";
import { CasterPanel } from "./caster-panel";
import { CasterTiles, MOST_ROOMY_TILES } from "./caster-tiles";
import { ChosenCaster } from "./chosen-caster";
import { PlayedAsNpc } from "./coming-and-going";
import { Commit } from "./commit";
import { CastersInNote, OtherCasters } from "./other-casters";
import { Shortcuts } from "../shortcuts";
import { SpellList } from "./spell-list";

interface Props {
  /** The note whose campaign this is. The current one if absent, as in the sidebar. */
  path?: string;
  /** Replaces "Cast", for a form that only composes a request. */
  button?: string;
  /** The name or link of the caster on whom it opens. */
  first?: string;
  /** Resolves with something once the cast is made, which clears the form. */
  submit: (request: Fields, dice?: DiceMode) => Promise<unknown> | void;
  /** Follows the spells, and scrolls with them. */
  children?: ComponentChildren;
}

/** Caster, spell, Cast. The casters stay at the top and the preview at the foot; what lies between them scrolls. */
export function CastForm({ path, button, first, submit, children }: Props): VNode | null {
  const [request, change, reset] = useRequest({ [CASTER.key]: first });
  const [dice, setDice] = useState<DiceMode>();
  const [showsOptions, setShowsOptions] = useState(false);
  /** Whom "Someone else" last gave. */
  const [stranger, setStranger] = useState(first);
  const form = useRef<HTMLDivElement>(null);
  const choices = useRef(0);
  const loaded = useSnapshot(path, request);
  usePublishedCast(request);
  const [who, spell] = [request.text(CASTER.key), request.text(SPELL.key)];
  const find = (selector: string): HTMLElement | null | undefined => form.current?.querySelector(selector);

  useLayoutEffect(() => find(".magic-cast-body")?.scrollTo(0, 0), [who]);
  // The choice follows a rename of their note.
  const renamed = who && loaded && relinked(loaded.snapshot.campaign, who);
  useLayoutEffect(() => {
    if (!renamed || renamed === who) return;
    if (who === stranger) setStranger(renamed);
    change({ [CASTER.key]: renamed });
  }, [renamed]);
  // Whoever leaves the scene while they are chosen must not keep a tile by that.
  const wasPresent = useMemo(() => ({ current: false }), [who]);
  useLayoutEffect(() => {
    if (!loaded || loaded.request !== request) return;
    const caster = casterIn(request, loaded.snapshot);
    const isHere = !!caster && isPresent(caster, loaded.snapshot);
    if (wasPresent.current && !isHere && caster && hasLeft(caster, loaded.snapshot.ledger))
      reset({ [PLACE.key]: request.text(PLACE.key) });
    wasPresent.current = isHere;
  }, [loaded]);
  // The preview takes room from the lists, and more once its odds are in.
  useLayoutEffect(() => {
    const body = find(".magic-cast-body");
    if (showsOptions || !body) return;
    const observer = new ResizeObserver(() => {
      for (const list of [".magic-cast-casters", ".magic-cast-spells"])
        find(`${list} [aria-pressed=true]`)?.scrollIntoView({ block: "nearest" });
    });
    observer.observe(body);
    return () => observer.disconnect();
  }, [loaded?.request.text(CASTER.key), !loaded, who, spell, showsOptions]);
  if (!loaded) return null;

  const { snapshot } = loaded;
  const found = orRefusal(() => casterOf(request, snapshot));
  const caster = found instanceof Refusal ? undefined : found;
  const isInSidebar = path === undefined;
  const showsSpells = !!(caster ?? spell) || showsOptions || snapshot.casters.length === 0;
  const npcKey = caster && (who === stranger || isPresent(caster, snapshot)) && npcKeyFor(caster, snapshot);

  /** Options belong to one cast. Only the place carries over, since the party is still there. */
  const start = (name?: string, what?: string): void => {
    choices.current++;
    const fresh = Fields.of({ [CASTER.key]: name, [SPELL.key]: what, [PLACE.key]: request.text(PLACE.key) });
    reset(what ? { ...withEarlierValues(snapshot, caster, fresh), ...npcKey } : fresh.values);
    setDice(undefined);
    if (!what) setShowsOptions(false);
  };
  /** The focused button is about to be removed, so the focus moves to the caster's tile. */
  const clear = (): void => {
    find("button[aria-pressed=true]")?.focus();
    start();
  };
  /** A tap on the chosen caster takes one step back: it drops the spell, or else the caster. */
  const chooseCaster = (name: string): void =>
    start(caster && !spell && name === nameOrLink(caster) ? undefined : name);
  const chooseStranger = (name: string): void => {
    setStranger(name);
    start(name);
  };
  const chooseSpell = (name: string): void =>
    start(who === stranger ? who : caster && nameOrLink(caster), name);
  /** On slow storage the GM may have chosen the next caster before the entry is written. */
  const cast = async (final: Fields): Promise<void> => {
    const choice = choices.current;
    if ((await submit(final, dice)) && choice === choices.current) clear();
  };

  return (
    <div
      class="magic-cast-form"
      data-step={spell ? "cast" : showsSpells && caster ? "spell" : "caster"}
      data-options={showsOptions}
      ref={form}
      onKeyDown={({ key, target }) =>
        key === "Escape" && isInSidebar && !(target as Element).matches("input") && clear()
      }
    >
      <div class="magic-cast-tiles" data-crowded={snapshot.casters.length > MOST_ROOMY_TILES}>
        <CasterTiles snapshot={snapshot} chosen={caster} choose={chooseCaster} />
        <OtherCasters snapshot={snapshot} choose={chooseStranger} />
      </div>
      <div class="magic-cast-body">
        {showsSpells ? (
          <Guarded key={who}>
            {caster && !spell && <CastersInNote {...{ snapshot, caster }} choose={chooseStranger} />}
            <SpellList {...{ snapshot, caster }} chosen={spell} choose={chooseSpell} />
            <ChosenCaster
              {...{ snapshot, caster, chooseSpell }}
              deselect={(who ?? spell) ? clear : undefined}
            />
            {showsOptions && (
              <CastOptions
                {...{ loaded, request, change, caster, dice }}
                setDice={button ? undefined : setDice}
              />
            )}
            {caster && isInSidebar && <CasterPanel caster={caster} snapshot={snapshot} onDone={clear} />}
            {caster && !isInSidebar && who === stranger && (
              <PlayedAsNpc caster={caster} snapshot={snapshot} />
            )}
          </Guarded>
        ) : (
          <Guarded>
            {(!children || snapshot.entries.length === 0) && (
              <p class="magic-cast-hint">Tap a caster, then a spell.</p>
            )}
            {isInSidebar && <Shortcuts snapshot={snapshot} />}
          </Guarded>
        )}
        {children}
      </div>
      {(spell !== undefined || showsOptions) && (
        <Guarded key={spell}>
          <Commit {...{ loaded, request, change, button, showsOptions, setShowsOptions, cast }} />
        </Guarded>
      )}
    </div>
  );
}
