import { d } from "../../core/dice/notation";
import type { Begin, Change } from "../../core/ledger/changes";
import { agree, ask, rollOpaque, type Procedure } from "../../core/procedure/procedure";
import type { RollContext } from "../../core/tables/roll-row";
import { describeRolls, effectsOf } from "../../core/tables/roll-table";
import type { World } from "../../core/engine/game";
import { working, type Line, type ReportPart } from "../../core/engine/report";
import { rollByLevel } from "./by-level";
import { harmIn } from "./harm";
import { MISCAST_TABLE } from "./miscast-table";

const BARGAIN_DIE = 6;

const ABILITY_PROMPTS = [
  "Sees in the dark, but daylight dazzles",
  "Hears every lie as a bell, and rings aloud when telling one",
  "Skin of bark turns blades, and catches fire easily",
  "Weighs no more than a leaf: never hurt by a fall, at the mercy of any wind",
  "Speaks with the dead, who never stop asking favours",
];

interface Miscast extends ReportPart {
  goesOff: boolean;
  keepsPoint: boolean;
}

interface Stakes {
  level?: number;
  hp?: number;
}

/** Rolls on the table, and carries out what its rows name. */
export function* miscast({ level, hp }: Stakes, rollContext: RollContext, world: World): Procedure<Miscast> {
  const table = world.table(MISCAST_TABLE.id);
  const chain = yield* rollByLevel(table, rollContext, level);
  const has = (rule: string): boolean => chain.some(({ row }) => row.rule === rule);

  // A nested result is counted in the row that it stands in.
  const harm = chain.reduce((sum, rolled) => sum + (rolled.isInserted ? 0 : harmIn(rolled)), 0);
  const lines = [...describeRolls(chain), ...deathFrom(harm, hp)];
  const changes: Change[] = effectsOf(chain).filter((effect) => !isAlreadyUnder(effect, world));
  let goesOff = !has("lost");

  if (has("bargain")) {
    const danger = mortalDanger(hp);
    const question = `Take 1d${BARGAIN_DIE} damage to cast the spell?${danger ? ` ${danger}` : ""}`;
    goesOff = yield* agree("bargain", question, "Take the damage", "Lose the spell");
    lines.push(...(goesOff ? yield* takeBargainDamage(hp) : ["The caster lets the spell go."]));
  }
  if (has("awakening")) {
    const answer = yield* ask("ability", "What Ability awakens, as blessing and curse?", ABILITY_PROMPTS);
    const name = `Ability: ${answer.trim() || "yet to be named"}`;
    lines.push(name);
    changes.push({ kind: "begin", subject: rollContext.caster, name, timing: { until: "permanent" } });
  }
  return { lines, changes, goesOff, keepsPoint: has("free") };
}

export function mortalDanger(hp: number | undefined): string | undefined {
  if (hp === undefined || hp > BARGAIN_DIE) return undefined;
  return `At ${hp} HP, paying for a miscast could kill: 0 is death.`;
}

function* takeBargainDamage(hp: number | undefined): Procedure<Line[]> {
  const damage = yield* rollOpaque("bargain.damage", "Damage", d(BARGAIN_DIE));
  const line = `The caster takes 1d${BARGAIN_DIE} (${damage}) damage, and the spell is cast.`;
  return [line, ...deathFrom(damage, hp)];
}

/** Their Hit Points go with the arithmetic, which players do not see of an enemy. */
function deathFrom(damage: number, hp: number | undefined): Line[] {
  const kills = hp !== undefined && damage > 0 && damage >= hp;
  return kills ? [working(`From ${hp} HP, that is death.`, "That is enough to kill.")] : [];
}

/** What lasts until cleared is a flag: a caster who is Exhausted cannot become so twice. */
function isAlreadyUnder({ subject, name, timing }: Begin, world: World): boolean {
  if (!subject || timing.until !== "cleared") return false;
  return world.ledger.effectsOn(subject).some((effect) => effect.name === name);
}
