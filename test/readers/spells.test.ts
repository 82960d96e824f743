import { describe, expect, test } from "vitest";
import { looksLikeSpell } from "../../src/markdown/spells/recognise";
import { expected, sample, spellOf } from "./cases";

const BLOCK = "*2nd-level illusion*\n\n**Casting Time:** 1 action\n**Components:** V, M (wax)\n";

describe("the sample spells", () => {
  for (const each of expected.spells) {
    test.each([each.file, each.file.replace("spells/", "")])(`%s: ${each.form}`, (path) => {
      const spell = spellOf(sample(each.file).text, path);
      for (const key of ["name", "level", "school", "ritual", "classes", "subclassOnly"])
        if (key in each) expect(spell[key]).toEqual(each[key]);
      if ("material" in each)
        expect(spell.material).toEqual(each.material && expect.stringContaining(each.material));
      expect(spell.problems).toEqual((each.mustName ?? []).map((word) => expect.stringContaining(word)));
    });
  }

  test("an empty level is not a cantrip", () => {
    expect(spellOf(sample("spells/Unfinished Hex.md").text).level).toBeUndefined();
  });
});

describe("other forms of one spell", () => {
  test.each([
    [
      "labels on one line",
      "Illusion, level 2\n**Casting Time** 1 action **Components** V, M (wax) **Duration** Concentration",
    ],
    [
      "a table",
      "| | |\n|-|-|\n| **Level** | 2nd |\n| School | Illusion |\n| Components | V, M (wax) |\n| Duration | Concentration |",
    ],
    [
      "inline fields",
      "Level:: 2\nSchool:: [[Illusion]]\nComponents:: VM\nMaterial:: wax\nConcentration:: yes",
    ],
    [
      "a web page, with each label above its value",
      "LEVEL\n2nd\n\n**Casting Time**\n\n1 Action\nComponents\nV, M *\nDuration\nConcentration 1 Hour\nSchool\nIllusion\n\nAll is quiet.\n\n* - (wax)",
    ],
    [
      "a material under its letter",
      "2nd-level illusion\nComponents: V, M\nDuration: Concentration\n\n**M**: wax",
    ],
    [
      "a material as its cost",
      "2nd-level illusion\nComponents: V, M\nDuration: Concentration\nSpell Cost: wax",
    ],
    [
      "prefixed properties",
      "---\nspell_level: 2\nspell_school: Illusion\nspell_components: V, M (wax)\nspell_duration: Concentration\n---",
    ],
    [
      "nested components",
      "---\nlevel: 2\nschool: Illusion\nconcentration: true\ncomponents:\n  v: true\n  m:\n    text: wax\n---",
    ],
    [
      "flags",
      "---\nspell_level: 2\nschool: Illusion\nmaterial: true\nmaterials: wax\nconcentration: true\n---",
    ],
    [
      "prefixed tags",
      "---\ntags: [cli/spell/level/2nd-level, cli/spell/school/illusion]\n---\n- **Components:** V, wax\n- **Duration:** Concentration, up to 1 hour",
    ],
  ])("%s", (_, text) => {
    expect(spellOf(text)).toMatchObject({
      name: "Hush",
      level: 2,
      school: "illusion",
      material: "wax",
      concentration: true,
      problems: [],
    });
  });

  test.each(["300 gold", "3 spell points", "None", "Yes", "Free"])("the cost '%s' is no material", (cost) => {
    const text = "2nd-level illusion\nComponents: V, M\n";
    expect(spellOf(`${text}Spell Cost: ${cost}`).material).toBe(spellOf(text).material);
  });

  test("a material that wraps is read to its end, and no further", () => {
    const pasted = (material) =>
      `2nd-level illusion\r\nComponents: V M (${material}\r\nDuration: Concentration`;
    expect(spellOf(pasted("a plug of\r\nwax worth 5 gp)")).material).toBe("a plug of wax worth 5 gp");
    expect(spellOf(pasted("wax")).concentration).toBe(true);
  });

  test.each(["V, S, F", "V, DF"])("a focus is no material: %s", (components) => {
    expect(spellOf(`2nd-level illusion\nComponents: ${components}`).material).toBeNull();
  });

  test("a label may be both bold and italic", () => {
    expect(spellOf(`${BLOCK}\n**_Spell Lists._** [Bard](bard.md), Druid`).classes).toEqual(["bard", "druid"]);
  });

  test("aliases hold the file name and the alias properties", () => {
    expect(spellOf(`---\naliases: [Shush]\n---\n# Deep Hush\n${BLOCK}`)).toMatchObject({
      name: "Deep Hush",
      aliases: ["Hush", "Shush"],
    });
  });

  test("each disagreement is named, and the properties stand", () => {
    const spell = spellOf(`---\nlevel: 3\nschool: Evocation\ncomponents: V\n---\n${BLOCK}`);
    expect(spell).toMatchObject({ level: 3, school: "evocation", material: null });
    expect(spell.problems.map((problem) => /on (\w+)/.exec(problem)[1])).toEqual([
      "level",
      "school",
      "material",
    ]);
  });
});

test("a note with a class, a level and a school is a spell if it also says whether it is a ritual", () => {
  expect(spellOf("---\nclass: Bard, Wizard\nlevel: 1st\nschool: Illusion\nritual: Yes\n---")).toMatchObject({
    level: 1,
    ritual: true,
    classes: ["bard", "wizard"],
  });
});

describe("what is not a spell", () => {
  test.each(expected.casters.map((each) => each.file))("%s", (path) => {
    expect(spellOf(sample(path).text, path)).toBeUndefined();
  });

  test.each([
    ["a wizard with a school", "Ida.md", "---\nclass: Wizard\nlevel: 5\nschool: Evocation\n---"],
    ["a monster", "Hag.md", `---\ncr: 3\ntags: [spell]\n---\n${BLOCK}`],
    ["a session that quotes a spell", "12.md", `# The mill\nWe found a scroll.\n### Hush\n${BLOCK}`],
    ["a caster's spellbook", "Book.md", `## Hush\n${BLOCK}\n## Shush\n${BLOCK}`],
    ["an index of spells", "Spells/Index.md", "# Spells\n- [[Hush]]"],
  ])("%s", (_, path, text) => {
    expect(spellOf(text, path)).toBeUndefined();
  });
});

test.each([
  [true, "Rules/Spells/Hush.md", [], {}],
  [true, "Hush.md", ["#cli/spell/level/2"], {}],
  [true, "Hush.md", ["#Spell"], {}],
  [true, "Hush.md", [], { Casting_Time: "1 action" }],
  [true, "Hush.md", [], { type: "spell" }],
  [false, "Ida.md", ["#spellcaster"], { level: 3, class: "Wizard", spells: ["Hush"] }],
  [false, "Spells.md", [], {}],
])("the shortlist says %s to %s %j %j", (verdict, path, tags, properties) => {
  expect(looksLikeSpell(path, tags, properties)).toBe(verdict);
});

test("a heading that names a book is not the spell's name", () => {
  const text = "# A Guide to Marsh Lore\n_1st-level illusion_\n**Casting Time:** 1 action\n**Components:** V";
  expect(spellOf(text).name).toBe("Hush");
});
