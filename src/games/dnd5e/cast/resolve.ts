import { spend, type Change } from "../../../core/ledger/changes";
import { converge, settle, type Procedure } from "../../../core/procedure/procedure";
import type { Report } from "../../../core/engine/report";
import { rollBacklash } from "../options/backlash";
import { consult, type Casting, type Result, type Tale } from "./context";
import { rollTest, type SpellcastingTest } from "../options/dangerous";
import type { Duration } from "./duration";
import { markCast } from "../caster/experience";
import { lacksCostlyMaterial, rollFreeCheck, ruleOnMaterials, type FreeCheck } from "../options/free";
import { rollMiscast } from "../options/miscast";
import { rulingsOf } from "../rulings";
import { isWeird, rollPhenomenon, rollSeverity } from "../options/weird";

export const TONES = { clean: "good", miscast: "odd", discharge: "bad", surge: "bad" } as const;

interface Attempt {
  casting: Casting;
  title: string;
  duration: Duration;
  check?: FreeCheck;
  test?: SpellcastingTest;
}

/** The order of a cast: the Free Magic check, the spellcasting test, then Weird Magic if a spell went off. */
export function* resolveCast(attempt: Attempt): Procedure<Report> {
  const { casting, title, duration } = attempt;
  const { caster, rules, world } = casting;
  const tale: Tale = { lines: [...duration.lines], changes: [], asides: [] };

  const result = yield* rollChecks(attempt, tale);
  const { outcome, spell } = result;
  yield* converge(`${outcome}, ${spell ? "cast" : "lost"}`);
  const phenomenon = spell && isWeird(casting) ? yield* rollSeverity(casting, tale) : "none";
  yield* settle(rules.includes("weird") ? { outcome, phenomenon } : { outcome });

  if (outcome === "surge") yield* rollBacklash(casting, tale);
  if (outcome === "discharge" && !result.discharged) yield* consult("discharge", casting, tale);
  if (phenomenon !== "none") yield* rollPhenomenon(casting, phenomenon, tale);
  if (caster && spell) tale.changes.push(markCast(caster, spell, world));
  return {
    actor: caster,
    title: `${title}: ${outcome}${outcome === "miscast" && !spell ? ", and the spell fails" : ""}`,
    outcome,
    tone: TONES[outcome],
    folded: outcome === "clean" && phenomenon === "none",
    lines: tale.lines,
    changes: [...costsOf(attempt, result), ...tale.changes],
    asides: tale.asides,
  };
}

function* rollChecks({ casting, check, test }: Attempt, tale: Tale): Procedure<Result> {
  if (check) {
    const mayRoll = !lacksCostlyMaterial(casting) || (yield* ruleOnMaterials(casting, tale));
    if (!mayRoll || !(yield* rollFreeCheck(check, tale))) return { outcome: "surge" };
    yield* converge("free passed");
  }
  const outcome = test ? yield* rollTest(test, tale) : "clean";
  if (outcome === "miscast") return yield* rollMiscast(casting, tale);
  return { outcome, spell: outcome === "clean" ? casting.spell : undefined };
}

/** Time comes first, so that what a long cast begins is counted from its end. */
function costsOf({ casting, duration }: Attempt, { outcome, spell }: Result): Change[] {
  const { caster, slot, supply, world } = casting;
  const seconds = outcome === "surge" ? Math.floor(duration.seconds / 2) : duration.seconds;
  const costs: Change[] = seconds > 0 ? [{ kind: "pass", seconds }] : [];
  if (caster && slot.pool) costs.push(spend(caster, slot.pool.counter, 1));
  if (supply?.cost && (spell || !rulingsOf(world).keepMaterials)) costs.push(supply.cost);
  return costs;
}
