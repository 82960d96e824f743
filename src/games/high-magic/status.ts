import { HOUR } from "../../core/ledger/span";
import { counted, term } from "../../core/text/words";
import type { Caster, Resource, CasterStatus, TimePassed, World } from "../../core/engine/game";
import type { ReportPart } from "../../core/engine/report";
import { controlCards } from "./control";
import { bindingLimit } from "./elementals/binding";
import { elementalCard } from "./elementals/card";
import { rosterOf } from "./elementals/roster";
import { SHEET_CON } from "./keys";
import { knownSpells, listProblems } from "./learning";
import { MAGIC_POINT, mageOf, POW_POINT, underGate, type Mage } from "./mage";
import { joined } from "./report-parts";

export function describe(caster: Caster, world: World): CasterStatus {
  const mage = mageOf(caster, world);
  const { skill, int, bound } = mage;
  const { spells } = knownSpells(caster, world);
  const con = caster.sheet.get(SHEET_CON);
  const facts = joined(
    skill && `High Magic ${skill.value}%`,
    int !== undefined && `INT ${int}`,
    con !== undefined && `Healing Rate ${healingRate(con)}`,
    bound > 0 && `${bound}${int === undefined ? "" : ` of ${bindingLimit(int)}`} bound`,
  );
  // Being under the gate is a state of play, not a mistake in the note.
  const gate = underGate(mage).map((line) => ({
    title: "Cannot cast High Magic",
    lines: [line],
    buttons: [],
  }));
  return {
    summary: facts.lines.join(" · "),
    resources: resourcesOf(mage),
    spells: spells.map(({ name }) => name),
    cards: [
      ...gate,
      ...rosterOf(caster, world).map((elemental) => elementalCard(elemental, caster, world)),
      ...controlCards(caster, world),
    ],
    problems: listProblems(caster).map((message) => ({ message, property: "spells" })),
  };
}

/** Magic Points return at the Healing Rate for each hour of a rest, and not while time merely passes. */
export function recover(time: TimePassed, casters: readonly Caster[], world: World): ReportPart {
  const hours = Math.floor(time.restedSeconds / HOUR);
  return joined(...(hours > 0 ? casters.map((caster) => rest(caster, hours, world)) : []));
}

function rest(caster: Caster, hours: number, world: World): ReportPart | string | undefined {
  const spent = -world.ledger.account(caster).count(MAGIC_POINT);
  if (spent <= 0) return undefined;
  const con = caster.sheet.get(SHEET_CON);
  if (con === undefined)
    return `${caster.name} regains no Magic Points: the Healing Rate needs con in their note.`;
  const rate = healingRate(con);
  return {
    lines: [
      `${caster.name}: Healing Rate ${rate} × ${counted(hours, "hour")} = up to ${counted(rate * hours, "Magic Point")}.`,
    ],
    changes: [
      {
        kind: "adjust",
        subject: caster,
        counter: MAGIC_POINT,
        by: Math.min(spent, rate * hours),
        capped: true,
      },
    ],
  };
}

function healingRate(con: number): number {
  return Math.ceil(con / 6);
}

function resourcesOf({ points, pow, sheetPow, bound }: Mage): Resource[] {
  if (!points || pow === undefined || sheetPow === undefined) return [];
  return [
    {
      key: "magic points",
      label: "MP",
      counter: MAGIC_POINT,
      value: points.value,
      base: points.most,
      display: "meter",
      origin: bound > 0 ? `Maximum ${points.most} = POW ${pow}${term(-bound, "bound")}` : undefined,
    },
    {
      key: "pow",
      label: "POW",
      counter: POW_POINT,
      value: pow,
      base: sheetPow,
      display: "score",
      origin: pow === sheetPow ? undefined : `POW ${pow} = sheet ${sheetPow}${term(pow - sheetPow)}`,
    },
  ];
}
