import type { Begin, Change } from "../../ledger/changes";
import { concentrationOf, CONDITION, RUNNING_SPELL } from "../../ledger/effect-kinds";
import { ending, restated, type Effect } from "../../ledger/effects";
import { formatSpan } from "../../ledger/span";
import { endsWithScene, formatTiming, parseTiming } from "../../ledger/timing";
import { didYouMean, foldName } from "../../text/names";
import { Refusal } from "../../text/refusal";
import { excerpt, listed } from "../../text/words";
import { conditionRules, rulesIn } from "../conditions";
import { gameOf } from "../plan/consequences";
import type { Fields, FieldValues } from "../fields";
import type { Action, World } from "../game";
import { parsedInput, spanInput, textInput } from "../inputs";
import { CASTER, casterOf, nameOrLink, needCaster, PLACE, placeOf } from "../keys";
import { departures } from "./visitors";
import { planWithoutDice } from "./without-dice";

const EFFECT = textInput({ key: "effect", label: "Effect" });
const ORIGIN = textInput({ key: "origin", label: "The entry that began it" });
const LONGER = spanInput({ key: "span", label: "For how much longer" });
const LASTS = parsedInput(
  { key: "lasts", label: "Lasts", takesDice: true },
  "'3 hours' or 'until a long rest'",
  parseTiming,
);
const RULE = textInput({ key: "rule", label: "Bears on casting", hint: "Leave it blank if it does not." });

export const addEffect: Action = {
  id: "add-effect",
  name: "Add an effect",
  inputs: [EFFECT, LASTS, CASTER, PLACE, RULE],
  suggest(input, request, world) {
    if (input === RULE) return conditionRules((casterOf(request, world) ?? world).game);
    return input === LASTS
      ? ["1 minute", "1 hour", "until dawn", "until a long rest", "until cleared", "permanently"]
      : [];
  },
  plan(request, world) {
    const name = request.need(EFFECT);
    const timing = request.need(LASTS);
    const subject = casterOf(request, world) ?? placeOf(request);
    const changes: Change[] = [
      { kind: "begin", subject, name, timing, details: conditionIn(request, world) },
    ];
    return planWithoutDice({ title: `${name}, ${formatTiming(timing)}`, outcome: "effect", changes });
  },
};

export const endEffect: Action = {
  id: "end-effect",
  name: "End an effect",
  hidden: true,
  inputs: [EFFECT, CASTER, ORIGIN],
  offered: () => [],
  plan(request, world) {
    const effect = namedEffect(request, world);
    return planWithoutDice({
      title: `${effect.name} ends`,
      outcome: "effect",
      changes: [ending(effect)],
    });
  },
};

export const extendEffect: Action = {
  id: "extend-effect",
  name: "Extend an effect",
  hidden: true,
  inputs: [LONGER, EFFECT, CASTER, ORIGIN],
  offered: () => [LONGER],
  suggest: () => ["1 minute", "10 minutes", "1 hour", "1 day", "1 week"],
  plan(request, world) {
    const effect = namedEffect(request, world);
    if (effect.timing.until === "permanent" || effect.timing.until === "cleared") {
      throw new Refusal(`${effect.name} lasts ${formatTiming(effect.timing)}, so it has no end to put off.`);
    }
    const longer = request.need(LONGER);
    const again = restated(effect, world.ledger.seconds, longer);
    // An effect that waits on a rest or a scene has no end to put off, so it gets one.
    if (effect.endsAt === Infinity) again.timing.until = longer;
    if (effect.timing.until === "concentration") again.timing.unless = "concentration";
    const title = `${effect.name} lasts ${formatSpan(longer)} more`;
    const plan = planWithoutDice({
      title,
      outcome: "effect",
      changes: [ending(effect), again],
    });
    return { ...plan, warnings: gameOf(effect, world).warnOfExtension?.(effect, longer) };
  },
};

export const endScene: Action = {
  id: "end-scene",
  name: "End the scene",
  inputs: [],
  plan(_, world) {
    const { ledger } = world;
    const changes = [...ledger.timedEffects.filter(endsWithScene).map(ending), ...departures(world)];
    if (ledger.round) changes.push({ kind: "fight" });
    if (changes.length === 0) throw new Refusal("Nothing is waiting for the scene to end.");
    return planWithoutDice({ title: "The scene ends", outcome: "effect", changes });
  },
};

export const breakConcentration: Action = {
  id: "break-concentration",
  name: "Break concentration",
  inputs: [CASTER],
  isFor: (caster, { ledger }) => concentrationOf(caster, ledger).length > 0,
  plan(request, world) {
    const actor = needCaster(request, world);
    const effects = concentrationOf(actor, world.ledger);
    if (effects.length === 0) throw new Refusal(`${actor.name} is not concentrating on anything.`);
    return planWithoutDice({
      actor,
      title: "loses concentration",
      outcome: "effect",
      changes: effects.map(ending),
    });
  },
};

/** The request that does `action` to this very effect. */
export function requestFor(action: Action, { name, origin, subject }: Effect): FieldValues {
  const caster = subject?.kind === "caster" ? nameOrLink(subject) : undefined;
  return { action: action.id, effect: name, origin, caster };
}

function conditionIn(request: Fields, world: World): Begin["details"] {
  const rules = rulesIn(request.get(RULE));
  const known = conditionRules((casterOf(request, world) ?? world).game);
  const unknown = rules.find((rule) => !known.includes(rule));
  if (unknown === undefined)
    return rules.length > 0 ? { kind: CONDITION, rule: rules.join(", ") } : undefined;
  const hint = didYouMean(unknown, known) || ` The rules are ${listed(known, "and")}.`;
  throw request.refusal(RULE.key, `no rule '${excerpt(unknown)}'.${hint}`);
}

function namedEffect(request: Fields, world: World): Effect {
  const { ledger } = world;
  const name = request.need(EFFECT);
  const origin = request.get(ORIGIN);
  const caster = casterOf(request, world);
  const effects = (origin ? ledger.effectsFrom(origin) : ledger.effects).filter(
    ({ subject }) => !caster || ledger.isSame(subject, caster),
  );
  const effect = effects.find((each) => foldName(each.name) === foldName(name));
  if (effect) return effect;
  // "Bless" is enough for "Bless on Bram", while there is only one.
  const [only, other] = effects.filter(
    ({ kind, details }) => kind === RUNNING_SPELL && foldName(details.spell ?? "") === foldName(name),
  );
  if (only && !other) return only;
  const hint = didYouMean(
    name,
    effects.map((each) => each.name),
  );
  throw request.refusal(EFFECT.key, `'${name}' is not in effect.${hint}`);
}
