import { format } from "prettier";
import { describe, expect, it } from "vitest";
import { lastCast, withoutOutdatedAnswers } from "../../src/campaign/reports/recent-casts";
import { redoLabel } from "../../src/campaign/write/redo";
import { planUndo, undo, undoLabel } from "../../src/campaign/write/undo";
import { withoutMergeMarks } from "../../src/markdown/entries/merge-marks";
import { notesIn } from "../support/example-vault";
import { threeGames } from "./three-games";
import { CLEAN, FIREBALL, SESSION, sheet, vault } from "./vault";

/** 5 + 6 misses DC 13 by 2; Miscast 8 locks the spell; a minor phenomenon makes the eyes glow. */
const SEARING = [5, 8, 2, 1];
const GLOW = "action: add-effect\neffect: Glow\nlasts: 3 hours\ncaster: Mira";
const EXTEND = "action: extend-effect\neffect: Glow\nspan: 1 hour";
const warlock = (level, cha = 16) => sheet({ class: "Warlock", level, cha });

async function table(others = {}) {
  const opened = await vault({ ...threeGames(), ...others });
  const { campaigns } = opened;
  const current = async () => (await (await campaigns.of(SESSION)).snapshot()).campaign;
  return {
    ...opened,
    labels: async () => [undoLabel(await current()), redoLabel(await current())],
    plan: async (id) => planUndo(campaigns, await current(), id),
    take: async (undoing) => undo(campaigns, await current(), undoing),
  };
}

describe("an amendment and the GM's corrections", () => {
  it("keeps a corrected line that it does not alter, and replaces one that it does", async () => {
    const { cast, campaign, type, text, effects, slots } = await table();
    const { id } = await cast(FIREBALL, SEARING);
    type('"Glowing eyes" for 3 hours', '"Glowing eyes" for 3 days.');
    type("- [[Mira]] spends 1 level 3 slot", "* mira spends 2 level 3 slots");
    await campaign.amend(id, { request: "bonus: 2" });
    expect([await effects(), await slots()]).toEqual([["Glowing eyes"], 0]);
    expect(text()).toContain('"Glowing eyes" for 3 days');
    await campaign.amend(id, { request: "spell: Shield", answers: { weird: 10 } });
    expect([await effects(), await slots(3), await slots(1)]).toEqual([["Shield"], 2, 3]);
  });

  it("does not bring back a line that the GM deleted, and keeps one that they added", async () => {
    const { cast, campaign, type, slots } = await table();
    const { id } = await cast();
    type("- [[Mira]] spends 1 level 3 slot", '- [[Mira]] gains 1 "Ash" component');
    await campaign.amend(id, { request: "bonus: 1" });
    expect([await slots(), (await campaign.state()).casters.Mira.components]).toEqual([2, { Ash: 1 }]);
  });

  it("keeps secret an entry, or a line, that was made so by hand", async () => {
    const { cast, campaign, type, text } = await table();
    const { id } = await cast(GLOW);
    type(/> (- .*Glow.*)/, "> > [!magic-secret]\n> > $1");
    await campaign.amend(id, { request: "note: Dim" });
    expect(text()).toMatch(/magic-secret.*\n> > - .*Glow/);
    type(" plain]", " plain secret]");
    await campaign.amend(id, { request: "lasts: 1 hour" });
    expect(text()).toContain(" plain secret]");
  });

  it("keeps lines that have no words: a rule, a sign, and a table's or a callout's frame", async () => {
    const { cast, campaign, type } = await table();
    const { id } = await cast(GLOW);
    const theirs = "> ☠\n>\n> ---\n>\n> > [!tip]\n> > Duck.\n>\n> | Who |\n> | --- |\n> | Bram |\n";
    type("> %%{", `${theirs}>\n$&`);
    expect((await campaign.amend(id, { request: "lasts: 1 hour" })).markdown).toContain(theirs);
  });

  it("finds the GM's words in a paragraph that a formatter has joined", async () => {
    const { cast, campaign, notes, type, text } = await table();
    const { id } = await cast(FIREBALL, SEARING);
    type(/^> #magic-cast\n/m, "$&> The hay catches.\n");
    notes.set(SESSION, await format(text(), { parser: "markdown", proseWrap: "never" }));
    await campaign.amend(id, { request: "bonus: 2" });
    expect(text().match(/The hay catches\.|against DC/g)).toEqual(["against DC", "The hay catches."]);
  });
});

describe("the facts as they were", () => {
  const REBUKE = "caster: Vesna\nspell: Hellish Rebuke";

  it("a warlock who has gained two levels still cast at 3rd level, against DC 13", async () => {
    const { cast, campaign, notes } = await table();
    const { id } = await cast(REBUKE, [7, 10]);
    notes.set("Vesna.md", warlock(7));
    const { outcome, markdown } = await campaign.amend(id, { request: "target: the ogre" });
    expect([outcome, markdown]).toEqual(["clean", expect.stringMatching(/3rd level[^]*= 13 against DC 13/)]);
    const today = await campaign.amend(id, { today: true, dice: [9] });
    expect([today.outcome, today.markdown]).toEqual([
      "miscast",
      expect.stringContaining("= 13 against DC 14"),
    ]);
  });

  it("the campaign's rules and a property that was absent are as they were", async () => {
    const { cast, campaign, notes } = await table({ "Camp.md": sheet({ "magic-campaign": true }) });
    const { id } = await cast();
    notes.set("Camp.md", sheet({ "magic-campaign": true, "magic-rules": "rare" }));
    notes.set("Mira.md", sheet({ class: "Wizard", level: 5, int: 16, prepared: ["Shield"] }));
    expect((await campaign.amend(id, { answers: { test: 5 }, dice: [8] })).outcome).toBe("miscast");
  });

  it("a long list of spells is kept only where the result turned on it", async () => {
    const spells = [
      "Fireball",
      "Detect Thoughts",
      "Comprehend Languages",
      "Expeditious Retreat",
      "Magic Missile",
    ];
    const long = [...spells, "Protection from Evil and Good", "Fly", "Fear", "Unseen Servant"];
    const wizard = (prepared) => sheet({ class: "Wizard", level: 5, int: 16, prepared });
    const { cast, campaign, notes } = await table({ "Mira.md": wizard(long) });
    const clean = await cast();
    const swapped = await cast(FIREBALL, [5, 2, 1, 10]);
    expect([clean, swapped].map(({ markdown }) => markdown.includes("Unseen Servant"))).toEqual([
      false,
      true,
    ]);
    notes.set("Mira.md", wizard(long.slice(1)));
    for (const { id, markdown } of [clean, swapped]) {
      const story = (text) => withoutMergeMarks(text).split("\n")[1];
      const amended = await campaign.amend(id, { request: "note: Loud" });
      expect(amended.markdown).toContain(story(markdown));
    }
  });

  it("a die that one version did not need is there for the next", async () => {
    const { cast, campaign, effects } = await table();
    const { id } = await cast(FIREBALL, SEARING);
    await campaign.amend(id, { request: "bonus: 2" });
    await campaign.amend(id, { request: "bonus: 0", dice: [9] });
    expect(await effects()).toEqual(["Cannot cast Fireball", "Glowing eyes"]);
  });

  it("so is a die from an amendment that was undone", async () => {
    const { cast, campaign } = await table();
    const { id } = await cast();
    await campaign.amend(id, { answers: { test: 5 }, dice: [8] });
    await campaign.undo();
    expect((await campaign.amend(id, { answers: { test: 6 }, dice: [9] })).markdown).toContain("d10: 8");
  });

  it("a row of the GM's table that has been reworded is not swapped in without a word", async () => {
    const omens = (row) => `| d2 | Omen |\n|--|--|\n| 1 | ${row} |\n| 2 | Cats wail |\n`;
    const { roll, campaign, notes } = await table({ "Omens.md": omens("Frogs fall") });
    const { id } = await roll("[[Omens]]", [1]);
    await campaign.amend(id, { request: "note: Loud" });
    notes.set("Omens.md", omens("Dogs bark"));
    await expect(campaign.amend(id, { request: "note: Soft" })).rejects.toThrow("does not come out as");
  });

  it("the frozen form of a comment holds them, and its spare dice", async () => {
    const { campaign } = await table({ ...notesIn("test/fixtures/amended"), ...threeGames(4) });
    const { markdown } = await campaign.amend("loyw3v28-t0aaaa", { request: "bonus: 0" });
    expect(markdown).toMatch(/= 11 against DC 13[^]*d10: 8/);
  });

  describe("in an entry of release 1, which keeps none", () => {
    const [REBUKED, SEARED, GLOWING] = ["loyw3v28-t0aaaa", "loyw3v29-t0aaaa", "loyw3v2a-t0aaaa"];
    const release1 = () => table(notesIn("test/fixtures/release-1-amend"));

    it.each([
      [7, 16],
      [8, 18],
    ])("are worked out from its arithmetic, at level %i with CHA %i", async (level, cha) => {
      const { campaign, notes } = await release1();
      notes.set("Vesna.md", warlock(level, cha));
      const { markdown } = await campaign.amend(REBUKED, { request: "bonus: 1" });
      expect(markdown).toMatch(/3rd level\): clean[^]*= 14 against DC 13/);
    });

    it("or the GM is told that they cannot be", async () => {
      const { campaign, notes, text } = await release1();
      const before = text();
      notes.set("Vesna.md", warlock(5, 8));
      expect((await campaign.amend(REBUKED, {})).outcome).toBe("clean");
      await expect(campaign.amend(REBUKED, { request: "bonus: 1" })).rejects.toThrow("does not come out as");
      expect(text()).toBe(before);
    });

    it("its lines are still ours after a formatter and smart quotes", async () => {
      const { campaign, notes, text, state } = await release1();
      const curled = text()
        .replaceAll('"', "”")
        .replaceAll("'", "’")
        .replace("for 3 hours\n>\n> %%{”request”:{”action", "for 3 days\n>\n> %%{”request”:{”action");
      notes.set(SESSION, await format(curled, { parser: "markdown", proseWrap: "never" }));
      const before = await state();
      for (const id of [REBUKED, SEARED, GLOWING]) await campaign.amend(id, { request: "note: Loud" });
      expect(await state()).toEqual(before);
      expect(text().match(/against DC/g)).toHaveLength(2);
      for (let step = 0; step < 6; step++) await campaign.undo();
      expect(text().trim()).toBe("# Session");
    });
  });
});

describe("what builds on an entry", () => {
  it("is named before an amendment takes its cause away, goes with it, and comes back with Undo", async () => {
    const { cast, campaign, effects, text } = await table();
    const { id } = await cast(FIREBALL, [20, 2, 1]);
    await cast("action: extend-effect\neffect: Glowing eyes\nspan: 1 hour");
    await cast("caster: Mira\nspell: Magic Missile");
    const before = text();
    const amendment = { answers: { weird: 10 } };
    await expect(campaign.amend(id, amendment)).rejects.toThrow("'Glowing eyes lasts 1 hour more' builds on");
    await campaign.amend(id, { ...amendment, force: true });
    expect([await effects(), text().match(/\[!magic-cast/g).length]).toEqual([[], 2]);
    await campaign.undo();
    expect(text()).toBe(before);
    await campaign.redo();
    expect(await effects()).toEqual([]);
  });

  it("goes with a summoning that is undone: its binding, and what the elemental did", async () => {
    const { cast, campaign, effects, text, plan, take } = await table();
    const { id } = await cast("caster: Oren\nspell: Summon Golem", [50]);
    await cast("caster: Oren\naction: bind\nobject: a lantern", [1, 50]);
    await cast(GLOW);
    await cast("caster: Oren\naction: attack", [99]);
    const before = text();
    const undoing = await plan(id);
    expect(undoing.dependents.map(({ title }) => /attack|binds/.exec(title)[0])).toEqual(["attack", "binds"]);
    await take(undoing);
    expect(await effects()).toEqual(["Glow"]);
    await campaign.redo();
    expect(text()).toBe(before);
  });

  it.each([
    ["is given a target", "", { request: "target: Bram" }],
    ["is no longer countered", "\ncountered: yes", { request: "countered: no", dice: CLEAN }],
  ])("ends a spell that %s, if it took up the concentration", async (_, more, amendment) => {
    const { cast, campaign, effects, text } = await table();
    const { id } = await cast(`caster: Mira\nspell: Haste${more}`);
    await cast("caster: Mira\nspell: Web");
    const before = text();
    await campaign.amend(id, amendment);
    expect(await effects()).toEqual(["Web"]);
    await campaign.undo();
    expect(text()).toBe(before);
    await campaign.redo();
    expect(await effects()).toEqual(["Web"]);
  });

  it("ends a spell that runs again because the one between them is undone", async () => {
    const { cast, effects, plan, take } = await table();
    await cast("caster: Mira\nspell: Haste");
    const { id } = await cast("caster: Mira\nspell: Web");
    const last = await cast("caster: Mira\nspell: Fly");
    await take(await plan(id));
    expect([await effects(), (await plan(last.id)).theirs]).toEqual([["Fly"], []]);
  });

  it.each([
    [
      "time that its effect would not outlast",
      [GLOW, "action: pass-time\nspan: 1 hour", EXTEND],
      "span: 4 hours",
    ],
    [
      "the pool that it spends from",
      [
        GLOW,
        "action: add-pool\ncaster: Mira\nresource: Rod\nholds: 3",
        GLOW,
        "action: spend\ncaster: Mira\nresource: Rod\ncount: 2",
      ],
      "resource: Staff",
    ],
  ])("is named when the amendment is to %s", async (_, requests, request) => {
    const { cast, campaign } = await table();
    const made = [];
    for (const each of requests) made.push(await cast(each, []));
    await expect(campaign.amend(made[1].id, { request })).rejects.toThrow("builds on this entry");
  });

  it("comes back with Undo, and leaves a later entry nothing more to end", async () => {
    const { cast, campaign, text } = await table();
    const { id } = await cast("caster: Mira\nspell: Haste");
    await cast("caster: Mira\naction: break-concentration", []);
    await cast("caster: Mira\nspell: Web");
    const before = text();
    await campaign.amend(id, { request: "countered: yes", force: true });
    await campaign.undo();
    expect(text()).toBe(before);
  });

  it("is not a cast that would merely have needed another die", async () => {
    const { cast, campaign, slots } = await table();
    const { id } = await cast(GLOW);
    await cast();
    await campaign.amend(id, { request: "rule: disadvantage on checks" });
    expect(await slots()).toBe(1);
  });

  it("is nothing once a checkpoint follows, and the GM is told that no count changes", async () => {
    const { cast, campaign, plan } = await table();
    const { id } = await cast(GLOW);
    await cast(EXTEND);
    await cast("action: checkpoint");
    expect(await plan(id)).toMatchObject({ isBeforeCheckpoint: true, dependents: [] });
    await expect(campaign.amend(id, { request: "lasts: 1 day" })).rejects.toThrow("changes no count");
    await campaign.amend(id, { request: "note: Dim" });
  });
});

describe("a roll on the GM's own table", () => {
  const OMENS = { "Omens.md": "| d2 | Omen |\n|---|---|\n| 1 | A crow. |\n| 2 | A cat. |\n" };

  it("is amended with no doubt, however long its story", async () => {
    const { cast, campaign } = await vault(OMENS);
    const { id } = await cast(
      "action: roll\ntable: [[Omens]]\ntarget: Bram\nplace: The mill\nnote: At dusk",
      [1],
    );
    expect((await campaign.amend(id, { request: "target: Osk" })).markdown).toContain("A crow.");
  });

  it("keeps its die after the table is moved, even while the plugin is off", async () => {
    const { roll, notes, reopen } = await vault(OMENS);
    const { id } = await roll("[[Omens]]", [1]);
    notes.rename("Omens.md", "Tables/Omens.md");
    const { campaign } = await reopen();
    expect((await campaign.amend(id, { request: "target: Osk", dice: [2] })).markdown).toContain("A crow.");
  });

  it("keeps its die after Obsidian has shortened the renamed table's link", async () => {
    const { roll, campaign, notes } = await vault(OMENS);
    const { id } = await roll("[[Omens]]", [1]);
    notes.rename("Omens.md", "Signs.md");
    notes.set(SESSION, notes.get(SESSION).replace(/\[\[Omens(?:\.md)?\]\]/g, "[[Signs]]"));
    expect((await campaign.amend(id, { request: "target: Osk", dice: [2] })).markdown).toContain("A crow.");
  });

  it("keeps its die after the table is renamed", async () => {
    const { roll, campaign, notes } = await vault(OMENS);
    const { id } = await roll("[[Omens]]", [1]);
    notes.rename("Omens.md", "Signs.md");
    const { markdown } = await campaign.amend(id, { request: "target: Osk", dice: [2] });
    expect(markdown).toContain("A crow.");
  });
});

it("a checkpoint is not undone unasked, or played again, once the notes that it covers are archived", async () => {
  const { cast, campaign, notes, slots } = await vault({ "Checkpoint.md": "" });
  await cast();
  const { id } = await cast("action: checkpoint", [], { note: "Checkpoint.md" });
  await campaign.undo();
  await campaign.redo();
  notes.delete(SESSION);
  await expect(campaign.undo()).rejects.toThrow("would be lost with it");
  await expect(campaign.amend(id, { today: true, force: true })).rejects.toThrow("archived");
  expect(await slots()).toBe(1);
  await campaign.undo({ force: true });
  expect(await slots()).toBe(2);
});

describe("a campaign's one Undo and Redo", () => {
  it("name the last thing done, be it time or an amendment", async () => {
    const { cast, advance, campaign, labels } = await table();
    const { id } = await cast(GLOW);
    await advance("1 hour");
    await campaign.amend(id, { request: "lasts: 4 hours" });
    expect(await labels()).toEqual(["the amendment to Glow, for 4 hours", undefined]);
    await campaign.undo();
    expect(await labels()).toEqual([
      expect.stringMatching(/^1 hour later/),
      "the amendment to Glow, for 4 hours",
    ]);
    await campaign.undo();
    expect(await labels()).toEqual(["Glow, for 3 hours", expect.stringMatching(/^1 hour later/)]);
  });

  it("take a new entry before an older amendment, and ask about words typed since", async () => {
    const { cast, campaign, slots, type, text } = await table();
    const { id, markdown } = await cast(FIREBALL, SEARING);
    await campaign.amend(id, { request: "bonus: 2" });
    await cast();
    await campaign.undo();
    expect(await slots()).toBe(1);
    type("> #magic-cast", "> The hay catches.\n$&");
    await expect(campaign.undo()).rejects.toThrow("The hay catches.");
    await campaign.undo({ force: true });
    expect(text()).toContain(markdown);
  });

  it("do not reach into another campaign", async () => {
    const { campaign } = await table({ "B/B.md": sheet({ "magic-campaign": true }), "B/Log.md": "" });
    await campaign.advance("1 hour", { note: SESSION });
    await campaign.undo();
    await campaign.advance("2 hours", { note: "B/Log.md" });
    await expect(campaign.redo()).rejects.toThrow("nothing to redo");
  });

  it("Redo goes ahead after a new entry that leaves it payable", async () => {
    const { cast, campaign, slots } = await table();
    await cast();
    await campaign.undo();
    await cast();
    await campaign.redo();
    expect(await slots()).toBe(0);
  });

  it("Redo goes ahead after time that makes no difference to it", async () => {
    const { cast, advance, campaign, slots } = await table();
    await cast();
    await campaign.undo();
    await advance("1 hour");
    await campaign.redo();
    expect(await slots()).toBe(1);
  });

  it("Redo of an older rest is refused once a cast has been made", async () => {
    const { cast, advance, campaign, plan, take } = await table();
    const { id } = await advance("long rest");
    await cast(GLOW);
    await take(await plan(id));
    await cast();
    await expect(campaign.redo()).rejects.toThrow("would count before");
  });

  it("Redo of an older rest does not mind the casts that already followed it", async () => {
    const { cast, advance, campaign, plan, take, slots } = await table();
    await cast();
    const { id } = await advance("long rest");
    await cast();
    await take(await plan(id));
    await cast("action: stock\ncaster: Oren\nitem: Pearl\ncount: 1");
    await campaign.redo();
    expect(await slots()).toBe(1);
  });

  const [REST, HOUR] = ["long rest", "1 hour"].map((span) => [`action: pass-time\nspan: ${span}`]);
  const stock = (count) => `action: stock\ncaster: Mira\nitem: Pearl\ncount: ${count}`;
  const SUMMON = ["caster: Oren\nspell: Summon Golem", [50]];
  it.each([
    [
      "its slot is spent",
      [[FIREBALL, CLEAN]],
      [
        [FIREBALL, CLEAN],
        [FIREBALL, CLEAN],
      ],
      "no slot",
    ],
    ["its stock is gone", [[stock(1)], [stock(-1)]], [[stock(-1)]], "Mira short of 1 Pearl component"],
    ["it is a rest that a cast follows", [REST], [[FIREBALL, CLEAN]], "would count before"],
    [
      "its fight is over",
      [["action: start-fight"], ["action: pass-time\nspan: 1 round"]],
      [["action: end-fight"]],
      "would count before",
    ],
    ["a rest follows", [[FIREBALL, CLEAN]], [REST], "would count before"],
    ["its effect would have run down", [[GLOW]], [HOUR], "would count before"],
    ["a checkpoint follows", [[GLOW]], [["action: checkpoint"]], "checkpoint"],
    [
      "its elemental has been released",
      [SUMMON, ["caster: Oren\naction: bind\nobject: a lantern", [1, 50]]],
      [["caster: Oren\naction: release", [10]]],
      "not go the same way",
    ],
  ])("Redo is refused, and gone, once %s", async (_, earlier, later, why) => {
    const { cast, campaign, text, labels } = await table();
    for (const each of earlier) await cast(...each);
    await campaign.undo();
    for (const each of later) await cast(...each);
    const before = text();
    await expect(campaign.redo()).rejects.toThrow(why);
    expect([text(), (await labels())[1]]).toEqual([before, undefined]);
  });
});

it("Cast again drops what belonged to one roll", async () => {
  const { cast, campaigns } = await table();
  const kept = { caster: "[[Mira]]", spell: "Wish", rules: "dangerous, free", free: "yes", slot: "1" };
  const once = "inspiration: yes\nbardic: d6\nconcentrate: 3\nbonus: 1\nadjust: -50\nnote: Loud\nforce: yes";
  await cast([...Object.entries(kept).map((pair) => pair.join(": ")), once].join("\n"), [20, 20, 6, 20]);
  expect(lastCast(await (await campaigns.of(SESSION)).snapshot()).values).toEqual(kept);
});

it.each([
  ["drops an answer once the sheet gives it", {}, { int: 18 }, undefined],
  ["keeps an answer that the sheet still lacks", {}, { wis: 12 }, "1"],
  ["keeps a modifier that overrode the sheet's", { int: 16 }, { int: 18 }, "1"],
])("Cast again %s", async (_, before, after, modifier) => {
  const wizard = (scores) => sheet({ class: "Wizard", level: 5, ...scores });
  const { cast, campaigns, notes } = await vault({ "Mira.md": wizard(before) });
  await cast(`${FIREBALL}\nmodifier: 1`);
  notes.set("Mira.md", wizard(after));
  const snapshot = await campaigns.snapshot(SESSION);
  expect(withoutOutdatedAnswers(snapshot, lastCast(snapshot)).text("modifier")).toBe(modifier);
});
