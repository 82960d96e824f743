import { describe, expect, test } from "vitest";
import { sheet } from "../campaign/vault";
import { playBy, SESSION, system } from "./table";

const MANA = "track: mana = wits * 2, refills on a long rest\nask: tier = 1 to 5\nspend: tier mana";
const WIZARD = { class: "Wizard 5", int: 16 };
const afterFifth = (note, wren = WIZARD) =>
  playBy(note, { wren, rulings: { "magic-rules": "none", "magic-house-rules": ["[[Rules]]"] } });

test("a corrected count keeps its history when the sheet changes", async () => {
  const rules = system("sheet: will\ntrack: sanity = will * 5\nspend: 3 sanity");
  const { cast, counts, notes } = await playBy(rules, { wren: { will: 4 } });
  await cast();
  await cast({ action: "correct", resource: "sanity", to: 16, spell: "" });
  await cast();
  notes.set("Wren.md", sheet({ will: 5 }));
  expect(await counts()).toEqual({ sanity: 18 });
});

test("a stranger's count runs from the number in their last cast, and not from the usual one", async () => {
  const { cast, campaign, problems } = await playBy(system(`sheet: wits = 1\n${MANA}`));
  await cast({ caster: "Hag", npc: "yes", wits: 5, tier: 3 });
  expect((await campaign.state()).casters.Hag.resources).toEqual({ mana: 7 });
  expect(await problems()).toEqual([]);
});

describe("amending after the system is edited", () => {
  const RULES = system(`sheet: wits\n${MANA}\neffect: Shaken, for 1 hour\nroll: check = d20`);
  async function edited(from, to) {
    const table = await playBy(RULES, { wren: { wits: 5 } });
    const { id } = await table.cast({ tier: 3 }, [5]);
    table.notes.set("Rules.md", RULES.replace(from, to));
    return { ...table, amend: (force?) => table.campaign.amend(id, { answers: { check: 9 }, force }) };
  }

  test.each([
    ["spend: tier mana", "spend: tier * 2 mana"],
    ["for 1 hour", "for 3 hours"],
    ["roll: check = d20", "roll: check = d20\nlock: until dawn"],
  ])("warns that '%s' now comes out otherwise", async (from, to) => {
    await expect((await edited(from, to)).amend()).rejects.toThrow("does not come out as it is written");
  });

  test("writes the new cost if the GM goes on", async () => {
    const { amend, counts } = await edited("spend: tier mana", "spend: tier * 2 mana");
    await amend(true);
    expect(await counts()).toEqual({ mana: 4 });
  });

  test("keeps a correction through an edit that changes nothing", async () => {
    const { amend, notes, counts } = await edited("sheet: wits", "// Ours.\nsheet: wits");
    notes.set(SESSION, notes.get(SESSION).replace("spends 3", "spends 1"));
    await amend();
    expect(await counts()).toEqual({ mana: 9 });
  });

  test("says nothing if the entry is the same", async () => {
    expect((await (await edited("1 to 5", "1 to 6")).amend()).markdown).toContain("(9)");
  });
});

describe("a house rule in 5e", () => {
  const LEVEL = system("sheet: level\nsay: Caster level {level}.");

  test("takes the caster's level from their classes", async () => {
    const { cast } = await afterFifth(LEVEL, { class: "Cleric 3 / Wizard 2", int: 16 });
    expect((await cast()).markdown).toContain("Caster level 5.");
  });

  test("does not ask for it under a key that would raise the spell's", async () => {
    const { cast } = await afterFifth(LEVEL, { "magic-modifier": 3 });
    await expect(cast()).rejects.toThrow("Add the property level");
  });

  const tableOf = (row) =>
    system("table: [[#Mishaps]] at 1", `## Mishaps\n| d2 | Effect | Lasts |\n|-|-|-|\n| 1-2 | ${row} |\n`);

  test("gives a row the save DC", async () => {
    const { cast } = await afterFifth(tableOf("Bystanders make a save ({save DC}). | "));
    expect((await cast()).markdown).toContain("a save (DC 14)");
  });

  test("may have a save DC of its own", async () => {
    const { cast } = await afterFifth(
      tableOf("Save ({save_dc}). | ").replace("table:", "let: save_dc = 10 + level\ntable:"),
    );
    expect((await cast()).markdown).toContain("Save (DC 11)");
  });

  test("leaves the spell running under a condition that is dormant", async () => {
    const { cast, effects } = await afterFifth(
      tableOf("Bad dreams. | Dreams (caster, no concentration): for 1 week, by night"),
    );
    await cast({ spell: "Web" });
    expect(await effects()).toContain("Web");
  });

  test("that stuns the caster ends the spell just cast, if it needs concentration", async () => {
    const { cast, effects } = await afterFifth(
      tableOf("Dazed. | Dazed (caster, incapacitated): for 1 minute"),
    );
    expect((await cast({ spell: "Web" })).markdown).toContain("Web needs concentration, so it ends at once.");
    expect(await effects()).toEqual(["Dazed"]);
  });

  test("warns once of its lock, for as long as that lasts", async () => {
    const { cast } = await afterFifth(system("lock: for 1 hour"));
    await cast();
    await expect(cast()).rejects.toThrow(/^Wren cannot cast Shield again yet \(1 hour left\)\. (?!Wren)/);
  });
});

test.each([
  ["have the same, if both can take it", "tier = 1 to 3", "tier = 0 to 5\nsay: Tier {tier}.", "Tier 1."],
  [
    "can be amended, though one cannot take it",
    "push = 0 to 3",
    "push = 1 to 3\nsay: Push {push}.",
    "Push 1.",
  ],
])("a game and a house rule that ask for one number %s", async (_, game, rule, said) => {
  const { cast, campaign } = await playBy(system(`ask: ${game}`), {
    rulings: { "magic-game": "[[Rules]]", "magic-house-rules": ["[[Echo]]"] },
    others: { "Echo.md": system(`ask: ${rule}`) },
  });
  const { id } = await cast();
  expect((await campaign.amend(id, { request: "target: Orc" })).markdown).toContain(said);
});

test("an NPC's count follows their sheet, though another number is left at its usual value", async () => {
  const wren = { wits: 3, "magic-npc": true };
  const { cast, counts, notes } = await playBy(
    system(`sheet: wits, luck = 0\n${MANA.replace("* 2", "* 2 + luck")}`),
    { wren },
  );
  await cast();
  notes.set("Wren.md", sheet({ ...wren, wits: 5 }));
  expect(await counts()).toEqual({ mana: 9 });
});
