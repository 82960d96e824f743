import { describe, expect, test } from "vitest";
import { A, B, twoDevices, WITCH } from "./synced";

describe("a villain with an ordinary sheet", () => {
  const VEX = "caster: Vex; npc: yes";

  test.each([
    [`${VEX}; spell: Shield`, `${VEX}; spell: Fly`],
    ["action: join; caster: Vex", `${VEX}; spell: Fly`],
    [`${VEX}; spell: Shield`, `${VEX}; action: stock; item: Pearl; count: 1`],
  ])("stays an NPC when '%s' is undone while another device writes '%s'", async (first, second) => {
    const { a, b, sync } = await twoDevices();
    await a.act(first);
    sync();
    await b.act(second);
    await a.campaign.undo();
    sync();
    expect(Object.keys((await a.campaign.state()).casters)).toEqual(["Mira", "Vex"]);
    expect(Object.keys((await a.players()).casters)).toEqual(["Mira"]);
  });

  test("has older entries with no mark, which are amended without a warning", async () => {
    const { a, b, sync } = await twoDevices();
    await a.act(`${VEX}; spell: Shield`);
    sync();
    const { id } = await b.act(`${VEX}; spell: Fly`);
    b.notes.set(B, b.notes.get(B).replace(/.*as joined\n/, ""));
    await b.campaign.amend(id, { request: "slot: 4" });
    expect((await b.campaign.state()).casters.Vex.resources).toMatchObject({ "slot 3": 3, "slot 4": 2 });
  });
});

describe("an enemy's pool", () => {
  const DARKNESS = "caster: Witch; spell: Darkness";
  const AT_DAWN = { "C/Witch.md": WITCH.replace("after a Short or Long Rest", "at Dawn") };
  const BY_DICE = { "C/Witch.md": `---\nmagic-pools: ["Darkness: 3, regains 1d4-1 at dawn"]\n---\n${WITCH}` };

  test.each([
    ["short rest", {}],
    ["1 day", AT_DAWN],
    ["1 day", BY_DICE],
  ])("is reported if a device that had not seen it spent passed %s", async (span, notes) => {
    const { a, b, sync } = await twoDevices(notes);
    await a.act(DARKNESS);
    await b.campaign.advance(span);
    sync();
    expect(await a.problems()).toEqual([expect.stringMatching(/Session B.*did not refill Witch's Darkness/)]);
    await a.campaign.advance(span, { dice: [4] });
    await a.act(DARKNESS);
    expect(await a.problems()).toEqual([]);
  });

  test.each([
    ["long rest", {}, false],
    ["1 hour", {}, false],
    ["short rest", AT_DAWN, false],
    ["short rest", {}, true],
    ["1 day", BY_DICE, true],
  ])("is not reported if %s did all that it should (%#)", async (span, notes, isSynced) => {
    const { a, b, sync } = await twoDevices(notes);
    await a.act(DARKNESS);
    if (isSynced) sync();
    await b.campaign.advance(span, { dice: [1] });
    sync();
    await a.act("caster: Mira; spell: Shield");
    expect(await a.problems()).toEqual([]);
  });
});
