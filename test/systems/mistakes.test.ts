import fc from "fast-check";
import { expect, test } from "vitest";
import { KEYWORDS } from "../../src/games/custom/syntax/keywords";
import { readSystem } from "../../src/games/custom/syntax/read-system";
import { sheet } from "../campaign/vault";
import { playBy, SESSION, system } from "./table";

const nested = (depth) => Array.from({ length: depth }, (_, index) => `${" ".repeat(index)}if: 1`).join("\n");

test.each([
  ["sheet: wits\nlet: a = wist", 2, "unknown name 'wist'. Did you mean wits?"],
  ["let: a = b\nroll: b = d6", 1, "'b' is used before it has a value"],
  ["if: 1\n  let: a = 1\nsay: {a}", 3, "'a' is used before it has a value"],
  ["roll: a = d6\nif: a > 3\n  let: b = 1\nif: a > 2\n  say: {b}", 5, "'b' is used before it has a value"],
  ["roll: a = d6\nif: a > 3\n  let: b = 1\nelse:\n  say: {b}", 5, "'let: b = 0' at the top"],
  ["roll: a = d6\nif: a > 3\n  let: b = 1\nroll: a = d6\nif: a > 3\n  say: {b}", 6, "before it has a value"],
  ["track: t = 1\nif: t = 1\n  let: b = 1\ngain: t\nif: t = 1\n  say: {b}", 6, "before it has a value"],
  ["ask: a = 1 to 3\nif: a = 1\n  let: b = 1\nelse if: a = 2\n  let: b = 2\nsay: {b}", 6, "before it has"],
  ["sheet: a\nif: a\n  let: b = 1\nsay: {a or b}", 4, "before it has a value"],
  ["choose: Pay?\n  option: Yes\n    let: b = 1\n  option: No\n    say: {b}", 5, "before it has a value"],
  ["rol: a = d6\nsay: {matches(a)}", 1, "Did you mean roll?"],
  ["trak: mana = 3\nspend: 1 mana", 1, "Did you mean track?"],
  ["track: magic_dice = 3\nspend: 1 magic dice", 2, "Did you mean magic_dice?"],
  ["ask: tier = 1 to 3\ntrack: mana = tier", 2, "only the sheet's numbers can set its size"],
  ["track: mana = 3\nspend: mana 1", 2, "the count's name comes last"],
  ["roll: a = d6 // the check", 1, "a comment needs a line of its own"],
  ['need: outcome != "miscast"', 1, "no outcome yet"],
  ["choose: Pay?\n  option: Pay {cost}", 2, "unknown name 'cost'"],
  ["choose: Pay?\n  option: Pay\n  option: pay", 3, "given twice"],
  ["rol: a = d6", 1, "Did you mean roll?"],
  ["roll a = d6", 1, "a colon is missing after 'roll'"],
  ["say: Hi\n  say: There", 2, "nothing nests under 'say'"],
  ["if: 1\n    say: Hi\n  say: There", 3, "indent matches no line above"],
  ["if: 1\nsay: Hi", 1, "nothing is nested under 'if'"],
  ["say: Hi\nelse:\n  say: There", 2, "follows no 'if'"],
  ["option: Pay", 1, "belongs under a 'choose'"],
  ["if: 1\n  ask: a = 1 to 2", 2, "remove its indent"],
  ["track: mana = 3\nspend: 1 manna", 2, "Did you mean mana?"],
  ["track: mana = 3\nlet: mana = 1", 2, "'set: mana = …'"],
  ["track: magic dice = 3", 1, "Did you mean magic_dice?"],
  ["track: mana = 3, refills on a nap", 1, "'on a long rest'"],
  ["sheet: a, a", 1, "declared twice"],
  ["ask: target = 1 to 3", 1, "a key of every cast"],
  ["roll: a = d20 + 3", 1, "'let: total = check + 3'"],
  ["let: a = 2d6", 1, "'roll: die = 2d6'"],
  ["let: a = 1\nsay: {matches(a)}", 2, "matches needs a roll"],
  ["let: a = 1 < 2 < 3", 1, "one comparison at a time"],
  ["let: a = (1", 1, "cannot be worked out"],
  ["say: {1", 1, "brace"],
  ["outcome: won, god", 1, "Did you mean good?"],
  ["effect: Shaken, for ages", 1, "does not say how long"],
  ["roll: a = 1001d6", 1, "at most 1000 dice"],
  ["roll: a = d100001", 1, "at most 100000 sides"],
  ["say: Hi\n".repeat(301), 301, "at most 300 lines"],
  [`let: a = ${"(".repeat(5000)}`, 1, "at most 500 characters"],
  [nested(13), 13, "nest at most 12 deep"],
  ["", 1, "empty"],
])("mistake %#: at line $1, $2", (body, line, reason) => {
  expect(readSystem(body).mistakes).toEqual([{ line, reason: expect.stringContaining(reason) }]);
});

test.each([
  "constructor",
  "__proto__",
  "this",
  "a.length",
  "a['b']",
  "eval(1)",
  "a ? 1 : 2",
  "[1]",
  "a || 1",
  "true",
  "'a'",
])("%s reaches nothing beyond the block's own names", (expression) => {
  expect(readSystem(`sheet: a\nlet: b = ${expression}`).mistakes).toMatchObject([{ line: 2 }]);
});

test.each([
  "if: a > 3\n  let: b = 1\nif: a > 3\n  say: {b}",
  "if: a > 3\n  let: b = 1\nif: a = 6\n  say: {b}",
  "if: a > wits\n  roll: b = 2d6\nif: a <= wits\n  say: No\nelse if: matches(b) = 2\n  say: {b}",
  "if: a > 3\n  let: b = 1\nsay: {a > 3 and b} {a < 4 or b}",
  "if: a >= 5\n  let: b = 1\nelse if: a >= 3\n  let: b = 2\nelse if: a = 1 or a = 2\n  let: b = 3\nsay: {b}",
  "if: wits > 0\n  let: b = 1\nif: not wits > 0\n  let: b = 2\nsay: {b}",
])("a name from one branch can be used wherever that branch is sure to have run: %#", async (lines) => {
  const { cast } = await playBy(system(`sheet: wits = 3\nroll: a = d6\n${lines}`));
  for (const face of [1, 3, 4, 6]) expect((await cast({}, [face])).outcome).toBe("cast");
});

test("a system reads the same as people type it", () => {
  const clean = readSystem("sheet: wits\nroll: a = d20\nif: a >= wits and not a = 3\n  outcome: cast, good");
  const typed =
    "\ufeffSheet : wits \r\nRoll: a=D20\r\nIf: a ≥ wits AND NOT a == 3\r\n\u00a0\u00a0Outcome: Cast, Good.\r\n\r\n// Done";
  expect(readSystem(typed)).toEqual(clean);
  expect(clean.mistakes).toEqual([]);
});

test("a mistake stops the cast before any roll, and is listed at its line of the note", async () => {
  const { cast, campaign, notes } = await playBy(
    `Intro\n\n${system("roll: a = d6\ntable: [[#Omens]]\nsay: {b}")}`,
  );
  await expect(cast()).rejects.toThrow("Rules, line 5 (line 2 of its block)");
  expect(await campaign.check()).toEqual([
    { path: "Rules.md", line: 5, message: expect.stringContaining("Omens") },
    { path: "Rules.md", line: 6, message: expect.stringContaining("Unknown name 'b'") },
  ]);
  expect(notes.get(SESSION)).toBe("");
});

test("Check campaign lists the mistakes of a system that nobody plays by", async () => {
  const { campaign } = await playBy(system("say: {b}"), { rulings: {} });
  expect(await campaign.check()).toMatchObject([{ path: "Rules.md", line: 2 }]);
});

test.each([
  ["No block here.", "has no magic-system block"],
  [system("say: One") + system("say: Two"), "this is a second"],
  ["```magic-system\nsay: One", "never closed"],
  [system("say: {level}"), "only a house rule is told the level"],
])("a note that is no game is refused: %#", async (note, reason) => {
  await expect((await playBy(note)).cast()).rejects.toThrow(reason);
});

test.each([
  ["if: 0\n  say: No\nelse if: 6 / (a - 1)\n  say: Yes", "line 5 of its block): it divides 6 by zero"],
  ["if: 1\n  roll: b = (a - 2)d6", "line 4 of its block): -1d6 cannot be rolled"],
  ["roll: b = (a * 2000)d6", "line 3 of its block): A roll may have at most 1000 dice"],
  ["track: t = 999999999\ngain: a t", "line 4 of its block): it comes to 1000000000"],
  ["let: b = a * 999999999 * 2", "line 3 of its block): it comes to 1999999998"],
])("a fault during a cast names its line, and writes nothing: %#", async (lines, reason) => {
  const { cast, notes } = await playBy(system(`track: mana = 3\nroll: a = d6\n${lines}\nspend: 1 mana`));
  await expect(cast({}, [1])).rejects.toThrow(reason);
  expect(notes.get(SESSION)).toBe("");
});

test("a sheet that cannot be read does not stop a rest for the others", async () => {
  const lines = "sheet: rank\ntrack: mana = 6 / rank, refills on a long rest\nspend: 1 mana";
  const { cast, advance, counts } = await playBy(system(lines), {
    wren: { rank: 2 },
    others: { "Odo.md": sheet({ rank: 0 }) },
  });
  await cast();
  expect((await advance("long rest")).markdown).toMatch(/Odo recovers nothing.*divides 6 by zero/);
  expect(await counts()).toEqual({ mana: 3 });
});

test("a table whose rows are only taken by number needs no die, but must have no gap", async () => {
  const table = (last) =>
    `\n## Results\n\n| Total | Result |\n|---|---|\n| 6- | Miss |\n| 7-9 | Weak |\n| ${last} | Hit |\n`;
  const rules = (step, last) => playBy(system(`roll: move = 2d6\n${step}`, table(last)));
  const { campaign, cast } = await rules("table: [[#Results]] at move - 4", "10+");
  expect(await campaign.check()).toEqual([]);
  expect((await cast({}, [2])).markdown).toContain("Miss");
  expect(await (await rules("table: [[#Results]]", "10+")).campaign.check()).not.toEqual([]);
  expect(await (await rules("table: [[#Results]] at move", "11+")).campaign.check()).toMatchObject([
    { message: expect.stringContaining("No row covers a roll of 10") },
  ]);
});

test("no text makes the reader throw", () => {
  const word = fc.constantFrom(
    ..."a b d6 2 ( ) { } , = < not and - count( [[# ]] at to \" ' . : 1e9 % d( \t".split(" "),
    " ",
  );
  const line = fc
    .tuple(
      fc.constantFrom("", " ", "  ", "\t"),
      fc.constantFrom(...KEYWORDS.keys()),
      fc.array(word, { maxLength: 12 }),
    )
    .map(([indent, keyword, words]) => `${indent}${keyword}: ${words.join("")}`);
  const text = fc.array(fc.oneof(line, line, fc.string({ unit: "binary" })), { maxLength: 12 });
  fc.assert(
    fc.property(text, (lines) => {
      for (const { line, reason } of readSystem(lines.join("\n")).mistakes) {
        expect(line).toBeGreaterThan(0);
        expect(reason).not.toBe("");
      }
    }),
    { seed: 16, numRuns: 3000 },
  );
});
