import { describe, expect, test } from "vitest";
import { openObsidian, type Mode } from "../support/browser";
import {
  block,
  button,
  campaign,
  FIREBALL,
  holds,
  notices,
  tap,
  wizard,
  words,
  written,
} from "../support/table-talk";

const SPAN = "`cast: Mira, Shield`";
const TEXT = `Intro.\n\nShe tries ${SPAN} once.\n\nAnd ${SPAN} again.\n\n${block("text", SPAN)}\nLast.\n`;

async function start(text: string, mode: Mode = "live") {
  const notes = { "Campaign.md": campaign("magic-rules: none"), "Mira.md": wizard(), "Session.md": text };
  const obsidian = await openObsidian({ notes });
  await obsidian.open("Session.md", mode);
  return obsidian;
}
const casts = ({ note }) => expect.poll(() => note.getByRole("button", { name: /^Cast: / }).count());

describe.each(["live", "reading"] as const)("an inline cast in %s view", (mode) => {
  test("is a button outside fences, and writes after its own paragraph", async () => {
    const obsidian = await start(TEXT, mode);
    await casts(obsidian).toBe(2);
    await words(obsidian.note).toContain(SPAN);
    await button(obsidian.note, "Cast: Mira, Shield").last().click();
    expect(await holds(obsidian, "Session.md", 1)).toMatch(/ again\.\n\n> \[!magic-cast.*casts Shield/);
  });

  test("takes keys, and says what is wrong with a mistake", async () => {
    const obsidian = await start("Intro.\n\n`cast: Mira, Sheild` or `cast: Mira, Shield, slot: 2`\n", mode);
    await tap(obsidian.note, "Cast: Mira, Sheild");
    await notices(obsidian).toContain("Did you mean Shield?");
    await tap(obsidian.note, "Cast: Mira, Shield, slot: 2");
    expect(await holds(obsidian, "Session.md", 1)).toContain("spends 1 level 2 slot");
  });
});

test("an inline cast shows its source under the cursor, and in Source mode", async () => {
  const obsidian = await start(TEXT);
  await obsidian.setCursor(2, 15);
  await casts(obsidian).toBe(1);
  await words(obsidian.note).toMatch(/She tries `?cast: Mira, Shield/);
  await obsidian.setCursor("end");
  await casts(obsidian).toBe(2);
  await obsidian.type("Then `cast: Mira, Web` too.");
  await casts(obsidian).toBe(3);
  await obsidian.open("Session.md", "source");
  await casts(obsidian).toBe(0);
});

test("keys, casters, spells and options complete inside a block", async () => {
  const obsidian = await start("```magic-cast\n\n```\n");
  const { keyboard } = obsidian.page;
  await obsidian.setCursor(1);
  const steps = [
    ["cas", "caster:"],
    ["", "Mira"],
    ["\nspe", "spell:"],
    ["magic mis", "Magic Missile"],
    ["\nrules: weird, dan", "dangerous"],
  ];
  for (const [typed, offered] of steps) {
    await obsidian.type(typed);
    await words(obsidian.suggestions.first()).toContain(offered);
    await keyboard.press("Enter");
  }
  await written(obsidian, "Session.md").toBe(
    block("magic-cast", "caster: Mira", "spell: Magic Missile", "rules: weird, dangerous"),
  );
});

test.each([
  ["magic-roll", "table: maj", "major-phenomenon"],
  ["magic-components", "spells: Web, reviv", "Revivify"],
  ["magic-effects", "play", "players:"],
  ["magic-cast", "action: pass", "pass-time"],
])("%s completes '%s'", async (language, typed, offered) => {
  const obsidian = await start(block(language, ""));
  await obsidian.setCursor(1);
  await obsidian.type(typed);
  await words(obsidian.suggestions.first()).toContain(offered);
});

test.each([
  ["after a block", `${FIREBALL}\n`, 7],
  ["in another fence", block("yaml", ""), 1],
  ["in a block that is only quoted in a fence", "````markdown\n```magic-cast\n\n```\n````\n", 2],
])("nothing completes %s", async (_, text, line) => {
  const obsidian = await start(text);
  await obsidian.setCursor(line);
  // With a suggestion open, Enter would take it.
  await obsidian.page.keyboard.type("spell: Firebal\n", { delay: 30 });
  await written(obsidian, "Session.md").toContain("spell: Firebal\n");
  expect(await obsidian.suggestions.count()).toBe(0);
});
