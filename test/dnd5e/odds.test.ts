import { expect, test } from "vitest";
import { rollSave } from "../../src/games/dnd5e/options/backlash";
import { rollTest } from "../../src/games/dnd5e/options/dangerous";
import { rollFreeCheck } from "../../src/games/dnd5e/options/free";
import { formatFraction, NEVER } from "../../src/core/procedure/fraction";
import { oddsOf } from "../../src/core/procedure/odds";
import { settle } from "../../src/core/procedure/procedure";
import { readCase, table } from "./table";

const ODDS = JSON.parse(readCase("odds.json"));
const { odds } = await table();
const log = () => ({ lines: [], changes: [], asides: [] });

/** The chance of each thing that a step of a cast can return. */
function chancesOf(step) {
  const chances = oddsOf(function* () {
    yield* settle({ result: yield* step() });
  }).get("result");
  return (result) => formatFraction(chances.get(result) ?? NEVER);
}

function expectHarms(chance, row) {
  expect(["psychic", "short-term-madness", "long-term-madness"].map(chance)).toEqual([
    row.psychic_d6,
    row.short_term_madness,
    row.long_term_madness,
  ]);
}

test.each(ODDS.weird)("Weird Magic at level $level", async ({ level, ...phenomenon }) => {
  expect((await odds(`spell: Zzyzx; level: ${level}; rules: weird`)).phenomenon).toEqual(phenomenon);
});

test.each(ODDS.dangerous)("Dangerous Magic at level $level, $modifier, $rounds rounds", async (row) => {
  const { level, modifier, rounds } = row;
  const { outcome } = await odds(
    `spell: Zzyzx; level: ${level}; modifier: ${modifier}; proficiency: 0; concentrate: ${rounds}`,
  );
  expect(outcome).toEqual({
    clean: row.clean,
    miscast: row.miscast_1_to_9,
    discharge: row.discharge_total,
    surge: "0",
  });
  if (level === 0) return;
  const chance = chancesOf(() => rollTest({ dc: 10 + level, bonus: modifier + rounds, terms: "" }, log()));
  expect(chance("discharge")).toBe(row.discharge_direct);
});

test.each(ODDS.rare_research)("research at level $level with $arcana", async (row) => {
  const { outcome } = await odds(
    `action: research; spell: Zzyzx; level: ${row.level}; arcana: ${row.arcana}`,
  );
  expect(outcome.success).toBe(row.success_per_week);
});

const FREE = "spell: Zzyzx; rules: free; free: yes";

test.each(ODDS.free_magic)("Free Magic at level $level from slot $slot, $experience", async (row) => {
  const { level, slot, experience, on_list, modifier } = row;
  const request = `${FREE}; level: ${level}; slot: ${slot}; experience: ${experience}; on-list: ${on_list}; modifier: ${modifier}`;
  expect((await odds(request)).outcome.clean).toBe(row.success);
  expect((await (await table()).plan(request)).details[0]).toMatch(new RegExp(`DC ${row.dc}$`));
});

test.each(ODDS.free_magic_boosts)("DC $dc with Inspiration $inspiration and d$bardic", async (row) => {
  const { dc, modifier, inspiration, bardic } = row;
  const boosts = `inspiration: ${inspiration}${bardic ? `; bardic: d${bardic}` : ""}`;
  const { outcome } = await odds(`${FREE}; level: 1; adjust: ${dc - 14}; modifier: ${modifier}; ${boosts}`);
  expect(outcome.clean).toBe(row.success);
});

test.each(ODDS.free_magic_save)("the save at $save_bonus", (row) => {
  expectHarms(
    chancesOf(() => rollSave(row.save_bonus, [])),
    row,
  );
});

test.each(ODDS.free_magic_chain)("the check at DC $dc, then the save at $save_bonus", (row) => {
  const check = { dc: row.dc, modifier: row.modifier, bonus: 0, bardic: 0 };
  const chance = chancesOf(function* () {
    return (yield* rollFreeCheck(check, log())) ? "success" : yield* rollSave(row.save_bonus, []);
  });
  expect(chance("success")).toBe(row.success);
  expectHarms(chance, row);
});
