import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import {
  api,
  block,
  campaign,
  choose,
  cursorLine,
  holds,
  properties,
  REAL_DICE,
  roll,
  tap,
  wizard,
  words,
  written,
} from "../support/table-talk";

const table = (die: string, ...rows: string[]) =>
  [`| ${die} | Omen |`, "|---|---|", ...rows.map((row) => `| ${row} |`), ""].join("\n");

async function start(rulings: string[], notes = {}, options = {}) {
  const obsidian = await openObsidian({
    notes: { "Campaign.md": campaign(...rulings), "Session.md": "", ...notes },
    data: REAL_DICE,
    ...options,
  });
  await obsidian.open("Session.md", "reading");
  return obsidian;
}

test("a copied table is edited, and the campaign plays with it", async () => {
  const obsidian = await start([]);
  await obsidian.runCommand("Copy a table into the vault");
  await choose(obsidian, "Copy which table?", "Minor phenomenon");
  await tap(obsidian.modal, "Use the copy");
  await written(obsidian, "Campaign.md").toContain("[[Minor phenomenon#^minor-phenomenon]]");
  const copy = (await obsidian.read("Minor phenomenon.md"))!;
  await obsidian.sync(
    "Minor phenomenon.md",
    copy.replace("eyes glow", "ears glow").replace("Glowing eyes", "Glowing ears"),
  );

  await obsidian.open("Session.md", "reading");
  await obsidian.runCommand("Roll Minor Phenomenon");
  await roll(obsidian, 1);
  expect(await holds(obsidian, "Session.md", 1)).toMatch(/ears glow[^]*"Glowing ears" for 3 hours/);
});

test("the pad asks for the die of an extended table", async () => {
  const omens = table("d2", "1 | Herons land.", "2 | Frogs sing for 1 hour.");
  const obsidian = await start(['magic-extend-minor-phenomenon: "[[Omens]]"'], { "Omens.md": omens });
  await obsidian.runCommand("Roll Minor Phenomenon");
  await words(obsidian.modal).toContain("(d22)");
  await roll(obsidian, 22);
  expect(await holds(obsidian, "Session.md", 1)).toMatch(/Frogs sing[^]*is under/);
  await obsidian.runCommand("Check campaign");
  await words(obsidian.modal).toContain("Nothing is wrong.");
});

test("a replacement's gap asks which row stands, only when it is hit", async () => {
  const slips = readFileSync("test/cases/tables/19-gap.md", "utf8");
  const obsidian = await start(['magic-table-miscast: "[[Slips]]"'], { "Slips.md": slips });
  await obsidian.runCommand("Roll miscast");
  await roll(obsidian, 2);
  expect(await holds(obsidian, "Session.md", 1)).toContain("You drop the wand");
  await obsidian.runCommand("Roll miscast");
  await roll(obsidian, 7);
  await tap(obsidian.modal, /enchant your own sleeve/);
  expect(await holds(obsidian, "Session.md", 2)).toContain("You enchant your own sleeve");
});

test("a list of 10,000 rows serves as the surge table", async () => {
  const rows = Array.from(
    { length: 10_000 },
    (_, index) =>
      `${String(index + 1)
        .padStart(4, "0")
        .slice(-4)} Omen number ${index + 1} appears.`,
  );
  const obsidian = await start(["magic-rules: [free]", 'magic-table-surge: "[[surges.txt]]"'], {
    "surges.txt": rows.join("\n"),
    "Mira.md": wizard("prepared: [Shield]"),
    "Session.md": block("magic-cast", "caster: Mira", "spell: Knock", "free: yes"),
  });
  await words(obsidian.note).toContain("surge 50%");
  await tap(obsidian.note, "Cast");
  await roll(obsidian, 1, 10_000, 15, 2);
  expect(await holds(obsidian, "Session.md", 1)).toContain("Omen number 10000 appears.");
});

test("a spell note is in the pickers, and in completion", async () => {
  const bell =
    "_1st-level abjuration_\n\n**Casting Time:** 1 action\n**Components:** V, M (a felt clapper)\n";
  const obsidian = await start([], { "Spells/Quiet Bell.md": bell, "Mira.md": wizard() });
  const { modal } = obsidian;
  await obsidian.runCommand("Look up a spell's materials");
  await choose(obsidian, "Find a spell", "Quiet Bell");
  await words(modal).toContain("felt clapper");
  await tap(modal.locator(".modal-content"), "Close");

  await obsidian.runCommand("Cast a spell");
  await tap(modal, /^Mira/);
  await tap(modal, /Find a spell/);
  await choose(obsidian, "Find a spell", "Quiet Bell");
  await words(modal).toContain("Mira casts Quiet Bell (1st level)");
  await obsidian.page.keyboard.press("Escape");

  await obsidian.open("Session.md");
  await obsidian.setCursor(0);
  await obsidian.type("```magic-cast\nspell: quiet b");
  await words(obsidian.suggestions.first()).toBe("Quiet Bell");
});

test("the check lists each kind of problem, with a link to its line", async () => {
  const obsidian = await start(
    ['magic-table-miscast: "[[Slips]]"', 'magic-table-surg: "[[Slips]]"', "magic-rules: [wierd]"],
    {
      "Slips.md": readFileSync("test/cases/tables/19-gap.md", "utf8"),
      "Spells/Bell.md": `${properties("school: abjuration", "level: 2")}_1st-level abjuration_\n`,
      "Osk.md": properties("class: Wizard", "int: 17", "arcana: fifty", "level: 5"),
      "Fight.md": `Intro.\n\n${block("magic-cast", "caster: Mira", "spell: Firebal", "rules: none")}`,
      "Old.md":
        "Intro.\n\n> [!magic-cast|time v1-my39p5pi-aaaaaa plain] Later\n> - Time passes: 1 hour\n> - The moon winks\n> #magic-cast\n",
    },
  );
  const places = [
    ["Campaign", "Did you mean magic-table-surge?", 'magic-table-surg: "[[Slips]]"'],
    ["Campaign", "found 'wierd'", "magic-rules: [wierd]"],
    ["Slips", "No row covers a roll of 7.", "| 8-10 | You enchant your own sleeve |"],
    ["Spells/Bell", "Bell", "level: 2"],
    ["Osk", "fifty", "arcana: fifty"],
    ["Fight", "Did you mean Fireball?", "spell: Firebal"],
    ["Old", "The moon winks", "> - The moon winks"],
  ];
  await obsidian.open("Session.md");
  for (const [note, message, line] of places) {
    await obsidian.runCommand("Check campaign");
    await words(obsidian.modal).toContain(`${places.length} problems`);
    await obsidian.modal.getByRole("listitem").filter({ hasText: message }).getByRole("button").click();
    await cursorLine(obsidian).toBe(`${note}.md: ${line}`);
  }
});

test("the check restores a lost tag, and counts an entry that was typed by hand", async () => {
  const obsidian = await start([], {
    "Old.md": "> [!magic-cast|time v1-my39p5pi-aaaaaa plain] Later\n> - Time passes: 1 hour\n",
    "Typed.md": "> [!magic-cast] A nap\n> - Time passes: 2 hours\n",
  });
  const { modal } = obsidian;
  await obsidian.runCommand("Check campaign");
  await words(modal).toMatch(/2 problems.*lost its #magic-cast tag.*has no stamp/);
  await tap(modal, "Restore the tag");
  await words(modal).toContain("1 problem:");
  await tap(modal, "Count it");
  await words(modal).toContain("Nothing is wrong.");
  await obsidian.reload();
  expect((await api(obsidian, "Session.md", "state")).seconds).toBe(3 * 3600);
});

/** Calendars of one endless month, named after the calendar. Today is its 10th. */
const calendarium = (...names: string[]) => ({
  id: "calendarium",
  main: `module.exports = class extends require("obsidian").Plugin {
    onload() {
      const names = ${JSON.stringify(names)};
      window.Calendarium = {
        getAPI(name = names[0]) {
          if (!names.includes(name)) throw new ReferenceError("No such calendar.");
          return {
            getCurrentDate: () => ({ year: 1, month: 0, day: 10 }),
            parseDate: (text) => ({ year: 1, month: 0, day: Number(text.split("-")[2]) }),
            toDisplayDate: ({ day }) => day + " " + name,
            getStore: () => ({ getOffsetDate: (date, days) => ({ ...date, day: date.day + days }) }),
          };
        },
      };
    }
  }`,
});

test.each([
  ["has a calendar", [calendarium("Thaw")], [], " · 12 Thaw"],
  [
    "has the named calendar",
    [calendarium("Thaw", "Frost")],
    ["magic-calendar: Frost", "magic-start-date: 1-1-20"],
    " · 22 Frost",
  ],
  ["has no calendar", [calendarium()], [], ""],
  ["is absent", [], ["magic-start-date: 1-1-20"], ""],
])("the sidebar's date, when Calendarium %s", async (_, plugins, rulings, date) => {
  const obsidian = await start(rulings, {}, { plugins });
  await api(obsidian, "Session.md", "advance", "2 days", { note: "Session.md" });
  await words((await obsidian.openSidebar()).locator(".magic-cast-moment").first()).toBe(
    `Day 3, 08:00${date}`,
  );
});
