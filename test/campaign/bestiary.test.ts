import { describe, expect, test } from "vitest";
import { readingOf } from "../../src/campaign/reports/reading";
import { MAGE, PRIEST } from "../readers/cases";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";
const block = (...lines: string[]) => ["```statblock", ...lines, "```", ""].join("\n");
const A_PRIEST = { classes: { cleric: 5 }, ability: "wis", modifier: 3, saveDc: 13, problems: [] };

async function vault(notes: Record<string, string>, creatures: object = { Priest: PRIEST }) {
  const opened = await openCampaign({ [note]: "", ...notes });
  for (const [name, creature] of Object.entries(creatures)) opened.store.bestiary.set(name, creature);
  const reading = async (path: string) => (await readingOf(opened.campaigns, path))[0];
  return { ...opened, reading };
}

describe("a creature in the bestiary of Fantasy Statblocks", () => {
  test.each([
    ["under its own name", "Priest", block("monster: Priest"), {}],
    ["under another", "Odo", block("creature: Priest", "name: Odo"), {}],
    ["as what a block extends", "Odo", block("name: Odo", "extends: Priest", "hp: 40"), {}],
    [
      "by way of a note that shows it",
      "Odo",
      block("monster: Priest"),
      { "Priest.md": block("monster: Priest") },
    ],
    ["by way of an embed", "Odo", "## Stat block\n![[Priest]]", { "Priest.md": block("monster: Priest") }],
    ["past a note that only tells of it", "Odo", block("monster: Priest"), { "Priest.md": "They pray." }],
    [
      "past the rules of its class",
      "Odo",
      block("monster: Priest"),
      { "Priest.md": "Spellcasting ability: Charisma" },
    ],
    [
      "by way of a note that adds to it",
      "Odo",
      block("monster: Priest"),
      { "Priest.md": `---\ncr: 2\n---\n${block("monster: Priest")}` },
    ],
    [
      "by way of a heading",
      "Odo",
      "## Stat block\n![[Foes#Priest]]",
      { "Foes.md": `## Guard\n${block("monster: Guard")}## Priest\n${block("monster: Priest")}` },
    ],
    [
      "past notes that name each other",
      "Odo",
      block("monster: Priest"),
      { "Priest.md": block("monster: Odo") },
    ],
    [
      "by the name that its block gives",
      "Odo",
      block("monster: Wolf") + block("monster: Priest", "name: Odo"),
      {},
    ],
    ["under a title with a follower's word", "Cult Minion", `# Cult Minion\n${block("monster: Priest")}`, {}],
    ["after a part on its minions", "Odo", `## Minions\nTwo.\n${block("monster: Priest", "name: Odo")}`, {}],
    [
      "under the note's name",
      "Odo",
      `## Guards\n${block("monster: Guard")}## Odo\n${block("monster: Priest")}`,
      {},
    ],
    [
      "before an embed",
      "Odo",
      `## Stat block\n![[Tactics]]\n${block("monster: Priest")}`,
      { "Tactics.md": "They flee." },
    ],
    [
      "past a note with broken properties",
      "Odo",
      block("monster: Priest"),
      { "Priest.md": "---\ntitle: Priest: a history\n---" },
    ],
    ["before what it extends", "Odo", block("extends: Guard", "monster: Priest"), {}],
    ["as the first of a list", "Odo", block("extends: [Priest, Guard]"), {}],
    ["after a servant's", "Priest", block("monster: Acolyte") + block("monster: Priest"), {}],
  ])("is read %s", async (_, name, text, others) => {
    const { campaign } = await vault({ [`${name}.md`]: text, ...others });
    expect(await campaign.caster(`[[${name}]]`)).toMatchObject(A_PRIEST);
    await campaign.cast(`caster: [[${name}]]\nspell: Cure Wounds`, { note });
    expect((await campaign.state()).casters[name].resources).toEqual({
      "slot 1": 3,
      "slot 2": 3,
      "slot 3": 2,
    });
  });

  test("gives way to a note with a stat block, and to the block's own scores", async () => {
    const { campaign } = await vault(
      {
        "Odo.md": block("monster: Priest"),
        "Una.md": block("monster: Bishop", "stats: [10, 10, 10, 10, 20, 10]"),
        "Priest.md": MAGE.replace(/name: .*/, "name: Priest"),
      },
      { Priest: PRIEST, Bishop: PRIEST },
    );
    expect((await campaign.caster("[[Odo]]")).ability).toBe("int");
    expect(await campaign.caster("[[Una]]")).toMatchObject({ ability: "wis", modifier: 5 });
  });

  test.each([
    ["a class", "---\nclass: Wizard 5\nint: 18\n---\n"],
    ["an NPC's class", "---\ntags: [npc]\nclass: Wizard 5\nint: 18\n---\n"],
    ["a title and scores", "# Mira\n*Level 5 elf wizard*\n\nSTR 8, DEX 14, INT 18\n\n"],
    ["its own casting", "---\nspellcasting-ability: int\nint: 18\nlevel: 5\n---\n## Hoot\n"],
    ["a heading for a familiar", "---\nspellcasting-ability: int\nint: 18\nlevel: 5\n---\n## Familiar\n"],
  ])("lends nothing to a sheet with %s", async (_, sheet) => {
    const { reading } = await vault({ "Mira.md": sheet + block("monster: Priest") });
    const { summary } = await reading("Mira.md");
    expect(summary).toContain("save DC 15");
    expect(summary.includes("NPC")).toBe(sheet.includes("npc"));
  });

  test.each([
    ["spells", []],
    ["spells+", [expect.stringContaining("only those that it adds are read")]],
  ])("lends its numbers to a block that has its own %s", async (key, problems) => {
    const { campaign } = await vault({
      "Odo.md": block("monster: Priest", `${key}:`, "  - 1st level (2 slots): bane, bless"),
    });
    expect(await campaign.caster("[[Odo]]")).toMatchObject({
      ...A_PRIEST,
      spells: ["Bane", "Bless"],
      problems,
    });
    await campaign.cast("caster: Odo\nspell: Bane", { note });
    expect((await campaign.state()).casters.Odo.resources).toEqual({ "slot 1": 1 });
  });

  test("gives way to a sheet of that name", async () => {
    const sheet = "---\nclass: Wizard 5\nint: 14\nspells: [Sleep]\n---";
    const { campaign } = await vault({ "Odo.md": block("monster: Priest"), "Priest.md": sheet });
    expect(await campaign.caster("[[Odo]]")).toMatchObject({ ability: "int", spells: ["Sleep"] });
  });

  test("is shown as not read beside a class", async () => {
    const { reading } = await vault({ "Odo.md": `---\nclass: Cleric\n---\n${block("monster: Priest")}` });
    expect((await reading("Odo.md")).facts).toContainEqual(
      expect.objectContaining({ key: "not-read", line: 5, items: [expect.stringContaining("Priest")] }),
    );
  });

  test("keeps an embedding note an NPC's while it is missing", async () => {
    const odo = "---\nspell-dc: 15\nmagic-slots: 3\n---\n## Stat block\n![[Priest]]";
    const { campaign } = await vault({ "Odo.md": odo, "Priest.md": block("monster: Priest") }, {});
    await campaign.cast("caster: Odo\nspell: Bless\nrules: none", { note });
    expect((await campaign.state()).casters).toHaveProperty("Odo");
    expect((await campaign.state({ players: true })).casters).toEqual({});
  });

  test.each([
    ["Priest.md", block("monster: Priest"), true],
    ["Odo.md", block("monster: Priest", "name: Odo"), true],
    ["Priest.md", block("monster: Guard") + block("monster: Priest"), false],
    ["Odo.md", `# Odo\nHe limps.\n${block("monster: Priest")}`, true],
    ["The temple.md", `## The altar\n${block("monster: Priest")}`, false],
    ["The crypt.md", `## Recap\n## Stat blocks\n${block("monster: Priest")}`, false],
    ["The crypt.md", `## The statue\n${block("monster: Priest")}`, false],
    ["Session 3.md", block("monster: Priest"), false],
  ])("in %s, as %j, keeps entries out: %s", async (path, text, isKeptOut) => {
    const { campaigns } = await vault({ [path]: text });
    campaigns.inspect(path);
    await campaigns.refresh();
    expect(campaigns.noteCache.isForReading(path)).toBe(isKeptOut);
  });

  test("is an NPC and reported while it is missing, and is read as it arrives and changes", async () => {
    const { campaign, store, reading } = await vault({ "Priest.md": block("monster: Priest") }, {});
    const missing = await reading("Priest.md");
    expect(missing.summary).toContain("NPC");
    expect(missing.problems).toEqual([{ line: 2, message: expect.stringContaining("has not loaded") }]);
    store.bestiary.set("Priest", PRIEST);
    expect(await campaign.caster("[[Priest]]")).toMatchObject(A_PRIEST);
    store.bestiary.set("Priest", { ...PRIEST, stats: [10, 10, 10, 10, 18, 10] });
    expect((await campaign.caster("[[Priest]]")).modifier).toBe(4);
  });

  test.each([
    ["Priest", "Guard"],
    ["Guard", "Priest"],
  ])("is the one that casts, and is reported, if a note names %s and %s", async (...names) => {
    const { campaign } = await vault(
      { "Temple.md": `# Temple\n${names.map((name) => block(`monster: ${name}`)).join("")}` },
      { Priest: PRIEST, Guard: { name: "Guard", cr: 1, stats: [13, 12, 12, 10, 11, 10] } },
    );
    expect(await campaign.caster("[[Temple]]")).toMatchObject({
      ...A_PRIEST,
      problems: [expect.stringContaining("several stat blocks, and Priest is")],
    });
  });
});
