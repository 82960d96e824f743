import { timeLeft } from "../../../core/ledger/effects";
import { capitalised } from "../../../core/text/words";
import type { Caster, Card, Shortcut, World } from "../../../core/engine/game";
import { button } from "../buttons";
import { powTimes } from "../checks";
import { joinParts } from "../report-parts";
import { KINDS } from "./kinds";
import {
  commanderOf,
  DAILY_SERVICES,
  hitPoints,
  servicesLeft,
  servicesUnderWay,
  type Elemental,
} from "./roster";
import { summonersPow } from "./service";

export function elementalCard(elemental: Elemental, caster: Caster, world: World): Card {
  const { name, effect, element, pow, vessel, inPlace, holder, summoner } = elemental;
  const { seconds, calendar } = world.ledger;
  const order = (label: string, action: string, power?: string): Shortcut =>
    button(caster, label, action, { elemental: name, ...(power && { power }) });
  const left = servicesLeft(elemental, world);
  const serving = servicesUnderWay(elemental, world).map(({ details }) => details.power);
  const attack = powTimes(summonersPow(elemental, world), 3).working;

  return {
    title: effect.name,
    lines: joinParts(
      `${hitPoints(elemental, world)} of ${pow} Hit Points · 2 Action Points · attack ${attack}`,
      vessel && `Bound into ${vessel}, ${timeLeft(effect, seconds, calendar)}`,
      vessel && `${left} of ${DAILY_SERVICES} services left today`,
      !!vessel && left < 1 && "One more means a fumble, and it leaves",
      serving.length > 0 ? `Serving: ${serving.join(", ")}` : !vessel && "Owes one service",
      holder && `Commanded by ${commanderOf(elemental, world).name}, summoned by ${summoner.name}`,
    ).lines,
    buttons: [
      { ...order("Attack", "attack"), asks: true },
      ...KINDS[element].powers.map(({ id }) => order(capitalised(id), "service", id)),
      { ...order("Other service", "service"), asks: true },
      order("Banish", "banish"),
      order("Damage", "damage"),
      ...(vessel ? [] : [order("Bind", "bind")]),
      ...(vessel && !inPlace ? [order("Transfer", "transfer")] : []),
      order("Release", "release"),
    ],
  };
}
