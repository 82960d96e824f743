import type { Change } from "../../../core/ledger/changes";
import { converge, settle, type Procedure } from "../../../core/procedure/procedure";
import { AS_INTENDED, type Report } from "../../../core/engine/report";
import { rollBacklash } from "../options/backlash";
import { fromTheirSheet, rollAndLog, type CastContext, type Verdict, type CastLog } from "./context";
import { rollTest, type SpellcastingTest } from "../options/dangerous";
import { costsOf, keepsSlot } from "./costs";
import { nameVerdict } from "./title";
import type { CastingTime } from "./casting-time";
import { markCast } from "../caster/experience";
import { lacksCostlyMaterial, rollFreeCheck, ruleOnMaterials, type FreeCheck } from "../options/free";
import { rollMiscast } from "../options/miscast";
import { COUNTERED } from "../keys";
import { rulingsOf } from "../rulings";
import { dispel, DISPEL_LEVEL, DISPELS, isDispel } from "../running/dispel";
import { beginSpell, endSpells, spellsLetGo } from "../running/spells";
import { DISCHARGE } from "../tables/mishaps";
import { ruleOf } from "../tables/rows";
import { isWeird, rollPhenomenon, rollSeverity } from "../options/weird";

export const TONES = { clean: "good", miscast: "odd", discharge: "bad", surge: "bad" } as const;

const STORIES = {
  clean: AS_INTENDED,
  miscast: "The spell goes awry.",
  discharge: "The spell is lost, and its magic breaks loose.",
  surge: "The spell slips away, and raw magic floods in.",
  countered: "The spell is countered, and comes to nothing.",
};

interface Attempt {
  context: CastContext;
  title: string;
  castingTime: CastingTime;
  check?: FreeCheck;
  test?: SpellcastingTest;
}

/** The order of a cast: the Free Magic check, the test, then Weird Magic and the timer if a spell went off. */
export function* resolveCast(attempt: Attempt): Procedure<Report> {
  const { context, title, castingTime } = attempt;
  const { caster, rules, world } = context;
  const log: CastLog = { lines: [...castingTime.lines], changes: [], asides: [] };
  // Starting to concentrate lets go of what was held, whatever comes of the cast.
  const held = spellsLetGo(context, context.spell.concentration || !!attempt.test?.focus);
  endSpells(held, log);

  const result = yield* rollChecks(attempt, log);
  const { outcome, spell } = result;
  yield* converge(`${outcome}, ${spell ? "cast" : "lost"}`);
  const phenomenon = spell && isWeird(context) ? yield* rollSeverity(context, log) : "none";
  yield* settle(rules.includes("weird") ? { outcome, phenomenon } : { outcome });

  if (outcome === "surge") yield* rollBacklash(context, log);
  if (outcome === "discharge") yield* rollDischarge(context, result, log);
  if (phenomenon !== "none") yield* rollPhenomenon(context, phenomenon, log);
  // Dispelling comes after every other die, so that `ends` never changes which roll is which.
  if (isDispel(spell)) yield* dispel(context, Math.max(DISPEL_LEVEL, context.power), log);
  // A miscast can end it too: with visions, or by letting out a spell that needs concentration.
  if (held.length === 0) endSpells(spellsLetGo(context, !!(spell?.concentration || result.distracted)), log);
  if (context.usedUp?.lack) log.lines.push(fromTheirSheet(context, context.usedUp.lack));
  beginSpell(context, result, log);
  // Only Free Magic asks what a caster has cast before.
  const isFree = [...rules, ...rulingsOf(world).rules].includes("free");
  if (caster && spell && isFree) log.changes.push(markCast(caster, spell, world));
  return {
    actor: caster,
    title: `${title}: ${nameVerdict(result, context)}`,
    outcome,
    tone: outcome === "countered" ? "plain" : TONES[outcome],
    folded: outcome === "clean" && phenomenon === "none",
    routine: outcome === "clean" && context.power === 0 && rulingsOf(world).quietCantrips,
    lines: [STORIES[outcome], ...(keepsSlot(context) ? ["Its slot is not spent."] : []), ...log.lines],
    changes: [...timeTaken(attempt, result), ...costsOf(context, spell !== undefined), ...log.changes],
    asides: log.asides,
  };
}

function* rollChecks({ context, check, test }: Attempt, log: CastLog): Procedure<Verdict> {
  if (context.request.get(COUNTERED)) return { outcome: "countered" };
  if (check) {
    const mayRoll = !lacksCostlyMaterial(context) || (yield* ruleOnMaterials(context, log));
    if (!mayRoll || !(yield* rollFreeCheck(check, log))) return { outcome: "surge" };
    yield* converge("free passed");
  }
  const outcome = test ? yield* rollTest(test, log) : "clean";
  if (outcome === "miscast") return yield* rollMiscast(context, log);
  return { outcome, spell: outcome === "clean" ? context.spell : undefined };
}

function* rollDischarge(context: CastContext, { discharge }: Verdict, log: CastLog): Procedure<void> {
  const rolled = discharge ?? (yield* rollAndLog(DISCHARGE.id, context, log))[0];
  if (rolled && ruleOf(rolled.row, DISCHARGE) === DISPELS) yield* dispel(context, DISPEL_LEVEL, log);
}

/** Time comes first, so that what a long cast begins is counted from its end. */
function timeTaken({ castingTime }: Attempt, { outcome }: Verdict): Change[] {
  const seconds = outcome === "surge" ? Math.floor(castingTime.seconds / 2) : castingTime.seconds;
  return seconds > 0 ? [{ kind: "pass", seconds }] : [];
}
