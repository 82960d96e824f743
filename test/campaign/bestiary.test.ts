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
    ["beside an NPC's class", "Odo", `---\ntags: [npc]\nclass: Cleric\n---\n${block("monster: Priest")}`, {}],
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

  test("is not taken for the character whose companion it is", async () => {
    const { campaign } = await vault({
      "Mira.md": `---\nclass: Wizard 3\nint: 16\n---\n${block("monster: Priest")}`,
    });
    expect(await campaign.caster("[[Mira]]")).toMatchObject({ classes: { wizard: 3 }, ability: "int" });
  });

  test("is an NPC and reported while it is missing, and is read as it arrives and changes", async () => {
    const { campaign, store, reading } = await vault({ "Priest.md": block("monster: Priest") }, {});
    const missing = await reading("Priest.md");
    expect(missing.summary).toContain("NPC");
    expect(missing.problems).toContainEqual(
      expect.objectContaining({ line: 2, message: expect.stringContaining("has not loaded") }),
    );
    store.bestiary.set("Priest", PRIEST);
    expect(await campaign.caster("[[Priest]]")).toMatchObject(A_PRIEST);
    store.bestiary.set("Priest", { ...PRIEST, stats: [10, 10, 10, 10, 18, 10] });
    expect((await campaign.caster("[[Priest]]")).modifier).toBe(4);
  });

  test("is reported if a note names several and none is its own", async () => {
    const { campaign } = await vault({ "Temple.md": block("monster: Priest") + block("monster: Guard") });
    expect((await campaign.caster("[[Temple]]")).problems.join()).toMatch(
      /several stat blocks, and Priest is/,
    );
  });
});
