import { expect, test } from "vitest";
import { adoptStarter } from "../../src/campaign/write/starters";
import { STARTERS } from "../../src/games/custom/starters/starters";
import { openCampaign } from "../support/open-campaign";
import { countOver, mostAlike, playBy } from "./table";

const SORCERER = { class: "Sorcerer", level: 5, cha: 16 };

async function adopt(name, wren) {
  const table = await playBy("", { wren, rulings: { "magic-rules": "none" } });
  await adoptStarter(
    table.campaigns,
    STARTERS.find((each) => each.name === name),
    "Camp.md",
  );
  return table;
}

test.each(STARTERS)("$name is written with nothing to report", async ({ name }) => {
  expect(await (await adopt(name, SORCERER)).campaign.check()).toEqual([]);
});

test("a surge is rolled on the campaign's own table, if it has one", async () => {
  const { campaign, campaigns } = await openCampaign({
    "Camp.md": '---\nmagic-campaign: true\nmagic-rules: []\nmagic-table-surge: "[[Sparks]]"\n---\n',
    "Sparks.md": "| d2 | Effect |\n|-|-|\n| 1 | Moths |\n| 2 | Embers |\n",
    "Session.md": "",
  });
  await adoptStarter(campaigns, STARTERS[0], "Camp.md");
  const { markdown } = await campaign.cast("spell: Sleep", { note: "Session.md", dice: [1, 2] });
  expect([markdown, await campaign.check()]).toEqual([expect.stringContaining("Embers"), []]);
});

test.each([
  [
    "Roll to cast",
    { wits: 2 },
    { tier: 3 },
    [20],
    (die) => (die === 1 ? "mishap" : die === 20 ? "critical" : die >= 11 ? "cast" : "lost"),
  ],
  [
    "Magic dice",
    { rank: 4 },
    { dice: 4 },
    [6, 6, 6, 6],
    (...faces) => ["cast", "mishap", "doom", "doom"][mostAlike(faces) - 1],
  ],
  [
    "Burning vigour",
    { lore: 2, stamina: 6 },
    { burn: 3 },
    [20],
    (die) => (die <= 3 ? "corrupted" : die >= 14 ? "mighty" : "cast"),
  ],
  [
    "Burning vigour",
    { lore: 2, stamina: 6 },
    { burn: 0 },
    [20],
    (die) => (die === 1 ? "corrupted" : die === 20 ? "mighty" : die >= 10 ? "cast" : "fizzled"),
  ],
  [
    "Magic at a price",
    { will: 1 },
    {},
    [6, 6],
    (a, b) => (a + b >= 9 ? "cast" : a + b >= 6 ? "costly" : "backlash"),
  ],
  ["Our own magic", {}, {}, [20], (die) => (die > 10 ? "cast" : "mishap")],
])("%s has the odds of its dice", async (name, wren, keys, sides, outcomeOf) => {
  expect((await (await adopt(name, wren)).odds(keys)).outcome).toEqual(countOver(sides, outcomeOf));
});

test.each([
  ["Wild surge", [20, 20, 20], [1, 1, 1]],
  ["Rising surge", [20, 20, 20], [1, 2, 3]],
  ["Shrinking die", [12, 10, 8], [1, 1, 1]],
])(
  "%s has the odds of its die after each calm spell, and starts again after a surge",
  async (name, sides, tops) => {
    const { cast, odds } = await adopt(name, SORCERER);
    const expected = (nth) => ({
      [name]: countOver([sides[nth]], (die) => (die <= tops[nth] ? "surge" : "calm")),
    });
    expect((await odds({ spell: "Light" })).rules).toEqual({ [name]: { calm: "1" } });
    for (const nth of [0, 1, 2]) {
      expect((await odds()).rules).toEqual(expected(nth));
      const { markdown } = await cast({}, nth === 2 ? [1, 50] : [7]);
      expect(markdown.includes("d100: 50")).toBe(nth === 2);
    }
    expect((await odds()).rules).toEqual(expected(0));
  },
);

test("a second caster shares the note that the first was given", async () => {
  const { campaigns, notes } = await adopt("Wild surge", SORCERER);
  for (const starter of [STARTERS[0], STARTERS[1], STARTERS[0]])
    await adoptStarter(campaigns, starter, "Wren.md");
  expect([...notes.keys()].filter((path) => path.includes("surge"))).toEqual([
    "Wild surge.md",
    "Rising surge.md",
  ]);
  expect(notes.get("Wren.md").match(/\[\[.*\]\]/g)).toEqual(["[[Rising surge]]", "[[Wild surge]]"]);
});
