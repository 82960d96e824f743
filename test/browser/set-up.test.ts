import { expect, test } from "vitest";
import { parse } from "yaml";
import { openObsidian } from "../support/browser";
import {
  campaign,
  choose,
  cursorLine,
  fill,
  FIREBALL,
  holds,
  notices,
  REAL_DICE,
  roll,
  tap,
  wizard,
  words,
  written,
} from "../support/table-talk";

const propertiesOf = async (obsidian, path) => {
  await written(obsidian, path).not.toBeNull();
  return parse((await obsidian.read(path)).split("---\n")[1]);
};

async function setUp(obsidian, name: string, game: string) {
  await obsidian.runCommand("Set up a campaign");
  await tap(obsidian.modal, game);
  await fill(obsidian.modal, "Name", name);
}

test("a 5e campaign's lists, flags and numbers are written as such, and are played by", async () => {
  const obsidian = await openObsidian();
  const { modal } = obsidian;
  await setUp(obsidian, "Fen Road", "5e");
  await tap(modal, "rare");
  await tap(modal, "free");
  await modal.getByText("More", { exact: true }).click();
  await tap(modal.getByRole("group", { name: "A failed cast keeps" }), "yes");
  await fill(modal, "Other materials", "Fireball: a live coal, still hot; Web: silk worth 5 gp");
  await fill(modal, "Items that spells share", "Diamond: Revivify, Raise Dead");
  await fill(modal, "Reusable materials", "Bless, Web");
  await fill(modal, "Dusk", "19:30");
  await fill(modal, "Day of the first full moon", "3");
  await tap(modal, "Make the campaign's folder");
  expect(await propertiesOf(obsidian, "Fen Road/Fen Road.md")).toEqual({
    "magic-campaign": true,
    "magic-game": "5e",
    "magic-rules": ["weird", "dangerous", "rare", "free"],
    "magic-keep-materials": true,
    "magic-materials": ["Fireball: a live coal, still hot", "Web: silk worth 5 gp"],
    "magic-shared-items": ["Diamond: Revivify, Raise Dead"],
    "magic-reusable": ["Bless", "Web"],
    "magic-dusk": "19:30",
    "magic-full-moon": 3,
  });
  await cursorLine(obsidian).toBe("Fen Road/Session 1.md: ");
  await obsidian.runCommand("Look up a spell's materials");
  await choose(obsidian, "Find a spell", "Web");
  await words(modal).toMatch(/silk worth 5 gp.*reusable/);
});

test.each([
  [
    "5e",
    { Class: "Wizard", Level: "5", "Intelligence score": "17", "Spells known": "Web, Shield" },
    { "magic-game": "5e", class: "Wizard", level: 5, int: 17, spells: ["Web", "Shield"] },
  ],
  [
    "Dungeon!",
    { Level: "2", "Spell Points": "4", "Magic Skill": "3", Spells: "Sleep, Web" },
    { "magic-game": "dungeon", level: 2, "spell-points": 4, "magic-skill": 3, spells: ["Sleep", "Web"] },
  ],
  [
    "High Magic",
    { POW: "17", INT: "16", Spells: "Heal" },
    { "magic-game": "high-magic", pow: 17, int: 16, spells: ["Heal"] },
  ],
])("a %s campaign and caster are made from forms, and pass the check", async (game, fields, sheet) => {
  const obsidian = await openObsidian();
  const { modal } = obsidian;
  await setUp(obsidian, "Fen", game);
  await tap(modal, "Make the campaign's folder");
  await cursorLine(obsidian).toContain("Fen/Session 1.md");
  await obsidian.runCommand("Add a caster");
  for (const [label, text] of Object.entries({ Name: "Mira", ...fields })) await fill(modal, label, text);
  await tap(modal, "Add the caster");
  expect(await propertiesOf(obsidian, "Fen/Mira.md")).toEqual(sheet);
  await words(await obsidian.openSidebar()).toMatch(/Fen.*Mira/);
  await obsidian.runCommand("Check campaign");
  await words(modal).toContain("Nothing is wrong.");
});

test("a form says what is wrong, keeps what was typed, and overwrites nothing", async () => {
  const notes = {
    "Fen/Fen.md": campaign('magic-party: ["[[Mira]]"]'),
    "Fen/Mira.md": wizard(),
    "Fen/Session.md": "",
  };
  const obsidian = await openObsidian({ notes });
  const { modal } = obsidian;
  await obsidian.open("Fen/Session.md");
  await setUp(obsidian, "Fen", "5e");
  await tap(modal, "Make the campaign's folder");
  await words(modal).toContain("Fen is a campaign already");
  await obsidian.page.keyboard.press("Escape");

  await obsidian.runCommand("Add a caster");
  for (const [name, level, message] of [
    ["", "5", "It needs a name."],
    ["Osk?", "5", "cannot have '?'"],
    ["Mira", "5", "Fen/Mira.md exists already"],
    ["Osk", "50", "must be 1 to 20, found 50"],
  ]) {
    await fill(modal, "Name", name);
    await fill(modal, "Level", level);
    await tap(modal, "Add the caster");
    await words(modal).toContain(message);
  }
  expect(await obsidian.writes()).toEqual([]);

  await fill(modal, "Level", "5");
  await tap(modal, "Add the caster");
  await expect
    .poll(async () => (await propertiesOf(obsidian, "Fen/Fen.md"))["magic-party"])
    .toEqual(["[[Mira]]", "[[Osk]]"]);
});

test("two campaigns, each with a Mira, do not see each other", async () => {
  const folder = (name) => ({
    [`${name}/${name}.md`]: campaign(),
    [`${name}/Mira.md`]: wizard(),
    [`${name}/Session.md`]: FIREBALL,
  });
  const obsidian = await openObsidian({ notes: { ...folder("Fen"), ...folder("Barrow") }, data: REAL_DICE });
  const sidebar = await obsidian.openSidebar();
  await tap(await obsidian.open("Fen/Session.md", "reading"), "Cast");
  await roll(obsidian, 15, 1, 1);
  await words(sidebar).toContain("Glowing eyes");
  await sidebar.getByRole("img", { name: /3.*: 1 of 2/ }).waitFor();

  await obsidian.open("Barrow/Session.md", "reading");
  await words(sidebar).toContain("Barrow");
  await words(sidebar).not.toMatch(/Glowing eyes|casts Fireball/);
  await sidebar.getByRole("img", { name: /3.*: 2 of 2/ }).waitFor();
  await obsidian.runCommand("Undo the last entry");
  await notices(obsidian).toContain("to undo");
  await holds(obsidian, "Fen/Session.md", 1);
});
