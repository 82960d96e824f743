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
