import { expect, test } from "vitest";
import { openCockpit } from "../support/cockpit";
import { api, campaign, choose, fill, tap, wizard, written } from "../support/table-talk";

// Casters whom no property marks as an NPC's or a player's, and what follows them from one feature to the next.

const SHEET = "Class: Wizard 5\nINT 16\nSpells: Shield, Web\n";
const WEIRD = "Weird Magic: d10";

async function table(notes: Record<string, string> = { "Odo.md": SHEET }) {
  const cockpit = await openCockpit("Session.md", {
    notes: {
      "Campaign.md": campaign("magic-rules: [weird]"),
      "Session.md": "",
      "Mira.md": wizard(),
      ...notes,
    },
  });
  const { sidebar, button, pick, commit } = cockpit;
  const odoCasts = async (spell: string) => {
    await pick("Odo");
    await button(spell, sidebar.getByRole("group", { name: "Spells" })).click();
    await commit();
  };
  return { ...cockpit, odoCasts };
}

test("Cast again rolls Weird Magic for someone who has joined the party since", async () => {
  const { obsidian, caster, press, commit, odoCasts, text } = await table();
  await odoCasts("Shield");
  expect(await text()).not.toContain(WEIRD);
  await caster("Odo").click();
  await press("Add to the party");
  await tap(obsidian.modal, "Add them");
  await expect.poll(() => caster("Odo").getAttribute("data-npc")).toBe("false");
  await commit(/^Cast again/);
  expect(await text()).toContain(WEIRD);
});

test("an amended cast is an NPC's only while its caster is one", async () => {
  const { obsidian, latest, odoCasts, pause } = await table({
    "Odo.md": SHEET,
    "Ida.md": `Player: Sam\n${SHEET}`,
  });
  const { modal } = obsidian;
  const amendTo = async (name: string) => {
    await tap(latest, "Amend");
    await modal.getByText("Other options").click();
    await fill(modal, "Caster", name);
    await modal.getByText(`${name} casts Shield`).last().waitFor();
    await tap(modal, "Amend the entry");
    await written(obsidian, "Session.md").toContain(`[[${name}]] casts`);
    await pause();
    return obsidian.read("Session.md");
  };
  await odoCasts("Shield");
  expect(await amendTo("Mira")).toContain(WEIRD);
  expect(await amendTo("Odo")).not.toContain(WEIRD);
  expect(await amendTo("Ida")).toContain(WEIRD);
});

test("a visitor's note is not offered for saving what it lacks", async () => {
  const { obsidian, caster, press, odoCasts } = await table();
  await odoCasts("Web");
  await caster("Odo").click();
  await press("Concentration save");
  await fill(obsidian.modal, "Damage taken", "4");
  await tap(obsidian.modal, "Concentration save");
  await obsidian.modal.getByText("Damage taken").waitFor({ state: "detached" });
  await obsidian.modal.getByRole("textbox", { name: "Constitution save bonus" }).waitFor();
  expect(await obsidian.modal.innerText()).not.toContain("Save to");
});

test("a villain who is filed among the NPCs is taken off the players' screen with a button", async () => {
  const { obsidian, caster, press } = await table({ "NPCs/Vex.md": wizard() });
  const shown = async () =>
    Object.keys((await api(obsidian, "Session.md", "state", { players: true })).casters);
  expect(await shown()).toEqual(["Mira", "Vex"]);
  await caster("Vex").click();
  await press("Make them an NPC");
  await tap(obsidian.modal, "Mark their note");
  await written(obsidian, "NPCs/Vex.md").toContain("magic-npc: true");
  await expect.poll(shown).toEqual(["Mira"]);
});

test("the chosen caster follows a rename, and a roll on a table is for them", async () => {
  const { obsidian, sidebar, caster, press } = await table({
    "Omens.md": "d2\n1. You glow for 1 hour\n2. Hail",
  });
  await caster("Mira").click();
  await obsidian.rename("Mira.md", "Mira Ash.md");
  await expect.poll(() => caster("Mira Ash").getAttribute("aria-pressed")).toBe("true");
  expect(await sidebar.locator("[data-npc]").count()).toBe(1);

  await press("More actions");
  await choose(obsidian, "What next?", "Roll on a table");
  await fill(obsidian.modal, "Table", "[[Omens]]");
  await obsidian.modal.getByText("Roll on Omens for Mira Ash").waitFor();
  await fill(obsidian.modal, "Caster", "");
  await obsidian.modal.getByText("is put on the world").waitFor();
});

test("a stranger is still an NPC after their note is renamed", async () => {
  const { obsidian, sidebar, pick, button, commit, text } = await table();
  await pick("Odo");
  await sidebar.getByText("Odo's sheet").waitFor();
  await obsidian.rename("Odo.md", "Odo Vex.md");
  await sidebar.getByText("Odo Vex's sheet").waitFor();
  await button("Shield", sidebar.getByRole("group", { name: "Spells" })).click();
  await commit();
  expect(await text()).toContain("[[Odo Vex]] casts Shield");
  expect(await text()).not.toContain(WEIRD);
});

test("an effect is added to a stranger who has been picked, and to nobody else as an NPC", async () => {
  const { obsidian, sidebar, pick, press, caster } = await table();
  const { modal } = obsidian;
  await pick("Odo");
  await sidebar.getByText("Odo's sheet").waitFor();
  await press("More actions");
  await choose(obsidian, "What next?", "Add an effect");
  await fill(modal, "Caster", "Mira");
  await modal.getByText("Non-player character").waitFor({ state: "detached" });
  await fill(modal, "Caster", "[[Odo]]");
  await fill(modal, "Effect", "Gagged");
  await fill(modal, "Lasts", "1 hour");
  await tap(modal, "Add an effect");
  await written(obsidian, "Session.md").toContain('[[Odo]] is under "Gagged"');
  await expect.poll(() => caster("Odo").getAttribute("data-npc")).toBe("true");
  expect((await api(obsidian, "Session.md", "state", { players: true })).casters).not.toHaveProperty("Odo");
});

test("a form that is switched to someone who was lined up as an NPC takes them for one", async () => {
  const { obsidian, press, odoCasts, caster } = await table();
  const { modal } = obsidian;
  await odoCasts("Shield");
  await caster("Mira").click();
  await press("More actions");
  await choose(obsidian, "What next?", "Add an effect");
  await fill(modal, "Caster", "Odo");
  await modal.getByText("Non-player character").waitFor();
  await fill(modal, "Caster", "");
  await modal.getByText("Non-player character").waitFor({ state: "detached" });
  expect(await modal.getByLabel("Caster", { exact: true }).inputValue()).toBe("");
});

test("a Counterspell under another name offers to counter", async () => {
  const note =
    "---\naliases: [Counterspell]\n---\nNiveau : 3\nTemps d'incantation : 1 réaction\nDurée : instantanée";
  const { cast, odoCasts, latest } = await table({ "Odo.md": SHEET, "Contresort.md": note });
  await odoCasts("Web");
  await cast("caster: Mira\nspell: Contresort", [10]);
  await tap(latest, /^Counter Odo's Web/);
  await latest.getByRole("button", { name: "Let Odo's Web stand" }).waitFor();
});

test("the second of an exported kind goes by its tile's name, and a command stocks for it", async () => {
  const { obsidian, sidebar, latest, caster, button, pick, commit } = await table({
    "Bestiary/lich-xmm.md": `---\naliases: [Lich]\n---\nChallenge 2\n${SHEET}`,
    "Lore/Lich.md": "They are old.",
  });
  for (let round = 0; round < 2; round++) {
    await pick("lich-xmm");
    await button("Shield", sidebar.getByRole("group", { name: "Spells" })).click();
    await commit();
  }
  await latest.getByText("Lich 2 casts Shield").first().waitFor();
  expect(await sidebar.getByRole("region", { name: "Recent" }).innerText()).toContain("Lich 2 casts");

  await caster("Lich 2").click();
  await obsidian.runCommand("Stock a component");
  await fill(obsidian.modal, "Item", "Web");
  await fill(obsidian.modal, "How many to add", "3");
  await tap(obsidian.modal, "Stock a component");
  await expect.poll(() => latest.getByRole("status").innerText()).toMatch(/lich-xmm 2 gains 3/);
});
