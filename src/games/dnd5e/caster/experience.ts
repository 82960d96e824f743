import { mark, type Mark } from "../../../core/ledger/changes";
import { planWithoutDice } from "../../../core/engine/actions/without-dice";
import type { Action, Caster, World } from "../../../core/engine/game";
import { CASTER, needCaster, SPELL } from "../../../core/engine/keys";
import type { Spell } from "../../../core/engine/spell";
import { spellOf } from "../spells/catalogue";
import { EXPERIENCE, LEVEL } from "../keys";
import { poolOfSpell, poolsOf } from "../pay/pools";
import { isPrepared, listsSpell } from "./repertoire";
import { sheetOf } from "./sheet";

export type Experience = ReturnType<typeof EXPERIENCE.parse>;

const BOTH = "prepared and cast";
/** The mark for "none", set by hand: they were elsewhere when the others cast it. */
const UNSEEN = "unseen";
const MARKS = [UNSEEN, "seen", "cast", "prepared", BOTH];

/** The best that the sheet and the ledger show between them. */
export function experienceOf(caster: Caster | undefined, spell: Spell, world: World): Experience {
  if (!caster) return "none";
  const sheet = sheetOf(caster);
  const account = world.ledger.account(caster);
  const has = (fact: string): boolean => account.isMarked(spell.name, fact);
  const isInnate = sheet.npc && poolOfSpell(poolsOf(caster, world), spell);
  const prepared = has("prepared") || isPrepared(caster, spell, world) || isInnate;
  const cast = has("cast") || listsSpell(sheet.cast, spell, world);
  if (has(BOTH) || (prepared && cast)) return BOTH;
  if (prepared) return "prepared";
  if (cast) return "cast";
  if (has("seen") || listsSpell(sheet.seen, spell, world)) return "seen";
  const witnessed = world.ledger.accounts.some(
    (other) => other.isMarked(spell.name, "cast") || other.isMarked(spell.name, BOTH),
  );
  return witnessed && !has(UNSEEN) ? "seen" : "none";
}

/** Experience is for ever, so the mark keeps "prepared" for when the sheet no longer does. */
export function markCast(caster: Caster, spell: Spell, world: World): Mark {
  return mark(caster, spell.name, isPrepared(caster, spell, world) ? BOTH : "cast");
}

export const setExperience: Action = {
  id: "experience",
  name: "Set experience with a spell",
  // For a cast it is an override, but here it is the question.
  inputs: [CASTER, SPELL, { ...EXPERIENCE, placement: undefined }, LEVEL],
  plan(request, world) {
    const caster = needCaster(request, world);
    const spell = spellOf(request, world);
    const experience = request.need(EXPERIENCE);
    const wanted = experience === "none" ? UNSEEN : experience;
    const account = world.ledger.account(caster);
    const stale = MARKS.filter((fact) => fact !== wanted && account.isMarked(spell.name, fact));
    const title = `has experience of ${spell.name}: ${experience}`;
    const changes = [
      ...stale.map((fact) => mark(caster, spell.name, fact, false)),
      mark(caster, spell.name, wanted),
    ];
    return {
      ...planWithoutDice({ actor: caster, title, outcome: "noted", folded: true, changes }),
      details: [`Until now: ${experienceOf(caster, spell, world)}`],
    };
  },
};
