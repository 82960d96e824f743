import { foldName } from "../text/names";
import type { Begin, Subject } from "./changes";
import type { Effect } from "./effects";
import type { Ledger } from "./ledger";
import { isConcentration, type Timing } from "./timing";

// An effect's kind is its detail `kind`. Its name is only for people to read.
// These are the kinds that games share; a game may add its own, such as "ritual".

/** A spell that is running, on its caster. Details: `spell`, and perhaps `level` and `target`. */
export const RUNNING_SPELL = "spell";
/** Its subject cannot cast the detail `spell`. */
export const LOCK = "lock";
/** It bears on later casts, as its detail `rule` says. */
export const CONDITION = "condition";

/** Everyone's, if no caster is given. */
export function runningSpells(ledger: Ledger, caster?: Subject): Effect[] {
  return ledger
    .effectsOfKind(RUNNING_SPELL)
    .filter(({ subject }) => !caster || ledger.isSame(subject, caster));
}

export function concentrationOf(caster: Subject | undefined, ledger: Ledger): Effect[] {
  return ledger.timedEffects.filter(
    (effect) => caster && isConcentration(effect) && ledger.isSame(effect.subject, caster),
  );
}

export function lock(caster: Subject | undefined, spell: string, timing: Timing): Begin {
  const details = { kind: LOCK, spell };
  return { kind: "begin", subject: caster, name: `Cannot cast ${spell}`, timing, details };
}

export function lockOn(caster: Subject | undefined, spell: string, ledger: Ledger): Effect | undefined {
  return ledger
    .effectsOfKind(LOCK)
    .find(
      ({ details, subject }) =>
        foldName(details.spell ?? "") === foldName(spell) && ledger.isSame(subject, caster),
    );
}
