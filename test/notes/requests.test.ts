import { expect, it } from "vitest";
import { readInlineCast } from "../../src/markdown/request";
import { MIRA, vault } from "../campaign/vault";

it.each([
  "Caster : mira",
  "caster:Mira",
  "\tcaster:\u00a0Mira  \r",
  "caster：Mira",
  "caster:: Mira",
  "- caster: Mira",
  "caster:\n  - Mira",
  "---\n# A remark\ncaster: Mira",
  'caster: "[[Mira]]"',
  "caster: “Mira”",
  "caster: Mira.",
  "caster: [[Mira]],",
  "caster: **Mira**",
  "caster: [Mira](Mira.md)",
  "caster: Mira # the wizard",
])("%j spends Mira's slot", async (line) => {
  const { cast, slots } = await vault();
  await cast(`${line}\nspell: Fireball`);
  expect(await slots()).toBe(1);
});

it.each([
  ["caster = Mira", "Line 2: expected 'key: value', found 'caster = Mira'"],
  ["castor: Mira", "Line 2: no key 'castor'. Did you mean caster?"],
  ["Spell: Light", "Line 2: Spell is already given on line 1."],
  ["slot: 12", "Line 2: slot must be 0 to 9, found 12"],
])("%j is refused with its line", async (line, message) => {
  const { cast, text } = await vault();
  await expect(cast(`spell: Fireball\n${line}`)).rejects.toThrow(message);
  expect(text()).toBe("# Session\n");
});

it.each([
  ["a byte order mark and Windows line breaks", `\uFEFF${MIRA.replaceAll("\n", "\r\n")}`],
  ["trailing and no-break spaces", MIRA.replaceAll(" ", "\u00a0").replaceAll("\n", " \n")],
  ["capitals, a link and an ordinal", '---\nClass: [[Wizard]]\nLevel: "5th"\nINT: 16\n---'],
])("a sheet with %s reads as a clean one", async (_, sheet) => {
  const { campaign } = await vault({ "Mira.md": sheet });
  expect(await campaign.caster("Mira")).toMatchObject({ classes: { wizard: 5 }, modifier: 3, problems: [] });
});

it("a sheet that is not YAML is refused with its line", async () => {
  const { cast } = await vault({ "Mira.md": MIRA.replace("level: 5", "level:5") });
  await expect(cast()).rejects.toThrow(/note for Mira cannot be used.*line 3/);
});

it.each([
  ["cast: Fireball", { spell: "Fireball" }],
  ["cast: [[Vetch, Perrin]], Fireball", { caster: "[[Vetch, Perrin]]", spell: "Fireball" }],
  [
    "Cast: Mira, Bless, rules: weird, rare, slot: 2",
    { caster: "Mira", spell: "Bless", rules: "weird, rare", slot: "2" },
  ],
])("reads `%s`", (code, values) => {
  expect(readInlineCast(code).values).toEqual(values);
});
