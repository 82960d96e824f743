import { TARGET } from "../../../core/engine/keys";
import type { Spell } from "../../../core/engine/spell";
import { concentrationOf, RUNNING_SPELL, runningSpells } from "../../../core/ledger/effect-kinds";
import { ending, type Effect } from "../../../core/ledger/effects";
import { parseSpan, ROUND } from "../../../core/ledger/span";
import type { Timing } from "../../../core/ledger/timing";
import { unlink } from "../../../core/text/links";
import { memoized } from "../../../core/text/memoized";
import { foldName } from "../../../core/text/names";
import type { CastContext, CastLog, Verdict } from "../cast/context";
import { rulingsOf } from "../rulings";

/** In seconds. Nothing if the text gives no time that can be counted. */
export const readDuration = memoized((duration): number | "cleared" | undefined => {
  const words = duration
    .toLowerCase()
    .replace(/\bconc(entration|\.)?|^c\b|\bup to\b|^timed\b|\bsee below\b|[*(),;]|\.$/g, " ")
    .replace(/ (or|until) .*/, (rest) => (/^ until disp/.test(rest) ? rest : ""))
    .trim();
  if (/^(until disp|permanent)/.test(words)) return "cleared";
  // "1d4 rounds" is the GM's to roll, and is not a day and four rounds.
  if (/\dd\d+ /.test(words)) return undefined;
  return /^(instant|special)|\bturn$/.test(words) ? 0 : parseSpan(words.replace(/ until .*/, ""));
});

/** How long a spell runs. "Up to" is the whole time. Nothing if it is over within a round, or is special. */
export function timingOf({ duration = "", concentration }: Spell, halved = false): Timing | undefined {
  const unless = concentration ? "concentration" : undefined;
  const lasts = readDuration(duration);
  if (lasts === "cleared") return { until: lasts, unless };
  if (lasts === undefined) return unless && { until: unless };
  const rounds = Math.floor(lasts / ROUND / (halved ? 2 : 1));
  return rounds > 0 ? { until: rounds * ROUND, unless } : undefined;
}

/** What the caster lets go by starting to concentrate, on a spell or on its test. */
export function spellsLetGo({ caster, world }: CastContext, concentrates: boolean): Effect[] {
  return concentrates && rulingsOf(world).trackSpells ? concentrationOf(caster, world.ledger) : [];
}

export function endSpells(effects: readonly Effect[], log: CastLog): void {
  log.lines.push(...effects.map(({ name }) => `${name} ends.`));
  log.changes.push(...effects.map(ending));
}

/** Starts the timer of the spell that went off. */
export function beginSpell(context: CastContext, verdict: Verdict, log: CastLog): void {
  const { request, world, caster, power } = context;
  const { spell, halved } = verdict;
  const timing = spell && rulingsOf(world).trackSpells && timingOf(spell, halved);
  if (!spell || !timing) return;
  if (spell.concentration && verdict.distracted) {
    log.lines.push(`${spell.name} needs concentration, so it ends at once.`);
    return;
  }
  const target = verdict.target ?? unlink(request.get(TARGET) ?? "");
  const name = target ? `${spell.name} on ${target}` : spell.name;
  const level = String(spell.level && Math.max(spell.level, power));
  const details = { kind: RUNNING_SPELL, spell: spell.name, level, ...(target && { target }) };
  // A spell does not stack with itself, so casting it again on the same creature restarts its timer.
  const isOnOne =
    caster && !spell.concentration && (request.has(TARGET.key) || /^self/i.test(spell.range ?? ""));
  const earlier = isOnOne ? runningSpells(world.ledger, caster) : [];
  log.changes.push(...earlier.filter((effect) => foldName(effect.name) === foldName(name)).map(ending), {
    kind: "begin",
    subject: caster,
    name,
    timing,
    details,
  });
}
