import { displayFor } from "../../core/engine/named-counts";
import type { Counter } from "../../core/ledger/changes";
import type { Fields } from "../../core/engine/fields";
import type { Caster, Resource, CasterStatus, TimePassed, World } from "../../core/engine/game";
import type { ReportPart } from "../../core/engine/report";
import { HP, SHEET_CHANCE, SHEET_LEVEL, SHEET_POINTS, SHEET_SKILL, SHEET_SPELLS, type Chance } from "./keys";

export const SPELL_POINT: Counter = { noun: "spell point" };

export function inSix(top: number | undefined): Chance | undefined {
  return top === undefined ? undefined : { top, sides: 6 };
}

export function chanceOnSheet(sheet: Fields): Chance | undefined {
  return sheet.get(SHEET_CHANCE) ?? inSix(sheet.get(SHEET_SKILL));
}

export function nameChance({ top, sides }: Chance): string {
  return `${sides === 6 ? "Magic Skill" : "Flat chance"} ${top} in ${sides}`;
}

/** Nothing for a caster whose points are untracked. */
export function spellPoints(caster: Caster, world: World): Resource | undefined {
  const base = caster.sheet.get(SHEET_POINTS);
  if (base === undefined) return undefined;
  const value = world.ledger.account(caster).count(SPELL_POINT, base);
  const display = displayFor(base);
  return { key: "spell points", label: "SP", counter: SPELL_POINT, value, base, display };
}

export function describe(caster: Caster, world: World): CasterStatus {
  const { sheet } = caster;
  const [level, hp, chance] = [sheet.get(SHEET_LEVEL), sheet.get(HP), chanceOnSheet(sheet)];
  const points = spellPoints(caster, world);
  const facts = [level && `Level ${level}`, chance && nameChance(chance), hp !== undefined && `${hp} HP`];
  return {
    summary: facts.filter(Boolean).join(" · "),
    resources: points ? [points] : [],
    spells: (sheet.get(SHEET_SPELLS) ?? []).filter((spell) => spell !== "none"),
  };
}

/** For everyone, since a cast made on another device may yet turn up before this rest. */
export function recover({ rest }: TimePassed): ReportPart {
  return { lines: [], changes: rest === "long rest" ? [{ kind: "restore", noun: SPELL_POINT.noun }] : [] };
}
