import { describe, expect, test } from "vitest";
import { SESSION, table, WIZARDS } from "../players/table";
import { notesIn } from "../support/example-vault";
import { system } from "../systems/table";
import { sheet } from "./vault";

const CLEAN = [20, 10];
const mira = (more) => sheet({ class: "Wizard", level: 5, int: 16, con: 14, ...more });

describe("a pool that was spent from", () => {
  const withPool = (line) => mira({ "magic-pools": line ? [line] : [] });
  const spend = "action: spend; caster: Mira; resource: Wand of Web; count: 3";

  test.each([
    ["renamed", "Spider wand: 7, dawn"],
    ["given another refill", "Wand of Web: 7, long rest"],
    ["taken off the sheet", ""],
  ])("is reported once it is %s, until it is removed", async (_, line) => {
    const { act, notes, campaign } = await table({ "Mira.md": withPool("Wand of Web: 7, dawn") });
    await act(spend);
    expect(await campaign.check()).toEqual([]);
    notes.set("Mira.md", withPool(line));
    const report = expect.stringContaining(
      `3 charges of Wand of Web${line.startsWith("Wand of Web:") ? " from before its refill" : ", but Mira has no such pool"}`,
    );
    expect((await campaign.state()).problems).toEqual([report]);
    expect(await campaign.check()).toMatchObject([{ path: "Mira.md", message: report }]);
    await act("action: remove-pool; caster: Mira; resource: Wand of Web");
    expect(await campaign.check()).toEqual([]);
  });

  test("is not reported once an entry has given it up, and nor is Arcane Recovery", async () => {
    const { act, campaign } = await table({ "Mira.md": mira() });
    await act("action: add-pool; caster: Mira; resource: Wand of Web; holds: 7, dawn");
    await act(spend);
    await act("action: remove-pool; caster: Mira; resource: Wand of Web");
    await act("caster: Mira; spell: Shield", CLEAN);
    await act("action: pass-time; span: short rest");
    await act("action: recover-slots; caster: Mira; slots: 1");
    expect(await campaign.check()).toEqual([]);
  });
});

describe("hiding", () => {
  test.each(["as it is written", "afterwards"])(
    "a checkpoint %s leaves the players their own counts",
    async (when) => {
      const { act, campaign, notes, players } = await table({ ...WIZARDS, "Checkpoint.md": "" });
      await act("caster: Mira; spell: Haste", CLEAN);
      await act("caster: Mira; spell: Mage Armor; secret: yes", CLEAN);
      const before = await players();
      const { id } = await act(`action: checkpoint${when === "afterwards" ? "" : "; secret: yes"}`, [], {
        note: "Checkpoint.md",
      });
      if (when === "afterwards") await campaign.amend(id, { request: "secret: yes" });
      notes.delete(SESSION);
      expect(before.casters.Mira.resources).toMatchObject({ "slot 1": 4, "slot 3": 2 });
      expect(await players()).toEqual(before);
    },
  );

  test("a spell afterwards hides the save that kept it, and revealing it shows the save again", async () => {
    const { act, campaign, shown } = await table(WIZARDS);
    const { id } = await act("caster: Mira; spell: Invisibility", CLEAN);
    await act("action: concentration-save; caster: Mira; damage: 8", [15]);
    await campaign.amend(id, { request: "secret: yes" });
    expect(await shown()).not.toMatch(/concentration|Invisibility/i);
    await campaign.amend(id, { request: "secret: no" });
    expect(await shown()).toContain("concentration kept");
  });
});

describe.each([
  ["game", "game: [[Tide]]"],
  ["game, by its plain name,", "game: Tide"],
  ["house rule", "house-rules: [[Tide]]; rules: none"],
])("a %s that only a request names", (_, keys) => {
  const TIDE = system(
    "track: mana = 4, refills on a long rest\nask: power = 1 to 3\nroll: a = d6\nspend: power mana",
  );
  const cast = `caster: Mira; spell: Shield; ${keys}`;
  const mana = async ({ campaign }) => (await campaign.state()).casters.Mira.resources.mana;

  test("refills its counts, even after a checkpoint and a restart", async () => {
    const first = await table({ "Mira.md": mira(), "Tide.md": TIDE, "Checkpoint.md": "" });
    await first.act(cast, [3]);
    await first.act("action: checkpoint", [], { note: "Checkpoint.md" });
    const again = await table({ ...Object.fromEntries(first.notes), [SESSION]: "" });
    await again.act("action: pass-time; span: short rest");
    expect(await mana(again)).toBe(3);
    await again.act("action: pass-time; span: long rest");
    expect(await mana(again)).toBe(4);
  });

  test.each(["now", "before a restart"])("is amended after its note was renamed %s", async (when) => {
    let game = await table({ "Mira.md": mira(), "Tide.md": TIDE });
    const { id } = await game.act(cast, [3]);
    game.notes.rename("Tide.md", "Ebb.md");
    if (when !== "now") {
      // Obsidian updates the links that are not in a comment.
      const text = game.notes
        .get(SESSION)
        .replace(/^(?!.*%%\{).*$/gm, (line) => line.replace("[[Tide]]", "[[Ebb]]"));
      game = await table({ ...Object.fromEntries(game.notes), [SESSION]: text });
    }
    const { markdown } = await game.campaign.amend(id, { request: "power: 3" });
    expect(markdown).toContain("d6 (3)");
    expect(await mana(game)).toBe(1);
  });
});

test("a system that was tried once does not refill a count that the caster's own game keeps", async () => {
  const { act, campaign } = await table({
    "Mira.md": sheet({ "magic-game": "[[Own]]" }),
    "Own.md": system("track: mana = 4\nspend: 1 mana"),
    "Draft.md": system("track: mana = 4, refills on a long rest\nspend: 1 mana"),
  });
  await act("caster: Mira; spell: Shield; game: [[Draft]]");
  await act("action: pass-time; span: long rest");
  expect((await campaign.state()).casters.Mira.resources.mana).toBe(3);
});

describe("an amendment sees the enemies who were there at the time", () => {
  const NOTES = {
    "Fen/Fen.md": sheet({ "magic-campaign": true }),
    "Fen/Log.md": "",
    "Bestiary/Mage.md": sheet({ class: "Wizard", level: 9, int: 17, "magic-npc": true }),
  };
  const SHIELD = "caster: Mage; spell: Shield";
  async function played(...requests) {
    const { act, campaigns, campaign } = await table(NOTES);
    const ids = [];
    for (const each of requests)
      ids.push((await act(each, each === SHIELD ? [20] : [], { note: "Fen/Log.md" })).id);
    const inScene = async () => (await campaigns.snapshot("Fen/Log.md")).casters.map(({ name }) => name);
    return { campaign, ids, inScene };
  }

  test.each(["action: dismiss; caster: Mage", "action: pass-time; span: short rest"])(
    "so one who left by '%s' stays away",
    async (leaving) => {
      const { campaign, ids, inScene } = await played(SHIELD, leaving);
      await campaign.amend(ids[1], { request: "note: He flees" });
      expect(await inScene()).toEqual([]);
    },
  );

  test("so one who came after a rest stays", async () => {
    const { campaign, ids, inScene } = await played("action: pass-time; span: short rest", SHIELD);
    const { markdown } = await campaign.amend(ids[0], { request: "span: long rest" });
    expect(markdown).not.toContain("Mage");
    expect(await inScene()).toEqual(["Mage"]);
  });
});

test("the frozen marks of a request's systems refill their counts", async () => {
  const { act, campaign } = await table(notesIn("test/fixtures/named-systems"));
  const counts = async () => (await campaign.state()).casters.Mira.resources;
  expect(await counts()).toMatchObject({ mana: 3, vigour: 3 });
  await act("action: pass-time; span: long rest");
  expect(await counts()).toMatchObject({ mana: 4, vigour: 4 });
});
