import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { setHidden } from "../../src/campaign/write/reveal";
import { DELVERS, MICE, SESSION, table, WIZARDS } from "./table";

const PEARLS = "action: stock; caster: Mira; item: Pearl; count: ";
const CURSE = "action: add-effect; effect: Doomed; caster: Mira; lasts: 3 hours; secret: yes";
const FIREBALL = "caster: Mira; spell: Fireball";
/** The test passes, and the d10 and d20 give a book that goes blank somewhere. */
const BLANK_BOOK = [20, 1, 13];

const effects = async (state) => (await state).effects.map(({ text }) => text);

function fixture(name: string): Record<string, string> {
  const folder = `test/fixtures/${name}/`;
  return Object.fromEntries(readdirSync(folder).map((path) => [path, readFileSync(folder + path, "utf8")]));
}

describe("counts", () => {
  test("a secret addition to an item on show stays out of its count, through a checkpoint too", async () => {
    const { act, campaign, notes, players } = await table({ ...WIZARDS, "Next.md": "" });
    await act(`${PEARLS}2`);
    await act(`${PEARLS}5; secret: yes`);
    await act("action: stock; caster: Mira; item: Nightshade; count: 1; secret: yes");
    await act("action: checkpoint", [], { note: "Next.md" });
    notes.delete(SESSION);
    expect((await players()).casters.Mira.components).toEqual({ Pearl: 2 });
    expect((await campaign.state()).casters.Mira.components).toEqual({ Pearl: 7, Nightshade: 1 });
  });

  test("an entry can still be hidden or revealed after a checkpoint", async () => {
    const { act, campaign, players } = await table(WIZARDS);
    const [open, secret, curse] = [
      await act(`${PEARLS}5`),
      await act(`${PEARLS}2; secret: yes`),
      await act(CURSE),
    ];
    await act("action: checkpoint");
    await campaign.amend(open.id, { request: "secret: yes" });
    expect([(await players()).casters.Mira.components, await effects(players())]).toEqual([{}, []]);
    for (const { id } of [secret, curse]) await campaign.amend(id, { request: "secret: no" });
    expect([(await players()).casters.Mira.components, await effects(players())]).toEqual([
      { Pearl: 2 },
      ["Doomed"],
    ]);
  });

  test("an open effect that is extended in secret keeps its own time through a checkpoint", async () => {
    const { act, campaign, screen } = await table(WIZARDS);
    const left = async () => (await screen()).effects.map((effect) => effect.left);
    await act("action: add-effect; effect: Glow; caster: Mira; lasts: 1 hour");
    const { id } = await act("action: extend-effect; effect: Glow; span: 2 hours; secret: yes");
    await act("action: checkpoint");
    expect(await left()).toEqual(["1 hour left"]);
    await campaign.amend(id, { request: "secret: no" });
    expect(await left()).toEqual(["3 hours left"]);
  });

  test("players keep the GM's clock, and get no enemy's numbers", async () => {
    const { act, players } = await table(WIZARDS);
    await act("caster: Vexmoor; spell: Haste", [20]);
    await act("caster: Bandit; spell: Shield; npc: yes; modifier: 2; proficiency: 2", [20]);
    await act("action: pass-time; span: 2 rounds; secret: yes");
    const { seconds, casters, effects } = await players();
    expect([seconds, Object.keys(casters)]).toEqual([12, ["Mira"]]);
    expect(effects).toEqual([{ text: "Haste", subject: "Vexmoor" }]);
  });
});

describe("what a secret began", () => {
  test("is set apart in an open cast that ends it, and stays so once its own entry is gone", async () => {
    const { act, notes, shown } = await table({ ...MICE, "Next.md": "" });
    await act("caster: Mira; spell: Invisibility; target: the assassin; secret: yes", [50]);
    const { markdown } = await act("caster: Mira; spell: Farsight", [50], { note: "Next.md" });
    expect(markdown).toMatch(/magic-secret[^]*breaks concentration on Invisibility on the assassin/);
    notes.delete(SESSION);
    expect(await shown()).toContain("casts Farsight");
    expect(await shown()).not.toMatch(/assassin|Invisibility/);
  });

  test.each(["extend-effect; span: 1 hour", "end-effect"])("makes '%s' a secret entry", async (action) => {
    const { act, shown } = await table(WIZARDS);
    await act(CURSE);
    expect((await act(`action: ${action}; effect: Doomed`)).markdown).toMatch(/^.* secret\] Doomed/);
    expect(await shown()).not.toMatch(/Doomed|secret|effect ends/i);
  });

  test("does not hide the same spell cast in the open, or an elemental of the same kind", async () => {
    const { act, players, shown } = await table(MICE);
    await act("caster: Mira; spell: Summon Elemental (fire); secret: yes", [50]);
    await act("caster: Mira; spell: Summon Elemental (fire)", [50]);
    await act("action: damage; caster: Mira; elemental: Scintilla 2; damage: 3");
    await act("caster: Vexmoor; spell: Invisibility; secret: yes", [50]);
    await act("caster: Mira; spell: Invisibility; target: Bram", [50]);
    expect(await effects(players())).toEqual(["Scintilla 2 (fire elemental)", "Invisibility on Bram"]);
    expect(await shown()).toMatch(/Scintilla 2 take[^]*casts Invisibility/);
  });

  test("stays secret under the target that it had before an amendment", async () => {
    const { act, campaign, shown } = await table(WIZARDS);
    const { id } = await act("caster: Mira; spell: Invisibility; target: the assassin", [20, 10]);
    await act("caster: Mira; spell: Fly", [20, 10]);
    await campaign.amend(id, { request: "secret: yes\ntarget: the spy" });
    expect(await shown()).toContain("casts Fly");
    expect(await shown()).not.toMatch(/assassin|spy|Invisibility/);
  });

  test("keeps a rest from naming someone whose only cast was secret", async () => {
    const { act, campaign, shown } = await table(MICE);
    await act("caster: Vexmoor; spell: Farsight; secret: yes", [50]);
    const { markdown } = await act("action: pass-time; span: long rest");
    expect(markdown.replace(/^> (>|%%).*/gm, "")).not.toContain("Vexmoor");
    expect((await campaign.state()).casters.Vexmoor.resources["magic points"]).toBe(18);
    expect(await shown()).not.toContain("Vexmoor");
  });
});

test.each([" secret", "|Secret"])(
  "an entry with '%s' typed into its header stays so when amended",
  async (word) => {
    const { act, campaign, notes, shown } = await table(WIZARDS);
    const { id } = await act(FIREBALL, [20, 10]);
    notes.set(SESSION, notes.get(SESSION).replace(" good]", ` good${word}]`));
    await campaign.amend(id, { request: "bonus: 2" });
    expect(await shown()).not.toContain("Fireball");
  },
);

test("comments and the targets of links stay out of the players' recap", async () => {
  const { act, notes, shown } = await table(DELVERS);
  await act("caster: Mira; spell: Spark; target: [[The traitor|the innkeeper]]; place: The lair", [1]);
  const typed = notes
    .get(SESSION)
    .replace("Place: The lair", "%%Place: The lair%%")
    .replace(/clean$/m, "clean %%poisoned%%")
    .replace("as intended.", "as intended. <!-- a trap\n> for later --> They cheer. %%not for long%%");
  notes.set(SESSION, typed);
  expect(await shown()).toMatch(/They cheer[^]*the innkeeper/);
  expect(await shown()).not.toMatch(/traitor|lair|poisoned|trap|later|not for long|%%|<!--/);
});

test("a comment in a request stays out too", async () => {
  const { act, shown } = await table(WIZARDS);
  await act(`${FIREBALL}; target: Bram %%a spy%%; note: Loud <!-- a trap -->`, [20, 10]);
  await act("action: stock; caster: Mira; item: Pearl %%cursed%%; count: 1");
  expect(await shown()).toMatch(/Bram[^]*Loud[^]*Pearl/);
  expect(await shown()).not.toMatch(/spy|trap|cursed/);
});

test.each([
  ["a line that runs on from a secret callout", "> > [!magic-secret]\n> > The duke\n> is a spy."],
  ["a secret callout of the GM's own", "> > [!secret]\n> > The duke is a spy."],
])("%s is kept from the players, through an amendment too", async (_, lines) => {
  const { act, campaign, notes, shown } = await table(WIZARDS);
  const { id } = await act(FIREBALL, [20, 10]);
  notes.set(SESSION, notes.get(SESSION).replace("as intended.\n", `$&>\n${lines}\n`));
  expect(await shown()).not.toMatch(/duke|spy/);
  expect((await campaign.amend(id, { request: "bonus: 1" })).markdown).toContain("is a spy.");
  expect(await shown()).not.toMatch(/duke|spy/);
});

test("what release 1 wrote in the open about a secret does not reach the players", async () => {
  const { campaign, players, shown } = await table(fixture("release-1-secrets"));
  const secrets = /Vexmoor|assassin|Invisibility|Zephyrine|lantern|Nightshade|Doomed|Augury|secret/;
  expect(await shown()).not.toMatch(secrets);
  expect(await shown()).toContain("casts Farsight");
  expect((await players()).casters.Mira.components).toEqual({ Pearl: 2 });
  expect((await campaign.state()).casters.Mira.components).toEqual({ Pearl: 7, Nightshade: 1 });
});

describe("a phenomenon that nobody present could notice", () => {
  test("starts hidden, and leaves no trace of itself", async () => {
    const [hidden, plain] = [await table(WIZARDS), await table(WIZARDS)];
    await hidden.act(FIREBALL, BLANK_BOOK);
    await plain.act(FIREBALL, [20, 10]);
    expect(await effects(hidden.campaign.state())).toEqual(["A book gone blank"]);
    expect(await hidden.shown()).toBe(await plain.shown());
  });

  test("is revealed and hidden again exactly, stays so when amended, and is undone without asking", async () => {
    const { act, campaign, campaigns, notes, players } = await table(WIZARDS);
    const { id } = await act(FIREBALL, BLANK_BOOK);
    const hide = async (hidden) =>
      setHidden(campaigns, await campaigns.of(SESSION), { id, part: "phenomenon", hidden });
    await hide(false);
    await campaign.amend(id, { request: "bonus: 1" });
    expect(await effects(players())).toEqual(["A book gone blank"]);
    await hide(true);
    await campaign.amend(id, { answers: { "minor-phenomenon": 1 } });
    expect([await effects(campaign.state()), await effects(players())]).toEqual([["Glowing eyes"], []]);
    for (let step = 0; step < 5; step++) await campaign.undo();
    expect(notes.get(SESSION)).toBe("");
  });
});

describe("the screen", () => {
  test("has the latest open result, with its story and dice", async () => {
    const { act, screen } = await table(WIZARDS);
    await act(FIREBALL, [3, 4, 1, 1]);
    await act("caster: Mira; spell: Invisibility; secret: yes", [20, 10]);
    await act("action: pass-time; span: 1 round");
    const { title, verdict, story, phenomena, rolls } = (await screen()).result;
    expect([title, verdict]).toEqual(["Mira casts Fireball (3rd level)", "miscast"]);
    expect(story.join(" ")).toMatch(/^The spell goes awry\. Reversed\./);
    expect(phenomena).toEqual([{ text: "For 3 hours, the caster's eyes glow.", severity: "minor" }]);
    expect(rolls.flatMap(({ dice }) => dice.map(({ die, face }) => `${die}: ${face}`))).toEqual([
      "d20: 3",
      "d10: 4",
      "d10: 1",
      "d20: 1",
    ]);
    expect(rolls[0]).toMatchObject({ label: "Spellcasting test", total: "12 against DC 13" });
  });

  test("shows what an enemy did, and none of their numbers", async () => {
    const { act, screen } = await table(WIZARDS);
    await act("caster: Vexmoor; spell: Fireball; bonus: -5", [1, 5]);
    const { story, rolls } = (await screen()).result;
    expect(story.join(" ")).toMatch(/passes a STR save\.$/);
    expect(rolls).toEqual([]);
  });

  test("gives the odds of a player's cast, and of no enemy's or secret one", async () => {
    const { screen } = await table(WIZARDS);
    const { summary, odds } = (await screen(FIREBALL)).cast;
    expect(summary).toBe("Mira casts Fireball (3rd level)");
    // +9 against DC 13 passes on a 4.
    expect(odds[0].chances[0]).toMatchObject({ value: "clean", percent: 85 });
    for (const hidden of ["; secret: yes", "; npc: yes", "; rules: free; free: yes; secret-adjust: 3"])
      expect((await screen(FIREBALL + hidden)).cast).toBeUndefined();
    expect((await screen("caster: Vexmoor; spell: Fireball")).cast).toBeUndefined();
  });
});

// These notes are in people's vaults. If this fails, mend the reader and never the fixture.
test("the story's layout, a hidden phenomenon and a checkpoint's secret part are still read", async () => {
  const { campaign, players, screen } = await table(fixture("story"));
  const [gm, open] = [await campaign.state(), await players()];
  expect([await effects(gm), await effects(open)]).toEqual([
    ["Invisibility", "A book gone blank"],
    ["Haste"],
  ]);
  expect(
    [gm, open].map(({ casters: { Mira } }) => [Mira.resources["slot 2"], Mira.components.Pearl]),
  ).toEqual([
    [2, 7],
    [3, 2],
  ]);
  expect((await screen()).result).toMatchObject({
    story: ["The spell goes awry.", expect.stringMatching(/^Reversed/)],
    phenomena: [],
  });
});

test("a cost that the GM has hidden stays so when an amendment alters it", async () => {
  const { act, notes, campaign, players } = await table(WIZARDS);
  const { id } = await act("caster: Mira; spell: Fireball; rules: none");
  const before = notes.get(SESSION);
  notes.set(
    SESSION,
    before.replace(/> - .*spends.*/, (line) => `> > [!magic-secret]- For the GM\n> ${line}\n>`),
  );
  const hidden = (await players()).casters.Mira.resources;
  await campaign.amend(id, { request: "slot: 4" });
  expect((await players()).casters.Mira.resources).toEqual(hidden);
  expect((await campaign.state()).casters.Mira.resources).not.toEqual(hidden);
});

test.each([
  [["caster: Mira; spell: Water Breathing; target: the Shadow Stalker; rules: none"]],
  [
    [
      "action: begin-ritual; caster: Mira; spell: Water Breathing; target: the Shadow Stalker; rules: none",
      "action: complete-ritual; caster: Mira",
    ],
  ],
])("a spell that runs on a secret does not name it until that is revealed: %j", async (requests) => {
  const { act, shown, campaign, players } = await table(WIZARDS);
  const { id } = await act("action: add-effect; effect: Shadow Stalker; lasts: until cleared; secret: yes");
  for (const request of requests) await act(request);
  expect((await players()).effects).toMatchObject([{ text: "Water Breathing on something unseen" }]);
  expect(await shown()).not.toContain("Stalker");
  await campaign.amend(id, { request: "secret: no" });
  expect((await players()).effects.at(-1).text).toBe("Water Breathing on the Shadow Stalker");
});
