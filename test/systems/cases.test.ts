import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playBy } from "./table";

const read = (name) => readFileSync(`test/cases/systems/${name}`, "utf8");

describe.each(JSON.parse(read("expected.json")).cases)(
  "$system",
  ({ system, campaign, sheet, odds, plays }) => {
    const open = () =>
      playBy("", { wren: sheet, rulings: campaign, others: { [`${system}.md`]: read(`${system}.md`) } });

    test.each(odds)("has its odds for $keys", async ({ keys, ...expected }) => {
      const chances = await (await open()).odds(keys);
      for (const [facet, values] of Object.entries(expected)) expect(chances[facet]).toEqual(values);
    });

    test("plays as written", async () => {
      const table = await open();
      for (const { keys, dice, outcome, says = "", refused, advance, resources = {} } of plays) {
        if (advance) await table.advance(advance);
        else if (refused) await expect(table.cast(keys)).rejects.toThrow(refused);
        else
          expect(await table.cast(keys, dice)).toMatchObject({
            outcome,
            markdown: expect.stringContaining(says),
          });
        expect(await table.counts()).toMatchObject(resources);
      }
      expect(await table.campaign.check()).toEqual([]);
    });
  },
);
