import { expect, test } from "vitest";
import { readComponentList } from "../../src/markdown/component-list";
import { expected, sample } from "./cases";

for (const each of expected.prep) {
  test(`${each.file}: ${each.form}`, () => {
    const items = each.items.map(({ contains, ...facts }) => ({
      have: false,
      ...facts,
      name: expect.stringContaining(contains),
    }));
    expect(readComponentList(sample(each.file).text)).toMatchObject({ items, problems: [] });
  });
}

test.each([
  ["- 3x pearl (100 gp each)", { name: "pearl", count: 3, gp: 100, have: true }],
  ["1. Pearl (2)", { name: "Pearl", count: 2 }],
  ["> - Pearls: 4", { name: "Pearls", count: 4 }],
  ["- 50 gp of ruby dust", { name: "50 gp of ruby dust", count: 1, gp: 50 }],
  ["- 10 feet of wire", { name: "10 feet of wire", count: 1 }],
  ["- [[Fireball]]: bat guano ×2", { name: "bat guano", spell: "Fireball", count: 2 }],
  ["- Diamond (for Revivify)", { name: "Diamond", spell: "Revivify" }],
  ["- Pearl, 100 gp, x3", { name: "Pearl", count: 3, gp: 100 }],
  ["- Glass beads x1,000", { name: "Glass beads", count: 1000 }],
  ["- Fireball (3 castings)", { name: "Fireball", count: 3 }],
  ["- Silver wire (10 inches)", { name: "Silver wire (10 inches)", count: 1 }],
  ["- Diamond, 2", { name: "Diamond", count: 2 }],
  ["| Item | Qty |\n|-|-|\n| Pearl | 2 |\n| **Total** | 2 |", { name: "Pearl", count: 2 }],
  ["To buy:\n- Chalk", { name: "Chalk", have: false, line: 2 }],
  ["| Item | Qty | Cost |\n|-|-|-|\n| Pearl | 2 | 5 sp |", { name: "Pearl", count: 2, gp: 0.5, have: true }],
])("%s", (text, item) => {
  expect(readComponentList(text)).toMatchObject({ items: [item], problems: [] });
});

test("one line is split at its commas", () => {
  expect(readComponentList("2 pearls, wax (red, soft)").items.map((item) => item.name)).toEqual([
    "pearls",
    "wax (red, soft)",
  ]);
});

test("what is left out is named", () => {
  expect(readComponentList("- Wax\nAsk the smith").problems).toEqual([
    expect.stringContaining("Line 2: 'Ask the smith'"),
  ]);
  expect(readComponentList("| A | B |\n|-|-|\n| c | d |").problems).toEqual([
    expect.stringContaining("no column called Material"),
  ]);
});

test("cells pasted from a spreadsheet keep their counts", () => {
  expect(readComponentList("Pearl\t2\t100 gp\r\n3\tRuby").items).toMatchObject([
    { name: "Pearl", count: 2, gp: 100 },
    { name: "Ruby", count: 3 },
  ]);
});

test.each([",", ", ", ";", "\t"])("a spreadsheet's header names the columns, parted by %j", (mark) => {
  const text = ["Item,Qty,Cost", "Pearl,2,100", "Ruby dust,3,50 gp"].join("\r\n").replaceAll(",", mark);
  expect(readComponentList(text)).toMatchObject({
    items: [
      { name: "Pearl", count: 2, gp: 100, have: true, line: 2 },
      { name: "Ruby dust", count: 3, gp: 50, have: true, line: 3 },
    ],
    problems: [],
  });
});
