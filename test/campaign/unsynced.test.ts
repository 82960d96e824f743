import { describe, expect, test } from "vitest";
import { giveEntries } from "../../src/campaign/write/remedies";
import { shortHash } from "../../src/markdown/entries/fingerprints";
import { A, B, twoDevices, WITCH } from "./synced";
import { entry } from "./vault";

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

describe("a checkpoint from another device", () => {
  const FIREBALL = "caster: Mira; spell: Fireball";

  /** Device A does something to the last of its entries while device B writes the checkpoint. */
  async function raced(revise: (a, id: string) => unknown, ...requests: string[]) {
    const { a, b, sync } = await twoDevices();
    let id = "";
    for (const keys of requests) ({ id } = await a.act(keys));
    sync();
    await revise(a, id);
    await b.act("action: checkpoint");
    sync();
    return a;
  }

  test.each([
    [FIREBALL, "spell: Shield"],
    ["action: pass-time; span: 1 hour", "span: 2 hours"],
    ["caster: Mira; spell: Shield; pay: nothing", "pay: slot"],
    ["caster: Mira; spell: Magic Missile", "pay: nothing"],
  ])("is reported if '%s' was amended with '%s'", async (keys, request) => {
    const a = await raced(({ campaign }, id) => campaign.amend(id, { request }), keys);
    expect(await a.problems()).toEqual([expect.stringContaining("still counts it as it was")]);
    await a.act("action: checkpoint");
    expect(await a.problems()).toEqual([]);
  });

  test.each([[[FIREBALL]], [[FIREBALL, FIREBALL]]])(
    "is reported if the last of %j was undone",
    async (all) => {
      const a = await raced(({ campaign }) => campaign.undo(), ...all);
      expect(await a.problems()).toEqual([expect.stringContaining("undone or deleted in Session A")]);
    },
  );

  const retyped = (path, from, to) => (a) => a.notes.set(path, a.notes.get(path).replace(from, to));
  const ZED = { kind: "caster", name: "Zed" } as const;

  test.each<[string, (a) => unknown]>([
    ["archiving", (a) => a.notes.rename(A, "Archive/A.md")],
    ["deleting the note", (a) => a.notes.delete(A)],
    ["clearing the note", (a) => a.notes.set(A, "# A\n")],
    ["renaming the note", (a) => a.notes.rename(A, "C/First.md")],
    ["hiding", (a) => a.campaign.amend(/v1-(\S+)/.exec(a.notes.get(A))![1], { request: "secret: yes" })],
    ["relinking", (a) => giveEntries(a.campaigns, A, ZED, "C/Mira.md")],
    ["a renamed target", retyped(A, /\[\[Vex\]\]/g, "[[Vexmoor]]")],
    ["rewording", retyped(A, "casts Fly", "flies")],
    ["correcting the checkpoint", retyped(B, "spends 1 level 3 slot", "spends 2 level 3 slots")],
  ])("is not reported after %s", async (_, change) => {
    const pearl = "action: stock; caster: Zed; item: Pearl; count: 1";
    const a = await raced(() => {}, "caster: Mira; spell: Fly; target: [[Vex]]", pearl);
    await change(a);
    expect(await a.problems()).toEqual([]);
  });

  test("is not reported after a formatter has restyled an effect's name", async () => {
    const a = await raced(() => {}, "action: add-effect; effect: The mayor's *frog* voice; lasts: 1 day");
    retyped(A, /mayor's \*frog\*/g, "mayor’s _frog_")(a);
    expect(await a.problems()).toEqual([]);
  });

  test("is not reported if one entry is moved out of a note that is then deleted", async () => {
    const a = await raced(() => {}, FIREBALL, FIREBALL);
    a.notes.set("C/Kept.md", a.notes.get(A).split("\n\n")[1]);
    a.notes.delete(A);
    expect(await a.problems()).toEqual([]);
  });

  test("is not reported if an archived entry's id has the fingerprint of one that is left", async () => {
    const stamps = new Map<string, number>();
    const printOf = (stamp: number) => shortHash(`${stamp.toString(36)}-test`);
    let stamp = 1.7e12;
    for (; !stamps.has(printOf(stamp)); stamp += 1001) stamps.set(printOf(stamp), stamp);
    const PEARL = '[[Mira]] gains 1 "Pearl" component';
    const { a } = await twoDevices({
      "C/Old.md": `${entry(stamps.get(printOf(stamp)), PEARL)}\n${entry(stamp - 1, PEARL)}`,
      [A]: entry(stamp),
    });
    await a.act("action: checkpoint", { note: B });
    a.notes.delete("C/Old.md");
    expect(await a.problems()).toEqual([]);
  });

  test("that kept only the ids is not reported", async () => {
    const a = await raced(({ campaign }) => campaign.undo(), FIREBALL);
    retyped(B, /,"notes":\{.*?\}/, "")(a);
    expect(await a.problems()).toEqual([]);
  });

  test("still tells an amendment after something in it has been hidden", async () => {
    const a = await raced(() => {}, FIREBALL);
    const id = /v1-(\S+)/.exec(a.notes.get(A))![1];
    await a.campaign.amend(id, { request: "secret: yes" });
    await a.campaign.amend(id, { request: "spell: Shield", force: true });
    expect(await a.problems()).toEqual([expect.stringContaining("still counts it as it was")]);
  });
});

describe("an enemy who has left", () => {
  const FLY = "caster: Witch; spell: Fly";
  const DISMISS = "action: dismiss; caster: Witch";

  test.each([DISMISS, "action: end-scene"])(
    "is reported if another device casts as them after '%s'",
    async (keys) => {
      const { a, b, sync } = await twoDevices();
      await a.act("action: join; caster: Witch");
      sync();
      await a.act(keys);
      await b.act(FLY);
      sync();
      expect(await a.problems()).toEqual([expect.stringContaining("Witch had left the scene")]);
      await a.act("action: join; caster: Witch");
      expect([Object.keys((await a.campaign.state()).casters), await a.problems()]).toEqual([
        ["Mira", "Witch"],
        [],
      ]);
    },
  );

  test("may leave a spell running", async () => {
    const { a } = await twoDevices();
    for (const keys of [FLY, DISMISS, FLY, DISMISS, "action: checkpoint"]) {
      await a.act(keys);
      expect(await a.problems()).toEqual([]);
    }
  });
});
