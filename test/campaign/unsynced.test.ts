import { describe, expect, test } from "vitest";
import { A, B, twoDevices } from "./synced";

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
