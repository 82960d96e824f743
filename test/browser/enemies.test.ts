import { expect, test } from "vitest";
import { MAGE, PRIEST } from "../readers/cases";
import { isInSight, openCockpit } from "../support/cockpit";
import { campaign, choose, tap, wizard } from "../support/table-talk";

const SHEET = "Class: Wizard 5\nINT 16\nSpells: Shield, Web\n";
const HAG =
  "**Challenge** 2\n\nSTR 10, DEX 10, CHA 16\n\n**Spellcasting.** She casts with Charisma (spell save DC 13).\n\nAt will: counterspell\n2/day each: fog cloud, hold person, sleep\n";

async function table(notes, options = {}) {
  const cockpit = await openCockpit("Session.md", {
    notes: { "Campaign.md": campaign("magic-rules: []"), "Session.md": "", "Mira.md": wizard(), ...notes },
    ...options,
  });
  const { sidebar, button } = cockpit;
  return {
    ...cockpit,
    spell: (name: string) => button(name, sidebar.getByRole("group", { name: "Spells" })),
  };
}

test("a stat block that was only looked at takes no entry", async () => {
  const { obsidian, commit } = await table({ "Foes/Hag.md": HAG });
  await obsidian.open("Foes/Hag.md", "reading");
  await commit("Start a fight");
  expect(await obsidian.read("Foes/Hag.md")).toBe(HAG);
});

test("a table roll does not announce a monster that was only looked at", async () => {
  const omens = "| d2 | Omen |\n|-|-|\n| 1-2 | Crows |\n";
  const { obsidian, pick, press } = await table({ "Foes/Hag.md": HAG, "Omens.md": omens });
  await pick("Hag");
  await press("More actions");
  await choose(obsidian, "What next?", "Roll on a table");
  await obsidian.modal.getByLabel("Table", { exact: true }).fill("[[Omens]]");
  await tap(obsidian.modal, "Roll on a table");
  await expect.poll(() => obsidian.read("Session.md")).toContain("[!magic-cast");
  expect(await obsidian.read("Session.md")).not.toContain("Hag");
});

/** She has cast once, and her tile is pressed. */
async function withHagChosen() {
  const cockpit = await table({ "Foes/Hag.md": HAG });
  const { pick, spell, commit, caster } = cockpit;
  await pick("Hag");
  await spell("Sleep").click();
  await commit();
  await caster("Hag").click();
  return cockpit;
}

test("a chosen enemy lends its save DC to a table roll, and has no tile once the scene ends", async () => {
  const { obsidian, press, commit, caster } = await withHagChosen();
  await press("More actions");
  await choose(obsidian, "What next?", "Roll on a table");
  await obsidian.modal.getByLabel("Table", { exact: true }).fill("discharge");
  await expect
    .poll(() => obsidian.modal.getByLabel("Save DC", { exact: true }).getAttribute("placeholder"))
    .toContain("13");
  await obsidian.page.keyboard.press("Escape");
  await commit("End the scene");
  await expect.poll(() => caster("Hag").count()).toBe(0);
});

test("a dismissed enemy comes back at the first pick", async () => {
  const { pick, commit, spell, caster } = await withHagChosen();
  await commit("Dismiss");
  await expect.poll(() => caster("Hag").count()).toBe(0);
  await pick("Hag");
  await spell("Sleep").waitFor();
  expect(await caster("Hag").getAttribute("aria-pressed")).toBe("true");
});

/** Its bestiary is ready some time after it has loaded, and holds links in marks of its own. */
const fantasyStatblocks = {
  id: "obsidian-5e-statblocks",
  main: `module.exports = class extends require("obsidian").Plugin {
    onload() {
      const priest = ${JSON.stringify(PRIEST).replace("sanctuary", "<STATBLOCK-WIKI-LINK>Sanctuary<STATBLOCK-WIKI-LINK>")};
      let isResolved = false;
      window.resolveBestiary = () => {
        isResolved = true;
        this.app.workspace.trigger("fantasy-statblocks:bestiary:updated");
      };
      window.FantasyStatblocks = {
        isResolved: () => isResolved,
        getCreatureFromBestiary(name) {
          if (!isResolved) throw new Error("Not resolved.");
          return name === "Priest" ? priest : null;
        },
        stringifyLinks: (text) => text.replace(/<STATBLOCK-WIKI-LINK>(.+?)<STATBLOCK-WIKI-LINK>/g, "[[$1]]"),
      };
    }
  }`,
};

test("a note that only names a creature of Fantasy Statblocks casts once its bestiary is ready", async () => {
  const text = "```statblock\nmonster: Priest\n```\n";
  const { obsidian, sidebar, pick, spell, commit, state } = await table(
    { "Foes/Priest.md": text },
    { plugins: [fantasyStatblocks] },
  );
  await pick("Priest");
  await sidebar.getByText("which Fantasy Statblocks has not loaded").waitFor();
  await obsidian.page.evaluate(() => window.resolveBestiary());
  await spell("Sanctuary").click();
  await commit();
  expect((await state()).casters.Priest.resources).toEqual({ "slot 1": 3, "slot 2": 3, "slot 3": 2 });
  expect(await obsidian.read("Foes/Priest.md")).toBe(text);
});

test("a sheet from outside the party is an NPC's until it is added to the party", async () => {
  const notes = { "Ida.md": SHEET, "Odo.md": SHEET, "Una.md": `Player: Sam\n${SHEET}` };
  const { obsidian, sidebar, pick, spell, press, commit, caster, cast, state, pause } = await table(notes);
  const isNpc = (name) => expect.poll(() => caster(name).getAttribute("data-npc"));

  await pick("Una");
  await spell("Shield").click();
  await commit();
  await isNpc("Una").toBe("false");
  await pick("Odo");
  await sidebar.getByText("played as an NPC").waitFor();
  await commit("Add as an NPC");
  await isNpc("Odo").toBe("true");

  // Odo has left with the scene by the time that the GM sees the mistake.
  await commit("End the scene");
  await pick("Odo");
  await press("Add to the party");
  await tap(obsidian.modal, "Add them");
  await expect.poll(async () => (await state()).casters).toHaveProperty("Odo");
  await isNpc("Odo").toBe("false");
  await pause();
  await pick("Ida");
  await press("Add to the party");
  await tap(obsidian.modal, "Add them");
  await expect.poll(() => obsidian.read("Campaign.md")).toContain("[[Ida]]");
  await cast("action: checkpoint", []);
  expect(Object.keys((await state()).casters)).toEqual(["Mira", "Odo", "Ida", "Una"]);
  expect(await obsidian.read("Ida.md")).toBe(SHEET);
});

test("enemies are lined up beside a big party, under their proper names", async () => {
  const party = Object.fromEntries([..."ABCDEFGHIJ"].map((letter) => [`Hero ${letter}.md`, wizard()]));
  const { sidebar, pick, spell, commit, caster } = await table({
    ...party,
    "Feats/Mage Slayer.md": "A feat.",
    "Backgrounds/mage-xyz.md": "A way of life.",
    "Compendium/Bestiary/humanoid/mage-xyz.md": `---\naliases: [Mage]\n---\n${MAGE}`,
  });
  for (let count = 1; count <= 3; count++) {
    await pick("mage");
    await commit("Add to the scene");
  }
  expect(await sidebar.locator("[data-npc=true] strong").allTextContents()).toEqual([
    "Mage",
    "Mage 2",
    "Mage 3",
  ]);
  await caster("Mage 2").click();
  await spell("Web").click();
  await sidebar.getByText("Mage 2 casts Web").waitFor();
  await commit();
  await sidebar.getByText("Ends next: Web (Mage 2)").waitFor();
  await caster("Mage 3").click();
  await sidebar.getByText("Mage 3's sheet").click();
  await tap(sidebar, "Show what is read in their note");
  await sidebar.page().getByText("Shield; Sleep; Web").waitFor();
});

test("an exported monster's spells show their terms, and its player rolls to dispel one", async () => {
  const list = "At will: levitate (self only), cone of cold, mind blank";
  const lich = `---\naliases: [Lich]\n---\n${HAG.replace("At will: counterspell", list)}`;
  const { obsidian, sidebar, pick, spell, caster, commit, cast, press, answer, latest, text, pause, undo } =
    await table({ "lich-xmm.md": lich }, { viewport: "phone" });
  await pick("Lich");
  expect(await spell("Levitate").getAttribute("aria-description")).toBe("at will, concentration");
  await spell("Levitate").click();
  await sidebar.getByText("self only").waitFor();
  await spell("Mind Blank").click();
  await commit();

  await caster("Mira").click();
  await sidebar.getByText("Mira's sheet").click();
  await sidebar.getByRole("group", { name: "Mira's dice" }).getByText("Real dice for checks").click();
  await press("Deselect");
  await cast("caster: Mira\nspell: Dispel Magic\nforce: yes", []);
  await press("Dispel Mind Blank (Lich)");
  await obsidian.modal.getByText("Dispel Mind Blank (d20)").waitFor();
  await answer(3);
  await expect.poll(text).toContain("Mind Blank holds");
  await pause();
  await undo();
  await pause();
  await press("Dispel Mind Blank (Lich)");
  await answer(19);
  await expect.poll(text).toMatch(/Mind Blank is dispelled[^]*d20 \(19\).* against DC 18/);

  await cast("caster: lich-xmm\nspell: Cone of Cold", []);
  await cast("caster: Mira\nspell: Counterspell\nforce: yes", []);
  await latest.getByText("if a check makes DC 15").waitFor();

  await cast("caster: lich-xmm\nspell: Levitate", []);
  await sidebar.getByRole("button", { name: /^Concentration save/ }).click();
  await obsidian.modal.getByText("Concentration save: Lich", { exact: true }).waitFor();
});

test("undoing a Counterspell says that its victim is still countered", async () => {
  const { obsidian, sidebar, cast, latest } = await table({ "Hag.md": HAG });
  await cast("caster: Mira\nspell: Haste\nforce: yes\ncountered: yes", []);
  await cast("caster: Hag\nspell: Counterspell", []);
  await sidebar.getByRole("button", { name: /^Undo Hag casts Counterspell/ }).click();
  await expect
    .poll(() => obsidian.notices())
    .toContainEqual(expect.stringContaining("Haste is still countered"));
  await latest.getByRole("button", { name: "Not countered" }).waitFor();
});

test("so does an amendment that stops the Counterspell", async () => {
  const { obsidian, cast, press } = await table({ "Hag.md": HAG });
  await cast("caster: Mira\nspell: Haste\nforce: yes\ncountered: yes", []);
  await cast("caster: Hag\nspell: Counterspell", []);
  await press("Itself countered");
  await expect
    .poll(() => obsidian.notices())
    .toContainEqual(expect.stringContaining("Haste is still countered"));
});

test("the same taps give a second hag, and not the note on her lair", async () => {
  const notes = { "Bestiary/fey/Hag.md": HAG, "Bestiary/lairs/Hag.md": "Mist fills her lair." };
  const { obsidian, press, spell, commit, caster } = await table(notes);
  for (const name of ["Hag", "Hag 2"]) {
    await press("Someone else");
    await obsidian.page.keyboard.type("Hag");
    await obsidian.suggestions.first().click();
    await spell("Sleep").click();
    await commit();
    await caster(name).first().waitFor();
  }
});

test("a roll from a table's reading is for whoever is chosen", async () => {
  const { obsidian, caster, text } = await table({ "Omens.md": "| d2 | Omen |\n|-|-|\n| 1-2 | Rooks |\n" });
  await caster("Mira").click();
  await obsidian.open("Omens.md", "reading");
  await obsidian.runCommand("Show what Magic Cast reads here");
  await tap(obsidian.modal, "Roll on it");
  await tap(obsidian.modal, "Roll on a table");
  await expect.poll(text).toContain("[[Mira]] rolls on");
});

test("a hag counters a spell, counts her uses, and takes her concentration with her", async () => {
  const { pick, spell, commit, caster, cast, press, state, latest } = await table(
    { "Hag.md": HAG },
    { viewport: "phone" },
  );
  const effects = async () => (await state()).effects.map(({ text }) => text).join();
  await cast("caster: Mira\nspell: Haste\nforce: yes", []);
  await pick("Hag");
  await spell("Counterspell").click();
  expect(await isInSight(caster("Hag"))).toBe(true);
  await commit();
  await press("Counter Mira's Haste");
  await expect.poll(effects).toBe("");
  await latest.getByRole("button", { name: "Let Mira's Haste stand" }).waitFor();

  for (const name of ["Sleep", "Hold Person"]) {
    await caster("Hag").click();
    await spell(name).click();
    await commit();
  }
  await caster("Hag").getByRole("img", { name: "sleep: 1 of 2" }).waitFor();
  await caster("Hag").click();
  expect(await spell("Sleep").getAttribute("aria-description")).toBe("sleep: 1 of 2");
  expect(await effects()).toContain("Hold Person");
  await commit("Dismiss, and end concentration");
  expect(await effects()).not.toContain("Hold Person");
});

test("a table of the GM's own is found by a search, rolled from its reading, and then offered", async () => {
  const omens = "| d2 | Omen |\n|-|-|\n| 1 | [Rooks](birds.md) |\n| 2 | Hail |\n";
  const { obsidian, press, entries, text } = await table({ "Wild Omens.md": omens });
  const { modal } = obsidian;
  const openForm = async () => {
    await press("More actions");
    await choose(obsidian, "What next?", "Roll on a table");
  };
  const roll = async (count: number) => {
    await modal.getByText("d2, 2 rows").waitFor();
    await tap(modal, "Roll on a table");
    await expect.poll(entries).toBe(count);
  };

  await openForm();
  await tap(modal, "Search for Table");
  await choose(obsidian, "Find a note with a table", "omens");
  await roll(1);
  await openForm();
  await tap(modal, "Wild Omens");
  await roll(2);
  await obsidian.open("Wild Omens.md", "reading");
  await obsidian.runCommand("Show what Magic Cast reads here");
  await modal.getByText("Rooks", { exact: true }).waitFor();
  await tap(modal, "Roll on it");
  await roll(3);
  expect(await text()).toContain("Rolled on");
});

test("a page of rules that is opened in a fight takes no entry, in it or after it", async () => {
  const page = "A prone creature can only crawl.";
  const { obsidian, commit } = await table({ "Rules/Prone.md": page });
  await commit("Start a fight");
  await obsidian.open("Rules/Prone.md", "reading");
  await commit("Next round");
  await commit("End the scene");
  await commit("Short rest");
  expect(await obsidian.read("Rules/Prone.md")).toBe(page);
});
