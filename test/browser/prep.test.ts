import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import {
  api,
  block,
  button,
  campaign,
  choose,
  cursorLine,
  entriesIn,
  fill,
  holds,
  properties,
  REAL_DICE,
  roll,
  selectAll,
  tap,
  wizard,
  words,
  written,
} from "../support/table-talk";

const PREP = `Prep.\n\n${block("magic-components", "caster: Mira")}`;
const SESSION = `Session.\n\n${block("magic-cast", "caster: Mira", "spell: Fireball")}`;

async function start(notes = {}, options = {}) {
  const obsidian = await openObsidian({
    notes: {
      "Campaign.md": campaign("magic-rules: [rare]"),
      "Mira.md": wizard("prepared: [Fire Bolt, Fireball, Identify]"),
      "Prep.md": PREP,
      "Session.md": SESSION,
      ...notes,
    },
    ...options,
  });
  return obsidian;
}
const TOBBLE = {
  "Tobble.md": properties("class: Cleric", "level: 5", "wis: 16", "prepared: [Revivify, Bless]"),
};
const stockOf = async (obsidian, caster) =>
  (await api(obsidian, "Prep.md", "state")).casters[caster].components;
const row = (note, name) => note.getByRole("listitem", { name, exact: true });

/** A run of taps with no pause in it, however busy the machine is. */
async function tapRun(note, ...labels: string[]) {
  await button(note, labels[0]).waitFor();
  await note.evaluate(async (element, labels) => {
    for (const label of labels) {
      element.querySelector(`.magic-cast-block [aria-label="${label}"]`).click();
      await Promise.resolve();
    }
  }, labels);
}

test("stock drops as it is cast, warns at zero, and comes back when the callouts are deleted", async () => {
  const obsidian = await start();
  const prep = await obsidian.open("Prep.md");
  const session = await obsidian.open("Session.md", "live", "split");
  const fireball = row(prep, "Fireball");
  await words(fireball).toMatch(/none left.*bat guano/);
  expect(await row(prep, "Fire Bolt").count()).toBe(0);

  await tapRun(prep, "One more Fireball", "One more Fireball", "One less Fireball");
  await words(fireball).toContain("1 casting left");
  expect(await holds(obsidian, "Prep.md", 1)).toContain('gains 1 "Fireball" component');

  await words(session).toContain("1 casting left");
  await tap(session, "Cast");
  await words(fireball).toMatch(/none left.*Found in ?Prep ?Spent in ?Session/);
  await words(session).toContain("Mira has no materials for Fireball");
  // A second tap within a moment would count as half of a double tap.
  await expect
    .poll(
      async () => {
        if (entriesIn(await obsidian.read("Session.md")).length < 2) await tap(session, "Cast anyway");
        return obsidian.read("Session.md");
      },
      { interval: 1000 },
    )
    .toContain("Cast anyway: Mira has no materials");

  await tap(fireball, "Session");
  await cursorLine(obsidian).toBe("Session.md: ");
  await selectAll(obsidian);
  await obsidian.page.keyboard.insertText(SESSION);
  await words(fireball).toContain("1 casting left");
  await words(fireball).not.toContain("Spent in");
  await tap(fireball, "Prep");
  await cursorLine(obsidian).toBe("Prep.md: ");
});

test.each([
  ["the block is redrawn", (obsidian) => obsidian.sync("Prep.md", PREP.replace("Mira", "Mira\nwant: 2"))],
  ["the view changes", (obsidian) => obsidian.open("Prep.md", "reading")],
  ["another note opens", (obsidian) => obsidian.open("Session.md")],
  ["the plugin is switched off", (obsidian) => obsidian.disablePlugin()],
])("no tap is lost if %s in mid-run", async (_, interrupt) => {
  const obsidian = await start();
  await tapRun(await obsidian.open("Prep.md"), "One more Fireball", "One more Identify", "One more Fireball");
  await interrupt(obsidian);
  const text = await holds(obsidian, "Prep.md", 1);
  expect(text).toContain('gains 2 "Fireball"');
  expect(text).toContain('gains 1 "Identify"');
});

test("Set writes a count, to the pinned note if there is one", async () => {
  const obsidian = await start({}, { data: { pinnedNote: "Session.md" } });
  const note = await obsidian.open("Prep.md", "reading");
  await tap(note, "Set Identify");
  await fill(obsidian.modal, "In stock", "12");
  await tap(obsidian.modal, "Set");
  await holds(obsidian, "Session.md", 1);
  await words(row(note, "Identify")).toContain("12 castings left");
  expect(await stockOf(obsidian, "Mira")).toEqual({ Identify: 12 });
  expect(await obsidian.read("Prep.md")).toBe(PREP);
});

test("a shopping list has its total, and once ticked it reads back as each caster's stock", async () => {
  const obsidian = await start({ ...TOBBLE, "Prep.md": `Prep.\n\n${block("magic-components", "want: 2")}` });
  await tap(await obsidian.open("Prep.md"), "Insert a shopping list");
  // Two pearls of 100 gp for Identify, and two lots of diamonds of 300 gp for Revivify.
  await written(obsidian, "Prep.md").toContain("**Total: 800 gp**");
  const list = (await obsidian.read("Prep.md"))!.split("```\n").at(-1)!;
  await obsidian.sync("Session.md", list.replace(/\[ ] (Fireball|Revivify)/g, "[x] $1"));

  await obsidian.open("Session.md");
  await selectAll(obsidian);
  await obsidian.runCommand("Add the selected components to stock");
  await words(obsidian.modal).toContain("Tobble: 2 × Revivify (600 gp)");
  await words(obsidian.modal).not.toContain("left out");
  await tap(obsidian.modal, "Add 2 items");
  await holds(obsidian, "Session.md", 1);
  expect(await stockOf(obsidian, "Mira")).toEqual({ Fireball: 2 });
  expect(await stockOf(obsidian, "Tobble")).toEqual({ Revivify: 2 });
});

test.each([
  [
    "components-list.md",
    "felt clapper",
    "Add 3 items",
    { "Candle stub": 3, "hinges, never oiled": 2, "felt clapper": 1 },
  ],
  ["components-table.md", "Thimble", "Add 1 item", { "Tin Rain": 1 }],
])("the selection in %s becomes stock, after it is shown", async (file, tick, add, stock) => {
  const text = readFileSync(`test/cases/prep/${file}`, "utf8");
  const obsidian = await start({ ...TOBBLE, "Prep.md": text });
  const { modal } = obsidian;
  await obsidian.open("Prep.md");
  await selectAll(obsidian);
  await obsidian.runCommand("Add the selected components to stock");
  await words(modal).toContain("(1,200 gp)");
  await modal.getByRole("checkbox", { name: tick }).check();
  expect(await button(modal, add).isDisabled()).toBe(true);
  await tap(modal, "Mira");
  await tap(modal, add);
  expect((await holds(obsidian, "Prep.md", 1)).startsWith(text)).toBe(true);
  expect(await stockOf(obsidian, "Mira")).toEqual(stock);
});

test("a spell's materials can be looked up", async () => {
  const obsidian = await start();
  await obsidian.open("Prep.md", "reading");
  await obsidian.runCommand("Look up a spell's materials");
  await choose(obsidian, "Find a spell", "Revivify");
  await words(obsidian.modal).toMatch(/Diamonds worth 300 ?gp.*300 gp a casting/);
});

test("a copied scroll's material is kept from players until it is researched", async () => {
  const prep = block("magic-components", "caster: Mira", "spells: Web", "players: yes");
  const obsidian = await start({ "Prep.md": prep }, { data: { ...REAL_DICE, pinnedNote: "Session.md" } });
  const { modal } = obsidian;
  const web = row(await obsidian.open("Prep.md", "reading"), "Web");
  const act = async (action: string) => {
    await obsidian.runCommand("Choose an action");
    await choose(obsidian, "What next?", action);
    await tap(modal, "Mira");
    await fill(modal, "Spell", "Web");
    await tap(modal, action);
  };
  await act("Copy a spell from a scroll");
  await words(web).toContain("not researched yet");
  await words(web).not.toContain("spiderweb");

  await act("Research a scroll's materials");
  await words(modal).toContain("Use once");
  await modal.getByRole("textbox").fill("6");
  await tap(modal, "Use once");
  await roll(obsidian, 11);
  expect(await holds(obsidian, "Session.md", 2)).toContain("= 17 against DC 17");
  await words(web).toContain("spiderweb");
});

test("the players' view lists no item that was stocked in secret, and has no controls or links", async () => {
  const obsidian = await start({ "Prep.md": block("magic-components", "caster: Mira", "players: yes") });
  await api(
    obsidian,
    "Prep.md",
    "cast",
    "action: stock\ncaster: Mira\nitem: Cursed tooth\ncount: 1\nsecret: yes",
    { note: "Session.md" },
  );
  await api(obsidian, "Prep.md", "stock", "Mira", "Chalk", 1, { note: "Session.md" });
  const note = await obsidian.open("Prep.md", "reading");
  await words(note).toContain("Chalk");
  await words(note).not.toContain("Cursed tooth");
  await words(note.getByLabel("Chalk in stock")).toBe("1");
  expect(await note.locator(".magic-cast-block").locator("button, a").count()).toBe(0);
});

test("a group ritual goes on when its lead is interrupted, and is completed by the other", async () => {
  const ritual = block("magic-cast", "action: begin-ritual", "caster: Mira", "spell: Identify", "with: Osk");
  const obsidian = await start({ "Osk.md": wizard(), "Session.md": ritual });
  await api(obsidian, "Prep.md", "stock", "Mira", "Identify", 1, { note: "Prep.md" });
  await tap(await obsidian.open("Session.md", "reading"), "Begin a ritual");
  const card = (await obsidian.openSidebar()).getByRole("group", { name: "Ritual: Identify" });
  await words(card).toContain("Cast by Mira and Osk");
  await tap(card, "Interrupt Mira");
  await words(card).toContain("Cast by Osk");
  // The sidebar ignores a tap that follows another at once.
  await expect
    .poll(async () => (await card.count()) > 0 && tap(card, "Complete"), { interval: 1000 })
    .toBe(false);
  expect(await holds(obsidian, "Session.md", 3)).toMatch(/Osk]] casts Identify/);
  expect((await api(obsidian, "Prep.md", "state")).seconds).toBe(3600);
  expect((await stockOf(obsidian, "Mira")).Identify ?? 0).toBe(0);
});
