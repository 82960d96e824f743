import { expect, it } from "vitest";
import { GAMES } from "../../src/games/registry";
import { candlelight } from "../support/toy-game";
import { sheet, vault } from "./vault";

const GLIMMER = "caster: Wick\nspell: Glimmer";
const open = () =>
  vault(
    { "Wick.md": sheet({ "magic-game": "candlelight", candles: 2 }) },
    { games: [...GAMES, candlelight] },
  );

it("a game defined in a test casts, folds, warns, recovers and undoes", async () => {
  const { cast, advance, campaign, state } = await open();
  const candles = async () => (await state()).casters.Wick.resources.candles;
  expect((await cast(GLIMMER, [7])).outcome).toBe("bright");
  expect((await cast(GLIMMER, [6, 2])).markdown).toContain("[[Wick]] kindles Glimmer: guttered");
  expect([await candles(), (await state()).effects]).toEqual([0, [{ text: "Smoke", subject: "Wick" }]]);

  await expect(cast(GLIMMER, [7])).rejects.toThrow("Wick has no candle left.");
  expect((await cast(`${GLIMMER}\nforce: yes`, [7])).markdown).toContain(
    "Cast anyway: Wick has no candle left.",
  );
  await advance("long rest");
  expect([await candles(), (await state()).effects]).toEqual([2, []]);
  await campaign.undo();
  expect(await candles()).toBe(-1);
});

it("it gets exact odds, and its keys are checked", async () => {
  const { campaign } = await open();
  // 21 of the 36 throws of 2d6 make 7 or more, and 10 make 9 or more.
  expect(await campaign.odds(GLIMMER)).toEqual({ outcome: { bright: "7/12", guttered: "5/12" } });
  expect((await campaign.odds(`${GLIMMER}\ndraught: 2`)).outcome.bright).toBe("5/18");
  await expect(campaign.odds(`${GLIMMER}\ndraught: 9`)).rejects.toThrow(
    "Line 3: draught must be 0 to 5, found 9",
  );
});
