import { expect, test } from "vitest";
import { openCampaign } from "../support/open-campaign";
import { sample } from "./cases";

const note = "Session.md";

async function vault(name: string, text = sample(`misread/${name}.md`).text) {
  const wren = "---\nclass: Wizard 5\nint: 16\n---\n";
  const { campaign } = await openCampaign({ [note]: "", "Wren.md": wren, [`${name}.md`]: text });
  const cast = (keys: string) => campaign.cast(`caster: Wren\nspell: [[${name}]]\n${keys}`, { note });
  return { cast, spell: await campaign.spell(`[[${name}]]`) };
}

test.each([
  ["spell-material-label", { material: "a paper lantern worth 20 gp", duration: "10 minutes" }],
  ["spell-tags-line", { ritual: true, concentration: true }],
  ["spell-material-table", { material: "a thimble of lamp soot", duration: "Special" }],
  ["Spells/Detect Magic", { ritual: true, concentration: true, range: "Self" }],
  ["spell-summary-repeats", { name: "Salt Circle", level: 2, material: null }],
])("%s", async (name, facts) => {
  expect((await vault(name)).spell).toMatchObject({ ...facts, problems: [] });
});

test("a labelled material must be in stock under Rare Magic", async () => {
  await expect((await vault("spell-material-label")).cast("rules: rare")).rejects.toThrow("paper lantern");
});

test("a summary is no second spell, even with no properties to mark the note", async () => {
  const text = sample("misread/spell-summary-repeats.md").text.replace(/^---[^]*?\n---\n/, "");
  expect((await vault("Salt", text)).spell).toMatchObject({ name: "Salt Circle", problems: [] });
});

test("a note may deny what the SRD says, but a vague word does not", async () => {
  const text =
    "# Haste\n## Spell Summary\n| | |\n|-|-|\n| Level | 3 |\n| Casting Time | 1 action |\n| Duration | Timed |\n| Concentration | No |";
  expect((await vault("Haste", text)).spell).toMatchObject({
    name: "Haste",
    concentration: false,
    duration: "1 minute",
  });
});

test("a spell with no level is cast only when the request gives one", async () => {
  const { spell, cast } = await vault("Spells/Itch", "---\nschool: Necromancy\nlevel:\n---\n");
  expect(spell.level).toBeUndefined();
  await expect(cast("")).rejects.toThrow("the level of Itch is unknown");
  expect((await cast("level: 1\nrules: none")).outcome).toBe("clean");
});

test("in a folder of spells, a heading that names a book does not name the spell", async () => {
  const text =
    "# Tome of Mists (2nd printing)\n*Transmutation (Chronomancy) Level 1*\n\n**Casting Time:** 1 action";
  expect((await vault("Spells/Dawdle", text)).spell).toMatchObject({
    name: "Dawdle",
    level: 1,
    school: "transmutation",
  });
});
