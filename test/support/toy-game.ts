import { d } from "../../src/core/dice/notation";
import type { Caster, Game, Resource, World } from "../../src/core/engine/game";
import { numberInput } from "../../src/core/engine/inputs";
import { CASTER, rollContextOf, SPELL } from "../../src/core/engine/keys";
import { spend } from "../../src/core/ledger/changes";
import { HOUR } from "../../src/core/ledger/span";
import { roll, settle } from "../../src/core/procedure/procedure";
import { describeRolls, effectsOf, rollTable } from "../../src/core/tables/roll-table";
import { onePerFace } from "../../src/core/tables/table";

const CANDLE = { noun: "candle" };
const CANDLES = numberInput({ key: "candles", label: "Candles" }, 0, 9);
const DRAUGHT = numberInput({ key: "draught", label: "Draught", hint: "Taken off the roll." }, 0, 5);
const TONES = { bright: "good", guttered: "bad" } as const;

function candlesOf(caster: Caster, world: World): Resource {
  const base = caster.sheet.get(CANDLES) ?? 0;
  const value = world.ledger.account(caster).count(CANDLE, base);
  return { key: "candles", label: "Candles", counter: CANDLE, value, base, display: "pips" };
}

/** A game that nothing under src/ has heard of: burn a candle, and make 7 on 2d6 or it gutters. */
export const candlelight: Game = {
  id: "candlelight",
  name: "Candlelight",
  rulings: [],
  sheet: [CANDLES],
  spells: [],
  actions: [],
  tables: [
    {
      id: "gutter",
      name: "Guttering",
      command: "Roll guttering",
      ...onePerFace([
        { text: "Wax spatters for 1d4 damage." },
        {
          text: "Smoke clings to the caster.",
          lasts: [{ name: "Smoke", on: "caster", timing: { until: HOUR } }],
        },
      ]),
    },
  ],
  recognises: (sheet) => sheet.has(CANDLES.key),
  describe: (caster, world) => ({
    summary: "Chandler",
    resources: [candlesOf(caster, world)],
    spells: ["Glimmer"],
  }),
  restLengths: { "short rest": HOUR, "long rest": 8 * HOUR },
  recover: ({ rest }) => ({
    lines: [],
    changes: rest === "long rest" ? [{ kind: "restore", noun: CANDLE.noun }] : [],
  }),
  cast: {
    id: "cast",
    name: "Burn a candle",
    inputs: [CASTER, SPELL, DRAUGHT],
    plan(request, world) {
      const actor = world.caster(request.need(CASTER));
      const kindles = `kindles ${request.need(SPELL)}`;
      const draught = request.get(DRAUGHT) ?? 0;
      return {
        summary: `${actor.name} ${kindles}`,
        details: ["Costs a candle"],
        warnings: candlesOf(actor, world).value < 1 ? [`${actor.name} has no candle left.`] : [],
        facets: [{ name: "outcome", tones: TONES }],
        *resolve() {
          const total = yield* roll("flame", "Flame", d(6, 2), { byPlayer: true });
          const outcome = total - draught >= 7 ? "bright" : "guttered";
          yield* settle({ outcome });
          const chain =
            outcome === "guttered"
              ? yield* rollTable(world.table("gutter"), rollContextOf(request, world))
              : [];
          return {
            actor,
            title: `${kindles}: ${outcome}`,
            outcome,
            tone: TONES[outcome],
            lines: [`Flame: 2d6 (${total}) − ${draught} against 7.`, ...describeRolls(chain)],
            changes: [spend(actor, CANDLE, 1), ...effectsOf(chain)],
          };
        },
      };
    },
  },
};
