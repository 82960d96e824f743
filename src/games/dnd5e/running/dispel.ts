import type { Fields } from "../../../core/engine/fields";
import type { OptionRow, Shortcut, World } from "../../../core/engine/game";
import { working } from "../../../core/engine/report";
import { goesByName, type Spell } from "../../../core/engine/spell";
import { withShownSubject } from "../../../core/engine/world";
import { runningSpells } from "../../../core/ledger/effect-kinds";
import { ending, isEndedIn, nameWithSubject, type Effect } from "../../../core/ledger/effects";
import type { Procedure } from "../../../core/procedure/procedure";
import { didYouMean, foldName } from "../../../core/text/names";
import { excerpt, listed, term } from "../../../core/text/words";
import { needModifier } from "../caster/spellcasting";
import type { CastContext, CastLog } from "../cast/context";
import { ENDS } from "../keys";
import { edgeOnChecks, explain, rollD20 } from "../options/d20";

// Only the GM knows what a dispelling reaches, so the running spells are offered, and `ends` names those chosen.

/** The rule of a row that strikes as Dispel Magic does, at that spell's own level. */
export const DISPELS = "dispel";
export const DISPEL_LEVEL = 3;

export function isDispel(spell: Spell | undefined): boolean {
  return !!spell && goesByName(spell, "Dispel Magic");
}

/** "Haste on Bram (Mira)", with no comma that would split it in a list. */
function labelOf(effect: Effect): string {
  return nameWithSubject(effect).replace(/[,;]/g, "");
}

/** By their labels, the words for their buttons, on which an exported monster goes by its alias. */
function buttonsFor(effects: readonly Effect[], world: World): [string, string][] {
  const shown = (effect: Effect): string => labelOf(withShownSubject(effect, world));
  const buttons = [...new Map(effects.map((effect) => [labelOf(effect), shown(effect)]))];
  const isShared = (words: string): boolean => buttons.filter(([, other]) => other === words).length > 1;
  return buttons.map(([label, words]) => [label, isShared(words) ? label : words]);
}

/** The running spells that the request says it reaches. */
export function struckBy(request: Fields, { ledger }: World): Effect[] {
  const running = runningSpells(ledger);
  const struck = new Set<Effect>();
  for (const typed of request.get(ENDS) ?? []) {
    const meant = running.filter((each) => isCalled(each, typed));
    const labels = [...new Set(meant.map(labelOf))];
    if (labels.length !== 1) {
      throw request.refusal(
        ENDS.key,
        labels.length > 0
          ? `ends must say which: ${listed(labels, "or")}.`
          : `no running spell '${excerpt(typed)}'.${didYouMean(typed, running.map(labelOf))}`,
      );
    }
    // Two castings with no target share a name, and each mention of it is one of them.
    struck.add(meant.find((each) => !struck.has(each)) ?? meant[0]!);
  }
  return [...struck];
}

function isCalled(effect: Effect, typed: string): boolean {
  return [labelOf(effect), effect.name, effect.details.spell].some(
    (name = "") => foldName(name) === foldName(typed),
  );
}

/** A button for each running spell, which adds it to `ends` or takes it out. */
export function dispelRow(request: Fields, world: World): OptionRow {
  const chosen = [...new Set(struckBy(request, world).map(labelOf))];
  const options = buttonsFor(runningSpells(world.ledger), world).map(([label, words]) => {
    const isChosen = chosen.includes(label);
    const next = isChosen ? chosen.filter((other) => other !== label) : [...chosen, label];
    return { label: words, isChosen, request: { [ENDS.key]: next.join(", ") } };
  });
  return { label: "Dispel", options };
}

/** The same, as amendments of an entry, once the campaign has moved on from it. */
export function dispelAmendments(request: Fields, world: World, origin: string): Shortcut[] {
  const chosen = request.get(ENDS) ?? [];
  const untried = runningSpells(world.ledger).filter(
    (effect) => effect.origin < origin && !chosen.some((typed) => isCalled(effect, typed)),
  );
  return buttonsFor(untried, world).map(([label, words]) => ({
    label: `Dispel ${words}`,
    group: "Dispel",
    request: { [ENDS.key]: [...chosen, label].join(", ") },
  }));
}

/** A spell of up to `level` simply ends. A higher one takes an ability check against 10 + its level. */
export function* dispel(context: CastContext, level: number, log: CastLog): Procedure<void> {
  const { request, world, numbers, caster } = context;
  const isOver = (effect: Effect): boolean => isEndedIn(log.changes, effect);
  const struck = struckBy(request, world).filter((effect) => !isOver(effect));
  for (const [index, effect] of struck.entries()) {
    let isEnded = true;
    if (Number(effect.details.level) > level) {
      const [dc, modifier] = [10 + Number(effect.details.level), needModifier(numbers, caster)];
      const edge = edgeOnChecks(request, world, numbers.ability);
      const passes = (face: number): boolean => face + modifier >= dc;
      const { face, shown } = yield* rollD20(`dispel.${index + 1}`, `Dispel ${effect.name}`, edge, passes);
      const sum = `${shown}${term(modifier, "modifier")} = ${face + modifier}`;
      const lines = [`Dispelling ${effect.name}: ${sum} against DC ${dc}.`, ...explain(edge)];
      log.lines.push(...lines.map((line) => working(line)));
      isEnded = passes(face);
    }
    log.lines.push(`${effect.name} ${isEnded ? "is dispelled" : "holds"}.`);
    if (isEnded) log.changes.push(ending(effect));
  }
  const others = runningSpells(world.ledger).filter((effect) => !struck.includes(effect) && !isOver(effect));
  if (!request.has(ENDS.key)) {
    log.lines.push(
      ...others.map((effect) => working(`It may reach ${labelOf(effect)}: amend this to end it.`)),
    );
  }
}
