import type { Change } from "../../../core/ledger/changes";
import { HOUR } from "../../../core/ledger/span";
import { counted, term } from "../../../core/text/words";
import type { Caster, Resource, CasterStatus, TimePassed, World } from "../../../core/engine/game";
import { working, type ReportPart } from "../../../core/engine/report";
import { controlCards } from "../control";
import { bindingLimit } from "../elementals/binding";
import { elementalCard } from "../elementals/card";
import { allElementals, isShownUnder } from "../elementals/roster";
import { SHEET_CON } from "../keys";
import { knownSpells, listProblems } from "./learning";
import { MAGIC_POINT, mageOf, POW_POINT, stopAtZero, belowMinimum, type Mage } from "./mage";
import { unwrittenPow } from "./pow-sheet";
import { joinParts } from "../report-parts";

export function describe(caster: Caster, world: World): CasterStatus {
  const mage = mageOf(caster, world);
  const { skill, int, bound } = mage;
  const { spells } = knownSpells(caster, world);
  const con = caster.sheet.get(SHEET_CON);
  const facts = joinParts(
    skill && `High Magic ${skill.value}%`,
    int !== undefined && `INT ${int}`,
    con !== undefined && `Healing Rate ${healingRate(con)}`,
    bound > 0 && `${bound}${int === undefined ? "" : ` of ${bindingLimit(int)}`} bound`,
  );
  // POW + INT below 32 can happen in play, so it is a card and not a problem with the note.
  const tooWeak = belowMinimum(mage).map((line) => ({
    title: "Cannot cast High Magic",
    lines: [line],
    buttons: [],
  }));
  const unwritten = unwrittenPow(caster, world);
  return {
    summary: facts.lines.join(" · "),
    resources: resourcesOf(mage),
    spells: spells.map(({ name }) => name),
    cards: [
      ...tooWeak,
      ...(unwritten ? [unwritten] : []),
      ...allElementals(world)
        .filter((elemental) => isShownUnder(elemental, caster, world))
        .map((elemental) => elementalCard(elemental, caster, world)),
      ...controlCards(caster, world),
    ],
    problems: [
      ...listProblems(caster).map((message) => ({ message, property: "spells" })),
      ...(unwritten?.lines ?? []).map((message) => ({ message, property: "pow" })),
    ],
  };
}

/** Magic Points return at the Healing Rate for each hour of a rest, and not while time merely passes. */
export function recover(time: TimePassed, casters: readonly Caster[], world: World): ReportPart {
  const hours = Math.floor(time.restedSeconds / HOUR);
  return joinParts(...(hours > 0 ? casters.map((caster) => rest(caster, hours, world)) : []));
}

/** The regain is written even for a mage who is full, in case an earlier cast has yet to sync. */
function rest(caster: Caster, hours: number, world: World): ReportPart | string | false {
  const { points } = mageOf(caster, world);
  if (!points) return false;
  const isShort = points.value < points.most;
  const con = caster.sheet.get(SHEET_CON);
  // The lowest Healing Rate is 1, so a long enough rest needs no CON.
  if (con === undefined && hours < points.most) {
    return isShort && `${caster.name} regains no Magic Points: the Healing Rate needs con in their note.`;
  }
  const rate = healingRate(con ?? 1);
  const by = rate * hours;
  const sum = `Healing Rate ${rate} × ${counted(hours, "hour")} = up to ${counted(by, "Magic Point")}`;
  const change: Change =
    by < points.most
      ? { kind: "adjust", subject: caster, counter: MAGIC_POINT, by, capped: true }
      : { kind: "restore", subject: caster, noun: MAGIC_POINT.noun };
  return joinParts(isShort && working(`${caster.name}: ${sum}.`), { changes: [change] });
}

function healingRate(con: number): number {
  return Math.ceil(con / 6);
}

function resourcesOf(mage: Mage): Resource[] {
  const { points, pow, sheetPow, bound } = mage;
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
      isOnSheet: true,
      alongWith: (to) => stopAtZero(mage, pow - to),
      origin: pow === sheetPow ? undefined : `POW ${pow} = sheet ${sheetPow}${term(pow - sheetPow)}`,
    },
  ];
}
