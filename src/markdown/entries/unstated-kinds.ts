import type { Begin } from "../../core/ledger/changes";
import { CONDITION, LOCK, RUNNING_SPELL } from "../../core/ledger/effect-kinds";

// Release 1 wrote no `kind`, so its effects are known by the names and details that it gave them.
// This is part of the stored format: nothing here may change.

const RULES: readonly [name: RegExp, rule: string][] = [
  [/^Overcome by visions$/, "no concentration, disadvantage on attacks"],
  [/^Portents of doom$/, "disadvantage on saves"],
  [/^(Madness: (paralysed|incapacitated|stunned|unconscious)|Senseless|Unconscious)$/, "incapacitated"],
  [/^(Madness: babbling|Reeling: can only defend)$/, "no casting"],
  [/^Madness: hallucinating$/, "disadvantage on checks"],
  [/^Madness: paranoia$/, "disadvantage on wis checks, disadvantage on cha checks"],
  [/^Madness: mute$/, "no speech"],
  [/^Madness: (frightened|attacking|lucky charm|blinded or deafened|easily confused)$/, "reminder"],
  [/^High Magic is one grade harder$/, "one grade harder"],
  [/^Summoning is one grade harder$/, "summoning one grade harder"],
];

/** The rule of an effect in a built-in table, for entries and copied tables that do not state it. */
export function unstatedRule(name: string): string | undefined {
  return RULES.find(([names]) => names.test(name))?.[1];
}

/** `outcome` is that of the entry. The action that adds an effect by hand never began a ritual. */
export function withKind(begin: Begin, outcome: string | undefined): Begin {
  const unstated = unstatedKind(begin);
  if (!unstated || (unstated.kind === "ritual" && outcome === "effect")) return begin;
  return { ...begin, details: { ...begin.details, ...unstated } };
}

/** What an effect with no `kind` stands for, as details. Nothing for a plain effect. */
export function unstatedKind({ name, subject, timing, details }: Begin): Begin["details"] {
  if (details?.kind) return undefined;
  const after = (prefix: RegExp): string | undefined => prefix.exec(name)?.[1];
  if (details?.spell) {
    const target = after(/^Control on (.+)/);
    return { kind: RUNNING_SPELL, ...(target && { target }) };
  }
  if (details?.element) return { kind: "elemental", name: after(/^(.+) \(\w+ elemental\)$/) ?? name };
  if (details?.by) return { kind: "service" };
  const ritual = timing.until === "cleared" && after(/^Ritual: (.+)/);
  if (ritual) return { kind: "ritual", spell: ritual };
  const locked = timing.until === "long rest" && after(/^Cannot cast (.+)/i);
  if (locked) return { kind: LOCK, spell: locked };
  const rule = unstatedRule(name);
  // Only the portents belong on the world. Any other effect with no subject was rolled with no caster.
  const applies = subject !== undefined || name === "Portents of doom";
  return rule && applies ? { kind: CONDITION, rule } : undefined;
}
