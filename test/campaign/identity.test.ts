import { describe, expect, it } from "vitest";
import { problemsIn } from "../../src/campaign/reports/problems";
import { giveEntries } from "../../src/campaign/write/remedies";
import { block } from "../support/notes";
import { openCampaign } from "../support/open-campaign";
import { CLEAN, FIREBALL, MIRA, SESSION, sheet, vault } from "./vault";

const note = SESSION;

const reopened = (notes) => openCampaign(Object.fromEntries(notes));

/** As Obsidian does it: links follow, but not those in fences. */
function renameWithLinks(notes, from, to) {
  notes.rename(`${from}.md`, `${to}.md`);
  notes.set(note, notes.get(note).replaceAll(`[[${from}]]`, `[[${to}]]`));
}

/** Takes the first problem's remedy. */
async function give({ campaigns }, to?) {
  const [{ path, owners }] = problemsIn(await (await campaigns.of()).snapshot());
  if (to) expect(owners.notes).toContain(to);
  await giveEntries(campaigns, path, owners.subject, to);
}

it("does not offer a deleted monster's entries to the party", async () => {
  const trait =
    "Spellcasting. Its spellcasting ability is Wisdom (spell save DC 13).\n\n1st level (2 slots): bane";
  const { campaign, notes } = await vault({ "Hag.md": `Challenge: 2\n\n${trait}` });
  await campaign.cast("caster: [[Hag]]\nspell: Bane", { note, dice: CLEAN });
  notes.delete("Hag.md");
  const problems = problemsIn(await (await (await reopened(notes)).campaigns.of()).snapshot());
  expect(problems).toMatchObject([{ owners: { notes: [], mayUnlink: true } }]);
});

describe("a namesake", () => {
  it.each([
    ["Party/Mira.md", "NPCs/Mira.md"],
    ["Party/Mira.md", "Mira.md"],
    ["Mira.md", "A/Mira.md"],
    ["Old/Party/Mira.md", "Party/Mira.md"],
  ])("of %s at %s puts her entries in doubt, until the GM says whose they are", async (hers, other) => {
    const opened = await openCampaign({ [hers]: MIRA, [note]: "I like [[Mira]].\n" });
    const { campaign, notes } = opened;
    await campaign.cast(FIREBALL, { note, dice: CLEAN });
    notes.set(other, MIRA);
    expect((await campaign.state()).problems).toEqual([expect.stringMatching(/line 3: .*namesakes/)]);
    await give(opened, hers);
    const { problems, casters } = await (await reopened(notes)).campaign.state();
    expect(problems).toEqual([]);
    expect((casters[hers.slice(0, -3)] ?? casters.Mira).resources["slot 3"]).toBe(1);
    expect(
      Object.values(casters)
        .map(({ resources }) => resources["slot 3"])
        .sort(),
    ).toEqual([1, 2]);
    expect(notes.get(note)).toContain("I like [[Mira]].");
  });

  it.each([MIRA, "A villager."])(
    "of a sheet with no properties is a doubt too, after a restart",
    async (other) => {
      const { campaign, notes } = await openCampaign({
        "Mira.md": "**Class:** Wizard\n**Level:** 5\n**INT:** 16\n",
        [note]: "",
      });
      await campaign.cast(FIREBALL, { note, dice: CLEAN });
      notes.set("A/Mira.md", other);
      const opened = await reopened(notes);
      expect((await opened.campaign.state()).problems).toEqual([expect.stringContaining("namesakes")]);
      await give(opened, "Mira.md");
      const { casters, problems } = await opened.campaign.state();
      expect([(casters["/Mira"] ?? casters.Mira).resources["slot 3"], problems]).toEqual([1, []]);
    },
  );

  it("who is no caster raises no doubt", async () => {
    const { cast, notes, problems, slots } = await vault();
    await cast();
    notes.set("Lore/Mira.md", "A star.");
    expect([await slots(), await problems()]).toEqual([1, []]);
  });
});

describe("a sync tool's copy", () => {
  const SUFFIXES = [
    " (conflicted copy)",
    " (Tablet's conflicted copy 2026-03-01)",
    " 2",
    " (1)",
    ".sync-conflict-20260301-101500-ABCDEFG",
    "-DESKTOP-4F7K2",
    " - Copy",
    "-Anns-MacBook-Pro",
  ];

  it.each(SUFFIXES)("named '%s' is reported, and the original holds", async (suffix) => {
    const { campaign } = await openCampaign({
      "Camp/Camp.md": sheet({ "magic-campaign": true, "magic-rules": ["dangerous"] }),
      [`Camp/Camp${suffix}.md`]: sheet({ "magic-campaign": true, "magic-rules": ["weird"] }),
      "Camp/Mira.md": MIRA,
      [`Camp/Mira${suffix}.md`]: MIRA,
    });
    const { casters, problems } = await campaign.state();
    expect(Object.keys(casters)).toEqual(["Mira"]);
    expect((await campaign.odds(FIREBALL)).phenomenon).toBeUndefined();
    expect(problems).toEqual([
      expect.stringContaining(`Camp${suffix}.md`),
      expect.stringContaining(`Mira${suffix}.md`),
    ]);
  });

  it.each(["Fen-Attic", "Copy of Fen"])(
    "of a campaign's note, called '%s', leaves it the only one",
    async (name) => {
      const { campaign } = await openCampaign({
        "Fen/Fen.md": sheet({ "magic-campaign": true, "magic-rules": "none" }),
        [`Fen/${name}.md`]: sheet({ "magic-campaign": true }),
        "Fen/Mira.md": MIRA,
      });
      expect((await campaign.odds(FIREBALL)).outcome.clean).toBe("1");
      expect((await campaign.state()).problems).toEqual([
        expect.stringContaining(`${name} looks like a copy`),
      ]);
    },
  );

  it("of a sheet for a system in a note is no second caster, and a numbered session is no copy", async () => {
    const { campaign } = await openCampaign({
      "Camp.md": sheet({ "magic-campaign": true, "magic-game": "[[Hedge]]" }),
      "Hedge.md": "```magic-system\nsheet: rank\ntrack: mana = rank\nspend: 1 mana\n```\n",
      "Gil.md": sheet({ rank: 3 }),
      "Gil (conflicted copy).md": sheet({ rank: 4 }),
      "Session.md": sheet({ hours: 3 }),
      "Session 2.md": sheet({ hours: 4 }),
    });
    const { casters, problems } = await campaign.state();
    expect(Object.keys(casters)).toEqual(["Gil"]);
    expect(problems).toEqual([expect.stringContaining("Gil (conflicted copy) looks like a copy")]);
  });

  it("is a caster in their own right once a numbered one has cast", async () => {
    const { cast, slots, problems } = await vault({ "Mira 2.md": MIRA });
    await cast("caster: Mira 2\nspell: Fireball");
    expect([await slots(3, "Mira"), await slots(3, "Mira 2"), await problems()]).toEqual([2, 1, []]);
  });
});

describe("a rename", () => {
  async function stockedBeforeHerNote() {
    const opened = await openCampaign({ [note]: "" });
    await opened.campaign.stock("Mira", "Pearl", 3, { note });
    opened.notes.set("Mira.md", MIRA);
    await opened.campaign.cast(FIREBALL, { note, dice: CLEAN });
    return opened;
  }
  const WHOLE = {
    Mirabel: { resources: expect.objectContaining({ "slot 3": 1 }), components: { Pearl: 3 } },
  };

  it("after a checkpoint keeps what she had before she had a note", async () => {
    const { campaign, notes } = await stockedBeforeHerNote();
    await campaign.cast("action: checkpoint", { note });
    renameWithLinks(notes, "Mira", "Mirabel");
    const { casters, problems } = await (await reopened(notes)).campaign.state();
    expect([casters, problems]).toEqual([WHOLE, []]);
  });

  it("with no checkpoint reports what stayed under her old name, even after a restart", async () => {
    const { notes } = await stockedBeforeHerNote();
    renameWithLinks(notes, "Mira", "Mirabel");
    const opened = await reopened(notes);
    expect((await opened.campaign.state()).problems).toEqual([
      expect.stringContaining("Mira is now Mirabel"),
    ]);
    await give(opened, "Mirabel.md");
    expect(await opened.campaign.state()).toMatchObject({ casters: WHOLE, problems: [] });
  });

  it.each([
    ["Mirabel.md", 1],
    [undefined, 2],
  ])("that leaves links behind is reported, and mended for %s", async (to, left) => {
    const { cast, notes } = await vault();
    await cast();
    notes.rename("Mira.md", "Mirabel.md");
    const opened = await reopened(notes);
    expect((await opened.campaign.state()).problems).toEqual([
      expect.stringContaining("Mira, who has no note"),
    ]);
    await give(opened, to);
    const { casters, problems } = await opened.campaign.state();
    expect([casters.Mirabel.resources["slot 3"], problems]).toEqual([left, []]);
  });

  it.each(["magic-components", "magic-effects", "magic-cast"])(
    "is noticed in a %s block",
    async (language) => {
      const more = language === "magic-cast" ? ["spell: Fireball"] : [];
      const { campaign, notes } = await vault({ "Prep.md": block(language, "caster: Mira", ...more) });
      notes.rename("Mira.md", "Ysolde.md");
      expect(await campaign.check()).toEqual([{ path: "Prep.md", line: 2, message: "Mira is now Ysolde." }]);
    },
  );
});

it("takes a name that is nearly a caster's for a slip, and a stranger who casts for none", async () => {
  const prep = block("magic-effects", "caster: Mria") + block("magic-cast", "caster: Bandit", "spell: Light");
  const { campaign } = await vault({ "Prep.md": prep });
  expect(await campaign.check()).toEqual([
    { path: "Prep.md", line: 2, message: "No caster is called Mria. Did you mean Mira?" },
  ]);
});

it("reads a sheet and a session note whose names end in .MD", async () => {
  const { campaign, notes } = await openCampaign({ "Mira.MD": MIRA, "Night.Md": "" });
  await campaign.cast(FIREBALL, { note: "Night.Md", dice: CLEAN });
  expect((await (await reopened(notes)).campaign.state()).casters.Mira.resources["slot 3"]).toBe(1);
});
