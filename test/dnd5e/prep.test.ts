import { expect, test } from "vitest";
import { listLines } from "../../src/campaign/reports/added-lines";
import { shoppingList } from "../../src/campaign/reports/prep";
import { spellsUsing } from "../../src/core/engine/loot";
import { readComponentList } from "../../src/markdown/component-list";
import { MIRA, note, table } from "./table";

test("without Rare Magic, only what a spell consumes drops, and having none is a remark", async () => {
  const { cast, stock, components } = await table({ Mira: { class: "Cleric 9", wis: 16 } });
  for (const spell of ["Identify", "Revivify"]) {
    await stock("Mira", spell, 1);
    await cast(`caster: Mira; spell: ${spell}`, [20, 10]);
  }
  const { markdown } = await cast("caster: Mira; spell: Revivify", [20, 10]);
  expect(markdown).toContain("none was in stock");
  expect(await components()).toEqual({ Identify: 1, Revivify: 0 });
});

test.each([
  ["2 pearls (100 gp each)", "Identify"],
  ["bat guano x3", "Fireball"],
  ["Diamonds (300 gp)", "Revivify"],
  ["a pinch of sesame seeds", "Passwall"],
  ["Firebal", "Fireball"],
  ["pearl (10 gp)", undefined],
  ["Fireball", undefined],
  ["a wooden leg", undefined],
])("the loot '%s' is likely for %s", async (line, spell) => {
  const world = await (await table({ Mira: MIRA })).snapshot();
  const [{ name, gp }] = readComponentList(`- ${line}`).items;
  expect(spellsUsing(name, gp, world.caster("Mira"), world).find(({ isLikely }) => isLikely)?.spell).toBe(
    spell,
  );
});

test("stocking a slip for a spell's name is questioned, and an ordinary word is not", async () => {
  const { stock, components } = await table({ Mira: MIRA });
  await expect(stock("Mira", "Firebal", 1)).rejects.toThrow(/Did you mean Fireball/);
  for (const item of ["Bone", "Feather", "Bearskin"]) await stock("Mira", item, 1);
  expect(await components()).toEqual({ Bone: 1, Feather: 1, Bearskin: 1 });
});

test("a line counts as added once for each time that the note has it", () => {
  const read = (text) => readComponentList(text).items;
  const week = "- [x] Fireball x2\n";
  const ledger = (keys) => ({ accounts: [{ marked: () => keys }] });
  const [first] = listLines(read(week), read(week), "Prep", ledger([]));
  const again = (text, name = "Prep") =>
    listLines(read(week), read(text), name, ledger([first.key]))[0].isAdded;
  expect([first.isAdded, again(week), again(week + week), again(week, "Prep 2")]).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test.each([
  "Potion x2",
  "Ink <red>",
  "Diamond (300 gp)",
  "3 pearls",
  "Dust (2)",
  "*Star* dust_",
  "a &lt; b",
  "Salt (for Osk)",
  "#1 `oil`",
])("'%s' is read back from a shopping list as it was written", (item) => {
  const row = { item, spells: ["Web"], stock: 0, material: { text: "two x4 — or so", gp: 5 } };
  const list = shoppingList([{ caster: { name: "A <b>" }, rows: [row] }], 3).join("\n");
  expect(readComponentList(list).items).toMatchObject([{ name: item, count: 3, owner: "A <b>" }]);
});

test("the warning of no materials offers to stock them", async () => {
  const { plan, cast, components } = await table({ Mira: MIRA }, { "magic-rules": ["rare"] });
  expect((await plan("caster: Mira; spell: Fireball")).offers).toMatchObject([{ request: { stock: "1" } }]);
  await cast("caster: Mira; spell: Fireball; stock: 3");
  expect(await components()).toEqual({ Fireball: 2 });
});

test.each([
  ["gains only cantrips", {}, { spells: ["Light"] }, "Silence"],
  ["gains a list", {}, { spells: ["Bless"] }, "Bless"],
  [
    "gains a wizard's level",
    { spells: ["Bless"] },
    { class: "Cleric 5 / Wizard 1", spells: ["Bless"] },
    "Silence",
  ],
])("after a change of prepared spells, a cleric whose sheet %s", async (_, before, after, spell) => {
  const oren = { class: "Cleric 5", wis: 16 };
  const { cast, notes, plan } = await table({ Oren: { ...oren, ...before } });
  await cast("action: prepare; caster: Oren; spells: Silence");
  notes.set("Oren.md", note({ ...oren, ...after }));
  expect((await plan(`caster: Oren; spell: ${spell}`)).warnings).toEqual([]);
});
