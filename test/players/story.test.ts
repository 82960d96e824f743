import { describe, expect, test } from "vitest";
import { recapOf } from "../../src/campaign/reports/recap";
import { addToLastTap } from "../../src/campaign/write/clock-taps";
import { undoLabel } from "../../src/campaign/write/undo";
import { Fields } from "../../src/core/engine/fields";
import { withoutDice } from "../../src/core/text/aloud";
import { sheet } from "../campaign/vault";
import { propertiesOf } from "../support/notes";
import { SESSION, table, WIZARDS } from "./table";

const FIREBALL = "caster: Mira; spell: Fireball";
const CLEAN = [20, 10];

const under = (rulings) =>
  table({ ...WIZARDS, "Campaign.md": sheet({ "magic-campaign": true, ...rulings }) });

test.each([
  ["Omens (d6: 2): 1d4 (3) crows gather.", "3 crows gather."],
  ["Surge (a Magic Cast original, d100: 4): Knots slip.", "Knots slip."],
  ["It deals 2d8 (9) + 1d8 (4) × 3 = 21 fire damage (DC 14).", "It deals 21 fire damage (DC 14)."],
  ["For 1d4 (2) − 3 = -1 rounds, or d% (40) of it.", "For -1 rounds, or 40 of it."],
  ["A target of up to SIZ 3 × 2 = 6 vanishes.", "A target of up to SIZ 6 vanishes."],
  ["Note: we met (day 2): at last.", "Note: we met (day 2): at last."],
])("'%s' is read aloud as '%s'", (line, aloud) => expect(withoutDice(line)).toBe(aloud));

describe("an entry", () => {
  test("tells the story first, then gives its time and all of its arithmetic", async () => {
    const { act } = await table(WIZARDS);
    await act("action: pass-time; span: 26 hours");
    const [story, working] = (await act(`${FIREBALL}; bonus: -5`, [1, 4, 7])).markdown.split(
      "[!magic-working]",
    );
    expect(story).toContain("for 21 lightning damage");
    expect(story).not.toMatch(/d\d+ \(|against DC/);
    expect(working).toMatch(/^ Day 2, 10:00[^]*d20 \(1\)[^]*Discharge \(d10: 4\)[^]*1d10 \(7\) × 3 = 21/);
  });

  test.each([
    [["weird", "dangerous"], false],
    [["weird", "dangerous", "free"], true],
  ])("under %j marks the spell as cast: %s", async (rules, marks) => {
    const { act } = await under({ "magic-rules": rules });
    expect((await act(FIREBALL, CLEAN)).markdown.includes('marks "Fireball"')).toBe(marks);
  });
});

test("a campaign can leave out a cantrip, unless something comes of it", async () => {
  const { act, notes } = await under({ "magic-quiet-cantrips": true });
  expect(await act("caster: Mira; spell: Fire Bolt")).toMatchObject({ id: "", outcome: "clean" });
  expect(notes.get(SESSION)).toBe("");
  await act("caster: Mira; spell: Light");
  await act("caster: Mira; spell: Fire Bolt; note: The barn burns");
  await act(FIREBALL, CLEAN);
  expect(notes.get(SESSION).match(/casts \w+/g)).toEqual(["casts Light", "casts Fire", "casts Fireball"]);
});

describe("a tap on the clock", () => {
  async function afterATap(before?: string) {
    const game = await table(WIZARDS);
    if (before) await game.act(before);
    const { id } = await game.act("action: pass-time; span: 1 minute");
    const tap = (span) => addToLastTap(game.campaigns, id, SESSION, Fields.of({ action: "pass-time", span }));
    return { ...game, tap };
  }

  test("adds to the last one, and one undo takes back the run", async () => {
    const { tap, campaign, notes } = await afterATap();
    expect([await tap("1 round"), await tap("until dusk")]).toEqual([true, true]);
    expect(notes.get(SESSION).match(/Time passes.*/g)).toEqual(["Time passes: 10 hours"]);
    await campaign.undo();
    expect(notes.get(SESSION)).toBe("");
  });

  test("in a fight, is taken back a round at a time", async () => {
    const { act, campaigns, campaign, snapshot } = await table(WIZARDS);
    await act("action: start-fight");
    const round = { action: "pass-time", span: "1 round" };
    const { id } = await act("action: pass-time; span: 1 round");
    for (let taps = 0; taps < 2; taps++) await addToLastTap(campaigns, id, SESSION, Fields.of(round));
    const seen = [];
    for (const step of ["undo", "redo", "undo", "undo", "undo"]) {
      await campaign[step]();
      const now = await snapshot();
      seen.push([now.ledger.round, undoLabel(now.campaign)]);
    }
    expect(seen.slice(0, 4)).toEqual([3, 4, 3, 2].map((each) => [each, `Round ${each}`]));
    expect(seen[4][0]).toBe(1);

    await campaign.redo();
    await act("caster: Mira; spell: Shield", CLEAN);
    await expect(campaign.redo()).rejects.toThrow("would count before");
  });

  test("adds days with their rests to one another", async () => {
    const { act, campaigns, campaign } = await table(WIZARDS);
    const { id } = await act("action: pass-time; span: 1 day; rests: yes");
    const tap = (rests) =>
      addToLastTap(campaigns, id, SESSION, Fields.of({ action: "pass-time", span: "1 day", rests }));
    expect([await tap("yes"), await tap("no")]).toEqual([true, false]);
    expect((await campaign.state()).seconds).toBe(2 * 24 * 3600);
  });

  test("stands alone as a rest, after the GM's words or a cast, or where the sum would end a fight", async () => {
    const { tap, act, notes } = await afterATap();
    expect(await tap("short rest")).toBe(false);
    const text = notes.get(SESSION);
    notes.set(SESSION, `${text}\nThey reach the mill.\n`);
    expect(await tap("1 hour")).toBe(false);
    notes.set(SESSION, text);
    await act(FIREBALL, CLEAN);
    expect(await tap("1 hour")).toBe(false);
    expect(await (await afterATap("action: start-fight")).tap("1 round")).toBe(false);
  });
});

describe("a recap", () => {
  async function afterTwoDays() {
    const game = await table(WIZARDS);
    await game.act(`${FIREBALL}; place: [[The Mill]]`, [3, 4, 1, 6]);
    await game.act(FIREBALL, CLEAN);
    await game.act(FIREBALL, CLEAN);
    await game.act("caster: Mira; spell: Fire Bolt");
    await game.act("action: pass-time; span: 1 day");
    await game.act("action: roll; table: major-phenomenon; place: The ford", [2]);
    await game.act("action: add-effect; effect: Doomed; caster: Mira; lasts: 3 hours; secret: yes");
    return game;
  }

  test("is the story by day and place, then what lingers and the marks on the world", async () => {
    const { campaign } = await afterTwoDays();
    expect(await campaign.recap({ players: true })).toBe(`As of Day 2, 08:00.

## Day 1

*Without incident:* Mira casts Fireball × 2.

### The Mill

08:00 · **Mira casts Fireball (3rd level): miscast**
The spell goes awry. Reversed. Caster and target trade roles for all of the spell's effects. The caster's hair turns another colour.

## Day 2

### The ford

08:00 · **Major phenomenon**
In an instant, the crops within 1 mile crumble to ash.

## What still lingers

- **Mira:** Changed hair colour (permanently)

## Marks on the world, for rumours

### The ford

- Crops turned to ash
`);
    expect(await campaign.recap()).toContain("**Mira: Doomed, for 3 hours** *(secret)*");
  });

  test("tells a clean cast by what came of it", async () => {
    const { act, campaign } = await table(WIZARDS);
    await act(FIREBALL, [20, 1, 1]);
    expect(await campaign.recap({ players: true })).toContain(
      "08:00 · **Mira casts Fireball (3rd level)**\nFor 3 hours, the caster's eyes glow.\n",
    );
  });

  test("as a ledger has every roll and count, and is itself no entry", async () => {
    const { campaigns, snapshot } = await afterTwoDays();
    const ledger = await recapOf(campaigns, await snapshot(), { kind: "ledger" });
    expect(ledger).toMatch(/d20 \(3\)[^]*spends 1 level 3 slot[^]*Fire Bolt[^]*Time passes: 1 day[^]*Doomed/);
    expect(ledger).not.toMatch(/magic-cast|\[!|%%/);
  });
});

test("a broken sheet takes its caster out of the players' views, and nothing else", async () => {
  const { act, notes, players, campaign, screen } = await table({
    "Campaign.md": propertiesOf({ "magic-campaign": true, "magic-party": ["[[Mira]]", "[[Osk]]"] }),
    "Mira.md": propertiesOf({ class: "Wizard", level: 5, int: 16 }),
    "Osk.md": propertiesOf({ class: "Wizard", level: 5, int: 16 }),
  });
  await act("caster: Osk; spell: Web", [20, 10]);
  notes.set("Osk.md", "---\nclass: Wizard\n  level: : 5\n---\n");
  expect(Object.keys((await players()).casters)).toEqual(["Mira"]);
  expect(await campaign.recap({ players: true })).toContain("Osk casts Web");
  // The note might have said that this is an enemy, so the dice stay hidden.
  expect((await screen()).result).toMatchObject({ title: "Osk casts Web (2nd level)", rolls: [] });
});
