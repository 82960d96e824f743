import { expect, test } from "vitest";
import { read, vault } from "./open-caster";

const part = (heading: string, name: string, spell: string) =>
  `## ${heading}\n**Class:** ${name}\nINT 18\nWIS 12\n### Spells\n- ${spell}\n`;
const PARTY = `# The company\n${part("Ana", "Wizard 2", "Sleep")}${part("Bo", "Cleric 3", "Bless")}`;

test("a note on the party is read for its first character, and says so", async () => {
  const { summary, items, problems } = await read(PARTY, "Party");
  expect(summary).toContain("Wizard 2 ·");
  expect(items("spells")).toEqual(["Sleep"]);
  expect(problems).toEqual([expect.stringContaining("several characters, and Ana is the one read")]);
});

test("it is read for the one whose name it has", async () => {
  const { items, problems } = await read(PARTY, "Bo");
  expect([items("spells"), problems]).toEqual([["Bless"], []]);
});

test("a note that embeds one character's heading casts as them", async () => {
  const { resources } = await vault("Bo", "![[Party#Bo]]", { "Party.md": PARTY });
  expect(await resources()).toEqual({ "slot 1": 4, "slot 2": 2 });
});

test.each([
  ["As a wizard", "As a cleric", "Cleric 3"],
  ["Level 1", "Level 6", "Cleric 3"],
  ["Summary", "Details", "Wizard (Evoker) 5"],
])("the headings %s and %s are parts of one sheet", async (first, second, name) => {
  const { items, problems } = await read(part(first, "Wizard 5", "Sleep") + part(second, name, "Bless"));
  expect(items("spells")).toEqual(["Sleep", "Bless"]);
  expect(problems.join()).not.toContain("several");
});

test.each([
  "## Overview\n**Class:** Fighter 1 / Wizard 2\nINT 18\n## Spellcasting\n**Class:** Wizard\nINT 18\n**Prepared:** Sleep, Shield",
  "## Character Info\n**Race:** Elf\n**Class:** Fighter 7 (Eldritch Knight)\n## Spellcasting\n**Class:** Wizard\nINT 16\n**Prepared:** Sleep, Shield",
  "## Basics\n**Class:** Wizard 2\nINT 18\n**Prepared:** Sleep, Shield\n## Mentor\n**Class:** Cleric",
  "---\nclass: Wizard 2\nint: 18\n---\n## Prepared Spells\n### Sleep\n**Class:** Bard\n### Shield\n**Class:** Wizard",
])("a second class label is nobody else's in %j", async (text) => {
  const { items, problems } = await read(text);
  expect(items("prepared")).toEqual(["Sleep", "Shield"]);
  expect(problems.join()).not.toContain("several");
});
