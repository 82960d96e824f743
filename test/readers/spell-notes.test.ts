import { expect, test } from "vitest";
import { openCampaign } from "../support/open-campaign";
import { sample, spellOf } from "./cases";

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

test.each([
  "2nd level Illusion - Ritual, concentration",
  "_Illusion, Level 2 [Ritual]_\n**Duration:** 1 minute (C)",
  "Illusion (ritual)\nLevel: 2\n\n_Concentration_",
  "---\nlevel: 2\nschool: I\nritual: true\nconcentration: true\n---\n_2nd-level illusion_",
  "---\nlevel: 2\nschools: [(Dream), Illusion]\n---\n#ritual #concentration",
])("a level, a school and a kind are read in any order: %s", async (text) => {
  const { spell } = await vault("Spells/Moth", `${text}\n**Components:** V, S, M [a moth]`);
  expect(spell).toMatchObject({ level: 2, school: "illusion", ritual: true, concentration: true });
  expect(spell).toMatchObject({ material: "a moth", problems: [] });
});

test("a section or an empty box called Ritual makes no ritual", async () => {
  const { spell } = await vault(
    "Spells/Moth",
    "_2nd-level illusion_\n- [ ] Ritual\n## Ritual\nNone is known.",
  );
  expect(spell.ritual).toBe(false);
});

test("a spell that is over in an instant takes no concentration from the SRD", async () => {
  const { spell } = await vault("Spells/True Strike", "_Divination Cantrip_\n**Duration:** Instantaneous");
  expect(spell.concentration).toBe(false);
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

const MOTH = "_2nd-level illusion_\n**Casting Time:** 1 action\n";

test.each([
  ["**Components:**\n- V\n- S\n- M (a moth)\n**Range:** Self", { material: "a moth", verbal: true }],
  ["- Components\n  - Somatic\n  - Material (a moth)\n- A note", { material: "a moth", verbal: false }],
  ["## Materials\n- a moth\n- a wick", { material: "a moth, a wick" }],
  ["Classes:\n- Bard\n- Wizard (Optional)", { classes: ["bard", "wizard"] }],
  [
    "Duration:\n- Concentration (1 hour)\n- Concentration (8 hours)",
    { duration: "1 hour", concentration: true },
  ],
  ["Components:\n- [x] Verbal\n- [ ] Material", { material: null, verbal: true }],
  ["- [x] Ritual\n- [ ] Concentration", { ritual: true, concentration: false }],
  ["☐ Ritual ☑ Concentration", { ritual: false, concentration: true }],
  ["Ritual: [x]\nConcentration: Yes, for a minute", { ritual: true, concentration: true }],
  ["Duration: 1 hour (no concentration)", { duration: "1 hour", concentration: false }],
  ["Components: V, M\n(a moth)", { material: "a moth" }],
  ["Components: V (a chant), S, C", { material: null, concentration: true }],
  ["Duration: Requires concentration, up to 1 hour", { duration: "1 hour", concentration: true }],
  [
    "Range: Self Components: V, M (a moth) Duration: 1 hour Wings beat.",
    { material: "a moth", duration: "1 hour" },
  ],
  ["- Casting Time: 1 action\n- Range: Self", { range: "Self" }],
  ["Components: v, s (a moth)", { material: "a moth" }],
  [
    "\n| RANGE/AREA<br><br>30 ft | COMPONENTS <br><br>V, M (a moth) |\n|-|-|\n| DURATION<br><br>1 Hour | DAMAGE<br><br>None |",
    { range: "30 ft", material: "a moth", duration: "1 Hour" },
  ],
  ["Components: #Verbal #Somatic", { material: null, verbal: true }],
  ["Available for: #BardSpell, Wizard spells", { classes: ["bard", "wizard"] }],
  ["Material: Yes (a moth)", { material: "a moth" }],
])("bullets, boxes and answers: %j", async (text, facts) => {
  const { spell } = await vault("Spells/Moth", MOTH + text);
  const { verbal, ...shown } = facts;
  expect(spell).toMatchObject({ ...shown, problems: [] });
  if (verbal !== undefined) expect(spellOf(MOTH + text).verbal).toBe(verbal);
});

test.each([
  "# Moth (2nd-level illusion, ritual)",
  "# Spell: Moth (Ritual)\nSecond-level illusion",
  "# Moth\n#Level2 #Illusion ( #Ritual, #Bard)",
  "# Moth\n**Spell Type:** #Level2 #Illusion #Ritual",
  "# Moth\n#spell/2nd-level/illusion/ritual",
  "# Moth\n2nd-level spell (illusion, ritual)",
  "# 🦋 Moth\nIllusion 2 (ritual)",
  "# Moth\nLvl 2 illusion, homebrew; ritual",
  '+++\ntitle = "Moth"\n+++\nSpell Rank: 2nd\nSchool of Magic: Ill\nCast: 1 action (R)',
])("a name and a rank are told apart: %j", async (text) => {
  const { spell } = await vault("Spells/moth", `${text}\n**Components:** V`);
  expect(spell).toMatchObject({ name: "Moth", level: 2, school: "illusion", ritual: true, problems: [] });
});

test.each([
  ["- [x] Cantrip\nSchool: Illusion", 0],
  ["- [ ] Cantrip\nLevel: 2\nSchool: Illusion", 2],
  ["Cantrip: no\nLevel: 2\nSchool: Illusion", 2],
])("an answer is no school: %j", async (text, level) => {
  expect((await vault("Spells/Moth", text)).spell).toMatchObject({ level, school: "illusion" });
});

test("concentration that is taken from the SRD is a guess where the editions differ", async () => {
  const text = "_Level 2 Transmutation_\n**Duration:** 1 hour\n";
  expect((await vault("Spells/Barkskin", text)).spell).toMatchObject({
    concentration: true,
    problems: [expect.stringContaining("only one edition of Barkskin")],
  });
  expect((await vault("Spells/Barkskin", `${text}- [ ] Concentration`)).spell).toMatchObject({
    concentration: false,
    problems: [],
  });
});

test("a tag that only opens with 'character' does not make a spell somebody's sheet", async () => {
  const tagged = (tag: string) => spellOf(`---\ntags: [${tag}]\n---\n${MOTH}`)?.level;
  expect([tagged("character-creation"), tagged("player-character")]).toEqual([2, undefined]);
});

test("a spell's layout is enough to know it by, and its missing level is reported", async () => {
  const { spell } = await vault("Moth", "**Casting Time:** 1 action\n**Range:** Self\n**Duration:** 1 round");
  expect(spell).toMatchObject({
    duration: "1 round",
    problems: [expect.stringContaining("level is missing")],
  });
});

test("properties may have short names", async () => {
  const text = "---\nbase_level: 2\ncast_time: 1 action\ndur: 1 hour\nmat_comp_desc: a moth\n---\n";
  const { spell } = await vault("Spells/Moth", text);
  expect(spell).toMatchObject({ level: 2, duration: "1 hour", material: "a moth" });
});

test("a backslash that breaks a line is no part of its value", () => {
  const text =
    "_2nd-level illusion_\n\n**Casting Time:** 1 action \\\n**Components:** V \\\n**Duration:** 1 minute";
  expect(spellOf(text, "Spells/Hush.md")).toMatchObject({ castingTime: "1 action", material: null });
});

test("the levels at which a cantrip grows are not its own", () => {
  const text = "Casting Time: 1 action\nDuration: Instantaneous\n\nIt stings more at\n\n5th level (2d6),";
  expect(spellOf(text, "Spells/Hush.md").level).toBeUndefined();
});

test("a character with a level and a purse for components is no spell", () => {
  const text = "**Race:** Elf\n**Background:** Sage\n**Level:** 5\n**Components:** 90 gp of incense";
  expect(spellOf(text)).toBeUndefined();
});

test("a material may stand on the line below its M", () => {
  const text = "2nd-level illusion\nComponents: V, S, M\none holly berry";
  expect(spellOf(text, "Spells/Hush.md").material).toBe("one holly berry");
});

test("a description that touches the last bullet is no part of it", () => {
  const text = "- Level: 2\n- Duration: Concentration, up to 1 minute\nYou hum, and all is quiet.";
  expect(spellOf(text, "Spells/Hush.md").duration).toBe("1 minute");
});

test("a label and a heading that agree name the spell, whatever the file is called", async () => {
  const text = "Name: Moth Light\nLevel: 2\nSchool: Illusion\n\n# Moth Light\n**Casting Time:** 1 action";
  expect((await vault("draft_7", text)).spell.name).toBe("Moth Light");
});

test("a web page's labels may have only a space after them", async () => {
  const text =
    "Level2nd\n\nCasting Time 1 Action\n\nRange/Area 60 ft\n\nComponents V, M (a pin)\n\nDuration Concentration 1 Minute";
  expect((await vault("Pins", text)).spell).toMatchObject({
    level: 2,
    material: "a pin",
    concentration: true,
  });
});

test("a level may be cut to 'lv'", async () => {
  expect((await vault("Spells/Pins", "Necromancy 2nd lv\n\nCasting Time: 1 action")).spell.level).toBe(2);
});

test("a spell whose block is broken says so", async () => {
  const { spell } = await vault(
    "Spells/Light",
    '```statblock\nname: "Light "the" spell"\ncasting_time: 1 action\n```',
  );
  expect(spell.problems.join()).toMatch(/not valid YAML/);
});

test("a voice is no material", async () => {
  const { spell } = await vault("Spells/Hum", "Level: 1\nComponents: Voice, Somatic");
  expect(spell.material).toBeNull();
});

test("a school's list of spells does not take the place of the spell that has its name", async () => {
  const level = (title, ...names) =>
    `## ${title}\n| Spell Name | Casting Time | Range | Duration |\n|-|-|-|-|\n${names.map((name) => `| ${name} | 1 minute | Touch | 8 hours |\n`).join("")}\n`;
  const list =
    level("Cantrip", "Guidance", "True Strike") +
    level("1st Level", "Identify", "Alarm") +
    level("9th Level", "Foresight");
  const { campaign } = await openCampaign({ "Spells/Divination.md": list });
  expect(await campaign.spell("Divination")).toMatchObject({ level: 4, duration: "instantaneous" });
});

test.each([
  ["---\nlevel: 1\ncomponents: [verbal, sensory]\n---\n", { material: null }],
  ["---\nSpell Circle: 2nd\nCasting Time: Action\n---\n", { level: 2 }],
  [
    "---\nlevel: 1\nclasses: [cleric]\n---\n| | |\n|-|-|\n| Classes | `=this.classes` |\n\nYou hush a room, or a hall.",
    { classes: ["cleric"] },
  ],
])("a spell's note reads plainly: %j", async (text, facts) => {
  expect((await vault("Spells/Hush", text)).spell).toMatchObject({ ...facts, problems: [] });
});

test("a royalty is no part of the material", async () => {
  const text = "*2nd-level illusion*\n**Casting Time:** 1 action\n**Components:** S, M (a button), R (2 gp)";
  expect((await vault("Toll", text)).spell.material).toBe("a button");
});

test("a duration that has run into the components' line is read apart", async () => {
  const text = "2nd-level divination\n\nCasting Time: 1 action\nComponents: V, M (soot) Duration: 1 hour";
  expect((await vault("Ash", text)).spell).toMatchObject({ material: "soot", duration: "1 hour" });
});

test("a label inside a remark begins no other fact", async () => {
  const text = "Level: 1\nCasting Time: 1 action\nRange: Self (see Duration: below)\nDuration: 1 hour";
  expect((await vault("Ash", text)).spell).toMatchObject({ duration: "1 hour", problems: [] });
});

test.each([
  ["Ash", "1d4 rounds", undefined],
  ["Hex (Witch)", "10 minutes", "10 minutes"],
])("%s, which lasts %s, runs from a 3rd-level slot for %s", async (name, duration, span) => {
  const { cast } = await vault(name, `Level: 1\nCasting Time: 1 action\nRange: Self\nDuration: ${duration}`);
  const { markdown } = await cast("slot: 3\nrules: none");
  expect(/is under ".*" for ([\w ]+)/.exec(markdown)?.[1]).toBe(span);
});

test.each(["Components: None (it is a curse)", "Components: V\nMaterial: None."])(
  "a remark after 'None' makes no material of it: %j",
  async (lines) => {
    const { spell } = await vault("Ash", `Level: 1\nCasting Time: 1 action\n${lines}`);
    expect(spell).toMatchObject({ material: null });
  },
);

test("a cantrip may have its level in front", async () => {
  const { spell } = await vault("Ash", "0-Cantrip\nEvocation\nCasting Time: 1 action\nComponents: V");
  expect(spell).toMatchObject({ level: 0, problems: [] });
});

test.each([
  ["Absorb Elements", "", { level: 1, problems: [] }],
  ["Absorb Elements", "Level: 3\n", { level: 3, problems: [] }],
  ["Absorb Elements", "Level: high\n", { problems: [expect.stringContaining("must be 0 to 9")] }],
  ["Absorb Weather", "", { problems: [expect.stringContaining("level is missing")] }],
])("only a well-known spell's missing level is guessed: %s, %j", async (name, level, facts) => {
  const text = `${level}Casting Time: 1 action\nRange: 60 feet\nComponents: S\nDuration: Instantaneous`;
  expect((await vault(name, text)).spell).toMatchObject(facts);
});

test.each([
  "---\ntags: spell\nlevel: 2\ncasting_time: { value: 1, unit: bonus }\nduration: { units: minute, value: 10 }\n---",
  "---\ntags: spell\nlevel: 2\nduration:\n  - type: timed\n    duration: { type: minute, amount: 10 }\n---",
  "---\ntags: spell\n---\n- **Level**: 2\n- **Duration Type**: timed\n- **Duration Value**: 10\n- **Duration Unit**: minute",
])("a figure is read with its unit in %j", async (text) => {
  expect((await vault("Moth", text)).spell).toMatchObject({ duration: "10 minutes", problems: [] });
});

test.each([
  ["V, S (a wick)", [expect.stringContaining("no M")]],
  ["V, S, M (a wick)", []],
])("the material in %s is doubted only if it has no M", async (components, problems) => {
  const text = `*2nd-level illusion*\n**Casting Time:** 1 action\n**Components:** ${components}`;
  expect((await vault("Moth", text)).spell).toMatchObject({ material: "a wick", problems });
});

test.each([
  ["a tin whistle", "a tin whistle"],
  ["concentration, up to 1 minute", "materials that its note does not name"],
  ["You whistle, and the room falls quiet.", "materials that its note does not name"],
])("a bare M takes the line below it, if that is no sentence: %s", (line, material) => {
  const text = `# Hush\n1st-level illusion\nCasting Time: 1 action\nV, S, M\n${line}`;
  expect(spellOf(text).material).toBe(material);
});

test("a value may be written as tags", () => {
  const labels =
    "**Casting Time:** #BonusAction\n**Duration:** #1Minute\n**Available for:** #SorcererSpell #WizardSpell";
  expect(spellOf(`# Hush\n1st-level illusion\n${labels}`)).toMatchObject({
    castingTime: "Bonus Action",
    duration: "1 Minute",
    classes: ["sorcerer", "wizard"],
  });
});

test.each([true, false])("the property V: %s tells whether it is spoken", (verbal) => {
  expect(spellOf(`---\ntags: [spell]\nlevel: 1\nV: ${verbal}\nS: true\nM: false\n---\n`).verbal).toBe(verbal);
});
