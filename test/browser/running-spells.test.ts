import { expect, test } from "vitest";
import { isInSight, openCockpit, sheet } from "../support/cockpit";

const HASTE_NOTE =
  "# Haste\n\n*3rd-level transmutation*\n\n**Range:** 30 feet\n\n**Duration:** Concentration, up to 1 minute\n";

test("5e: a spell runs, is saved for, replaced, countered and dispelled", async () => {
  const { obsidian, sidebar, button, caster, choose, press, pause, answer, latest, state } =
    await openCockpit("Session.md", {
      data: { dice: "all" },
      notes: {
        "Campaign.md": sheet("magic-campaign: true", "magic-rules: dangerous"),
        "Mira.md": sheet(
          "class: Wizard",
          "level: 7",
          "int: 16",
          "con: 14",
          "spells: [Haste, Web, Dispel Magic]",
        ),
        "Cora.md": sheet("class: Cleric", "level: 5", "wis: 16", "spells: [Bless, Revivify]"),
        "Spells/Haste.md": HASTE_NOTE,
        "Session.md": "",
      },
    });
  const preview = sidebar.getByRole("region", { name: "Preview" });
  const running = (...names) =>
    expect.poll(async () => (await state()).effects.map(({ text }) => text)).toEqual(names);

  await choose("Mira", "Haste");
  await preview.getByText("30 feet · 1 minute, concentration · save DC 14 · attack +6").waitFor();
  await obsidian.page.evaluate(() => {
    app.workspace.on("hover-link", ({ source, linktext }) => (window.hovered = [source, linktext]));
  });
  await button("Haste", preview).hover();
  expect(await obsidian.page.evaluate(() => window.hovered)).toEqual(["magic-cast", "Spells/Haste.md"]);
  await press("Cast");
  await answer(20);
  await expect.poll(() => caster("Mira").innerText()).toContain("Haste");

  await sidebar.getByRole("button", { name: /^Concentration save/ }).click();
  await obsidian.modal.getByLabel("Damage taken", { exact: true }).waitFor();
  await obsidian.page.keyboard.type("22");
  await obsidian.modal.getByText("d20 +2 against DC 11").waitFor();
  await answer("Concentration save", 9);
  await latest.getByText("Haste holds.").waitFor();

  await choose("Mira", "Web");
  expect(await isInSight(preview.getByText("Casting it ends Haste"))).toBe(true);
  await press("Cast");
  await answer(20);
  await running("Web");
  await button("Countered", latest).click();
  await running();
  await pause();
  await button("Not countered", latest).click();
  await running("Web");

  await choose("Cora", "Bless");
  await press("Cast");
  await answer(20);
  await choose("Mira", "Dispel Magic");
  await button("Bless (Cora)", preview).click();
  await press("Cast");
  await answer(20);
  await running("Web");

  await choose("Cora", "Revivify");
  await press("Cast");
  await answer(1, 7);
  await button("Dispel Web (Mira)", latest).waitFor();
  await button("Amend", latest).click();
  await answer("Dispel Web (Mira)");
  await obsidian.modal.getByText("Web is dispelled.").waitFor();
  await answer("Amend the entry");
  await running();
});

test("High Magic: a level, a contest and a spell to dispel are asked for in the game's words", async () => {
  const { obsidian, sidebar, button, choose, press, answer, text, cast } = await openCockpit("Session.md", {
    data: { dice: "all" },
    notes: {
      "Campaign.md": sheet("magic-campaign: true", "magic-game: high-magic"),
      "Wren.md": sheet("pow: 20", "int: 16", "magic-skill: 60", "spells: [Control, Dispel, Summon Golem]"),
      "Session.md": "",
    },
  });
  const preview = sidebar.getByRole("region", { name: "Preview" });

  await choose("Wren", "Control");
  await button("2", preview.getByRole("group", { name: "Level" })).click();
  await press("Cast");
  await obsidian.modal.getByText(/target's Willpower/).waitFor();
  await obsidian.modal.getByRole("textbox").fill("high");
  await obsidian.modal.getByText(/^Target's skill must be/).waitFor();
  await obsidian.modal.getByRole("textbox").fill("40");
  await answer("Go on", 5, 0, "Enter", 5, 0, "Enter", 9, 0, "Enter");
  await expect.poll(text).toContain("casts Control at level 2: success");

  await choose("Wren", "Dispel");
  await button("Control", preview.getByRole("group", { name: "Against" })).click();
  await preview.getByText("Wren casts Dispel at level 2 against Control").waitFor();

  await cast("caster: Wren\nspell: Summon Golem", [50]);
  await sidebar.getByRole("group", { name: "Casters" }).getByRole("button", { name: "Wren" }).click();
  await button("Attack", sidebar.getByRole("group", { name: /Golem/ })).click();
  await button("hard", obsidian.modal).click();
  await obsidian.modal.getByText("hard × 2/3 = 40").waitFor();
});

test("a War Caster's concentration save has advantage, which one tap takes away", async () => {
  const { obsidian, sidebar, choose, press } = await openCockpit("Session.md", {
    notes: {
      "Campaign.md": sheet("magic-campaign: true", "magic-rules: none"),
      "Mira.md": sheet("class: Wizard 4", "int: 16", "con: 14", "spells: [Web]", "feats: [War Caster]"),
      "Session.md": "",
    },
  });
  await choose("Mira", "Web");
  await press("Cast");
  await sidebar.getByRole("button", { name: /^Concentration save/ }).click();
  await obsidian.modal.getByLabel("Damage taken", { exact: true }).fill("8");
  await obsidian.modal.getByText("the better of two d20 +2 against DC 10").waitFor();
  const advantage = obsidian.modal.getByRole("group", { name: "Advantage options" });
  expect(await advantage.getByRole("button", { pressed: true }).innerText()).toMatch(/yes/i);
  await advantage.getByRole("button", { name: "no" }).click();
  await obsidian.modal.getByText("save: d20 +2 against DC 10").waitFor();
});
