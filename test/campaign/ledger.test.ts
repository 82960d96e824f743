import { describe, expect, it } from "vitest";
import { campaignApi } from "../../src/campaign/api/api";
import { repair } from "../../src/markdown/entries/edit-entry";
import { stampOf } from "../../src/markdown/entries/header";
import { CLEAN, entry, FIREBALL, MIRA, SESSION, sheet, vault } from "./vault";

const SPEND = "[[Mira]] spends 1 level 3 slot";

describe("the visible lines are the record", () => {
  it("spends with one write, leaves the sheet alone, and refunds when the callout is deleted", async () => {
    const { cast, slots, text, type } = await vault();
    expect((await cast()).markdown).toContain(`\n> - ${SPEND}\n`);
    expect([await slots(), text("Mira.md")]).toEqual([1, MIRA]);
    type(/^>.*\n/gm, "");
    expect(await slots()).toBe(2);
  });

  it.each([
    "[[Mira]] spends 2 level 3 slot",
    "mira  Spends 2 Level 3 Slots.",
    "[[Mira|She]] has 0 of 2 level 3 slots",
  ])("takes the correction '%s'", async (line) => {
    const { cast, slots, type, problems } = await vault();
    await cast();
    type(SPEND, line);
    expect([await slots(), await problems()]).toEqual([0, []]);
  });

  it("reports an unreadable line with its note and line, and counts the rest", async () => {
    const { slots, problems } = await vault({
      "A.md": `Text\n\n${entry(1, "Mira spends two slots", SPEND)}`,
    });
    expect(await problems()).toEqual([
      expect.stringMatching(/^A\.md, line 4: 'Mira spends two slots' is not/),
    ]);
    expect(await slots()).toBe(1);
  });

  it.each([
    ["Mira spends 1 level 3 slto", "'level 3 slto'", "Did you mean level 3 slot?"],
    ["Mira spends 1 slot", "'slot'", "remove its dash."],
    ["Mira regains all slts", "'slt'", "remove its dash."],
    ["Mira gains 2 Fireball components", "'Fireball component'", "in quotation marks."],
  ])("reports the noun in '%s', with its line", async (line, noun, hint) => {
    const { slots, problems, notes } = await vault({ "A.md": entry(1, SPEND, line) });
    const [problem, ...others] = await problems();
    expect([await slots(), others]).toEqual([1, []]);
    for (const words of [`A.md, line 3: No game counts ${noun}`, hint]) expect(problem).toContain(words);
    notes.set("A.md", entry(1, SPEND));
    expect(await problems()).toEqual([]);
  });

  it("knows each game's nouns, even for a caster who has no such count now", async () => {
    const lines = [
      "1 level 9 slot",
      "1 pact slot",
      "2 Spell Points",
      '3 "Golem" Hit Points',
      '1 "Golem" service',
    ];
    const { problems } = await vault({ "A.md": entry(1, ...lines.map((line) => `Mira spends ${line}`)) });
    expect(await problems()).toEqual([]);
  });

  it("lets prose and tasks be", async () => {
    const text = entry(1, SPEND, `[ ] ${SPEND}`).replace("\n>\n", `\n>\n> ${SPEND}\n`);
    const { slots, problems } = await vault({ "A.md": text });
    expect([await slots(), await problems()]).toEqual([1, []]);
  });

  it("loses no state with the comment", async () => {
    const { cast, type, state } = await vault();
    await cast();
    const before = await state();
    type(/^> %%.*\n/m, "");
    expect(await state()).toEqual(before);
  });

  it("reports an overdraft, and does not clamp it", async () => {
    const { slots, problems } = await vault({ "A.md": entry(1, "Mira spends 3 level 3 slots") });
    expect(await slots()).toBe(-1);
    expect(await problems()).toEqual([expect.stringContaining("Mira is overdrawn by 1 level 3 slot")]);
  });

  it("counts a permanent gain once, after the GM writes it on the sheet", async () => {
    const mage = (pow) => sheet({ "magic-game": "high-magic", pow, int: 17, con: 10, "magic-skill": 60 });
    const { notes, state } = await vault({
      "Oren.md": mage(16),
      "A.md": entry(1, "Oren gains 1 POW (sheet: 16)"),
    });
    expect((await state()).casters.Oren.resources.pow).toBe(17);
    notes.set("Oren.md", mage(17));
    expect((await state()).casters.Oren.resources.pow).toBe(17);
  });
});

it.each([
  ["game: dungeon\nspell: Spark\nskill: 3", 1, "Spark: clean"],
  ["game: high-magic\nspell: Farsight\nskill: 60", 30, "Farsight at level 1: success"],
])("an entry with no caster is titled by its spell: %j", async (request, die, title) => {
  const { cast } = await vault();
  expect((await cast(request, [die])).markdown).toMatch(new RegExp(`^> \\[.*\\]-? ${title}\n`));
});

describe("which entries count", () => {
  it("counts a copy once, however it is nested", async () => {
    const original = entry(1, SPEND);
    const { slots, problems } = await vault({
      "A.md": original + original,
      "B.md": original.replace(/^>/gm, "> >"),
    });
    expect([await slots(), await problems()]).toEqual([1, []]);
  });

  it("flags copies that differ, and picks the same one whichever note holds it", async () => {
    const [one, two] = [entry(1, SPEND), entry(1, "[[Mira]] spends 2 level 3 slots")];
    const [a, b] = [await vault({ "A.md": one, "B.md": two }), await vault({ "A.md": two, "B.md": one })];
    expect(await a.slots()).toBe(await b.slots());
    const counting = (await a.slots()) === 1 ? "A" : "B";
    expect(await a.problems()).toHaveLength(2);
    expect(await a.problems()).toContainEqual(
      expect.stringMatching(`^${counting}.md, line 1: .* This copy counts`),
    );
  });

  it.each([
    ["```\n", "```"],
    ["%%\n", "%%"],
    ["Aside %%\n\n", "\n%%"],
    ["<!--\n\n", "\n-->"],
  ])("leaves out an entry after %j", async (open, close) => {
    const { slots, problems } = await vault({
      "A.md": `${open}${entry(1, SPEND)}${close}\n\n${entry(2, SPEND)}`,
    });
    expect([await slots(), await problems()]).toEqual([1, []]);
  });

  it("lists an entry with no stamp, and counts it once stamped", async () => {
    const { slots, problems, campaigns } = await vault({
      "A.md": `> [!magic-cast] Mine\n> - ${SPEND}\n> #magic-cast\n`,
    });
    expect([await slots(), await problems()]).toEqual([
      2,
      ["A.md, line 1: 'Mine' has no stamp, so it is not counted."],
    ]);
    await campaigns.edit("A.md", (text) => repair(text, 0, "a-b"));
    expect([await slots(), await problems()]).toEqual([1, []]);
  });

  it.each(["v2-1-test", "v2", "v10-?"])("leaves an entry marked %s alone, and reports it", async (mark) => {
    const { slots, problems, campaign } = await vault({ "A.md": entry(1, SPEND).replace("v1-1-test", mark) });
    expect([await slots(), await problems()]).toEqual([2, [expect.stringContaining("newer format")]]);
    await expect(campaign.undo()).rejects.toThrow("no entry to undo");
  });

  it.each(["", "A remark"])("names the line %j that cuts an entry in two", async (line) => {
    const text = entry(1, SPEND, SPEND).replace(`${SPEND}\n`, `${SPEND}\n${line}\n`);
    const { slots, problems, notes } = await vault({ "A.md": text });
    expect([await slots(), await problems()]).toEqual([
      1,
      [expect.stringMatching(/^A\.md, line 3: This line cuts 'Entry 1' in two/)],
    ]);
    notes.set("A.md", text.replace(`\n${line}\n`, `\n> ${line}\n`));
    expect([await slots(), await problems()]).toEqual([0, []]);
  });

  it("does not take the next entry's tag for its own", async () => {
    const text = `${entry(1, SPEND).replace("> #magic-cast\n", "")}\n${entry(2, SPEND)}`;
    const { problems } = await vault({ "A.md": text });
    expect(await problems()).toEqual([expect.stringContaining("'Entry 1' has lost its #magic-cast tag")]);
  });

  it("reports a lost tag, which a repair puts back", async () => {
    const { cast, type, slots, problems, reopen, campaigns } = await vault();
    await cast();
    type("> #magic-cast\n", "");
    expect([await slots(), await problems()]).toEqual([
      1,
      [expect.stringMatching(/line 3: .* lost its #magic-cast tag/)],
    ]);
    expect(await (await reopen()).slots()).toBe(2);
    await campaigns.edit(SESSION, (text) => repair(text, 2, "unused-id"));
    expect([await (await reopen()).slots(), await problems()]).toEqual([1, []]);
  });
});

describe("order", () => {
  it("goes by stamp and then id, never by path or place", async () => {
    const { slots } = await vault({
      "A.md": `${entry(100, SPEND)}\n${entry(99, "Mira has 5 of 2 level 3 slots").replace("-test", "-b")}`,
      "Z.md": entry(99, "Mira has 9 of 2 level 3 slots").replace("-test", "-a"),
    });
    expect(await slots()).toBe(4);
  });

  it("stamps after the latest entry on a device whose clock is slow", async () => {
    const { cast, slots } = await vault(
      { "A.md": entry(5000, "Mira regains all slots") },
      { device: { now: () => 7 } },
    );
    expect([stampOf((await cast()).id), stampOf((await cast()).id), await slots()]).toEqual([5001, 5002, 0]);
  });

  it("gives the same dice for the same seed, and never the same id", async () => {
    const roll = async (seed) => {
      const { campaign } = await vault({}, { device: { now: () => 7 } });
      const { id, markdown } = await campaign.roll("surge", { note: SESSION, seed });
      return { id, words: markdown.replace(id, "") };
    };
    const [a, b, c] = [await roll("owl"), await roll("owl"), await roll("owl")];
    expect([b.words, c.words]).toEqual([a.words, a.words]);
    expect(new Set([a.id, b.id, c.id]).size).toBeGreaterThan(1);
  });

  it("gives three slots to five casts that race for them", async () => {
    const { cast, slots, text, store } = await vault();
    const edit = store.edit.bind(store);
    store.edit = (...write) => new Promise(setImmediate).then(() => edit(...write));
    const results = await Promise.allSettled(
      Array.from({ length: 5 }, () => cast("caster: Mira\nspell: Blur\nslot: 2")),
    );
    expect(results.map(({ status }) => status === "fulfilled")).toEqual([true, true, true, false, false]);
    expect([await slots(2), text().match(/\[!magic-cast/g).length]).toEqual([0, 3]);
  });
});

describe("as notes come and go", () => {
  it("reads only the tagged notes at opening", async () => {
    const { store } = await vault({
      "A.md": entry(1, SPEND),
      "Lore.md": "#lore",
      "Near.md": "#magic-castle",
    });
    expect(store.reads).toEqual(["A.md"]);
  });

  it("follows a renamed note, even for a cast that was aimed at its old name", async () => {
    const { cast, notes, slots, text, campaign } = await vault();
    await cast();
    notes.rename(SESSION, "Old/One.md");
    await cast();
    expect([await slots(), notes.has(SESSION)]).toEqual([0, false]);
    await campaign.undo();
    await campaign.undo();
    expect(text("Old/One.md")).toBe("# Session\n");
  });

  it("follows a renamed caster", async () => {
    const { cast, notes, type, state, campaign, slots } = await vault();
    const { id } = await cast();
    notes.rename("Mira.md", "Party/Mirabel.md");
    type(/\[\[Mira\]\]/g, "[[Mirabel]]");
    expect([Object.keys((await state()).casters), await slots(3, "Mirabel")]).toEqual([["Mirabel"], 1]);
    expect((await campaign.amend(id, { request: "bonus: 1" })).markdown).toContain("[[Mirabel]] spends");
  });

  it("says so when a deleted note held entries", async () => {
    const { cast, notes, slots, campaigns } = await vault();
    await cast();
    await slots();
    const heard = [];
    campaigns.subscribe((lost) => heard.push(lost));
    notes.delete(SESSION);
    expect([await slots(), heard]).toEqual([2, [{ path: SESSION, entries: 1 }]]);
    await expect(cast()).rejects.toThrow("has been deleted");
  });

  it("does not take a failed read for a deletion", async () => {
    const { notes, store, slots, problems } = await vault({ "A.md": entry(1, SPEND) });
    const read = store.read.bind(store);
    store.read = (path) => (path === "A.md" ? Promise.reject(new Error("busy")) : read(path));
    notes.set("A.md", `${entry(1, SPEND)}\n${entry(2, SPEND)}`);
    expect([await slots(), await problems()]).toEqual([1, ["A.md: This note could not be read (busy)."]]);
    store.read = read;
    expect([await slots(), await problems()]).toEqual([0, []]);
  });

  it("refuses a caster whose sheet cannot be read, until it can", async () => {
    const { store, cast, slots } = await vault();
    const read = store.read.bind(store);
    store.read = () => Promise.reject(new Error("busy"));
    await expect(cast()).rejects.toThrow("The note for Mira cannot be used: busy");
    store.read = read;
    await cast();
    expect(await slots()).toBe(1);
  });

  it("counts nothing from a failed write, and carries on", async () => {
    const { store, cast, slots } = await vault();
    const edit = store.edit.bind(store);
    store.edit = () => Promise.reject(new Error("disk full"));
    await expect(cast()).rejects.toThrow("disk full");
    store.edit = edit;
    await cast();
    expect(await slots()).toBe(1);
  });
});

describe("campaigns", () => {
  const CAMPAIGN = { "magic-campaign": true, "magic-game": "5e" };

  it("do not see each other", async () => {
    const { campaign } = await vault({
      "North/Campaign.md": sheet(CAMPAIGN),
      "North/Mira.md": MIRA,
      "North/Log.md": entry(1, "Time passes: 1 hour"),
      "South/Campaign.md": sheet(CAMPAIGN),
      "South/Mira.md": sheet({ class: "Wizard", level: 9, int: 16 }),
      "South/Log.md": "",
    });
    const after = async (note) => {
      await campaign.cast(FIREBALL, { note, dice: CLEAN });
      const { seconds, casters } = await campaign.state();
      return [seconds, casters.Mira.resources["slot 3"]];
    };
    expect(await after("North/Log.md")).toEqual([3600, 1]);
    expect(await after("South/Log.md")).toEqual([0, 2]);
    expect(await after(SESSION)).toEqual([0, 1]);
  });

  it.each([
    [[], []],
    [["Bob"], ["Bob"]],
  ])("with the party %j list %j", async (party, names) => {
    const { state } = await vault({
      "Campaign.md": sheet({ ...CAMPAIGN, "magic-party": party }),
      "A.md": entry(1, ...party.map((name) => `${name.toLowerCase()} gains 1 "Pearl" component`)),
    });
    expect(Object.keys((await state()).casters)).toEqual(names);
  });

  it("cast nothing while their note is broken", async () => {
    const { cast, notes } = await vault({ "Campaign.md": sheet(CAMPAIGN) });
    notes.set("Campaign.md", "---\nmagic-campaign: true\nmagic-rules: [weird\n---\n");
    await expect(cast()).rejects.toThrow(/campaign's note cannot be used.*not valid YAML/);
  });

  it("keep an API that was opened on one from writing to another", async () => {
    const { campaigns, text } = await vault({ "North/Campaign.md": sheet(CAMPAIGN) });
    const north = campaignApi(campaigns, "North/Campaign.md");
    await expect(north.advance("1 hour", { note: SESSION })).rejects.toThrow("not in the same campaign");
    expect(text()).toBe("# Session\n");
  });

  it("let a count be corrected, and a later level still adds its slot", async () => {
    const { cast, slots, notes } = await vault();
    await cast("action: correct\ncaster: Mira\nresource: slot 3\nto: 0");
    expect(await slots()).toBe(0);
    notes.set("Mira.md", MIRA.replace("level: 5", "level: 6"));
    expect(await slots()).toBe(1);
  });

  it("need somewhere to write", async () => {
    await expect((await vault()).campaign.cast(FIREBALL)).rejects.toThrow("There is no session note");
  });
});
