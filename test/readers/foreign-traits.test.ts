import { describe, expect, test } from "vitest";
import { read, vault } from "./open-caster";

const SCORES = "**Challenge** 2\nSTR 10, INT 12, WIS 16, CHA 14\n\n";

describe("a stat block's Spellcasting in another language", () => {
  test.each([
    "**Incantation.** Odo est un lanceur de niveau 3, et ses sorts de clerc reposent sur la Sagesse (DD de sauvegarde 14).\n\n- **Sorts mineurs (à volonté)** : luz\n- **1er niveau (4 emplacements)** : escudo de sal, nudo\n- **2e niveau (2 emplacements)** : marea",
    "**Conjuros.** Odo es un clérigo de nivel 3 que usa su Sabiduría (salvación CD 14).\n\nTrucos (a voluntad): luz\nNivel 1 (4 espacios): escudo de sal, nudo\nNivel 2 (2 espacios): marea",
    "**Zauberwirken.** Odo ist ein Kleriker der 3. Stufe und nutzt Weisheit (Zauberrettungswurf-SG 14).\n\nZaubertricks (beliebig oft): luz\n1. Grad (4 Plätze): escudo de sal, nudo\n2. Grad (2 Plätze): marea",
    "**Магия.** Одо, жрец 3-го уровня, опирается на Мудрость (Сл 14).\n\n- Заговоры (неограниченно): luz\n- 1-й уровень (4 ячейки): escudo de sal, nudo\n- 2-й уровень (2 ячейки): marea",
  ])("gives its numbers, and its spells as written, in %j", async (trait) => {
    const { caster, cast, resources } = await vault("Odo", SCORES + trait);
    expect(caster).toMatchObject({ classes: { cleric: 3 }, ability: "wis", saveDc: 14, problems: [] });
    expect(caster.spells.sort()).toEqual(["Escudo de sal", "Luz", "Marea", "Nudo"]);
    await cast("spell: Marea");
    expect(await resources()).toMatchObject({ "slot 1": 4, "slot 2": 1 });
  });

  const innate = (...lists: string[]) =>
    [
      "```statblock\nname: Odo\ncr: 1\nstats: [10, 10, 10, 10, 10, 14]\nspells:",
      "- Odo wirkt mit Charisma (SG 12), und braucht dafür keine Materialkomponenten.",
      ...lists.map((list) => `- ${list}`),
      "```",
    ].join("\n");

  test("counts what is cast by the day, and waives materials", async () => {
    const { items, problems } = await read(innate("Beliebig oft: Irrlicht", "Jeweils 2/Tag: Nebel, Flut"));
    expect(items("magic-pools")).toEqual(["Irrlicht: at will", "Nebel, Flut: 2, long rest"]);
    expect(items("magic-casts")).toContain("Irrlicht: no materials");
    expect(problems).toEqual([]);
  });

  test("takes no class from a teacher, and waives no materials that it needs", async () => {
    const trait =
      "**Zauberwirken.** Odo hat die 3. Stufe, nutzt Weisheit (SG 14) und braucht Materialkomponenten. Ihn lehrte ein Hexenmeister.\n\n1. Grad (4 Plätze): Flut";
    const { items } = await read(SCORES + trait);
    expect([items("level"), items("class"), items("magic-casts")]).toEqual([["3"], [], ["Flut: level 1"]]);
  });

  test("gives slots to a range of levels, and casts at the level that a remark gives", async () => {
    const trait =
      "**Incantation.** La magie d'Odo repose sur le Charisme (DD de sauvegarde 13).\n\nNiveaux 1-3 (2 emplacements de niveau 3) : marée\n2/jour chacun : braise (version de niveau 4)";
    const { items } = await read(SCORES + trait);
    expect([items("magic-slots"), items("magic-pools")]).toEqual([
      ["0, 0, 2"],
      ["Braise (level 4): 2, long rest"],
    ]);
    expect(items("not-read")).toContainEqual(expect.stringContaining("other traits and actions"));
  });

  test("asks for the level of a daily spell, and names no pool in its title", async () => {
    const { cast } = await vault("Odo", innate("1/Tag: Blitz"));
    await expect(cast("spell: Blitz")).rejects.toThrow("the level of Blitz is unknown");
    expect((await cast("spell: Blitz; level: 3")).markdown).toContain("Blitz (3rd level, with no slot)");
  });

  test("reports a list with another period", async () => {
    const { problems } = await read(innate("Beliebig oft: Irrlicht", "1/Woche: Flut"));
    expect(problems).toEqual([expect.stringContaining("'1/Woche'")]);
  });

  test("is not seen in an English trait whose caster is called Wei", async () => {
    const trait =
      "**Gift.** Wei works magic by Intelligence, and foes roll against DC 13.\n\nAt will: mage hand";
    expect((await read(SCORES + trait)).items("spellcasting-ability")).not.toContain("wis");
  });
});
