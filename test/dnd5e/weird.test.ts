import { describe, expect, test } from "vitest";
import { formatTiming } from "../../src/core/ledger/timing";
import { MIRA, table } from "./table";

/** For each row: what its text must hold, and on whom and how long each effect lasts. */
const ROWS = {
  minor: [
    [/3 hours.*eyes/, "caster for 3 hours"],
    [/2 miles.*east.*1 hour/, "place for 1 hour"],
    [/5 feet.*wilts/],
    [/cold breeze/],
    [/1 minute.*aurora/, "caster for 1 minute"],
    [/hair/, "caster permanently"],
    [/scenes.*10 minutes/, "caster for 10 minutes"],
    [/overcast/],
    [/shadow/],
    [/1 mile dream/, "place from the next sleep for 8 hours"],
    [/1 week, insects/, "caster for 1 week"],
    [/1 day.*1\/4 mile.*spoiled/, "place for 1 day"],
    [/1 mile.*book/, "place permanently"],
    [/whispers/],
    [/Motes/],
    [/door.*lock/],
    [/100 yards.*bloom/],
    [/1 week.*face/, "caster for 1 week"],
    [/tremble/],
    [/baby.*1\/4 mile/],
  ],
  moderate: [
    [/10 minutes.*silent/, "place for 10 minutes"],
    [/1 day, smoke/, "caster for 1 day"],
    [/Moonlight/, "caster until the next full moon"],
    [/bird.*10 miles/],
    [/2d10 \(7\).*furniture/],
    [/1 hour.*1 mile.*white/, "place for 1 hour"],
    [/1 minute.*50 feet/, "place for 1 minute"],
    [/6 hours.*pebble.*30 feet.*10 seconds/, "caster for 6 hours"],
    [/1 week.*birds/, "place for 1 week"],
    [/3 hours.*underwater/, "caster for 3 hours"],
    [/3 hours.*1\/2 mile/, "place for 3 hours"],
    [/colour.*1 mile/, "place permanently"],
    [/1\/4 mile.*frost/],
    [/fog.*15 miles.*3pm to 9am/, "place for 1 week, daily from 15:00 to 09:00"],
    [/5 miles.*food/],
    [/3 nights.*100 yards/, "place for 3 nights"],
    [/Thunder/],
    [/1 mile, 2d12 \(7\)/, "place from the next sleep for 8 hours", "place for 1 week"],
    [/3 days.*loathsome/, "caster for 3 days"],
    [/1 day.*10 miles/, "place for 1 day"],
  ],
  major: [
    [/stars.*backwards/, "place from nightfall until dawn"],
    [/crops.*1 mile/, "place permanently"],
    [/twice as bright/, "place for 1 day"],
    [/2 days.*1\/2 mile/, "place for 2 days"],
    [/oily.*5 miles/, "place permanently"],
    [/forest.*2 miles/, "place permanently"],
    [/1 mile.*watched/],
    [/pillar of flame/, "place from the next dusk for 1 hour"],
    [/10 miles, 5d100 \(7\)/, "place permanently"],
    [/ghost.*5 or more.*1 mile/, "place for 1 minute"],
    [/lightning/, "caster for 1 day"],
    [/children/, "caster for 1 month"],
    [/road/, "place permanently"],
    [/10 seconds/, "place for 10 seconds"],
    [/clouds/, "place for 2 weeks, by night"],
    [/moon/, "place from nightfall until dawn"],
    [/5 minutes/, "place for 5 minutes"],
    [/10 minutes.*3 inches/, "caster for 10 minutes"],
    [/darkness.*1 mile/, "place for 1 hour"],
    [/10 seconds.*1 mile.*Death/, "place for 10 seconds"],
  ],
};

describe.each([
  ["minor", 3],
  ["moderate", 4],
  ["major", 9],
])("%s phenomena", (severity, d10) => {
  test.each(ROWS[severity].map((row, index) => [index + 1, ...row]))(
    "row %i",
    async (d20, text, ...lasts) => {
      const { cast, snapshot } = await table();
      const { markdown } = await cast("caster: Mira; spell: Wish; rules: weird; place: Mill", [d10, d20, 7]);
      expect(markdown).toContain(`[!magic-phenomenon|${severity}`);
      expect(markdown).toMatch(text);
      const { effects } = (await snapshot()).ledger;
      expect(effects.map(({ subject, timing }) => `${subject.kind} ${formatTiming(timing)}`)).toEqual(lasts);
    },
  );
});

test("a d10 above the spell's level brings nothing, and the entry is folded", async () => {
  const { markdown } = await (await table()).cast("caster: Mira; spell: Fireball; rules: weird", [4]);
  expect(markdown).toContain("d10 (4) against spell level 3: no phenomenon");
  expect(markdown).toMatch(/^> \[![^\]]+\]-/);
});

test("cantrips and non-player characters do not roll", async () => {
  const { cast } = await table({ Hag: { ...MIRA, "magic-npc": true } }, { "magic-rules": "weird" });
  expect((await cast("caster: Mira; spell: Light", [1])).markdown).not.toContain("Weird");
  expect((await cast("caster: Hag; spell: Fireball", [1])).markdown).not.toContain("Weird");
});
