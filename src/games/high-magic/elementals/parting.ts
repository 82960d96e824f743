import { spend } from "../../../core/ledger/changes";
import { atOnce, type Procedure } from "../../../core/procedure/procedure";
import { term } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { World } from "../../../core/engine/game";
import { numberInput } from "../../../core/engine/inputs";
import { rollContextOf } from "../../../core/engine/keys";
import { lineText, type ReportPart } from "../../../core/engine/report";
import { fumble } from "../cast/fumble";
import { SUMMONING_FUMBLES } from "../cast/fumble-tables";
import type { Mage } from "../mage/mage";
import { joinParts } from "../report-parts";
import { elementalAction } from "./action";
import { commanderOf, departure, hitPointCounter, hitPoints, type Elemental } from "./roster";

const DAMAGE = numberInput({ key: "damage", label: "Damage", hint: "It never heals." }, 1, 999);

export const damage = elementalAction(
  "damage",
  "Damage an elemental",
  [DAMAGE],
  (elemental, request, world) => {
    const { name, summoner } = elemental;
    const [before, taken] = [hitPoints(elemental, world), request.need(DAMAGE)];
    const working = `Hit Points: ${before}${term(-taken)} = ${before - taken}.`;
    const part = joinParts(
      working,
      taken < before
        ? { changes: [spend(summoner, hitPointCounter(name), taken)] }
        : departure(elemental, world),
    );
    const title = `sees ${name} take ${taken} damage`;
    return {
      summary: `${name} takes ${taken} damage`,
      details: part.lines.map(lineText),
      resolve: () => atOnce({ ...part, actor: summoner, title, outcome: "damage", tone: "plain" }),
    };
  },
);

export const release = elementalAction("release", "Release an elemental", [], (elemental, _, world) => {
  const actor = commanderOf(elemental, world);
  const title = `releases ${elemental.name}`;
  return {
    summary: `${actor.name} ${title}`,
    resolve: () =>
      atOnce({ ...departure(elemental, world), actor, title, outcome: "released", tone: "plain" }),
  };
});

/** A bound elemental leaves with this fumble, so its binding is not taken off POW + INT. */
export function partingFumble(
  { summoner }: Elemental,
  mage: Mage,
  request: Fields,
  world: World,
): Procedure<ReportPart> {
  const bound = mage.bound - Number(world.ledger.isSame(summoner, mage.caster));
  return fumble(SUMMONING_FUMBLES, { ...mage, bound }, rollContextOf(request, world));
}
