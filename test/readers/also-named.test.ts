import { describe, expect, test } from "vitest";
import { table } from "../dnd5e/table";
import { read } from "./open-caster";

const SHEET =
  "Class: Wizard 5\nINT 16\n\n## Spells\n- Magic Missile\n- Hideous Laughter\n- Fireball\n\n## Other\n";

describe("a known spell that a note names, and no list has", () => {
  test.each([
    ["He picked up misty step from a fey.", ["Misty Step"]],
    ["| Gift | Uses |\n|-|-|\n| From the queen | Bless |", ["Bless"]],
    ["Gifts >> sleep + web", ["Sleep", "Web"]],
    ["The ring lets him cast haste.", ["Haste"]],
    ["In his tower he casts the slow spell on guests.", ["Slow"]],
    ["Favourite: firebolt", ["Fire Bolt"]],
    ["One day, mass cure wounds", ["Mass Cure Wounds"]],
    ["Curse: blindness/deafness", ["Blindness/Deafness"]],
    ["### Toll the Dead", ["Toll the Dead"]],
  ])("is shown at its line: %s", async (line, names) => {
    const { facts } = await read(SHEET + line);
    const lastLine = (SHEET + line).split("\n").length;
    expect(facts.filter(({ key }) => key === "also-named")).toEqual([
      { key: "also-named", items: names, line: lastLine },
    ]);
  });

  test.each([
    "He is a light sleeper, and has a fear of the web that hangs by the gate.",
    "Speed: 30 ft., fly 60 ft.\nSenses: darkvision\nGear: shield, magic weapon",
    "He opens with fireball, and then Tasha's hideous laughter.",
  ])("is not found in %s", async (line) => {
    expect((await read(SHEET + line)).items("also-named")).toEqual([]);
  });

  test("is shown once, and is no problem", async () => {
    const { items, problems } = await read(`${SHEET}He wants misty step.\n\nHe dreams of misty step.`);
    expect([items("also-named"), problems]).toEqual([["Misty Step"], []]);
  });

  test("is not one that a pool in the properties casts", async () => {
    const pools = '---\nmagic-pools: ["Misty Step: 1, long rest"]\n---\n';
    expect((await read(`${pools}${SHEET}He loves misty step.`)).items("also-named")).toEqual([]);
  });

  test("is pointed out when they are said not to know it", async () => {
    const { plan } = await table({}, {}, { "Odo.md": `${SHEET}He picked up misty step from a fey.` });
    const detailsOf = async (keys) => (await plan(`caster: Odo; ${keys}`)).details.join();
    expect(await detailsOf("spell: Misty Step")).toContain("Line 10 of their note names it");
    for (const keys of ["spell: Web", "spell: Fireball", "spell: Misty Step; pay: scroll"])
      expect(await detailsOf(keys)).not.toContain("of their note");
  });
});
