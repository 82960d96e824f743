import { expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import { api, campaign, cursorLine, tap, wizard } from "../support/table-talk";

async function afterTwoSessions() {
  const notes = {
    "Fen/Fen.md": campaign(),
    "Fen/Mira.md": wizard(),
    "Fen/Session 1.md": "",
    "Fen/Session 2.md": "",
  };
  const obsidian = await openObsidian({ notes });
  const play = (session: number, request: string, ...dice: number[]) =>
    api(obsidian, "Fen/Fen.md", "cast", request, { note: `Fen/Session ${session}.md`, dice });
  await play(1, "action: roll\ntable: major-phenomenon\nplace: The mill", 2);
  await play(1, "action: add-effect\neffect: Watched by a hag\ncaster: Mira\nlasts: 1 hour\nsecret: yes");
  await play(
    1,
    "action: add-effect\neffect: Buried curse\nplace: The crypt\nlasts: permanently\nsecret: yes",
  );
  await play(2, "caster: Mira\nspell: Fireball", 15, 1, 1);
  await play(2, "action: roll\ntable: major-phenomenon\nplace: The ford", 5);
  await play(2, "action: pass-time\nspan: 2 hours");
  await obsidian.open("Fen/Session 2.md");
  return obsidian;
}

async function recap(obsidian, way: string, title: string): Promise<string> {
  await obsidian.runCommand("Write a recap");
  await tap(obsidian.modal, way);
  await cursorLine(obsidian).toContain(`Fen/${title}.md`);
  return obsidian.read(`Fen/${title}.md`);
}

test("a recap is a new note of plain Markdown: for the GM, for players, or of one session", async () => {
  const obsidian = await afterTwoSessions();
  const before = await api(obsidian, "Fen/Fen.md", "state");
  const text = await recap(obsidian, "The campaign, for the GM", "Recap of the campaign");
  expect(text).toMatch(/## Day 1[^]*Watched by a hag[^]*casts Fireball[^]*### The mill/);
  expect(text).toContain("### The mill\n\n- Crops turned to ash");
  expect(text).toContain("### The ford\n\n- Oily film on metal");
  expect(text).toContain("### The crypt\n\n- Buried curse");
  expect(text).toContain("**Mira:** Glowing eyes (1 hour left)");
  expect(text).not.toMatch(/magic-cast|\[!|%%|For the GM/);
  expect(await api(obsidian, "Fen/Fen.md", "state")).toEqual(before);

  const handout = await recap(obsidian, "The campaign, for players", "Players' recap of the campaign");
  expect(handout).toMatch(/casts Fireball[^]*Crops turned to ash/);
  expect(handout).not.toMatch(/hag|curse|crypt|For the GM/);

  const ledger = await recap(obsidian, "Session 2, full ledger", "Ledger of Session 2");
  expect(ledger).toMatch(/casts Fireball[^]*d20 \(15\)[^]*2 hours later/);
  expect(ledger).not.toContain("crumble to ash");
  expect(await recap(obsidian, "Session 2, full ledger", "Ledger of Session 2 2")).toBe(ledger);
});
