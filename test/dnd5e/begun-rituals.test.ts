import { expect, test } from "vitest";
import { MIRA, table } from "./table";

const NUMBERS = "modifier: 3; proficiency: 2";

test("a begun ritual keeps its target", async () => {
  const { cast, effects } = await table({ Mira: MIRA }, { "magic-rules": "none" });
  await cast("action: begin-ritual; caster: Mira; spell: Alarm; target: the door");
  await cast("action: complete-ritual; caster: Mira");
  expect(await effects()).toMatchObject([{ text: "Alarm on the door" }]);
});

test.each(["Cultist", "Acolyte"])("%s completes an NPCs' ritual as an NPC", async (who) => {
  const { cast, campaign } = await table({ Mira: MIRA });
  await cast("action: begin-ritual; caster: Cultist; npc: yes; spell: Alarm; with: Acolyte");
  expect(Object.keys((await campaign.state({ players: true })).casters)).toEqual(["Mira"]);
  const { markdown } = await cast(`action: complete-ritual; caster: ${who}; ${NUMBERS}`, [15, 1, 1]);
  expect(markdown).not.toContain("Weird Magic");
});

test("a player's character who joins an NPC's ritual stays one", async () => {
  const { cast } = await table({ Mira: MIRA });
  await cast("action: begin-ritual; caster: Cultist; npc: yes; spell: Alarm; with: Mira");
  expect((await cast("action: complete-ritual; caster: Mira", [15, 10])).markdown).toContain("Weird Magic");
});

test("its card passes to a fellow when the lead is dismissed", async () => {
  const { cast, status } = await table();
  await cast("action: begin-ritual; caster: Cultist; npc: yes; spell: Alarm; with: Acolyte");
  await cast("action: dismiss; caster: Cultist");
  expect((await status("Acolyte")).cards).toMatchObject([{ title: "Ritual: Alarm" }]);
});

test("its completion stands when its target is mended", async () => {
  const { cast, campaign, effects } = await table({ Mira: MIRA }, { "magic-rules": "none" });
  const { id } = await cast("action: begin-ritual; caster: Mira; spell: Alarm; target: the dor");
  await cast("action: complete-ritual; caster: Mira");
  await campaign.amend(id, { request: "target: the door" });
  expect(await effects()).toMatchObject([{ text: expect.stringMatching(/^Alarm/) }]);
});
