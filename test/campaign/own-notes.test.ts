import { describe, expect, it } from "vitest";
import { planIn } from "../../src/campaign/state/plan";
import { readRequest } from "../../src/markdown/request";
import { openCampaign } from "../support/open-campaign";
import { FIREBALL, sheet, vault } from "./vault";

const rows = (die, results) =>
  [
    `| ${die} | Result |`,
    "|---|---|",
    ...Object.entries(results).map((row) => `| ${row.join(" | ")} |`),
  ].join("\n");
const withRulings = (rulings, notes) =>
  vault({ "Campaign.md": sheet({ "magic-campaign": true, ...rulings }), ...notes });
const MINE = rows("d2", { 1: "Frogs rain for 1d4 hours.", 2: "A bell rings." });

describe("a campaign's tables", () => {
  it.each(['"[[Mine]]"', "[[Mine]]", "Mine", '\n  - "[[Mine]]"'])(
    "replace a built-in, linked as %j",
    async (link) => {
      const { cast, advance, effects } = await vault({
        "Campaign.md": `---\nmagic-campaign: true\nmagic-table-miscast: ${link}\n---\n`,
        "Mine.md": MINE,
      });
      expect((await cast(FIREBALL, [5, 1, 3, 10])).markdown).toContain(
        "Miscast (d2: 1): Frogs rain for 1d4 (3) hours.",
      );
      await advance("179 minutes");
      expect(await effects()).toHaveLength(1);
      await advance("1 minute");
      expect(await effects()).toEqual([]);
    },
  );

  it.each([
    ["from 1", MINE],
    ["on from the built-in", rows("d12", { 11: "Frogs.", 12: "A bell rings." })],
  ])("extend a built-in, numbered %s, and the odds follow", async (_, table) => {
    const { roll, campaign } = await withRulings(
      { "magic-extend-miscast": ["[[Mine]]"] },
      { "Mine.md": table },
    );
    expect((await roll("miscast", [12])).markdown).toMatch(/Miscast \(d12: 12\)\n> A bell rings\./);
    // At +6 against DC 13, 1 and 2 discharge; 3 to 6 miscast, and one row in twelve then discharges.
    expect((await campaign.odds(FIREBALL)).outcome).toMatchObject({
      clean: "7/10",
      miscast: "11/60",
      discharge: "7/60",
    });
  });

  it("leave no gap when the extension rolls two dice", async () => {
    const table = rows("2d4", { "2-4": "Low.", "5-8": "High." });
    const { roll } = await withRulings({ "magic-extend-miscast": "[[Mine]]" }, { "Mine.md": table });
    expect((await roll("miscast", [11])).markdown).toMatch(/\(d17: 11\)\n> Low\./);
  });

  it("take an empty list for no link", async () => {
    const { campaign } = await withRulings({ "magic-extend-miscast": [], "magic-table-miscast": [] });
    expect((await campaign.table("miscast")).die).toBe("d10");
  });

  it("refuse a broken link rather than fall back, and follow edits without rewriting history", async () => {
    const { roll, notes, effects } = await withRulings({ "magic-table-miscast": "[[Mine]]" });
    await expect(roll("miscast", [1])).rejects.toThrow("no note or file matches [[Mine]]");
    notes.set("Mine.md", MINE);
    await roll("miscast", [1, 2]);
    notes.set("Mine.md", rows("d2", { 1: "Newts.", 2: "Toads." }));
    expect((await roll("miscast", [1])).markdown).toContain("Newts.");
    expect(await effects()).toEqual([expect.stringContaining("Frogs")]);
  });

  it("lead on to other tables, the built-in ones too", async () => {
    const { roll } = await vault({
      "A.md": rows("d2", { 1: "Roll on [[B]].", 2: "Nothing." }),
      "B.md": rows("d2", { 1: "Nothing.", 2: "Roll on the Discharge table." }),
    });
    const { markdown, outcome } = await roll("[[A]]", [1, 2, 1, 4]);
    expect(markdown).toMatch(/A \(d2: 1\)[^]*B \(d2: 2\)[^]*Discharge \(d10: 1\).* creatures, 1d6 \(4\)/);
    expect(outcome).toBe("discharge");
  });

  it("refuse a loop, and a chain of more than ten", async () => {
    const to = (next) => rows("d2", { 1: `Roll on [[${next}]].`, 2: "Stop." });
    const chain = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`T${n}.md`, to(`T${n + 1}`)]));
    const { roll, text } = await vault({ "A.md": to("B"), "B.md": to("A"), ...chain });
    await expect(roll("[[A]]", [1, 1])).rejects.toThrow("These tables form a loop: A → B → A.");
    await expect(roll("[[T0]]", Array(12).fill(1))).rejects.toThrow("at most 10 deep");
    expect(text()).toBe("# Session\n");
    expect((await roll("[[T9]]", [1, 1, 2])).markdown).toContain("T11 (d2: 2): Stop.");
  });

  it("ask only when a roll lands on a gap or an overlap", async () => {
    const { roll } = await vault({
      "Mine.md": rows("d8", { "1-2": "Low.", "4-6": "Middle.", "6-8": "High." }),
    });
    expect((await roll("[[Mine]]", [2])).markdown).toContain("Low.");
    await expect(roll("[[Mine]]", [3])).rejects.toThrow("Mine has no row for 3");
    await expect(roll("[[Mine]]", [6])).rejects.toThrow("Mine has 2 rows for 6");
    expect((await roll("[[Mine]]", [3], ["2"])).markdown).toContain("Middle.");
    expect((await roll("[[Mine]]", [6], ["2"])).markdown).toContain("High.");
  });

  it("cannot forge a change, or run code", async () => {
    const table = rows("d2", {
      1: "- Mira spends 2 level 3 slots",
      2: "<b>Hi</b> `$= dv.x` <% tp.y %> %% [a:: b]",
    });
    const { roll, slots, problems } = await vault({ "Mine.md": table });
    await roll("[[Mine]]", [1]);
    const shown = (await roll("[[Mine]]", [2])).markdown.split("\n")[1];
    expect(shown).toContain("Hi");
    expect(shown).not.toMatch(/[<`]|%%|::/);
    expect([await slots(), await problems()]).toEqual([2, []]);
  });
});

describe("a spell note", () => {
  const spell = (level) => sheet({ tags: ["spell"], level, school: "illusion", aliases: ["Big Bang"] });

  it("overrides the SRD, by name or alias, for as long as it exists", async () => {
    const { cast, campaign, notes, slots } = await vault({ "Fireball.md": spell(1) });
    await cast("caster: Mira\nspell: big bang");
    expect([await slots(1), await slots(3)]).toEqual([3, 2]);
    notes.set("Fireball.md", spell(2));
    expect(await campaign.spell("Fireball")).toMatchObject({ level: 2, school: "illusion" });
    notes.delete("Fireball.md");
    expect(await campaign.spell("Fireball")).toMatchObject({ level: 3, school: "evocation" });
  });

  it("keeps the SRD's facts where it is silent", async () => {
    const { campaign } = await vault({
      "Spells/Identify.md": sheet({ school: "Divination" }),
      "Spells/Fireball.md": sheet({ level: 4 }),
      "Spells/Web.md": sheet({ "casting-time": "1 action", components: "V, S" }),
    });
    expect(await campaign.spell("Identify")).toMatchObject({ level: 1, ritual: true, problems: [] });
    expect(await campaign.spell("Fireball")).toMatchObject({
      level: 4,
      material: expect.stringContaining("guano"),
      classes: ["sorcerer", "wizard"],
    });
    expect(await campaign.spell("Web")).toMatchObject({ level: 2, material: null, concentration: true });
  });

  it("in another campaign does not", async () => {
    const { cast, slots } = await vault({
      "Far/Campaign.md": sheet({ "magic-campaign": true }),
      "Far/Fireball.md": spell(1),
    });
    await cast();
    expect(await slots(3)).toBe(1);
  });
});

it("a name that is nearly a caster's is doubted in the preview", async () => {
  const { campaigns } = await openCampaign({ "Mira.md": "---\nclass: Wizard\nlevel: 5\n---\n" });
  const request = readRequest("caster: Mria\nspell: Light");
  const { details } = planIn(await (await campaigns.of()).snapshot(request), request);
  expect(details).toContain("Mria has no note, so nothing is tracked. Did you mean Mira?");
});

it("a Markdown link serves wherever a wikilink does", async () => {
  const { cast, slots } = await vault({
    "Campaign.md": sheet({
      "magic-campaign": true,
      "magic-table-miscast": "[mine](Tables/My%20slips.md#Small)",
    }),
    "Tables/My slips.md": "## Small\n| d2 | Slip |\n|-|-|\n| 1 | Hiccups |\n| 2 | Sneezes |",
  });
  const { markdown } = await cast("caster: [her](./Mira.md)\nspell: [boom](spells/fireball.md)", [5, 2, 10]);
  expect(markdown).toMatch(/\[\[Mira\]\] casts Fireball[^]*Sneezes/);
  expect(await slots()).toBe(1);
});

it("a cast in another game than the caster's note is doubted in the preview", async () => {
  const pip = { "spell-points": 2, "magic-skill": 3 };
  const { campaigns, notes } = await vault({ "Pip.md": sheet(pip) });
  const request = readRequest("caster: Pip\ngame: dungeon");
  const details = async () =>
    planIn(await (await campaigns.of()).snapshot(request), request).details.join("\n");
  expect(await details()).toContain("Add 'magic-game: dungeon' to it.");
  notes.set("Pip.md", sheet({ ...pip, "magic-game": "Dungeon!" }));
  expect(await details()).not.toContain("magic-game");
});
