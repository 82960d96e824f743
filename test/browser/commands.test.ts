import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import {
  button,
  choose,
  fill,
  holds,
  notices,
  REAL_DICE,
  roll,
  tap,
  wizard,
  words,
  written,
} from "../support/table-talk";

const TEXT = "First.\n\nLast.\n";

async function start(mode, options = {}) {
  const notes = { "Session.md": TEXT, "Mira.md": wizard("prepared: [Fireball]") };
  const obsidian = await openObsidian({ notes, ...options });
  await obsidian.open("Session.md", mode);
  if (mode === "live") await obsidian.setCursor(0);
  return obsidian;
}
/** After the cursor's paragraph or, with no cursor, at the end. */
const placed = (mode, start: string) =>
  new RegExp(mode === "live" ? `^First.\n\n${start}[^]*\nLast.\n$` : `^${TEXT}\n${start}`);

describe.each(["live", "reading"] as const)("in %s view", (mode) => {
  test("a spell is cast from a form, then amended", async () => {
    const obsidian = await start(mode, { data: REAL_DICE });
    const { modal } = obsidian;
    await obsidian.runCommand("Cast a spell");
    await tap(modal, /^Mira/);
    await tap(modal, "Fireball");
    await tap(modal, "Cast");
    await roll(obsidian, 15, 10);
    expect(await holds(obsidian, "Session.md", 1)).toMatch(placed(mode, "> \\[!magic-cast\\|clean"));
    await notices(obsidian).toContain("Mira casts Fireball (3rd level): clean (in Session)");
    await obsidian.runCommand("Amend the last entry");
    await words(modal).toMatch(/Spellcasting test.*15/);
  });

  test("an inserted block is ready to cast", async () => {
    const obsidian = await start(mode);
    await obsidian.runCommand("Insert a cast block");
    await tap(obsidian.modal, /^Mira/);
    await tap(obsidian.modal, "Fireball");
    await tap(obsidian.modal, "Insert the block");
    await written(obsidian, "Session.md").toMatch(
      placed(mode, "```magic-cast\ncaster: \\[\\[Mira]]\nspell: Fireball\n```"),
    );
    await words(obsidian.note).toContain("clean 70%");
  });
});

test("each table's command rolls that table", async () => {
  const obsidian = await start("live", { data: REAL_DICE });
  const { modal } = obsidian;
  const tables = {
    "Roll Minor Phenomenon": "minor-phenomenon",
    "Roll Moderate Phenomenon": "moderate-phenomenon",
    "Roll Major Phenomenon": "major-phenomenon",
    "Roll miscast": "miscast",
    "Roll discharge": "discharge",
    "Roll miscast (dungeon)": "dungeon-miscast",
    "Roll fumble (high magic)": "high-magic-fumble",
    "Roll fumble (elemental summoning)": "summoning-fumble",
  };
  for (const [command, table] of Object.entries(tables)) {
    await obsidian.runCommand(command);
    await roll(obsidian, 4);
    while (await button(modal, "Roll for me").isVisible()) await tap(modal, "Roll for me");
    const text = await holds(obsidian, "Session.md", 1);
    expect(text).toMatch(placed("live", "> \\[!magic-cast"));
    expect(text).toContain(`"table":"${table}"`);
    await obsidian.runCommand("Undo the last entry");
    await written(obsidian, "Session.md").toBe(TEXT);
  }
});

test("each common action has a form that writes an entry", async () => {
  const obsidian = await start("reading");
  const forms = [
    ["Roll on a table", { Table: "minor-phenomenon" }, "Minor phenomenon"],
    ["Pass time", { "How long": "3 hours" }, "Time passes: 3 hours"],
    [
      "Stock a component",
      { Caster: "Mira", Item: "web", "How many to add": "2" },
      'gains 2 "Web" components',
    ],
    ["Add an effect", { Effect: "Ward", Lasts: "while concentrating", Caster: "Mira" }, 'is under "Ward"'],
    ["Break concentration", { Caster: "Mira" }, "loses concentration"],
    ["Add an effect", { Effect: "Fog", Lasts: "until the scene ends" }, 'is under "Fog"'],
    ["End the scene", {}, "] The scene ends"],
  ] as const;
  for (const [index, [command, fields, result]] of forms.entries()) {
    await obsidian.runCommand(command);
    for (const [label, text] of Object.entries(fields)) await fill(obsidian.modal, label, text);
    await tap(obsidian.modal, command);
    expect(await holds(obsidian, "Session.md", index + 1)).toContain(result);
  }
});

test.each([
  ["fence", "Intro.\n\n```js\nlet a;\n\nlet b;\n```\n"],
  ["table", "Intro.\n\n| a | b |\n| - | - |\n| 1 | 2 |\n| 3 | 4 |\n"],
  ["callout", "Intro.\n\n> [!note]\n> One.\n>\n> Two.\n"],
])("with the cursor in a %s, the result goes after it", async (_, text) => {
  const obsidian = await openObsidian({ notes: { "Session.md": `${text}\nLast.\n` } });
  await obsidian.open("Session.md", "source");
  await obsidian.setCursor(4);
  await obsidian.runCommand("Roll Minor Phenomenon");
  const [before, after] = (await holds(obsidian, "Session.md", 1)).split("\n> [!magic-cast");
  expect(before).toBe(text);
  expect(after).toMatch(/\n\nLast\.\n$/);
});

test("with no editor, the result goes to the end of the pinned note", async () => {
  const obsidian = await openObsidian({ notes: { "Session.md": TEXT, "Lore.md": "Lore.\n" } });
  await obsidian.open("Session.md");
  await obsidian.runCommand("Pin this note as the session note");
  await notices(obsidian).toContain("now go to Session");
  await obsidian.open("Lore.md", "reading");
  await obsidian.runCommand("Choose an action");
  await choose(obsidian, "What next?", "Pass time");
  await fill(obsidian.modal, "How long", "1 day");
  await tap(obsidian.modal, "Pass time");
  await holds(obsidian, "Session.md", 1);
  await obsidian.runCommand("Roll Major Phenomenon");
  expect(await holds(obsidian, "Session.md", 2)).toMatch(/^First.\n\nLast.\n[^]*1 day later[^]*Major/);
  expect(await obsidian.read("Lore.md")).toBe("Lore.\n");
});

test.each([
  ["Undo the last entry", "to undo"],
  ["Redo the undone entry", "There is nothing to redo"],
  ["Pin this note as the session note", "Open the note"],
])("with no note at all, %s says why it cannot run", async (command, message) => {
  const obsidian = await openObsidian();
  await obsidian.runCommand(command);
  await notices(obsidian).toContain(message);
  expect(await obsidian.writes()).toEqual([]);
});

test("the manual lists every command with its id", async () => {
  const { page } = await openObsidian();
  const commands = await page.evaluate(() => app.registry.commands.map(({ id, name }) => [id, name]));
  const ours = commands.filter(([id]) => id.startsWith("magic-cast:"));
  const manual = readFileSync("docs/blocks.md", "utf8").split("## Commands")[1];
  const listed = [...manual.matchAll(/^\| (.+?) +\| `(.+?)`/gm)].map(([, name, id]) => [
    `magic-cast:${id}`,
    `Magic Cast: ${name}`,
  ]);
  expect(listed.length).toBeGreaterThan(0);
  expect(listed.sort()).toEqual(ours.sort());
});
