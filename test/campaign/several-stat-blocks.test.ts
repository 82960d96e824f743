import { describe, expect, test } from "vitest";
import { identityProblems } from "../../src/campaign/reports/check-casters";
import { quotedCastersIn } from "../../src/campaign/reports/other-casters";
import { readingOf } from "../../src/campaign/reports/reading";
import { giveEntries } from "../../src/campaign/write/remedies";
import { MAGE } from "../readers/cases";
import { AMBUSH, HEXER, SHAMAN } from "../support/ambush";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";
const block = (...lines: string[]) => ["```statblock", ...lines, "```", ""].join("\n");

async function ford(others = {}) {
  const { campaign, campaigns, notes } = await openCampaign({
    [note]: "",
    "Camp.md": "---\nmagic-campaign: true\nmagic-rules: []\n---\n",
    "Ambush.md": AMBUSH,
    ...others,
  });
  const snapshot = async () => (await campaigns.of(note)).snapshot();
  return {
    campaign,
    campaigns,
    notes,
    snapshot,
    cast: (caster: string, spell: string) => campaign.cast(`caster: ${caster}\nspell: ${spell}`, { note }),
    casters: async () => (await campaign.state()).casters,
    problems: async () => identityProblems(await snapshot()),
    offered: async (path = "Ambush.md") =>
      quotedCastersIn(campaigns, await snapshot(), path, notes.get(path)).map(({ name }) => name),
    titles: async (path = "Ambush.md") => (await readingOf(campaigns, path)).map(({ title }) => title),
  };
}

describe("a creature among several", () => {
  test("has its own stat block, and nothing else of the note", async () => {
    const { campaign } = await ford();
    expect(await campaign.caster("[[Ambush#Shaman]]")).toMatchObject({
      name: "Shaman (Ambush)",
      ability: "wis",
      saveDc: 13,
      spells: ["Bless", "Entangle", "Hold Person"],
      problems: [],
    });
    expect(await campaign.caster("Hexer (Ambush)")).toMatchObject({
      modifier: 4,
      saveDc: 14,
      spells: ["Sleep", "Web"],
      problems: [],
    });
  });

  test.each([
    ["[[Ambush#NPC Hexer (CR 3)]]", "Hexer (Ambush)"],
    ["[[Ambush#At the ford#Shaman]]", "Shaman (Ambush)"],
    ["[[Ambush#shaman|the old one]]", "Shaman (Ambush)"],
    ["[Shaman](Ambush.md#Shaman)", "Shaman (Ambush)"],
    ["[[Ambush#Shaman]] 2", "Shaman (Ambush) 2"],
    ["[[Ambush#Shaman|Shaman 3]]", "Shaman (Ambush) 3"],
    ["[[Ambush#Treasure]]", "Ambush"],
  ])("%s is %s", async (asked, name) => {
    expect((await (await ford()).campaign.caster(asked)).name).toBe(name);
  });

  test("keeps its own counts, under a link or its name, and the note is left alone", async () => {
    const { cast, casters, notes, problems } = await ford();
    await cast("[[Ambush#Shaman]]", "Bless");
    await cast("Shaman (Ambush)", "Entangle");
    await cast("Shaman (Ambush) 2", "Hold Person");
    await cast("[[Ambush#Hexer]]", "Web");
    expect(await casters()).toMatchObject({
      "Shaman (Ambush)": { resources: { "slot 1": 2, "slot 2": 2 } },
      "Shaman (Ambush) 2": { resources: { "slot 1": 4, "slot 2": 1 } },
      "Hexer (Ambush)": { resources: { web: 1, sleep: 2 } },
    });
    expect(notes.get("Ambush.md")).toBe(AMBUSH);
    expect(await problems()).toEqual([]);
  });

  test("is an NPC, whose title does not give the players the note's name", async () => {
    const { campaign, cast } = await ford();
    await cast("[[Ambush#Shaman]]", "Bless");
    expect((await campaign.state({ players: true })).casters).toEqual({});
    const recap = await campaign.recap({ players: true });
    expect(recap).toContain("Shaman casts Bless");
    expect(recap).not.toContain("Ambush");
  });

  test("is offered if it casts, and is followed by another once it has", async () => {
    const { cast, offered } = await ford();
    expect(await offered()).toEqual(["Shaman (Ambush)", "Hexer (Ambush)"]);
    await cast("Shaman (Ambush)", "Bless");
    expect(await offered()).toEqual(["Shaman (Ambush) 2", "Hexer (Ambush)"]);
  });

  test("is told from its namesake in a note of the same name", async () => {
    const { campaign, offered } = await ford({ "Later/Ambush.md": AMBUSH.replace("DC 13", "DC 17") });
    const names = [(await offered())[0], (await offered("Later/Ambush.md"))[0]];
    const casters = await Promise.all(names.map((name) => campaign.caster(name)));
    expect(casters.map(({ saveDc }) => saveDc)).toEqual([13, 17]);
  });

  test.each(["Session 12", "12", "Ford (old)"])("may be in a note called %s", async (name) => {
    const { cast, casters, problems } = await ford({ [`${name}.md`]: AMBUSH });
    await cast(`[[${name}#Shaman]]`, "Bless");
    expect((await casters())[`Shaman (${name})`].resources["slot 1"]).toBe(3);
    expect(await problems()).toEqual([]);
  });

  test("may be a block that recalls another creature", async () => {
    const { campaign, titles } = await ford({
      "Mage.md": MAGE,
      "Tower.md": block("monster: Mage", "name: Ysolde") + block("name: Rat", "cr: 0") + SHAMAN,
    });
    const [own, mage] = [await campaign.caster("[[Tower#Ysolde]]"), await campaign.caster("[[Mage]]")];
    expect(own).toEqual({ ...mage, name: "Ysolde (Tower)" });
    expect(await titles("Tower.md")).toEqual(["Caster: Ysolde", "Caster: Shaman"]);
  });
});

describe("the note itself", () => {
  test("is shown as its casters, with no doubt", async () => {
    const readings = await readingOf((await ford()).campaigns, "Ambush.md");
    expect(readings).toMatchObject([
      { title: "Caster: Shaman", caster: "Shaman (Ambush)", problems: [] },
      { title: "Caster: Hexer", caster: "Hexer (Ambush)", problems: [] },
    ]);
  });

  test("still casts as the first of them, and says how to choose", async () => {
    const { saveDc, problems } = await (await ford()).campaign.caster("[[Ambush]]");
    expect(saveDc).toBe(13);
    expect(problems).toContainEqual(expect.stringContaining("Shaman is the one read. Pick one by its name"));
  });

  test("is the creature that bears its name", async () => {
    const { campaign, titles, offered } = await ford({ "Shaman.md": SHAMAN + HEXER });
    expect((await campaign.caster("[[Shaman#Shaman]]")).name).toBe("Shaman");
    expect(await offered("Shaman.md")).toEqual(["Hexer (Shaman)"]);
    expect(await titles("Shaman.md")).toEqual(["Caster: Shaman", "Caster: Hexer"]);
  });

  test("is what a link to its only stat block means", async () => {
    const { campaign, offered } = await ford({ "Grik.md": SHAMAN });
    expect((await campaign.caster("[[Grik#Shaman]]")).name).toBe("Grik");
    expect(await offered("Grik.md")).toEqual([]);
  });

  test("keeps its doubt where two casters share a name", async () => {
    const twins = SHAMAN + SHAMAN.replace("## Shaman", "").replace("| 8 (-1) | 14", "| 9 (-1) | 14") + HEXER;
    const { campaigns } = await ford({ "Twins.md": twins });
    const [whole, hexer] = await readingOf(campaigns, "Twins.md");
    expect(whole.problems[0].message).toContain("Give each a heading of its own");
    expect(hexer.title).toBe("Caster: Hexer");
  });

  test("offers no familiar of a player's character", async () => {
    const sheet = "---\nclass: Wizard 5\nint: 16\nwis: 10\ncha: 8\n---\n# Familiars\n";
    expect(await (await ford({ "Mira.md": sheet + SHAMAN + HEXER })).offered("Mira.md")).toEqual([]);
  });
});

describe("when the note changes", () => {
  test("a creature outlasts the other stat blocks", async () => {
    const { cast, casters, notes } = await ford();
    await cast("[[Ambush#Shaman]]", "Bless");
    notes.set("Ambush.md", SHAMAN);
    expect((await casters())["Shaman (Ambush)"].resources["slot 1"]).toBe(3);
  });

  test("the loss of its own is reported, and its numbers stay hidden", async () => {
    const { campaign, cast, notes, problems } = await ford();
    await cast("[[Ambush#Shaman]]", "Bless");
    notes.set("Ambush.md", HEXER);
    expect(await problems()).toMatchObject([
      { message: "Shaman (Ambush) has no sheet, since Ambush has no stat block called Shaman." },
    ]);
    expect((await campaign.state({ players: true })).casters).toEqual({});
  });

  test("a rename is reported, and the entries can follow it", async () => {
    const { campaigns, cast, casters, notes, problems } = await ford();
    await cast("[[Ambush#Shaman]] 2", "Bless");
    notes.rename("Ambush.md", "Ford.md");
    const [{ message, owners }] = await problems();
    expect(message).toContain("Ambush is now Ford");
    await giveEntries(campaigns, note, owners.subject, owners.notes[0], owners.number, owners.creature);
    expect(await casters()).toMatchObject({ "Shaman (Ford) 2": { resources: { "slot 1": 3 } } });
    expect(await problems()).toEqual([]);
  });
});
