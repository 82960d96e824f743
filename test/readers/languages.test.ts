import { describe, expect, test } from "vitest";
import { labelInEnglish } from "../../src/games/dnd5e/reading/languages/languages";
import { read, vault } from "./open-caster";

describe("a label", () => {
  test.each([
    ["Sorts de niveau 1 (4 emplacements)", "level 1 spells (4 slots)"],
    ["DD de sauvegarde des sorts", "spell save DC"],
    ["Zauberrettungswurf-SG", "spell save DC"],
    ["Bônus de Proficiência", "proficiency bonus"],
    ["Conjuros de nivel 1", "level 1 spells"],
    ["2. Grad", "level 2"],
    ["INCANTESIMI CONOSCIUTI", "known spells"],
    ["Sorts mineurs connus — à volonté", "known cantrips (à volonté)"],
    ["DES", "dexterity"],
  ])("%s is %s", (label, english) => {
    expect(labelInEnglish(label)).toBe(english);
  });

  test.each(["Classe d'armure", "Wall of Force", "Spells for level 3", "Level 2", "constructor"])(
    "%s stays as it is",
    (label) => {
      expect(labelInEnglish(label)).toBe(label);
    },
  );
});

describe("a sheet in another language", () => {
  test.each([
    ["German", "---\nHintergrund:\n  Klasse: Klerikerin\nStufe: 3\nAttribute:\n  Weisheit: 16\n---"],
    [
      "French",
      "**Classe :** Clerc, niveau 3\n\n| FOR | DEX | CON | INT | SAG | CHA |\n|-|-|-|-|-|-|\n| 9 | 9 | 9 | 9 | 16 | 9 |",
    ],
    ["Spanish", "| Campo | Valor |\n|-|-|\n| Clase | Clériga |\n| Nivel | 3 |\n\n- Sabiduría: 16 (+3)"],
    [
      "Italian",
      "Classe e Livello: Chierico 3\n\n| Caratteristica | Base | Finale |\n|-|-|-|\n| Saggezza | 14 | 16 |\n| Carisma | 9 | 9 |",
    ],
    ["Portuguese", "---\nclass: Clérigo\nnível: 3\nsab: 16\n---"],
    ["Russian", "Класс:: [[Жрец]]\nУровень:: 3\nМудрость:: 16"],
  ])("in %s gives a cleric's slots and DC", async (_, text) => {
    const { caster, resources } = await vault("Odo", text);
    expect(caster).toMatchObject({ classes: { cleric: 3 }, modifier: 3, saveDc: 13, problems: [] });
    expect(await resources()).toEqual({ "slot 1": 4, "slot 2": 2 });
  });

  test("its class is marked as a guess", async () => {
    const { facts } = await read("---\nclass: Paladin 2, Hexenmeister 1\n---");
    expect(facts).toEqual([{ key: "class", items: ["Paladin 2, Warlock 1"], line: 2, isGuess: true }]);
  });

  test("one word that is also English leaves a sheet as it is", async () => {
    const { items } = await read("Class: Wizard 3\nSTR 8\n## Grimoire\n### Spells\n- Sleep");
    expect([items("str"), items("spells")]).toEqual([["8"], ["Sleep"]]);
  });

  test("a title may give its class", async () => {
    const { items, problems } = await read("# Odo\n*Magicienne elfe niveau 5*\n\nIntelligence : 16");
    expect(items("class")).toEqual(["Wizard 5"]);
    expect(problems).toEqual([expect.stringContaining("guessed")]);
  });

  test("a Zauberer is a sorcerer, and is doubted if the scores are a wizard's", async () => {
    const sheet = (int) => read(`Klasse: Zauberer 3\nIntelligenz: ${int}\nCharisma: 14`);
    expect(await sheet(10)).toMatchObject({ summary: expect.stringMatching(/^Sorcerer 3/), problems: [] });
    expect((await sheet(17)).problems).toEqual([expect.stringContaining("If it means a wizard")]);
  });

  test("one that states its own slots keeps its class, and gains no others", async () => {
    const text = "---\nclass: Hexenmeister 3\nspellcasting-ability: cha\ncha: 16\nmagic-slots: 0, 2\n---";
    const { caster, resources } = await vault("Odo", text);
    expect(caster.classes).toEqual({ hexenmeister: 3 });
    expect(await resources()).toEqual({ "slot 2": 2 });
  });
});

describe("its spells", () => {
  const CLERIC = "Klasse: Kleriker 3\nWeisheit: 16\n\n";

  test("keep their names, take their level from their list, and forbid no other", async () => {
    const lists =
      "## Zaubertricks\n- Heilige Flamme\n\n## 1. Grad Zauber\n- Schild des Glaubens\n- Wunden heilen";
    const { caster, cast, resources } = await vault("Odo", CLERIC + lists);
    expect(caster.spells).toEqual(["Heilige Flamme", "Schild des Glaubens", "Wunden heilen"]);
    for (const spell of ["Heilige Flamme", "Wunden heilen", "Cure Wounds"]) await cast(`spell: ${spell}`);
    expect(await resources()).toEqual({ "slot 1": 2, "slot 2": 2 });
  });

  test("are parted at an 'and' between links, and at no other", async () => {
    const text = `${CLERIC}Zauber: [[Gift und Krankheit entdecken]] und [[Segnen]]`;
    expect((await vault("Odo", text)).caster.spells).toEqual(["Gift und Krankheit entdecken", "Segnen"]);
  });

  test("are not taken for slips of English names", async () => {
    const { caster } = await vault("Odo", `${CLERIC}Zauber: Blitz, Schild, Segnen, Licht, Schlaf`);
    expect(caster.spells).toHaveLength(5);
    expect(caster.problems).toEqual([]);
  });

  test("are on their class's list if the spell's note names that class in their language", async () => {
    const own = (name) => ({ "Segnen.md": `---\nlevel: 1\nschool: enchantment\nclasses: [${name}]\n---` });
    const working = async (name) =>
      (await (await vault("Odo", CLERIC, own(name))).cast("spell: Segnen; rules: free; free: yes")).markdown;
    expect(await working("Kleriker")).not.toContain("off the class list");
    expect(await working("Magier")).toContain("off the class list");
  });

  test("are not those of a familiar or on scrolls", async () => {
    const text = `${CLERIC}## Zauber\n- Segnen\n### Schriftrollen\n- Blitz\n## Vertrauter\nWeisheit: 8`;
    expect((await vault("Odo", text)).caster).toMatchObject({ spells: ["Segnen"], problems: [] });
  });
});

describe("what a sheet says in English stands", () => {
  test("the property class, under its like in another language", async () => {
    const { caster } = await vault("Odo", "---\nklasse: Zauberer\nclass: Wizard 5\nint: 16\n---");
    expect(caster).toMatchObject({ classes: { wizard: 5 }, saveDc: 14, problems: [] });
  });

  test("the property prepared, beside another list", async () => {
    const lists = "prepared: [Shield]\nzauber: [Sleep]\nzaubertricks: [Light]";
    const { cast } = await vault("Odo", `---\nclass: Wizard 3\nint: 16\n${lists}\n---`);
    await expect(cast("spell: Sleep")).rejects.toThrow("not prepared");
  });

  test("a pool, beside a class that is then only suggested", async () => {
    const text = '---\nclass: Magier 5\nspellcasting-ability: int\nint: 16\nmagic-pools: "Mana: 20"\n---';
    const { caster, resources } = await vault("Odo", text);
    expect(await resources()).toEqual({ mana: 20 });
    expect(JSON.stringify(caster.problems)).toContain("Did you mean Wizard?");
  });

  test.each(["# Ana Guerrero (Cleric 5)", "# Mago\nLevel: 5\n## Human Cleric"])(
    "the class in %s",
    async (title) => {
      expect((await vault("Odo", `${title}\nWIS 16`)).caster.classes).toEqual({ cleric: 5 });
    },
  );
});

describe("another language's figures", () => {
  test.each([
    ["an item's DC", "Klasse: Magier 5\nINT 16\n## Magische Gegenstände\nZauber-SG: 17", { saveDc: 14 }],
    ["a stated DC", "Classe : Magicien 5\nINT 16\nDD du jet de sauvegarde des sorts : 15", { saveDc: 15 }],
    ["a spell's level", "Zaubergrad: 3\nKlasse: Magier\nStufe: 5", { classes: { wizard: 5 } }],
    [
      "exhaustion",
      "# Odo\nKlasse: Magier\n## Erschöpfung\nStufe: 1\n## Werte\nStufe: 5",
      { classes: { wizard: 5 } },
    ],
    [
      "a casting ability",
      "Klasse: Magier 5\nZauberattribut: Weisheit\nWeisheit: 18",
      { ability: "wis", modifier: 4 },
    ],
    ["scores on a line", "Classe : Clerc 5\n\nFOR 10 DEX 12 INT 8 SAG 18", { modifier: 4 }],
  ])("%s", async (_, text, expected) => {
    expect((await vault("Odo", text)).caster).toMatchObject(expected);
  });

  test("an eldritch knight has slots", async () => {
    const { resources } = await vault("Odo", "Klasse: Kämpfer\nUnterklasse: Mystischer Ritter\nStufe: 7");
    expect(await resources()).toEqual({ "slot 1": 4, "slot 2": 2 });
  });

  test.each(["---\ntags: [pnj]\n---", "Herausforderungsgrad: 2"])("%s marks an NPC", async (mark) => {
    expect((await read(`${mark}\nKlasse: Magier 5\nINT 16`)).items("magic-npc")).toEqual(["true"]);
  });

  test.each(["2. Grad: Stille", "### 2. Stufe\n- Stille", "### 2-й уровень\n- Stille"])(
    "%s gives a level",
    async (list) => {
      const { items } = await read(`Klasse: Kleriker 5\n## Zauber\n${list}`);
      expect(items("magic-casts")).toEqual(["Stille: level 2"]);
    },
  );
});
