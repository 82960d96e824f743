import type { Begin } from "../ledger/changes";

// A condition is an effect that bears on later casts. Its detail `rule` lists how.

/** The rules that hold in every game. A game lists its own in `Game.conditions`. */
export const NO_CASTING = "no casting";
export const NO_CONCENTRATION = "no concentration";
/** Both of those. */
export const INCAPACITATED = "incapacitated";
/** For what only the GM can judge. It is named in the preview, and stops nothing. */
export const REMINDER = "reminder";

export function rulesIn({ details }: Pick<Begin, "details">): string[] {
  const rules = details?.rule?.toLowerCase().split(/\s*,\s*/) ?? [];
  return rules.includes(INCAPACITATED) ? [...rules, NO_CASTING, NO_CONCENTRATION] : rules;
}

export function breaksConcentration(begin: Begin): boolean {
  return !begin.timing.from && rulesIn(begin).includes(NO_CONCENTRATION);
}
