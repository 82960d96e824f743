import { describe, expect, test } from "vitest";
import { campaignApi } from "../../src/campaign/api/api";
import { A, B, twoDevices } from "./synced";

const SHIELD = "caster: Mira\nspell: Shield";
const OMENS = "| d6 | Omen |\n|---|---|\n| 1-3 | Crow |\n| 4-6 | Toad |\n";

/** With two entries, the first of them secret. */
async function played() {
  const { a } = await twoDevices({
    "C/Omens.md": OMENS,
    "C/Prep.md": `\`\`\`magic-cast\n${SHIELD}\n\`\`\`\n`,
  });
  const [first, last] = [await a.act("caster: Witch; spell: Fly; secret: yes"), await a.act(SHIELD)];
  return { ...a, api: a.campaign, first, last, id: last.id };
}

describe("options", () => {
  test.each<[(at) => unknown, string]>([
    [({ api }) => api.cast(SHIELD, { dice: "15" }), "{ dice: [15] }"],
    [({ api }) => api.cast(SHIELD, { dice: 15 }), "{ dice: [15] }"],
    [({ api }) => api.cast(SHIELD, { choices: "yes" }), '{ choices: ["yes"] }'],
    [({ api }) => api.cast(SHIELD, { choice: ["yes"] }), '{ choices: ["yes"] }'],
    [({ api }) => api.cast(SHIELD, B), "{ note: "],
    [({ api }) => api.cast(SHIELD, [15]), "must be an object"],
    [({ api }) => api.cast(SHIELD, { note: { path: B } }), "{ note: "],
    [({ api }) => api.cast(SHIELD, { secret: true }), "Add the line 'secret: yes'"],
    [({ api }) => api.cast(SHIELD, { secret: "hidden" }), "Add the line 'secret: yes'"],
    [({ api }) => api.cast(SHIELD, { hidden: true }), "Add the line 'secret: yes'"],
    [({ api }) => api.cast(`${SHIELD}\nsecret: no`, { secret: true }), "'secret: yes'"],
    [({ api }) => api.castBlock("C/Prep.md", 0, { secret: true }), "'secret: yes'"],
    [({ api }) => api.stock("Mira", "Pearl", 1, { secret: true }), 'count: 1\\nsecret: yes")'],
    [({ api }) => api.roll("[[Omens]]", { secert: true }), "{ secret: true }"],
    [({ api, first }) => api.undo(first.id), "is not the latest"],
    [({ api, first }) => api.undo(first), "is not the latest"],
    [({ api }) => api.undo({ force: "no" }), "{ force: true }, or leave it out"],
    [({ api, id }) => api.amend(id, "bonus: 2"), '{ request: "bonus: 2" }'],
    [({ api, id }) => api.amend(id, { request: { slot: 2 } }), '{ request: "bonus: 2" }'],
    [({ api, id }) => api.amend(id, { slot: 2 }), "changes nothing"],
    [({ api, id }) => api.amend(id, { dice: [3] }), "{ answers: "],
    [({ api, id }) => api.amend(id, { secret: true }), '{ request: "secret: yes" }'],
    [({ api, id }) => api.amend(id, { request: "slot: 2", secret: true }), '{ request: "secret: yes" }'],
    [({ api }) => api.state({ player: true }), "{ players: true }"],
    [({ api }) => api.state({ forPlayers: true }), "{ players: true }"],
    [({ api }) => api.state(true), "{ players: true }"],
    [({ api }) => api.recap("players"), "{ players: true }"],
  ])("are refused, and nothing is written: %s", async (call, advice) => {
    const at = await played();
    const before = [...at.notes];
    await expect(call(at)).rejects.toThrow(advice);
    expect([...at.notes]).toEqual(before);
  });

  test.each<[(at) => unknown]>([
    [({ api }) => api.cast(SHIELD, null)],
    [({ api }) => api.cast(SHIELD, { dice: false, choices: "" })],
    [({ api }) => api.roll("[[Omens]]", { dice: 0, bonus: false })],
    [({ api, id }) => api.amend(id, { request: "slot: 2", answers: false })],
    [({ api }) => api.cast(SHIELD, { note: null, dice: undefined, choices: null, seed: 4, secret: false })],
    [({ api }) => api.cast(SHIELD, { caster: "Mira", spell: "Shield", label: "Mine", mode: "quiet" })],
    [({ api }) => api.cast(`${SHIELD}\nsecret: yes`, { secret: true })],
    [({ api }) => Promise.all([SHIELD, SHIELD].map(api.cast))],
    [({ api }) => Promise.all(Array.from(["1 hour", "2 hours"], api.advance))],
    [({ api, first, last }) => Promise.all([last.id, first.id].map(api.undo))],
    [({ api }) => api.cast(SHIELD).then(api.undo)],
    [({ api }) => api.cast(SHIELD).then(api.state).then(api.recap)],
    [({ api }) => api.cast(SHIELD, new Event("click"))],
    [({ api }) => api.undo(new Event("click"))],
    [({ api }) => api.cast(SHIELD, { level: 5 })],
    [({ api }) => api.undo({ force: "yes" })],
    [({ api, id }) => api.undo(id)],
    [({ api }) => api.undo(true)],
    [({ api, id }) => api.amend(id, {})],
    [({ api, id }) => api.amend(id, { request: "slot: 2", answers: null, force: null })],
  ])("go ahead: %s", async (call) => void (await call(await played())));

  test("may be shared between methods", async () => {
    const { api, id, notes } = await played();
    const shared = { note: B, dice: [4], seed: "1", force: true, players: true, request: "slot: 2" };
    await api.cast(SHIELD, shared);
    await api.roll("[[Omens]]", shared);
    await api.undo(shared);
    await api.amend(id, shared);
    expect(notes.get(B)).toContain("casts Shield");
    expect((await api.state(shared)).effects).not.toContainEqual(expect.objectContaining({ text: "Fly" }));
  });

  test("give a roll its bonus, and keep it secret", async () => {
    const { api } = await played();
    expect((await api.roll("[[Omens]]", { dice: [2], bonus: 2, secret: true })).markdown).toContain("Toad");
    expect(await api.recap({ players: true })).not.toContain("Toad");
  });
});

describe("a note that does not exist", () => {
  test.each(["Session A.md", "C", "[[Session A]]"])(
    "is named, and is no empty campaign: %s",
    async (path) => {
      const api = campaignApi((await played()).campaigns, path);
      for (const read of [api.state, api.recap, api.check])
        await expect(read()).rejects.toThrow(`The note ${path} does not exist`);
    },
  );

  test.each(["missing.md", "C/missing.md"])("is named by a cast: %s", async (note) => {
    const { a } = await twoDevices({ "C/Campaign.md": "---\nmagic-campaign: true\n---\n" });
    await expect(a.campaign.cast(SHIELD, { note })).rejects.toThrow(`The note ${note} does not exist`);
  });

  test("gives its folder's campaign, and takes entries once it is made", async () => {
    const { campaigns, notes } = await played();
    const note = "C/Next.md";
    const api = campaignApi(campaigns, note);
    expect((await api.state()).casters.Mira.resources["slot 1"]).toBe(3);
    await api.cast(SHIELD, { note: A });
    notes.set(note, "");
    await api.cast(SHIELD, { note });
    expect((await api.state()).casters.Mira.resources["slot 1"]).toBe(1);
  });

  test("gives the vault, where that is played in", async () => {
    const { campaigns, notes, api } = await played();
    notes.set("Loose.md", "");
    await api.advance("1 hour", { note: "Loose.md" });
    expect((await campaignApi(campaigns, "Next.md").state()).seconds).toBe(3600);
  });
});
