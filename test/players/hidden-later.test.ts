import { describe, expect, test, vi } from "vitest";
import { Ledger } from "../../src/core/ledger/ledger";
import { setHidden } from "../../src/campaign/write/reveal";
import { planUndo, undo } from "../../src/campaign/write/undo";
import { A, B, twoDevices } from "../campaign/synced";
import { entry } from "../campaign/vault";

const INVISIBILITY = "caster: Witch; spell: Invisibility";
const CHECKPOINT = "action: checkpoint";
const [HIDE, REVEAL] = [{ request: "secret: yes" }, { request: "secret: no" }];
const archive = ({ notes }) => notes.rename(A, "Archive/A.md");

describe("an entry that is hidden after a checkpoint", () => {
  test.each([
    [INVISIBILITY, 1],
    [INVISIBILITY, 2],
    ["caster: Mira; spell: Fly", 1],
    ["action: stock; caster: Mira; item: Nightshade; count: 2", 1],
  ])("stays hidden once its note is archived: %s, %i checkpoints", async (keys, checkpoints) => {
    const { a } = await twoDevices();
    await a.act("caster: Mira; spell: Mage Armor");
    const known = await a.players();
    const { id } = await a.act(keys);
    for (let count = 0; count < checkpoints; count++) await a.act(CHECKPOINT, { note: B });
    const whole = await a.campaign.state();
    await a.campaign.amend(id, HIDE);
    expect(await a.campaign.state()).toEqual(whole);
    archive(a);
    expect([await a.players(), await a.campaign.state()]).toEqual([known, whole]);
  });

  test("is taken back to the byte, and redone", async () => {
    const { a } = await twoDevices();
    const { id } = await a.act(INVISIBILITY);
    await a.act(CHECKPOINT, { note: B });
    const open = a.notes.get(B);
    await a.campaign.amend(id, HIDE);
    const hidden = a.notes.get(B);
    await a.campaign.undo();
    expect(a.notes.get(B)).toBe(open);
    await a.campaign.redo();
    expect(a.notes.get(B)).toBe(hidden);
  });

  test("leaves the GM's words and corrections in the checkpoint", async () => {
    const { a } = await twoDevices();
    await a.act("caster: Mira; spell: Fireball");
    const { id } = await a.act(INVISIBILITY);
    await a.act(CHECKPOINT, { note: B });
    const mine = 'spends 2 level 3 slots\n> - [[Mira]] gains 3 "Pearl" components\n> My words.';
    a.notes.set(B, a.notes.get(B).replace("spends 1 level 3 slot", mine));
    const whole = await a.campaign.state();
    await a.campaign.amend(id, HIDE);
    archive(a);
    expect(await a.campaign.state()).toEqual(whole);
    expect(a.notes.get(B)).toContain("> My words.");
    expect((await a.players()).effects).toEqual([]);
  });

  test.each([
    ["]- Checkpoint\n", "]+ End of Act 1\n"],
    [/(?=> %%\{)/, "> %%\n> - [[Mira]] spends 1 level 1 slot\n> %%\n>\n"],
    [/(?=> %%\{)/, "> ```\n> - [[Mira]] spends 1 level 1 slot\n> ```\n>\n"],
  ])("leaves the GM's title, and lines that count for nothing (%#)", async (ours, theirs) => {
    const { a } = await twoDevices();
    const { id } = await a.act(INVISIBILITY);
    await a.act(CHECKPOINT, { note: B });
    a.notes.set(B, a.notes.get(B).replace(ours, theirs));
    await a.campaign.amend(id, HIDE);
    expect(a.notes.get(B)).toContain(theirs);
    expect(a.notes.get(B).match(/End of Act|level 1 slot/g)).toHaveLength(1);
    archive(a);
    expect((await a.players()).effects).toEqual([]);
  });

  test("stays hidden if that came of undoing its revealing", async () => {
    const { a } = await twoDevices();
    const { id } = await a.act(`${INVISIBILITY}; secret: yes`);
    await a.campaign.amend(id, REVEAL);
    await a.act(CHECKPOINT, { note: B });
    const campaign = await a.campaigns.of(A);
    await undo(a.campaigns, campaign, await planUndo(a.campaigns, campaign, id));
    archive(a);
    expect((await a.players()).effects).toEqual([]);
  });

  test("is reported if the checkpoint was another device's, until a new one is written", async () => {
    const { a, b, sync } = await twoDevices();
    const { id } = await a.act(INVISIBILITY);
    sync();
    await a.campaign.amend(id, HIDE);
    await b.act(CHECKPOINT);
    sync();
    expect(await b.campaign.check()).toMatchObject([
      { message: expect.stringContaining("has since been hidden") },
    ]);
    await b.act(CHECKPOINT);
    expect(await b.campaign.check()).toEqual([]);
    archive(b);
    expect((await b.players()).effects).toEqual([]);
  });
});

test("the entries under a checkpoint are not folded again to find the problems after an undo", async () => {
  const log = Array.from({ length: 1000 }, (_, at) => entry(at + 1)).join("\n");
  const { a } = await twoDevices({ "C/Old.md": log });
  await a.act(`${INVISIBILITY}; secret: yes`);
  await a.act(CHECKPOINT, { note: B });
  await a.act("caster: Mira; spell: Shield");
  await a.problems();
  await a.campaign.undo();
  const apply = vi.spyOn(Ledger.prototype, "apply");
  await a.problems();
  const folded = apply.mock.calls.length;
  apply.mockRestore();
  expect(folded).toBe(0);
});

test("an entry that is revealed after a checkpoint stays so once its note is archived", async () => {
  const { a } = await twoDevices();
  const { id } = await a.act(`${INVISIBILITY}; secret: yes`);
  await a.act(CHECKPOINT, { note: B });
  await a.campaign.amend(id, REVEAL);
  archive(a);
  expect((await a.players()).effects).toEqual([{ text: "Invisibility", subject: "Witch" }]);
});

describe.each([
  ["a conflicted copy", (open, hidden) => ({ [A]: hidden, "C/Session A (conflicted copy).md": open })],
  ["the original", (open, hidden) => ({ [A]: open, "C/Session A (conflicted copy).md": hidden })],
  ["the same note", (open, hidden) => ({ [A]: `${hidden}\n\n${open}` })],
])("the earlier, open text in %s", (_, copies) => {
  test.each(["entry", "phenomenon"] as const)("does not give away a hidden %s", async (part) => {
    for (const row of [2, 3, 4, 5, 6, 7, 8, 9]) {
      const { a } = await twoDevices();
      const { id } = await a.campaign.roll("minor-phenomenon", { dice: [row], seed: "1" });
      const hide = async (hidden) => {
        await setHidden(a.campaigns, await a.campaigns.of(A), { id, part, hidden });
        return a.notes.get(A);
      };
      const [open, hidden] = [await hide(false), await hide(true)];
      const known = await a.campaign.recap({ players: true });
      for (const [path, text] of Object.entries<string>(copies(open, hidden))) a.notes.set(path, text);
      expect(await a.campaign.recap({ players: true })).toBe(known);
      expect(await a.problems()).toContainEqual(expect.stringContaining("differ"));
    }
  });
});

describe("with some notes archived", () => {
  const OLD = "C/Old.md";

  test("a spell that is hidden stays so", async () => {
    const { a } = await twoDevices({ [OLD]: "" });
    await a.act("caster: Mira; spell: Fireball", { note: OLD });
    const { id } = await a.act(INVISIBILITY);
    await a.act(CHECKPOINT, { note: B });
    a.notes.delete(OLD);
    await a.campaign.amend(id, HIDE);
    archive(a);
    expect((await a.players()).effects).toEqual([]);
  });

  test("an open spell that was ended in secret is not taken for a hidden one", async () => {
    const { a } = await twoDevices({ [OLD]: "" });
    await a.act("caster: Mira; spell: Fly");
    await a.act("action: break-concentration; caster: Mira; secret: yes", { note: OLD });
    await a.act(CHECKPOINT, { note: B });
    a.notes.delete(OLD);
    expect(await a.problems()).toEqual([]);
  });
});
