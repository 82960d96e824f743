// The rules by which an effect bears on a 5e cast, beyond those of every game.

export const NO_SPEECH = "no speech";
export const HINDERS_SAVES = "disadvantage on saves";
export const HINDERS_ATTACKS = "disadvantage on attacks";
export const HINDERS_CHECKS = "disadvantage on checks";

export function hindersChecksOf(ability: string): string {
  return `disadvantage on ${ability} checks`;
}

export const CONDITIONS = [
  NO_SPEECH,
  HINDERS_SAVES,
  HINDERS_ATTACKS,
  HINDERS_CHECKS,
  ...["int", "wis", "cha"].map(hindersChecksOf),
];
