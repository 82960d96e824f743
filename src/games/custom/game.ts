import type { Action, CasterStatus, Game, Plan } from "../../core/engine/game";
import { listInput } from "../../core/engine/inputs";
import { CASTER, SPELL } from "../../core/engine/keys";
import { lockOn } from "../../core/ledger/effect-kinds";
import { HOUR } from "../../core/ledger/span";
import { settle } from "../../core/procedure/procedure";
import type { Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { USUAL_OUTCOME } from "./play/playthrough";
import { SystemCast } from "./play/system-cast";
import type { Rules } from "./rules";

const SPELLS = listInput({ key: "spells", label: "Spells" }, "spells");
const NOTHING_YET = { outcome: "", changes: [] };

/** A system as the whole game. Any spell name will do. */
export function systemAsGame(id: string, rules: Rules): Game {
  const required = rules.sheetInputs.filter(({ usual }) => usual === undefined);
  return {
    ...bareGame(id, rules.source.name),
    sheet: [...rules.sheetInputs.map((input) => ({ ...input, placement: undefined })), SPELLS],
    cast: {
      ...CAST,
      inputs: [CASTER, SPELL, ...rules.inputs],
      oddsAcross: rules.askInputs[0] && { key: rules.askInputs[0].key },
      plan: (request, world) => planCast(new SystemCast(rules, request, world)),
    },
    sheetKeys:
      required.length > 0
        ? required.map(({ key }) => key)
        : rules.sheetInputs.slice(0, 1).map(({ key }) => key),
    describe(caster, world): CasterStatus {
      const values = rules.sheetValues(caster);
      const numbers = rules.system.sheet.flatMap(({ name }) =>
        values.has(name.key) ? `${capitalised(name.label)} ${Number(values.get(name.key))}` : [],
      );
      return {
        summary: numbers.join(" · "),
        resources: rules.resources(caster, world),
        spells: (caster.sheet.get(SPELLS) ?? []).filter((spell) => spell !== "none"),
      };
    },
    marksOn: (spell, caster, { ledger }) => (lockOn(caster, spell, ledger) ? ["locked"] : []),
    recover: (time, casters, world) => rules.recover(time, casters, world),
  };
}

/** Stands in for a system that is mistaken or gone. Time still passes under it, and a cast says what is wrong. */
export function unplayableGame(id: string, name: string, why: Refusal): Game {
  const plan = (): never => {
    throw why;
  };
  return { ...bareGame(id, name), cast: { ...CAST, inputs: [CASTER, SPELL], unreadable: why, plan } };
}

const CAST: Pick<Action, "id" | "name"> = { id: "cast", name: "Cast a spell" };

function bareGame(id: string, name: string): Omit<Game, "cast"> {
  return {
    id,
    name,
    rulings: [],
    sheet: [SPELLS],
    tables: [],
    spells: [],
    actions: [],
    restLengths: { "short rest": HOUR, "long rest": 8 * HOUR },
    recognises: () => false,
    describe: () => ({ summary: "", resources: [], spells: [] }),
  };
}

function planCast(cast: SystemCast): Plan {
  const { caster, spell, asked } = cast;
  const what = spell + asked;
  return {
    summary: `${caster?.name ?? "Someone"} casts ${what}`,
    level: cast.level,
    details: cast.details,
    warnings: cast.warnings,
    present: cast.present,
    assumed: cast.askedValues,
    facets: [{ name: "outcome", tones: cast.tones, isFromNote: true }],
    decide: () => cast.decide("outcome", NOTHING_YET, ""),
    *resolve() {
      const { result = USUAL_OUTCOME, lines, changes } = yield* cast.play(NOTHING_YET);
      const { outcome, tone } = result;
      yield* settle({ outcome });
      const title = `${caster ? `casts ${what}` : capitalised(what)}: ${outcome}`;
      return { actor: caster, title, outcome, tone, lines, changes };
    },
  };
}
