import { timeLeft } from "../../../ledger/effects";
import { capitalised } from "../../../text/words";
import type { FieldValues } from "../../fields";
import type { Caster, Card, Shortcut, World } from "../../game";
import { powTimes } from "../checks";
import { reference } from "../mage";
import { joined } from "../passages";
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
  const button = (label: string, action: string, more?: FieldValues): Shortcut => ({
    label,
    request: { action, game: "high-magic", caster: reference(caster), elemental: name, ...more },
  });
  const left = servicesLeft(elemental, world);
  const serving = servicesUnderWay(elemental, world).map(({ details }) => details.power);
  const attack = powTimes(summonersPow(elemental, world), 3).working;

  return {
    title: effect.name,
    lines: joined(
      `${hitPoints(elemental, world)} of ${pow} Hit Points · 2 Action Points · attack ${attack}`,
      vessel && `Bound into ${vessel}, ${timeLeft(effect, seconds, calendar)}`,
      vessel && `${left} of ${DAILY_SERVICES} services left today`,
      !!vessel && left < 1 && "One more means a fumble, and it leaves",
      serving.length > 0 ? `Serving: ${serving.join(", ")}` : !vessel && "Owes one service",
      holder && `Commanded by ${commanderOf(elemental, world).name}, summoned by ${summoner.name}`,
    ).lines,
    buttons: [
      button("Attack", "attack"),
      ...KINDS[element].powers.map(({ id }) => button(capitalised(id), "service", { power: id })),
      button("Other service", "service"),
      button("Banish", "banish"),
      button("Damage", "damage"),
      ...(vessel ? [] : [button("Bind", "bind")]),
      ...(vessel && !inPlace ? [button("Transfer", "transfer")] : []),
      button("Release", "release"),
    ],
  };
}
