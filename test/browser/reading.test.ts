import { expect, test } from "vitest";
import { MAGE } from "../readers/cases";
import { openCockpit } from "../support/cockpit";
import { block, campaign, choose, cursorLine, tap, wizard } from "../support/table-talk";

const SHOW = "Show what Magic Cast reads here";

/** The sidebar, with somebody who is not in the party as its caster. */
async function picked(name: string, notes) {
  const cockpit = await openCockpit("Session.md", { notes });
  await cockpit.press("Someone else");
  await choose(cockpit.obsidian, "Find a sheet or a monster, or type a name", name);
  return cockpit;
}

test("two enemy mages are picked, cast with their own slots, and leave", async () => {
  const notes = {
    "Campaign.md": campaign("magic-rules: [weird]"),
    "Session.md": "",
    "Mira.md": wizard(),
    "Bestiary/Mage.md": MAGE,
  };
  const { obsidian, sidebar, press, button, caster, entries, state, pause } = await openCockpit(
    "Session.md",
    { notes },
  );
  // Reading the stat block must not make it the session note.
  await obsidian.open("Bestiary/Mage.md", "reading");
  for (const [count, spell] of [
    [1, "Shield"],
    [2, "Web"],
  ] as const) {
    await press("Someone else");
    await choose(obsidian, "Find a sheet or a monster, or type a name", "Mage");
    await button(spell, sidebar.getByRole("group", { name: "Spells" })).click();
    await press("Cast");
    await expect.poll(entries).toBe(count);
    await pause();
  }
  expect((await state()).casters).toMatchObject({
    Mage: { resources: { "slot 1": 3, "slot 2": 2 } },
    "Mage 2": { resources: { "slot 1": 4, "slot 2": 1 } },
  });

  const again = sidebar.getByRole("button", { name: /^Cast again/ });
  expect(await again.textContent()).toBe("Cast again Mage 2, Web");
  await caster("Mage 2").click();
  await press("Dismiss");
  await expect.poll(() => caster("Mage").count()).toBe(1);
  expect(await again.count()).toBe(0);
  await press("End the scene");
  await expect.poll(() => caster("Mage").count()).toBe(0);
  expect(await obsidian.read("Bestiary/Mage.md")).toBe(MAGE);
});

test("an NPC casts as the creature whose heading its note embeds", async () => {
  const hag = (name, spell) =>
    `## ${name}\n**Challenge** 2\n\nSTR 10, DEX 10, CHA 16\n\n**Spellcasting.** She casts with Charisma (spell save DC 13).\n\n2/day: ${spell}\n\n`;
  const notes = {
    "Session.md": "",
    "Hags.md": hag("Fen Hag", "sleep") + hag("Salt Hag", "fog cloud"),
    "Salt Hag.md": "![[Hags#Salt Hag]]",
  };
  const { sidebar, press, button, state } = await picked("Salt Hag", notes);
  const spells = sidebar.getByRole("group", { name: "Spells" });
  await button("Fog Cloud", spells).click();
  expect(await spells.textContent()).not.toContain("Sleep");
  await press("Cast");
  await expect
    .poll(async () => Object.values((await state()).casters["Salt Hag"]?.resources ?? {}))
    .toEqual([1]);
});

test("a spell from another book stands beside the slots of its level", async () => {
  const notes = { "Session.md": "", "Bestiary/Mage.md": MAGE.replace(/sleep/i, "moth dust") };
  const { sidebar } = await picked("Mage", notes);
  const row = sidebar.locator(".magic-cast-level").filter({ hasText: "Moth Dust" });
  await expect.poll(() => row.textContent()).toMatch(/^1st.*Shield/);
});

test("the GM sees what is read, follows a fact to its line, and takes a clean copy of a table", async () => {
  const omens = `${block("magic-roll", "table: [[#Omens]]")}\n## Omens\n\n1-3 Ash falls for an hour\n\n4 Bone\n`;
  const { obsidian } = await openCockpit("Session.md", {
    notes: { "Session.md": "", "Mage.md": MAGE, "Lore.md": omens },
  });
  const fact = (text: string) => obsidian.modal.getByRole("listitem").filter({ hasText: text });

  await obsidian.open("Mage.md", "source");
  await obsidian.runCommand(SHOW);
  await expect.poll(() => fact("Shield; Sleep; Web").count()).toBe(1);
  await fact("Int").filter({ hasText: "16" }).getByRole("button", { name: "line 6" }).click();
  await cursorLine(obsidian).toContain("Mage.md: stats: [9,");

  const note = await obsidian.open("Lore.md", "reading");
  await expect.poll(() => note.textContent()).toContain("d4, 2 rows");
  await obsidian.runCommand(SHOW);
  await expect.poll(() => fact("for 1 hour").textContent()).toContain("guess");
  await tap(obsidian.modal, "Make a clean copy to correct");
  await expect
    .poll(() => obsidian.read("Omens (clean copy).md"))
    .toContain("| 1-3 | Ash falls for an hour | Ash falls (place): for 1 hour |");
});

test("a clean copy may take the place of the table that the campaign plays with", async () => {
  const { obsidian } = await openCockpit("Session.md", {
    notes: {
      "Camp.md": campaign('magic-table-miscast: "[[Slips]]"'),
      "Session.md": "",
      "Slips.md": "## Slips: Fire\n\n| 2dF | Effect |\n|-|-|\n| -2 to -1 | Ash |\n| 0-2 | Smoke |\n",
    },
  });
  await obsidian.open("Slips.md", "reading");
  await obsidian.runCommand(SHOW);
  await obsidian.modal.getByText("-2 to -1").waitFor();
  await tap(obsidian.modal, "Make a clean copy to correct");
  await tap(obsidian.modal, "Use the copy");
  await expect.poll(() => obsidian.read("Camp.md")).toContain("[[Slips Fire (clean copy)#^table]]");
  expect(await obsidian.read("Slips Fire (clean copy).md")).toContain("A copy of a table in [[Slips]]");
});

test("a page of rules with a table is rolled on and left open, and is never written to", async () => {
  const page =
    "Roll when a hero falls.\nAdd their Con.\nRest cures it.\n\n| d2 | Scar |\n|-|-|\n| 1 | Limp |\n| 2 | Squint |\n";
  const { obsidian, press, entries, pause } = await openCockpit("Session.md", {
    notes: { "Session.md": "", "Scars.md": page },
  });
  await obsidian.open("Scars.md", "reading");
  await obsidian.runCommand(SHOW);
  await tap(obsidian.modal, "Roll on it");
  await tap(obsidian.modal, "Roll on a table");
  await expect.poll(entries).toBe(1);
  await pause();
  await press("Short rest");
  await expect.poll(entries).toBe(2);
  expect(await obsidian.read("Scars.md")).toBe(page);
});

test("the search for a table asks which, in a note that has several", async () => {
  const wounds = (name, result) =>
    `## ${name}\n| d2 | Wound |\n|-|-|\n| 1-2 | ${result} |\n\n^t${result.length}\n\n`;
  const { obsidian, press } = await openCockpit("Session.md", {
    notes: { "Session.md": "", "Wounds.md": wounds("Slight", "A graze") + wounds("Deadly", "A lost arm") },
  });
  await press("More actions");
  await choose(obsidian, "What next?", "Roll on a table");
  await tap(obsidian.modal, "Search for Table");
  await choose(obsidian, "Find a note with a table", "Wounds");
  await choose(obsidian, "Which of its tables?", "Deadly");
  await obsidian.modal.getByText("Roll on Deadly").waitFor();
  await tap(obsidian.modal, "Roll on a table");
  await expect.poll(() => obsidian.read("Session.md")).toContain("A lost arm");
});

test("a table that was rolled in secret is rolled so again, with the switch in sight", async () => {
  const { obsidian, press, pause } = await openCockpit("Session.md", {
    notes: { "Session.md": "", "Road.md": "| d2 | Met |\n|-|-|\n| 1-2 | A false pedlar |\n" },
  });
  const secret = obsidian.modal.getByRole("group", { name: "Secret" }).getByRole("button", { name: "yes" });
  const secrets = async () => (await obsidian.read("Session.md")).match(/\[!magic-cast[^\]]*secret/g)?.length;
  await obsidian.open("Road.md", "reading");
  await obsidian.runCommand(SHOW);
  await obsidian.modal.getByRole("button", { name: "Roll on it" }).click();
  await secret.click();
  await tap(obsidian.modal, "Roll on a table");
  await expect.poll(secrets).toBe(1);
  await pause();
  await press("More actions");
  await choose(obsidian, "What next?", "Roll on a table");
  await tap(obsidian.modal, /^Road/);
  await expect.poll(() => secret.getAttribute("aria-pressed")).toBe("true");
  await obsidian.screenshot("secret-roll");
  await tap(obsidian.modal, "Roll on a table");
  await expect.poll(secrets).toBe(2);
});

test("a time of day is picked with a tap", async () => {
  const { obsidian } = await openCockpit("Session.md", {
    notes: { "Session.md": "", "Road.md": "| d2 | Day | Night |\n|-|-|-|\n| 1-2 | Deer | Wolves |\n" },
  });
  await obsidian.open("Road.md", "reading");
  await obsidian.runCommand(SHOW);
  await tap(obsidian.modal, "Roll on it");
  await tap(obsidian.modal.getByRole("group", { name: "Column" }), "Night");
  await obsidian.modal.getByText("Roll on Road (Night)").waitFor();
  await tap(obsidian.modal, "Roll on a table");
  await expect.poll(() => obsidian.read("Session.md")).toContain("> Wolves\n");
});

test("a region is picked with a tap, and named among the tables that were rolled lately", async () => {
  const regions = "| Fen | Hills | Omen |\n|-|-|-|\n| 1-99 | 1 | Mist |\n| 100 | 2-100 | Crows |\n";
  const { obsidian, pause } = await openCockpit("Session.md", {
    notes: { "Session.md": "", "Omens.md": regions },
    viewport: "phone",
  });
  const openForm = async () => {
    await obsidian.runCommand(SHOW);
    await obsidian.modal.getByRole("button", { name: "Roll on it" }).first().click();
  };
  await obsidian.open("Omens.md", "reading");
  await openForm();
  await tap(obsidian.modal.getByRole("group", { name: "Column" }), "Hills");
  await obsidian.modal.getByText("Roll on Omen (Hills)").waitFor();
  await tap(obsidian.modal, "Roll on a table");
  await expect.poll(() => obsidian.read("Session.md")).toContain("Rolled on Omen (Hills)");
  await pause();
  await openForm();
  const chip = obsidian.modal.getByRole("button", { name: "Omens › Hills" });
  expect(await chip.getAttribute("aria-pressed")).toBe("false");
});

test("a sheet that tags its spells is in the party, and shows its doubts", async () => {
  const ida =
    "---\nclass: Cleric 3\nwis: 16\n---\n## Spells\n- Bless #spell\n- Revivify\n- Death Ward\n- Heal\n";
  const { obsidian, caster } = await openCockpit("Session.md", {
    notes: { "Session.md": "", "Ida.md": ida },
  });
  await caster("Ida").waitFor();
  await obsidian.open("Ida.md", "reading");
  await obsidian.runCommand(SHOW);
  await expect.poll(() => obsidian.modal.textContent()).toContain("too high for their level");
});

test("a sheet shows the class that is guessed from its subclass, and the slots that are not read", async () => {
  const ida = "**Class:** Life Domain 4\n**WIS** 16\n**Spell slots:** 4-2\n";
  const { obsidian } = await openCockpit("Session.md", { notes: { "Session.md": "", "Ida.md": ida } });
  const fact = (text: string) => obsidian.modal.getByRole("listitem").filter({ hasText: text });
  await obsidian.open("Ida.md", "reading");
  await obsidian.runCommand(SHOW);
  await expect.poll(() => fact("Cleric (Life Domain) 4").textContent()).toContain("guess");
  expect(await fact("magic-slots: 4, 2").textContent()).toContain("line 3");
});

test("a sheet typed from memory offers its spells under their proper names", async () => {
  const ida =
    "Class: Cleric; Hit Dice: 3d8\n16 WIS\n\n## Spells\n- [[Spells#Bless]]\n- Healing Words\n- Protection from Good and Evil\n";
  const { sidebar, press, button, state } = await picked("Ida", {
    "Session.md": "",
    "Ida.md": ida,
  });
  const spells = sidebar.getByRole("group", { name: "Spells" });
  await button("Healing Word", spells).click();
  expect(await spells.textContent()).toMatch(/Bless.*Protection from Evil and Good/);
  await press("Cast");
  await expect.poll(async () => (await state()).casters.Ida?.resources).toEqual({ "slot 1": 3, "slot 2": 2 });
});

test("a German sheet casts with its class's slots, under its own names for spells", async () => {
  const ida =
    "- **Klasse:** Klerikerin\n- **Stufe:** 3\n- **Weisheit:** 16\n\n## Zaubertricks\n- Heilige Flamme\n\n## Vorbereitete Zauber\n- Schild des Glaubens\n\n### 1. Grad\n- Wunden heilen\n";
  const { obsidian, sidebar, press, button, state } = await picked("Ida", {
    "Session.md": "",
    "Ida.md": ida,
  });
  const spells = sidebar.getByRole("group", { name: "Spells" });
  await button("Wunden heilen", spells).click();
  expect(await spells.textContent()).toMatch(/At will.*Heilige Flamme.*Other.*Schild des Glaubens/);
  await press("Cast");
  await expect.poll(async () => (await state()).casters.Ida?.resources).toEqual({ "slot 1": 3, "slot 2": 2 });

  await obsidian.open("Ida.md", "reading");
  await obsidian.runCommand(SHOW);
  await expect.poll(() => obsidian.modal.textContent()).toContain("not named in English");
});

test("a spell that a sheet names outside its lists is pointed out, in the preview and in the reading", async () => {
  const notes = {
    "Session.md": "",
    "Odo.md": "Class: Wizard 5\nINT 16\n\nSpells: Shield, Web\n\n## Story\nA fey taught him misty step.",
  };
  const { obsidian, sidebar, press } = await picked("Odo", notes);
  await press("Find a spell");
  await obsidian.page.keyboard.type("Misty Step");
  await obsidian.suggestions.filter({ hasText: "Misty Step" }).first().click();
  await expect.poll(() => sidebar.innerText()).toContain("Line 7 of their note names it");
  await obsidian.screenshot("named-not-read");
  await obsidian.open("Odo.md", "reading");
  await obsidian.runCommand(SHOW);
  await expect.poll(() => obsidian.modal.innerText()).toMatch(/Named, not read\s+Misty Step\s+line 7/);
});

test("a score that is typed for a modifier is pointed out", async () => {
  const { obsidian, choose, press } = await openCockpit("Session.md", {
    notes: { "Session.md": "", "Odo.md": "---\nclass: Wizard 4\nspells: [Web]\n---\n" },
    viewport: "phone",
  });
  await choose("Odo", "Web");
  await press("Cast");
  await obsidian.modal.locator("input").fill("16");
  await expect
    .poll(() => obsidian.modal.innerText())
    .toContain("16 looks like a score, whose modifier is +3");
  await obsidian.screenshot("score-for-modifier");
});

test("the reading keeps up with a note that is changed and renamed from elsewhere", async () => {
  const omens = "## Omens\n\n| d2 | Omen |\n|-|-|\n| 1 | Ash |\n| 2 | Crows |\n";
  const { obsidian } = await openCockpit("Session.md", { notes: { "Session.md": "", "Omens.md": omens } });
  await obsidian.open("Omens.md", "source");
  await obsidian.runCommand(SHOW);
  await obsidian.modal.getByText("Crows").waitFor();
  await obsidian.sync("Omens.md", omens.replace("Crows", "Ravens"));
  await obsidian.modal.getByText("Ravens").waitFor();
  await obsidian.rename("Omens.md", "Portents.md");
  await obsidian.modal.getByText("[[Portents#Omens]]").waitFor();
  await tap(obsidian.modal, "Make a clean copy to correct");
  await expect.poll(() => obsidian.read("Omens (clean copy).md")).toMatch(/Ravens[^]*\[\[Portents\]\]/);
});
