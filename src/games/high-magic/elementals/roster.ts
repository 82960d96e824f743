import { isPresent } from "../../../core/engine/world";
import type { Change, Counter, Subject } from "../../../core/ledger/changes";
import { dayOf } from "../../../core/ledger/calendar";
import { ending, type Effect } from "../../../core/ledger/effects";
import { unlink } from "../../../core/text/links";
import { didYouMean, foldName } from "../../../core/text/names";
import { Missing, Refusal } from "../../../core/text/refusal";
import { excerpt, listed } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import { textInput } from "../../../core/engine/inputs";
import type { ReportPart } from "../../../core/engine/report";
import { numberIn, unusedName } from "../effect-names";
import { ELEMENTS, KINDS, type Element } from "./kinds";
import { nameOrLink } from "../../../core/engine/keys";

export const ELEMENTAL = textInput({ key: "elemental", label: "Elemental" });
export const DAILY_SERVICES = 4;
export const HIT_POINT = "hit point";
/** A counter's noun, and the kind of the effect that a lasting service is. */
export const SERVICE = "service";
export const ELEMENTAL_KIND = "elemental";

/** An elemental is an effect on its summoner, even after it is given away. */
export interface Elemental {
  effect: Effect;
  summoner: Subject;
  /** "Scintilla 2". */
  name: string;
  element: Element;
  /** The summoner's POW when it came, and so its full Hit Points. */
  pow: number;
  /** What it is bound into, if it is bound. */
  vessel?: string;
  inPlace: boolean;
  /** Whom it was given to. */
  holder?: string;
}

export function allElementals(world: World): Elemental[] {
  return world.ledger.effectsOfKind(ELEMENTAL_KIND).flatMap((effect) => {
    const { subject: summoner, details } = effect;
    const element = ELEMENTS.find((each) => each === details.element);
    const pow = numberIn(effect, "pow");
    if (!summoner || !element || pow === undefined) return [];
    const { name = effect.name, object, place, holder } = details;
    return [{ effect, summoner, name, element, pow, vessel: object ?? place, inPlace: !!place, holder }];
  });
}

export function boundBy(summoner: Subject, world: World): Elemental[] {
  return allElementals(world).filter((each) => each.vessel && world.ledger.isSame(each.summoner, summoner));
}

/** Those that they summoned, and those that they were given. */
export function rosterOf(caster: Subject, world: World): Elemental[] {
  return allElementals(world).filter((each) =>
    [each.summoner, commanderOf(each, world)].some((who) => world.ledger.isSame(who, caster)),
  );
}

export function summonerOf({ summoner }: Elemental, world: World): Caster {
  return world.caster(nameOrLink(summoner));
}

export function commanderOf(elemental: Elemental, world: World): Caster {
  return elemental.holder ? world.caster(elemental.holder) : summonerOf(elemental, world);
}

/** By name, else by element. */
export function called(typed: string, among: readonly Elemental[]): Elemental[] {
  const is = (name: string): boolean => foldName(name) === foldName(unlink(typed));
  const named = among.filter(({ name, effect }) => is(name) || is(effect.name));
  return named.length > 0 ? named : among.filter(({ element }) => is(element) || is(`${element} elemental`));
}

/** The one that a request means. A caster's only elemental need not be named. */
export function elementalOf(request: Fields, caster: Caster, world: World): Elemental {
  const roster = rosterOf(caster, world);
  if (roster.length === 0) throw new Refusal(`${caster.name} has no elemental.`);
  const typed = request.get(ELEMENTAL);
  const meant = typed === undefined ? roster : called(typed, roster);
  if (meant[0] && meant.length === 1) return meant[0];
  if (typed !== undefined && meant.length === 0) {
    const hint = didYouMean(typed, namesOf(roster));
    throw request.refusal(ELEMENTAL.key, `${caster.name} has no elemental '${excerpt(typed)}'.${hint}`);
  }
  throw new Missing(`Which elemental: ${listed(namesOf(meant), "or")}?`, ELEMENTAL.key);
}

export function namesOf(elementals: readonly Elemental[]): string[] {
  return elementals.map(({ name }) => name);
}

export function hitPointCounter(name: string): Counter {
  return { noun: HIT_POINT, item: name };
}

export function hitPoints({ summoner, name, pow }: Elemental, world: World): number {
  return world.ledger.account(summoner).count(hitPointCounter(name), pow);
}

/** Each day, from dawn to dawn, has a counter of its own, so nothing need reset it. */
export function serviceCounter(name: string, world: World): Counter {
  const { calendar, seconds } = world.ledger;
  return { noun: SERVICE, item: `${name}, day ${dayOf(calendar, seconds - calendar.dawn)}` };
}

export function servicesLeft({ summoner, name }: Elemental, world: World): number {
  return world.ledger.account(summoner).count(serviceCounter(name, world), DAILY_SERVICES);
}

export function servicesUnderWay(
  { summoner, name }: Pick<Elemental, "summoner" | "name">,
  { ledger }: World,
): Effect[] {
  return ledger
    .effectsOfKind(SERVICE)
    .filter(({ subject, details }) => details.by === name && ledger.isSame(subject, summoner));
}

/** The services that end with an effect, if it is an elemental. */
export function servicesOf(effect: Effect, world: World): Effect[] {
  const elemental = allElementals(world).find((each) => each.effect === effect);
  return elemental ? servicesUnderWay(elemental, world) : [];
}

/** Its card goes under its commander, or under its summoner if the commander is no High Magic caster. */
export function isShownUnder(elemental: Elemental, caster: Caster, world: World): boolean {
  const { ledger } = world;
  const commander = commanderOf(elemental, world);
  const hasCards = commander.game === caster.game && isPresent(commander, world);
  return ledger.isSame(hasCards ? commander : elemental.summoner, caster);
}

export function arrival(
  summoner: Subject,
  element: Element,
  pow: number,
  world: World,
  given?: string,
): Change[] {
  const name = unusedName(unlink(given ?? KINDS[element].name), namesOf(allElementals(world)));
  const account = world.ledger.account(summoner);
  // An earlier elemental of this name may have left its wounds and services in the ledger.
  const fresh = (counter: Counter, full: number): Change[] =>
    account.count(counter) === 0 ? [] : [{ kind: "set", subject: summoner, counter, to: full, of: full }];
  return [
    ...servicesUnderWay({ summoner, name }, world).map(ending),
    {
      kind: "begin",
      subject: summoner,
      name: `${name} (${element} elemental)`,
      timing: { until: "scene" },
      details: { element, pow: String(pow), name, kind: ELEMENTAL_KIND },
    },
    ...fresh(hitPointCounter(name), pow),
    ...fresh(serviceCounter(name, world), DAILY_SERVICES),
  ];
}

export function departure(elemental: Elemental, world: World): ReportPart {
  const { name, vessel, summoner, effect } = elemental;
  const freed = vessel ? `, and ${summoner.name} has the Magic Point back` : "";
  return {
    lines: [`${name} returns to its own plane${freed}.`],
    changes: [effect, ...servicesUnderWay(elemental, world)].map(ending),
  };
}
