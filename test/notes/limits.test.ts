import { expect, it } from "vitest";
import { CLEAN, entry, FIREBALL, SESSION, vault } from "../campaign/vault";

const BLOCK = `\`\`\`magic-cast\n${FIREBALL}\n\`\`\`\n`;

it.each([
  ["1000d6", "1001d6", "at most 1000 dice"],
  ["1d100000", "1d100001", "at most 100000 sides"],
])("rolls %s and refuses %s", async (most, more, message) => {
  const { roll } = await vault({
    "T.md": `| d2 | Result |\n|-|-|\n| 1 | ${most} ants |\n| 2 | ${more} ants |`,
  });
  expect((await roll("[[T]]", [1, 1000])).markdown).toContain(`${most} (1000) ants`);
  await expect(roll("[[T]]", [2])).rejects.toThrow(message);
});

it("casts a block of 10,000 characters and refuses a longer one", async () => {
  const { cast, slots, campaign, text } = await vault();
  const request = `${FIREBALL}\nnote: `.padEnd(10_000, "x");
  await expect(cast(`${request}x`)).rejects.toThrow("at most 10000 characters");
  await cast(request);
  expect(await slots()).toBe(1);
  await campaign.undo();
  expect(text()).toBe("# Session\n");
});

it("casts a block 40 quotes deep, and refuses one whose entry would be too deep to count", async () => {
  const nested = (depth, text) => vault({ [SESSION]: text.replace(/^(?=.)/gm, "> ".repeat(depth)) });
  const deep = await nested(40, BLOCK);
  await deep.campaign.castBlock(SESSION, 0, { dice: CLEAN });
  expect([await deep.slots(), await deep.problems()]).toEqual([1, []]);
  const deeper = await nested(41, BLOCK);
  await expect(deeper.campaign.castBlock(SESSION, 0, { dice: CLEAN })).rejects.toThrow("at most 40 deep");
});

it("reads past thousands of nested quotes and lists", async () => {
  const { slots } = await vault({
    "A.md": `${">".repeat(9000)}\n${"- ".repeat(9000)}x\n\n${entry(1, "Mira spends 1 level 3 slot")}`,
  });
  expect(await slots()).toBe(1);
});

it.each([
  ["an image", "![](data:image/png;base64,", ")"],
  ["a comment", "%% ", " %%"],
  ["an HTML comment", "<!-- ", " -->"],
  ["maths", "$$ ", " $$"],
  ["inline code", "```", "```"],
])("casts and undoes in a 2 MB note with %s of 1.7 million characters", async (_, open, close) => {
  const original = `${open}${"Ab+/".repeat(425_000)}${close}\n\n${"Some words.\n\n".repeat(24_000)}${BLOCK}`;
  const { campaign, slots, text } = await vault({ [SESSION]: original });
  await campaign.castBlock(SESSION, 0, { dice: CLEAN });
  expect(await slots()).toBe(1);
  await campaign.undo();
  expect(text() === original).toBe(true);
});
