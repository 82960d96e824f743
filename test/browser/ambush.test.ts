import { expect, test } from "vitest";
import { MAGE } from "../readers/cases";
import { openCockpit, SESSION } from "../support/cockpit";
import { campaign, choose, entriesIn, fill, holds, tap, wizard, words } from "../support/table-talk";

const SECRET = "Secret: the players have not seen Mage.";

async function ambush() {
  const cockpit = await openCockpit(SESSION, {
    notes: {
      [SESSION]: "",
      "Camp.md": campaign("magic-rules: []"),
      "Mira.md": wizard(),
      "Bestiary/Mage.md": MAGE,
    },
  });
  const isLastSecret = async (count: number) =>
    entriesIn(await holds(cockpit.obsidian, SESSION, count))
      .at(-1)!
      .includes("secret");
  return { ...cockpit, isLastSecret };
}

test("a form is secret while its caster is an enemy whom the players have not seen", async () => {
  const { obsidian, pick, commit, isLastSecret } = await ambush();
  const { modal } = obsidian;
  const addEffect = async (name: string, ...casters: string[]) => {
    await obsidian.runCommand("Add an effect");
    await fill(modal, "Effect", name);
    await tap(modal, "1 hour");
    for (const caster of casters) {
      await fill(modal, "Caster", caster);
      await modal.getByText(SECRET).waitFor({ state: caster === "Mage" ? "visible" : "detached" });
    }
  };
  await pick("Mage");
  await commit(/^Add (?:to the scene|as an NPC)/);

  await addEffect("In the rafters", "Mira", "Mage");
  await tap(modal, "Add an effect");
  expect(await isLastSecret(2)).toBe(true);
  await addEffect("Watchful", "Mage", "Mira");
  await tap(modal, "Add an effect");
  expect(await isLastSecret(3)).toBe(false);
  await addEffect("Singed", "Mage");
  await tap(modal, "Show it");
  await words(modal).toContain("This shows Mage to the players.");
  await tap(modal, "Add an effect");
  expect(await isLastSecret(4)).toBe(false);
});

test("a hidden enemy's next cast says that it shows them, and can stay secret", async () => {
  const { sidebar, cast, choose, press, isLastSecret } = await ambush();
  await cast("caster: Mage\nspell: Shield\nsecret: yes", []);
  await choose("Mage", "Web");
  await words(sidebar).toContain("This shows Mage to the players.");
  await press("Keep it secret");
  await words(sidebar).toContain(SECRET);
  await press("Cast");
  expect(await isLastSecret(2)).toBe(true);
});

test("a ritual says that it shows a hidden enemy who joins it, and can stay secret", async () => {
  const { obsidian, cast, press, isLastSecret } = await ambush();
  const { modal } = obsidian;
  await cast("caster: Mage\nspell: Shield\nsecret: yes", []);
  await press("More actions");
  await choose(obsidian, "What next?", "Begin a ritual");
  await fill(modal, "Caster", "Mira");
  await fill(modal, "Spell", "Alarm");
  await fill(modal, "Fellow casters", "Mage");
  await words(modal).toContain("This shows Mage to the players.");
  await tap(modal, "Keep it secret");
  await words(modal).toContain(SECRET);
  await tap(modal, /^(?:Begin a ritual|Do it anyway)$/);
  expect(await isLastSecret(2)).toBe(true);
});

test("the effects of two enemies who go by one name are told apart, as their tiles are", async () => {
  const note = `---\naliases: [Mage]\n---\n${MAGE}`;
  const { cast, effects, sidebar } = await openCockpit(SESSION, {
    notes: { [SESSION]: "", "Camp.md": campaign("magic-rules: []"), "mage.md": note, "mage-xmm.md": note },
  });
  for (const caster of ["mage", "mage-xmm"]) await cast(`caster: [[${caster}]]\nspell: Web`, []);
  await words(effects).toMatch(/Web mage-xmm · .* Web mage · /);
  await words(sidebar).toContain("Ends next: Web (mage) ");
});
