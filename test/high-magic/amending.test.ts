import { expect, test } from "vitest";
import { sitDown } from "./table";

test("a higher level rolls its damage afresh, and the first roll comes back with its level", async () => {
  const { act, campaign } = await sitDown();
  const { id } = await act("spell: Fire Blast", [30, 3]);
  expect((await campaign.amend(id, { request: "level: 3", dice: [9] })).markdown).toContain("3d4 (9)");
  expect((await campaign.amend(id, { request: "level: 1", dice: [1] })).markdown).toContain("1d4 (3)");
});

test.each([
  ["action: bind; object: a ring", [2, 30], "spell: Summon Sylphid", "Sylphid (air elemental)"],
  ["action: damage; damage: 10", [], "name: Grim", "Grim (earth elemental)"],
])("'%s' builds on the elemental that was summoned", async (later, dice, request, left) => {
  const { act, campaign, effects } = await sitDown();
  const { id } = await act("spell: Summon Golem", [30]);
  await act(later, dice);
  await expect(campaign.amend(id, { request })).rejects.toThrow("builds on this entry");
  await campaign.amend(id, { request, force: true });
  expect(await effects()).toEqual([left]);
});

test("a longer wait leaves a later service standing", async () => {
  const { act, advance, campaign } = await sitDown();
  await act("spell: Summon Golem", [30]);
  await act("action: bind; object: a ring", [2, 30]);
  const wait = await advance("1 hour");
  const service = await act("action: service", [30]);
  await campaign.amend(wait.id, { request: "span: 1 day" });
  expect((await campaign.amend(service.id, { request: "note: Dig" })).id).toBe(service.id);
});
