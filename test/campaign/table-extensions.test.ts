import { expect, test } from "vitest";
import { sheet, vault } from "./vault";

const extendedBy = (die: string, ...rows: string[]) =>
  vault({
    "Campaign.md": sheet({ "magic-campaign": true, "magic-extend-minor-phenomenon": "[[Omens]]" }),
    "Omens.md": [`| ${die} | Omen |`, "|---|---|", ...rows.map((row) => `| ${row} |`), ""].join("\n"),
  });

test.each([
  ["from 1", "d2", 1],
  ["on from 21", "d22", 21],
  ["on from 21, with no die", "Roll", 21],
])("an extension numbered %s adds rows, and is not a problem", async (_, die, first) => {
  const { campaign, roll, text } = await extendedBy(
    die,
    `${first} | Herons land.`,
    `${first + 1} | Frogs sing for 1 hour.`,
  );
  await roll("minor-phenomenon", [22]);
  expect(text()).toMatch(/d22[^]*Frogs sing[^]*is under/);
  expect(await campaign.check()).toEqual([]);
});

test("an extension's real gap is reported", async () => {
  const { campaign } = await extendedBy("d23", "21 | Herons land.", "23 | Frogs sing.");
  expect(await campaign.check()).toMatchObject([
    { message: expect.stringContaining("No row covers a roll of 22.") },
  ]);
});

test("an extension with a modifier in its header leaves no gap", async () => {
  const { campaign, roll, text } = await extendedBy("d2+1", "2 | Herons land.", "3 | Frogs sing.");
  await roll("minor-phenomenon", [21]);
  expect(text()).toMatch(/d22: 21[^]*Herons/);
  expect(await campaign.check()).toEqual([]);
});

test.each([
  ["Chance", ["70% | Herons", "30% | Frogs"], "takes 100 of the 120 rolls"],
  ["2d4", ["2 | Herons", "3-8 | Frogs"], "rolls 2d4, but each of its totals is one face"],
  ["d2 + spell level", ["1 | Herons", "2+ | Frogs"], "goes by spell level, which does not count"],
])("an extension under %s is in doubt", async (die, rows, doubt) => {
  const { campaign } = await extendedBy(die, ...rows);
  expect((await campaign.check()).map(({ message }) => message).join()).toContain(doubt);
  expect((await campaign.table("minor-phenomenon")).problems.join()).toContain(doubt);
});

test("a row that only a bonus reaches stays past the larger die", async () => {
  const { campaign } = await vault({
    "Campaign.md": sheet({
      "magic-campaign": true,
      "magic-table-surge": "[[Base]]",
      "magic-extend-surge": "[[More]]",
    }),
    "Base.md": "| d6 | Omen |\n|-|-|\n| 1-6 | Ash |\n| 7+ | Doom |\n",
    "More.md": "| d2 | Omen |\n|-|-|\n| 1 | Bone |\n| 2 | Clay |\n",
  });
  const { die, rows } = await campaign.table("surge");
  expect([die, ...rows.map(({ from, text }) => `${from} ${text}`)]).toEqual([
    "d8",
    "1 Ash",
    "7 Bone",
    "8 Clay",
    "9 Doom",
  ]);
});
