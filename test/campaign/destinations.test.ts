import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/games/registry";
import { addCaster, notesBeforeSetUp, setUpCampaign } from "../../src/campaign/write/set-up";
import { openCampaign } from "../support/open-campaign";
import { entry, MIRA, sheet } from "./vault";

const CAMPAIGN = sheet({ "magic-campaign": true });
const OMENS = "# Omens\n\n| d2 | Omen |\n|-|-|\n| 1 | Rooks |\n| 2 | Hail |\n\n^omens\n";
const STAT_BLOCK = "**Challenge** 2\n\nSTR 10, DEX 14, CON 12, INT 9, WIS 13, CHA 16\n";
const NOTES = {
  "Fen/Fen.md": CAMPAIGN,
  "Fen/Mira.md": MIRA,
  "Fen/One.md": entry(1, "Time passes: 1 hour"),
  "Fen/Two.md": "",
  "Fen/Recap.md": sheet({ "magic-reference": true }),
  "Fen/Handout.md": "```magic-effects\ncaster: Mira\nplayers: yes\n```\n",
  "Fen/Rules.md": "```magic-system\nsay: Hello.\n```\n",
  "Fen/Omens.md": `${sheet({ tags: "table", source: "home", page: 3 })}Roll at dusk.\n${OMENS}`,
  "Fen/Foes/Hag.md": `# Hag\n## Monster Traits\n${STAT_BLOCK}`,
  "Fen/Foes/Odo.md": `A liar.\n\n## Odo the Grey\n${STAT_BLOCK}`,
  "Fen/Foes/srd_hag.md": `# Sea Hag\n${STAT_BLOCK}`,
  "Fen/Foes/Draft.md": "```statblock\nname: Imp\ncr: 1\nstats: [6, 17, 13, 11, 12, 14]\n```\n",
  "Fen/Session 3 map.md": `${sheet({ "excalidraw-plugin": "parsed" })}# Excalidraw Data\n`,
  "Fen/Quests.md": `${sheet({ "kanban-plugin": "board" })}## Open\n- [ ] Find the mill\n`,
  "Fen/Ida.md": "**Class:** Cleric 3\n**WIS** 16\n",
  "Moor/Moor.md": CAMPAIGN,
  "Moor/Oren.md": MIRA,
  "Fen/Rules/Ash.md": "2nd-level illusion\n\nCasting Time: 1 action\nComponents: V\nDuration: 1 hour\n",
  "Spells/Hush.md": sheet({ level: 1, school: "illusion" }),
  "Shopping.md": "",
};

/** `recent` has the latest first, and the cursor is in that note. */
async function looking(recent, pinned?, notes = NOTES) {
  const device = { sessionNote: () => pinned, recentNotes: () => recent };
  const { campaigns } = await openCampaign(notes, { device });
  for (const path of recent) campaigns.inspect(path);
  await campaigns.refresh();
  const at = (path) => campaigns.destinations.atCursor({ path, spot: { after: "line", line: 0, text: "" } });
  return { destinations: campaigns.destinations, at, to: at(recent[0]) };
}

describe("a command's entry", () => {
  it.each([
    "Fen/Mira.md",
    "Fen/Fen.md",
    "Fen/Recap.md",
    "Fen/Handout.md",
    "Fen/Rules.md",
    "Fen/Omens.md",
    "Fen/Foes/Hag.md",
    "Fen/Foes/Odo.md",
    "Fen/Foes/srd_hag.md",
    "Fen/Foes/Draft.md",
    "Fen/Session 3 map.md",
    "Fen/Quests.md",
    "Fen/Ida.md",
    "Fen/Rules/Ash.md",
    "Spells/Hush.md",
    "Shopping.md",
  ])("goes to the session note when the cursor is in %s", async (path) => {
    const end = { path: "Fen/Two.md", spot: { after: "end" } };
    expect((await looking([path, "Fen/Two.md"])).to).toEqual(end);
    expect((await looking([path], "Fen/Two.md")).to).toEqual(end);
  });

  it.each([
    ["Fen/Villains/Vex.md", "Fen/Two.md"],
    ["Fen/Enemies/Vex.md", "Fen/Two.md"],
    ["Fen/NPC's/Vex.md", "Fen/Two.md"],
    ["Fen/Bestiary/Session 3 boss.md", "Fen/Two.md"],
    ["Fen/Heroes-and-Villains/Session 4.md", "Fen/Heroes-and-Villains/Session 4.md"],
    ["Villains/Episode 3.md", "Villains/Episode 3.md"],
  ])("goes by the folder of %s, which quotes another's stat block", async (path, destination) => {
    const text = `She leads the cult.\n\n## Mage\n${STAT_BLOCK}`;
    const { to } = await looking([path, "Fen/Two.md"], undefined, {
      ...NOTES,
      "Villains/Villains.md": CAMPAIGN,
      [path]: text,
    });
    expect(to.path).toBe(destination);
  });

  it.each(["Ida (level 3)", "Ida, 3rd level", "Ida 5e", "202404071615 Character sheet"])(
    "passes over the sheet %s, whose figure numbers no session",
    async (name) => {
      const path = `Fen/${name}.md`;
      const { to } = await looking([path, "Fen/Two.md"], undefined, {
        ...NOTES,
        [path]: NOTES["Fen/Ida.md"],
      });
      expect(to.path).toBe("Fen/Two.md");
    },
  );

  it.each([
    ["plainly", "---\n", "\n"],
    ["with a byte order mark", "\uFEFF---\n", "\r\n"],
    ["with a space after a rule", "--- \n", "\n"],
  ])("passes over a note of tables whose properties are saved %s", async (_, rule, lineBreak) => {
    const text = `${rule}source: Moor\npage: 3\nkind: omens\n---\n${OMENS}`.replaceAll("\n", lineBreak);
    const { to } = await looking(["Fen/Mill.md", "Fen/Two.md"], undefined, { ...NOTES, "Fen/Mill.md": text });
    expect(to.path).toBe("Fen/Two.md");
  });

  it.each([
    "| Fen | Hills | Omen |\n|-|-|-|\n| 1-3 | 1 | Mist |\n| 4 | 2-4 | Crows |\n",
    "| Omen | Chance |\n|-|-|\n| Mist | 75% |\n| Crows | 25% |\n",
  ])("passes over a note of tables that states no die: %j", async (text) => {
    const { to } = await looking(["Fen/Mill.md", "Fen/Two.md"], undefined, { ...NOTES, "Fen/Mill.md": text });
    expect(to.path).toBe("Fen/Two.md");
  });

  it.each([
    ["Fen/Session 3.md", OMENS],
    ["Fen/2031-04-05.md", OMENS],
    ["Fen/Mill.md", `The mill burns.\nThe miller hides.\nHis wife knows why.\n${OMENS}`],
    ["Fen/Mill.md", OMENS + entry(2, "Time passes: 1 hour")],
    ["Fen/Mill.md", OMENS.replace("d2", "Round")],
    ["Fen/Mill.md", `# Mill\nThe wheel turns.\n\n## Fen Hag\n${STAT_BLOCK}`],
    ["Fen/Mill.md", "| Loot | Weight |\n|-|-|\n| Rope | 10 |\n"],
    ["Fen/Mill.md", "| Rooms | Who |\n|-|-|\n| 1-3 | Goblins |\n"],
    ["Fen/Mill.md", `## Encounter\nThe wheel turns.\n\n${STAT_BLOCK}\n## Log\n`],
    ["Fen/Episode 12.md", STAT_BLOCK],
    ["Fen/Sessions/Mill.md", STAT_BLOCK],
    ["Fen/Mill.md", "The wheel turns.\n\n### The miller\nClass: Cleric 3\nWIS 16\n"],
    ["Fen/Mill.md", "Class: Cleric 3\nWIS 16\n\nClass: Bard 2\nCHA 16\n"],
    ["Fen/Mill.md", STAT_BLOCK + entry(2, "Time passes: 1 hour")],
  ])(
    "goes to the cursor in %s, where a table or a stat block is not all that the note is for",
    async (path, text) => {
      const { to } = await looking([path, "Fen/Two.md"], undefined, { ...NOTES, [path]: text });
      expect(to.path).toBe(path);
    },
  );

  it("goes to the cursor in another note of the pinned campaign, and never to another campaign", async () => {
    expect((await looking(["Fen/One.md"], "Fen/Two.md")).to).toMatchObject({
      path: "Fen/One.md",
      spot: { after: "line" },
    });
    const { to } = await looking(["Moor/Day.md"], "Fen/Two.md", { ...NOTES, "Moor/Day.md": "" });
    expect(to.path).toBe("Fen/Two.md");
  });

  it("does not go to a note that one of our links led to", async () => {
    expect((await looking(["Fen/Two.md"])).at("Fen/One.md").path).toBe("Fen/Two.md");
  });

  it("goes to a note outside every campaign when the vault is played as one too", async () => {
    const { to } = await looking(["Shopping.md", "Fen/Two.md"], undefined, { ...NOTES, "Osk.md": MIRA });
    expect(to.path).toBe("Shopping.md");
  });

  it("does not take a party's sheet that is filed outside for a second campaign", async () => {
    const party = sheet({ "magic-campaign": true, "magic-party": ["[[Osk]]"] });
    const notes = { ...NOTES, "Fen/Fen.md": party, "Players/Osk.md": MIRA };
    expect((await looking(["Shopping.md", "Fen/Two.md"], undefined, notes)).to.path).toBe("Fen/Two.md");
  });

  it("follows the GM to another campaign's sheet, and to the note that was last played in", async () => {
    expect((await looking(["Spells/Hush.md", "Moor/Oren.md", "Fen/Two.md"])).to).toEqual({
      path: "Moor/Session 1.md",
      spot: { after: "end" },
      newNote: {},
    });
    expect((await looking(["Fen/Mira.md"])).to.path).toBe("Fen/One.md");
  });
});

describe("a note that has a table or a caster among other things", () => {
  const HOUR = 3_600_000;
  const playedAgo = (hours) => entry(Date.now() - hours * HOUR, "Time passes: 1 hour");
  const TABLE = `Roll when a hero falls.\nAdd their Con.\nA potion cures nothing here.\n${OMENS}`;
  const FOE = `# Mill\nThe wheel turns.\n\n## Fen Hag\n${STAT_BLOCK}`;
  const sessionNote = async (recent, notes, consulted?) =>
    (await looking(recent, undefined, { ...NOTES, ...notes })).destinations.sessionEnd(consulted).path;

  it.each([
    ["Fen/Mill.md", TABLE],
    ["Fen/d2 omens.md", TABLE],
    ["Fen/Mill.md", FOE],
    ["Fen/Mill.md", "The wheel turns.\n\n### The miller\nClass: Cleric 3\nWIS 16\n"],
    ["Tables/Mill.md", TABLE],
  ])("is only looked up while a session is under way: %s, %j", async (path, text) => {
    const notes = { [path]: text, "Fen/Two.md": playedAgo(1), "Fen/Session 4.md": "", "Osk.md": MIRA };
    expect(await sessionNote([path, "Fen/Two.md"], notes)).toBe("Fen/Two.md");
    expect(await sessionNote([path, "Fen/Session 4.md"], notes)).toBe("Fen/Session 4.md");
  });

  it.each([
    ["last week's session", FOE, { "Fen/Two.md": playedAgo(168) }],
    ["a daily note", FOE, { "Fen/2031-04-05.md": "Dentist" }],
    ["a recap", FOE, { "Fen/Recap of Session 11.md": NOTES["Fen/Recap.md"] }],
    ["a template", FOE, { "Fen/Session.md": "" }],
    ["an unused session's note, and another since", FOE, { "Fen/Two.md": "", "Fen/Session 3.md": "" }],
    ["another campaign's session", FOE, { "Moor/Day.md": playedAgo(1) }],
    [
      "a session, if it has a cast block",
      `${FOE}\n\`\`\`magic-cast\nspell: Web\n\`\`\``,
      { "Fen/Two.md": playedAgo(1) },
    ],
    ["a session, if it has neither", "The wheel turns.", { "Fen/Two.md": playedAgo(1) }],
  ])("is played in after %s", async (_, text, before) => {
    const recent = ["Fen/Mill.md", ...Object.keys(before)];
    expect(await sessionNote(recent, { ...before, "Fen/Mill.md": text })).toBe("Fen/Mill.md");
  });

  const LORE = "The miller's family has ground the valley's corn for nine generations. ".repeat(4);
  const endedAgo = (hours) => entry(Date.now() - hours * HOUR, "Fight: over");
  const fightAgo = (hours) => entry(Date.now() - hours * HOUR, "Fight: round 1");
  it.each([
    ["in mid-fight", "Fen/Mill.md", LORE, fightAgo(1), "Fen/Two.md"],
    ["between fights", "Fen/Mill.md", LORE, playedAgo(1), "Fen/Mill.md"],
    ["after a fight that nobody ended", "Fen/Mill.md", LORE, fightAgo(168), "Fen/Mill.md"],
    ["once the fight is over", "Fen/Mill.md", LORE, `${fightAgo(2)}\n${endedAgo(1)}`, "Fen/Mill.md"],
    ["in a fight that has ended since", "Fen/Mill.md", LORE, `${fightAgo(1)}\n${endedAgo(-1)}`, "Fen/Two.md"],
    [
      "in a fight, though another has come and gone",
      "Fen/Mill.md",
      LORE,
      [fightAgo(1), endedAgo(-1), fightAgo(-2), endedAgo(-3)].join("\n"),
      "Fen/Two.md",
    ],
    [
      "in a fight that was forgotten, though play goes on",
      "Fen/Mill.md",
      LORE,
      `${fightAgo(168)}\n${entry(Date.now() - HOUR)}`,
      "Fen/Mill.md",
    ],
    [
      "a plan that is laid out like a spell",
      "Fen/Mill.md",
      "Level: 3\nDuration: 4 hours\nMaterials: map",
      playedAgo(1),
      "Fen/Mill.md",
    ],
    ["in mid-fight, if it is blank", "Fen/Mill.md", "# Mill", fightAgo(1), "Fen/Mill.md"],
    ["in mid-fight, though it is numbered", "Fen/Longsword +1.md", "Sharp.", fightAgo(1), "Fen/Two.md"],
    ["in mid-fight, though its name holds 'session'", "Fen/Possession.md", LORE, fightAgo(1), "Fen/Two.md"],
    ["in mid-fight, if it is a session's", "Fen/Session 9.md", LORE, fightAgo(1), "Fen/Session 9.md"],
  ])(
    "is like any other page, which is looked up only in mid-fight: %s",
    async (_, path, text, log, expected) => {
      expect(await sessionNote([path, "Fen/Two.md"], { [path]: text, "Fen/Two.md": log })).toBe(expected);
    },
  );

  it.each([
    ["Moor/Oren.md", fightAgo(1), "Fen/Two.md"],
    ["Moor/Mill.md", fightAgo(1), "Fen/Two.md"],
    ["Moor/Moor.md", fightAgo(1), "Moor/Session 9.md"],
    ["Moor/Session 9.md", fightAgo(1), "Moor/Session 9.md"],
    ["Moor/Mill.md", playedAgo(1), "Moor/Mill.md"],
  ])(
    "in another campaign does not leave a fight, unless it is opened to play: %s",
    async (path, log, expected) => {
      const notes = { "Moor/Mill.md": LORE, "Moor/Session 9.md": entry(2), "Fen/Two.md": log };
      expect(await sessionNote([path, "Fen/Two.md"], notes)).toBe(expected);
    },
  );

  it("is played in once its own campaign's note has been opened from a fight", async () => {
    const notes = { "Moor/Mill.md": LORE, "Moor/Old.md": entry(2), "Fen/Two.md": fightAgo(1) };
    const recent = ["Moor/Mill.md", "Moor/Moor.md", "Fen/Two.md"];
    expect(await sessionNote(recent, notes)).toBe("Moor/Mill.md");
  });

  it("goes by a fight that another note of the campaign began or ended", async () => {
    const recent = ["Fen/Mill.md", "Fen/Two.md"];
    const notes = { "Fen/Mill.md": LORE, "Fen/One.md": fightAgo(3), "Fen/Two.md": entry(Date.now() - HOUR) };
    expect(await sessionNote(recent, notes)).toBe("Fen/Two.md");
    expect(await sessionNote(recent, { ...notes, "Fen/Barn.md": endedAgo(2) })).toBe("Fen/Mill.md");
  });

  it("is still looked up once the session's note has dropped from those opened lately", async () => {
    const notes = { "Fen/Two.md": playedAgo(1), "Fen/Mill.md": FOE };
    for (const earlier of ["Fen/Mill.md", "Shopping.md"])
      expect(await sessionNote(["Spells/Hush.md", earlier], notes)).toBe("Fen/Two.md");
  });

  it("gives way to the note in play, and not to one that was opened in between", async () => {
    const notes = { "Fen/Two.md": playedAgo(1), "Fen/Mill.md": FOE, "Fen/Lore.md": "Old tales." };
    expect(await sessionNote(["Fen/Mill.md", "Fen/Lore.md", "Fen/Two.md"], notes)).toBe("Fen/Two.md");
  });

  it("is played in outside every campaign, where the vault has entries of its own", async () => {
    const notes = { "Fen/Two.md": playedAgo(1), "Day.md": playedAgo(168), "Mill.md": FOE };
    expect(await sessionNote(["Mill.md"], notes)).toBe("Mill.md");
  });

  it("never takes a roll that is made from its own reading", async () => {
    expect(await sessionNote(["Fen/Mill.md"], { "Fen/Mill.md": TABLE }, "Fen/Mill.md")).toBe("Fen/One.md");
  });
});

it("does not name the next session after one in another folder", async () => {
  const { destinations } = await looking(["Log/Session 1.md"], undefined, { "Log/Session 1.md": entry(1) });
  expect(destinations.nextSession("")).toBe("Session 2.md");
});

it("gives each checkpoint a new note that is only for reading", async () => {
  const { destinations } = await looking(["Fen/Two.md"], undefined, { ...NOTES, "Fen/Checkpoint 1.md": "" });
  expect(destinations.forCheckpoint("Fen/Fen.md")).toMatchObject({
    path: "Fen/Checkpoint 2.md",
    newNote: { "magic-reference": true },
  });
});

describe("setting up after play has begun", () => {
  const played = { "Mira.md": MIRA, "Session 1.md": entry(1, "[[Mira]] spends 1 level 3 slot") };

  it.each([
    ["Session 4.md", "Fen/Session 4.md"],
    ["Mira.md", "Fen/Session 1.md"],
  ])("after an entry in %s, goes on in %s", async (path, session) => {
    const notes = { "Mira.md": MIRA };
    notes[path] = `${notes[path] ?? ""}\n${entry(1, "[[Mira]] spends 1 level 3 slot")}`;
    const { campaigns } = await openCampaign(notes);
    expect(await setUpCampaign(campaigns, "Fen", GAMES[0], {}, Object.keys(notes))).toBe(session);
  });

  it("brings the casters and their entries along", async () => {
    const { campaigns, notes } = await openCampaign(played);
    await setUpCampaign(campaigns, "Fen", GAMES[0], {}, await notesBeforeSetUp(campaigns));
    const { campaign } = await openCampaign(Object.fromEntries(notes));
    expect([...notes.keys()].sort()).toEqual(["Fen/Fen.md", "Fen/Mira.md", "Fen/Session 1.md"]);
    expect((await campaign.state()).casters.Mira.resources["slot 3"]).toBe(1);
  });

  it("beside another campaign, offers the entries in play outside it, and no sheet", async () => {
    const { campaigns } = await openCampaign({ ...played, "Old/Old.md": "---\nmagic-campaign: true\n---\n" });
    const offered = async (path) => notesBeforeSetUp(campaigns, await campaigns.snapshot(path));
    expect([await offered("Session 1.md"), await offered("Old/Old.md")]).toEqual([["Session 1.md"], []]);
  });

  it("moves nothing if a name is taken", async () => {
    const { campaigns, notes } = await openCampaign(played);
    await expect(setUpCampaign(campaigns, "Mira", GAMES[0], {}, ["Mira.md"])).rejects.toThrow(
      "two of Mira/Mira.md",
    );
    expect(Object.fromEntries(notes)).toEqual(played);
  });
});

it("adds no caster whose name is another's", async () => {
  const { campaigns } = await openCampaign({ "Party/Mira.md": MIRA });
  const snapshot = await (await campaigns.of()).snapshot();
  await expect(addCaster(campaigns, snapshot, "Mira", {})).rejects.toThrow("Party/Mira.md exists already");
});

describe("a session note that is archived after a checkpoint", () => {
  async function archived() {
    const { campaign, notes } = await openCampaign({
      ...NOTES,
      "Fen/Session 1.md": "",
      "Fen/Checkpoint.md": "",
    });
    await campaign.advance("1 hour", { note: "Fen/Session 1.md" });
    await campaign.cast("action: checkpoint", { note: "Fen/Checkpoint.md" });
    notes.set("Fen/Checkpoint.md", sheet({ "magic-reference": true }) + notes.get("Fen/Checkpoint.md"));
    notes.rename("Fen/Session 1.md", "Old/Session 1.md");
    notes.rename("Fen/One.md", "Old/One.md");
    return Object.fromEntries(notes);
  }

  it.each([undefined, "Old/Session 1.md"])(
    "leaves the GM in the campaign, with the pin on %s",
    async (pin) => {
      const { to } = await looking(["Old/Session 1.md"], pin, await archived());
      expect(to).toMatchObject({ path: "Fen/Session 2.md", newNote: {} });
    },
  );

  it("does not turn the notes outside every campaign into session notes", async () => {
    const { to } = await looking(["Shopping.md", "Old/One.md", "Fen/Two.md"], undefined, await archived());
    expect(to.path).toBe("Fen/Two.md");
  });
});
