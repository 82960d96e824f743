import { describe, expect, test } from "vitest";
import { identityProblems } from "../../src/campaign/reports/check-casters";
import { quotedCastersIn } from "../../src/campaign/reports/other-casters";
import { readingOf } from "../../src/campaign/reports/reading";
import { staleLinksIn } from "../../src/campaign/reports/stale-links";
import { giveEntries } from "../../src/campaign/write/remedies";
import { Fields } from "../../src/core/engine/fields";
import { MAGE } from "../readers/cases";
import { AMBUSH, BRUTE, HEXER, SHAMAN } from "../support/ambush";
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
    const { campaign, cast, notes } = await ford();
    await cast("[[Ambush#Shaman]]", "Bless");
    await campaign.cast("action: add-effect\ncaster: [[Ambush#Hexer]] 2\neffect: Prone\nlasts: 1 minute", {
      note,
    });
    await campaign.advance("2 minutes", { note });
    await cast("[[Ambush#Shaman]]", "Bless");
    await cast("[[Ambush#Shaman]]", "Entangle");
    notes.set("Ambush.md", `${AMBUSH}- Gold\n`);
    expect(await campaign.state({ players: true })).toMatchObject({ effects: [{ subject: "Shaman" }] });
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

describe("where a stat block begins and ends", () => {
  const [HEXERS_FIGURES, HEXERS_SPELLS] = HEXER.split("## Actions\n");
  const YAML = block("name: Hexer", "stats: [9, 12, 12, 11, 10, 18]", "cr: 3");
  const CURSE = "***Spellcasting.*** It casts these, using Wisdom (spell save DC 12):\n\n- At will: bane\n";

  test.each([
    ["a numbered heading", HEXER.replace("NPC: Hexer (CR 3)", "2. Hexer"), "2. Hexer"],
    ["the heading over its block", `## Grella\n${YAML}${HEXERS_SPELLS}`, "Grella"],
    [
      "spells after its tactics",
      `${HEXERS_FIGURES}## Tactics\nIt hides.\n## Magic\n${HEXERS_SPELLS}`,
      "Hexer",
    ],
    [
      "a name like a heading over scores",
      HEXER.replace("NPC: Hexer (CR 3)", "Statue of Orcus"),
      "Statue of Orcus",
    ],
    ["a heading that says Stats", HEXER.replace("NPC: Hexer (CR 3)", "Hexer Stats"), "Hexer"],
    ["a rating that tells it from its namesake", HEXER.replace("NPC: Hexer", "Shaman"), "Shaman (CR 3)"],
    ["a neighbour with no scores", `${HEXER}\n### Goblin Spellcaster\nAC 10, HP 9\n\n${CURSE}`, "Hexer"],
    ["a long log below it", `${HEXER}\n## Log\n${"Words.\n\n".repeat(1600)}`, "Hexer"],
    ["a long log that has no heading", `${HEXER}\n${"Words.\n\n".repeat(1600)}`, "Hexer"],
  ])("with %s", async (_, text, name) => {
    const { campaign } = await ford({ "Lair.md": `${SHAMAN}\n${text}` });
    expect(await campaign.caster(`[[Lair#${name}]]`)).toMatchObject({ saveDc: 14, spells: ["Sleep", "Web"] });
  });

  test("two of one name with other spells are not taken for one", async () => {
    const { offered } = await ford({ "Lair.md": SHAMAN + HEXER + SHAMAN.replace("bless", "bane") });
    expect(await offered("Lair.md")).toEqual(["Hexer (Lair)"]);
  });

  test("scores that stand on the lines below their names are its own", async () => {
    const scores = "STR\n\n**9**(−1)\n\nWIS\n\n**10**(+0)\n\nCHA\n\n**18**(+4)\n";
    const { campaigns } = await ford({ "Lair.md": SHAMAN + HEXER.replace(/(?:\|.*\n)+/, scores) });
    const [, { facts }] = await readingOf(campaigns, "Lair.md");
    expect(facts).toContainEqual(expect.objectContaining({ key: "cha", items: ["18"] }));
  });

  test("one that the last lines read may have cut short is not offered", async () => {
    const { offered } = await ford({ "Lair.md": SHAMAN + BRUTE + "\n".repeat(2955) + HEXER });
    expect(await offered("Lair.md")).toEqual(["Shaman (Lair)"]);
  });

  test.each(["Master of Magic", "Cultist Level 3"])(
    "%s is not named after the heading above",
    async (name) => {
      const { offered } = await ford({ "Lair.md": `# Notes\n${SHAMAN.replace("Shaman", name)}${HEXER}` });
      expect(await offered("Lair.md")).toEqual([`${name} (Lair)`, "Hexer (Lair)"]);
    },
  );

  test("a trait that cannot be read is told of", async () => {
    const lair =
      SHAMAN + block("name: Scout", "cr: 1", "traits:", "  - name: Spellcasting", "    desc: a few tricks");
    const [, scout] = await readingOf((await ford({ "Lair.md": lair })).campaigns, "Lair.md");
    expect(scout.problems[0].message).toContain("Its Spellcasting is not in a wording");
  });

  test.each([
    ["a heading", `${SHAMAN}${BRUTE}## Shaman's Spellcasting\n${CURSE}`],
    ["a trait", YAML + block("name: Brute", "cr: 2") + CURSE.replace("It casts", "The hexer casts")],
  ])("spells that %s gives to a neighbour are not its own", async (_, text) => {
    const { campaign, titles } = await ford({ "Lair.md": text });
    expect((await campaign.caster("[[Lair#Brute]]")).spells).toEqual([]);
    expect(await titles("Lair.md")).toContain("Caster: Lair");
  });

  test("a class in its trait is no neighbour", async () => {
    const trait = CURSE.replace("):", "). She has these shaman spells:");
    const { campaign } = await ford({ "Lair.md": `${SHAMAN}## Hexer\n${YAML}${trait}` });
    expect((await campaign.caster("[[Lair#Hexer]]")).spells).toEqual(["Bane"]);
  });

  test("spells that are nobody's keep the note's doubt in sight", async () => {
    const { titles } = await ford({ "Lair.md": `${SHAMAN}${HEXER}## Goblin\nAC 10\n\n${CURSE}` });
    expect(await titles("Lair.md")).toEqual(["Caster: Lair", "Caster: Shaman", "Caster: Hexer"]);
  });
});

describe("the note itself", () => {
  const WOLF = SHAMAN.replace("Shaman", "Wolf").replace("| 8 (-1) | 14", "| 12 (+1) | 15").split("***")[0];

  test.each([
    ["its properties correct", `---\nspell-dc: 17\n---\n${SHAMAN}${WOLF}`, "Shaman"],
    ["has its name in a longer one", SHAMAN.replace("Shaman", "Grik the Old") + WOLF, "Grik the Old"],
    ["is no enemy", `---\nmagic-npc: false\n---\n${SHAMAN}${HEXER}`, "Shaman"],
  ])("is the caster that %s", async (_, text, heading) => {
    const { campaign } = await ford({ "Grik.md": text });
    expect((await campaign.caster(`[[Grik#${heading}]]`)).name).toBe("Grik");
  });

  test("a block that links to no creature in it says so", async () => {
    const { campaigns } = await ford();
    const request = Fields.of({ caster: "[[Ambush#Hexxer]]" });
    expect(staleLinksIn(request, await campaigns.snapshot(note, request), false)).toMatchObject([
      {
        message: "Ambush has no stat block called Hexxer.",
        replacements: ["[[Ambush#Hexer]]"],
      },
    ]);
  });

  test("is reported if it casts beside the creature that it is read as", async () => {
    const { campaigns, cast, casters, problems } = await ford();
    for (const caster of ["[[Ambush]]", "[[Ambush#Hexer]]"])
      await cast(caster, caster.includes("#") ? "Web" : "Bless");
    expect(await problems()).toEqual([]);
    await cast("[[Ambush#Shaman]]", "Entangle");
    const [{ message, owners }] = await problems();
    expect(message).toContain("Ambush and Shaman (Ambush) have one stat block");
    await giveEntries(campaigns, note, owners.subject, owners.notes[0], owners.number, owners.creature);
    expect((await casters())["Shaman (Ambush)"].resources["slot 1"]).toBe(2);
    expect(await problems()).toEqual([]);
  });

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

  test("sends the GM to the notes that it only embeds", async () => {
    const page = "## Stat blocks\n![[Mage]]\n\n![[Grik]]\n";
    const { campaign } = await ford({ "Mage.md": MAGE, "Grik.md": SHAMAN, "Page.md": page });
    expect((await campaign.caster("[[Page]]")).problems).toEqual([
      expect.stringContaining("Mage is the one read. Pick the note of"),
    ]);
  });

  test("is what a link to its only stat block means", async () => {
    const { campaign, offered } = await ford({ "Grik.md": SHAMAN });
    expect((await campaign.caster("[[Grik#Shaman]]")).name).toBe("Grik");
    expect(await offered("Grik.md")).toEqual([]);
  });

  test.each(["Stats", "Statistics (D&D 5e)"])("is one NPC, whose summary is headed %s", async (heading) => {
    const { campaign, offered, titles } = await ford({ "Grik.md": BRUTE.replace("Brute", heading) + SHAMAN });
    expect(await offered("Grik.md")).toEqual([]);
    expect(await titles("Grik.md")).toEqual(["Caster: Grik"]);
    expect((await campaign.caster("[[Grik#Shaman]]")).name).toBe("Grik");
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

  test("one of a kind with a source in its name is not sought in that book's note", async () => {
    const { cast, notes, problems } = await ford({ "Shaman (XMM).md": SHAMAN, "XMM.md": "A book." });
    await cast("Shaman (XMM) 2", "Bless");
    notes.delete("Shaman (XMM).md");
    expect((await problems())[0].message).toContain("no note is called Shaman (XMM).");
  });

  test("an entry is amended as the creature that made it", async () => {
    const { campaign, cast, notes } = await ford();
    const { id } = await cast("[[Ambush#Hexer]]", "Web");
    notes.set("Ambush.md", SHAMAN);
    await campaign.amend(id, { request: "note: Sticky" });
    expect(notes.get(note)).toContain('"Hexer (Ambush)" casts Web');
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
