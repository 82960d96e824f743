import fc from "fast-check";
import { expect, test } from "vitest";
import { d } from "../../src/core/dice/notation";
import { Refusal } from "../../src/core/text/refusal";
import { readComponentList } from "../../src/markdown/component-list";
import { expected, sample, spellOf, tableOf } from "./cases";

const RUNS = { seed: 6, numRuns: 1500 };
const PIECES = [
  ...[
    "\n",
    "\n",
    "\n\n",
    "\r",
    "\t",
    " ",
    "|",
    "| ",
    "\n|-|-|\n",
    ",",
    '"',
    "> ",
    "- ",
    "# ",
    "**",
    "`",
    "^id",
    "[[",
    "]]",
    "%",
  ],
  ...[
    "0",
    "00",
    "1",
    "2",
    "1. ",
    "1-3",
    "19+",
    "999999",
    "d0",
    "d6",
    "0d6",
    "d66",
    "99d99999",
    "dice: ",
    "Lasts",
    "Next",
    "Ash",
  ],
  ...[
    "<table>",
    "<tr>",
    "<td>",
    "&#x41;",
    "for ",
    " hours",
    "Roll on ",
    "Level:",
    "Components: M (",
    "Item",
    "x3",
    " gp",
  ],
];
const scrap = fc
  .array(
    fc.oneof(
      fc.constantFrom(...PIECES),
      fc.constantFrom(...PIECES),
      fc.string({ unit: "binary", maxLength: 3 }),
    ),
    { maxLength: 40, size: "max" },
  )
  .map((pieces) => pieces.join(""));
const samples = [...expected.tables, ...expected.spells, ...expected.prep].map(
  (each) => sample(each.file).text,
);
const damaged = fc
  .tuple(fc.constantFrom(...samples), fc.nat(400), fc.nat(20), fc.constantFrom(...PIECES))
  .map(
    ([text, at, cut, piece]) =>
      text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut),
  );
const anyText = fc.oneof(scrap, damaged);

test("any text is a usable table or a refusal", () => {
  fc.assert(
    fc.property(anyText, fc.constantFrom("a.md", "a.txt", "a.csv", "a.tsv"), (text, path) => {
      let table;
      try {
        table = tableOf(text, undefined, path);
      } catch (error) {
        return void expect(error).toBeInstanceOf(Refusal);
      }
      expect(table.dice.length).toBeGreaterThan(0);
      expect(table.rows.length).toBeGreaterThan(0);
      for (const { from, to, text } of table.rows) {
        expect(text).toMatch(/^\S.*$/);
        expect(Number.isInteger(from) && Number.isInteger(to) && from <= to).toBe(true);
      }
    }),
    RUNS,
  );
});

test("any note is a named spell or none", () => {
  const properties = fc.dictionary(
    fc.constantFrom("level", "school", "tags", "components", "classes", "aliases", "name"),
    fc.oneof(scrap, fc.jsonValue({ maxDepth: 2 })),
  );
  fc.assert(
    fc.property(anyText, properties, (text, properties) => {
      const spell = spellOf(text, "Spells/Hush.md", properties);
      expect(spell?.name).not.toBe("");
      if (spell && spell.level === undefined) expect(spell.problems.join()).toContain("level");
    }),
    RUNS,
  );
});

test("any selection gives named items or says why not", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const { items, problems } = readComponentList(text);
      expect(items.length + problems.length).toBeGreaterThan(0);
      for (const { name, count } of items) expect(name !== "" && Number.isInteger(count)).toBe(true);
    }),
    RUNS,
  );
});

test("a table reads the same in every form", () => {
  const row = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.stringMatching(/^Omen( [a-c]{1,6}){0,4}$/));
  fc.assert(
    fc.property(fc.array(row, { minLength: 2 }), (drawn) => {
      let top = 0;
      const rows = drawn.map(([width, text]) => ({ from: top + 1, to: (top += width), text }));
      const grid = [
        [`d${top}`, "Effect"],
        ...rows.map(({ from, to, text }) => [from === to ? from : `${from}–${to}`, text]),
      ];
      for (const [path, before, between] of [
        ["a.md", "> | ", " | "],
        ["a.csv", "", ","],
        ["a.txt", "", "\t"],
        ["a.md", "", " "],
      ]) {
        const text = grid.map((cells) => before + cells.join(between)).join("\r\n");
        expect(tableOf(text, undefined, path)).toMatchObject({ dice: d(top), rows, problems: [] });
      }
    }),
    { ...RUNS, numRuns: 100 },
  );
});
