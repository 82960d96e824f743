import { describe, expect, it } from "vitest";
import { planUndo } from "../../src/campaign/write/undo";
import { entry, FIREBALL, SESSION, vault } from "./vault";

describe("undo", () => {
  it("names what it will remove, and whether this device wrote it", async () => {
    const { cast, campaigns } = await vault({ "A.md": entry(1) });
    const plan = async () => planUndo(campaigns, await campaigns.of(SESSION));
    expect(await plan()).toMatchObject({ label: "Entry 1", paths: ["A.md"], isFromThisDevice: false });
    await cast();
    expect(await plan()).toMatchObject({
      label: expect.stringContaining("Fireball"),
      theirs: [],
      isFromThisDevice: true,
    });
  });

  it.each([
    ["a new line", "> #magic-cast", "> #magic-cast\n> The hay catches."],
    ["words in the title", ": clean", ": clean, at last"],
    ["a link after one of our lines", "DC 13.", "DC 13. [[The Mill]]"],
    ["a change line like ours", "level 3 slot\n", "level 3 slot\n> - [[Mira]] spends 1 level 1 slot\n"],
    ["a comment", "> #magic-cast", "> %% ask Jo %%\n> #magic-cast"],
    ["anything, once our comment is gone", /^> %%.*\n/m, ""],
  ])("asks before discarding %s", async (_, from, to) => {
    const { cast, campaign, type, text } = await vault();
    await cast();
    type(from, to);
    const edited = text();
    await expect(campaign.undo()).rejects.toThrow("words that Magic Cast did not write");
    expect(text()).toBe(edited);
    await campaign.undo({ force: true });
    expect(text().trim()).toBe("# Session");
    await campaign.redo();
    expect(text()).toBe(edited);
  });

  it("does not ask about a corrected number, and leaves what was typed around the entry", async () => {
    const { cast, campaign, type, text } = await vault({ [SESSION]: "Before\n" });
    await cast();
    type("spends 1 level 3 slot", "spends 2 level 3 slots");
    type(/$/, "After\n");
    await campaign.undo();
    expect(text()).toBe("Before\n\nAfter\n");
  });

  it("removes every copy", async () => {
    const { cast, campaign, notes, text, slots } = await vault();
    await cast();
    notes.set("Copy.md", text());
    await campaign.undo();
    expect([text(), text("Copy.md"), await slots()]).toEqual(["# Session\n", "# Session\n", 2]);
  });

  it("redoes at the end of a note that has changed, and undoes that exactly too", async () => {
    const { cast, campaign, notes, text, slots } = await vault();
    await cast();
    await campaign.undo();
    notes.set(SESSION, "Rewritten\n\n");
    await campaign.redo();
    expect(await slots()).toBe(1);
    await campaign.undo();
    expect(text()).toBe("Rewritten\n\n");
  });

  it("does not redo an entry that the editor has already put back", async () => {
    const { cast, campaign, notes, text } = await vault();
    await cast();
    const written = text();
    await campaign.undo();
    notes.set(SESSION, written);
    await expect(campaign.redo()).rejects.toThrow("already back");
  });
});

describe("amend", () => {
  /** 5 + 6 misses DC 13 by 2; Miscast 8 locks the spell; a minor phenomenon makes the eyes glow. */
  const SEARING = [5, 8, 2, 1];

  it("adds a late bonus in place, keeps the other dice, and the state follows", async () => {
    const { cast, campaign, effects, text, slots } = await vault();
    const { id } = await cast(FIREBALL, SEARING);
    expect(await effects()).toHaveLength(2);
    const { markdown, ...result } = await campaign.amend(id, { request: "bonus: 2" });
    expect(result).toEqual({ id, outcome: "clean" });
    expect(markdown).toMatch(/d20 \(5\).* = 13 against DC 13/);
    expect([text(), await effects(), await slots()]).toEqual([
      `# Session\n\n${markdown}\n\n`,
      ["Glowing eyes"],
      1,
    ]);
    await campaign.undo();
    await campaign.undo();
    expect(text()).toBe("# Session\n");
  });

  it("changes one die, and rolls only what is new", async () => {
    const { cast, campaign, effects } = await vault();
    const { id } = await cast(FIREBALL, [20, 2, 1]);
    const { outcome } = await campaign.amend(id, { answers: { test: 5 }, dice: [9] });
    expect([outcome, await effects()]).toEqual(["miscast", ["Overcome by visions", "Glowing eyes"]]);
  });

  it("changes a choice, judged by the slots that there were then", async () => {
    const { cast, campaign, slots } = await vault();
    const { id } = await cast(FIREBALL, [5, 6, 10], { choices: ["yes"] });
    expect(await slots()).toBe(0);
    await campaign.amend(id, { answers: { draining: "no" } });
    expect(await slots()).toBe(1);
  });

  it("keeps the user's words, through one amendment after another", async () => {
    const { cast, campaign, type, text } = await vault();
    const { id } = await cast(FIREBALL, SEARING);
    const words = "> The hay *catches*.\n>\n> > `Fire!` cries the miller.\n";
    type("> #magic-cast\n", `> #magic-cast\n${words}`);
    await campaign.amend(id, { request: "bonus: 2" });
    await campaign.amend(id, { request: "bonus: 3" });
    expect(text().split(words)).toHaveLength(2);
    await campaign.undo();
    await campaign.undo();
    await expect(campaign.undo()).rejects.toThrow("The hay");
  });

  it("keeps secret what the user wrote in a secret callout", async () => {
    const { cast, advance, campaign, type, text } = await vault();
    await cast("action: add-effect\neffect: Curse\nlasts: 1 hour\nsecret: yes");
    const { id } = await advance("2 hours");
    type(/Curse ends.*\n/, "$&> > The duke did it.\n");
    await campaign.amend(id, { request: "span: 10 minutes" });
    expect(text()).toMatch(/> > \[!magic-secret\]- For the GM.*\n> > The duke did it\./);
  });

  it("stays inside its list, with the note's line breaks", async () => {
    const original = `- \`\`\`magic-cast\n  caster: Mira\n  spell: Fireball\n  \`\`\`\n- Next\n`.replaceAll(
      "\n",
      "\r\n",
    );
    const { campaign, text } = await vault({ [SESSION]: original });
    const { id } = await campaign.castBlock(SESSION, 0, { dice: SEARING });
    const { markdown } = await campaign.amend(id, { request: "bonus: 2" });
    expect(text()).toContain(markdown.replace(/^/gm, "  ").replaceAll("\n", "\r\n"));
    await campaign.undo();
    await campaign.undo();
    expect(text()).toBe(original);
  });

  it("does not take a link in the title for the caster", async () => {
    const { cast, campaign, state } = await vault();
    const { id } = await cast("action: add-effect\neffect: [[Bless]]\nlasts: 1 hour\ncaster: Mira");
    await campaign.amend(id, { request: "lasts: 2 hours" });
    expect((await state()).effects).toEqual([{ text: "[[Bless]]", subject: "Mira" }]);
  });

  it.each([
    [{ answers: { test: 25 } }, "d20 shows 1 to 20, not 25"],
    [{ answers: { tset: 5 } }, "no answer 'tset'. It has test and weird."],
    [{ request: "bonsu: 2" }, "Did you mean bonus?"],
  ])("refuses %j, and writes nothing", async (amendment, message) => {
    const { cast, campaign, text } = await vault();
    const { id } = await cast();
    const before = text();
    await expect(campaign.amend(id, amendment)).rejects.toThrow(message);
    expect(text()).toBe(before);
  });

  it("refuses an entry that has a copy, or has lost its comment", async () => {
    const { cast, campaign, notes, text, type } = await vault();
    const { id } = await cast();
    notes.set("Copy.md", text());
    await expect(campaign.amend(id, {})).rejects.toThrow("Delete one copy");
    notes.delete("Copy.md");
    type(/^> %%.*\n/m, "");
    await expect(campaign.amend(id, {})).rejects.toThrow("record of its request");
  });
});
