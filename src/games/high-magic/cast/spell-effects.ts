import type { Begin } from "../../../core/ledger/changes";
import { concentrationOf, RUNNING_SPELL, runningSpells } from "../../../core/ledger/effect-kinds";
import { ending, type Effect } from "../../../core/ledger/effects";
import type { Procedure } from "../../../core/procedure/procedure";
import { rollText } from "../../../core/tables/row-text";
import { splitList, unlink } from "../../../core/text/links";
import type { Fields } from "../../../core/engine/fields";
import type { World } from "../../../core/engine/game";
import { textInput } from "../../../core/engine/inputs";
import { TARGET } from "../../../core/engine/keys";
import type { ReportPart } from "../../../core/engine/report";
import type { CastContext, Opponent } from "./context";
import { unusedName } from "../effect-names";
import { arrival } from "../elementals/roster";
import { HEDGE, SOLID } from "../keys";
import { joinParts } from "../report-parts";

export const ELEMENTAL_NAME = textInput({ key: "name", label: "Elemental's name" });

/** What a spell does once it has been cast, given the opponents who failed to resist it. */
export function* takeEffect(
  context: CastContext,
  overcome: Opponent[],
  request: Fields,
  world: World,
): Procedure<ReportPart> {
  const { mage, spell, level, opponents, dispelTarget } = context;
  // An illusion is still there after someone has seen through it.
  if (opponents.length > 0 && overcome.length === 0 && spell.targets !== "any") {
    return joinParts("The spell has no effect.");
  }
  if (dispelTarget && (overcome.length > 0 || request.get(HEDGE))) {
    const { effect } = dispelTarget;
    return {
      lines: [`${effect?.name ?? "The spell"} is dispelled.`],
      changes: effect ? [ending(effect)] : [],
    };
  }

  const { text } = yield* rollText("effect", spell.name, spell.effect(level, mage.pow), {});
  if (spell.summons) {
    const { caster, pow } = mage;
    const name = request.get(ELEMENTAL_NAME);
    return joinParts(
      text,
      caster && pow !== undefined && { changes: arrival(caster, spell.summons, pow, world, name) },
    );
  }
  return joinParts(
    text,
    spell.name === "Teleport" &&
      request.get(SOLID) &&
      "It arrives inside something solid, unless it spends a Luck Point to turn the spell aside.",
    { changes: lastingEffects(context, overcome, request, world) },
  );
}

/** The caster's concentration spells that casting another would end. Control goes on, with its targets idle. */
export function interruptedSpells({ mage: { caster }, dispelTarget }: CastContext, world: World): Effect[] {
  return concentrationOf(caster, world.ledger).filter(
    (effect) =>
      effect.kind === RUNNING_SPELL && effect.details.spell !== "Control" && effect !== dispelTarget?.effect,
  );
}

function lastingEffects(context: CastContext, overcome: Opponent[], request: Fields, world: World): Begin[] {
  const { mage, spell, level, ungraded, opponents } = context;
  const until = spell.lasts;
  if (until === "instant") return [];
  const leaving = interruptedSpells(context, world);
  const taken = runningSpells(world.ledger).flatMap((effect) =>
    leaving.includes(effect) ? [] : [effect.name],
  );
  const target = request.get(TARGET);

  const begin = (on: string | undefined, more?: Record<string, string>): Begin => {
    const name = unusedName(on ? `${spell.name} on ${unlink(on)}` : spell.name, taken);
    taken.push(name);
    const facts = { spell: spell.name, level: String(level), skill: String(ungraded.value), ...more };
    const details = { ...facts, ...(on && { target: unlink(on) }), kind: RUNNING_SPELL };
    return { kind: "begin", subject: mage.caster, name, timing: { until }, details };
  };

  // Each mind is an effect of its own, so that one can break free alone.
  if (spell.targets !== "one per level") return [begin(target)];
  if (opponents.length > 0)
    return overcome.map(({ name, skill }) => begin(name, { willpower: String(skill.value) }));
  return target ? splitList(target).map((name) => begin(name)) : [begin(undefined)];
}
