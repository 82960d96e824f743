import { describe, expect, test } from "vitest";
import { openCampaign } from "../support/open-campaign";
import { note, read, vault } from "./open-caster";

const MAGE = `Challenge 7 (2,900 XP)
STR DEX CON INT WIS CHA
9 (-1) 14 (+2) 10 (+0) 17 (+3) 13 (+1) 12 (+1)
Innate Spellcasting. Odo's innate spellcasting ability is Charisma (spell save DC 12).
At will: dancing lights
1/day each: darkness, faerie fire
Spellcasting. Odo is a 10th-level spellcaster. His spellcasting ability is Intelligence (spell save DC 14, +6 to hit with spell attacks). He has these wizard spells prepared:
Cantrips (at will): mage hand, light
1st level (4 slots): magic missile, shield
2nd level (3 slots): alter self, misty step, web
3rd level (3 slots): fly
4th level (3 slots): blight
5th level (1 slot): cloudkill
`;

describe("a stat block that was scanned or mistyped", () => {
  test.each([
    ["1st level", "l st level"],
    ["5th level", "Sth level"],
    ["(1 slot)", "(I slot)"],
    ["1/day", "l/day"],
    ["10th-level", "1Oth-level"],
    ["10th-level", "10th-\nlevel"],
    ["DC 14", "DC l4"],
    ["DC 14", "DC 1 4"],
    ["DC 14,", "DC 14"],
    ["faerie fire", "faerie ﬁre"],
    ["faerie fire", "\u001b[1;31mfaerie fire\u001b[0m"],
    ["faerie fire", "faerie #fire"],
    ["magic missile", "magic mis-\nsile"],
    ["magic missile", "magic mis\u00adsile"],
    ["Intelligence", "Intelli-\ngence"],
    ["spellcaster", "spell-\ncaster"],
    ["prepared:", "prepared-"],
    ["fly", "fly. Light, however, hurts him"],
    ["shield", "shield #abjuration"],
    ["Intelligence", "lntelligence"],
    ["Intelligence", "Inte lligence"],
    ["spellcaster", "spelcaster"],
    ["Cantrips", "Catnrips"],
    ["misty step, web", "misty step. web"],
    ["17 (+3)", "17 ( +3)"],
  ])("reads as a clean one: %j as %j", async (clean, typed) => {
    const { summary, items, problems } = await read(MAGE.replace(clean, typed));
    expect(summary).toBe(
      "Wizard 10 · test +6 · save DC 14 · NPC · 1st: 4 · 2nd: 3 · 3rd: 3 · 4th: 3 · 5th: 1 · Darkness: 1 · Faerie Fire: 1",
    );
    expect([...items("int"), ...items("spell-dc"), ...items("spellcasting-ability")]).toEqual([
      "17",
      "14",
      "int",
    ]);
    expect([...items("cantrips"), ...items("spells")].join(", ")).toBe(
      "Mage Hand, Light, Magic Missile, Shield, Alter Self, Misty Step, Web, Fly, Blight, Cloudkill",
    );
    expect(problems).toEqual([]);
  });

  test.each([
    ["At will:", "At wi ll:", "This line names Dancing Lights, and is not read"],
    [
      "(3 slots): alter",
      "(3 slots); alter",
      "This line names Alter Self, Misty Step and Web, and is not read",
    ],
    ["misty step, web", "[[misty step, web", "This line names Misty Step, and is not read"],
    ["hand, light", "hand, ligth", "Did you mean Light?"],
    ["hand, light", "hand, sword brust", "Did you mean Sword Burst?"],
  ])("says what it could not read: %j as %j", async (clean, typed, message) => {
    expect((await read(MAGE.replace(clean, typed))).problems).toEqual([expect.stringContaining(message)]);
  });

  test("a name that is one letter from a word of the grammar is left as it is", async () => {
    const { items } = await read(MAGE.replace("blight", "Spellmaster's Ward"));
    expect(items("spells")).toContain("Spellmaster's Ward");
  });

  test("a stray space in a spell's name does not keep its pool from paying", async () => {
    const { cast, resources } = await vault("Odo", MAGE.replace("darkness", "dark ness"));
    await cast("spell: Darkness");
    expect(await resources()).toMatchObject({ "dark ness": 0, "slot 2": 3 });
  });

  test.each([
    "Darkvision 60 ft.",
    "**Senses** darkvision, passive Perception 11",
    "A sentence follows. Shield bash, then it flees.",
  ])("the line below its lists is no list: %s", async (line) =>
    expect((await read(`${MAGE}${line}\n`)).problems).toEqual([]),
  );
});

test("a misspelt spell on a line of its own is reported, and not dropped", async () => {
  const { problems } = await read(
    "Class: Wizard 5\nINT 16\n\n## Spells\n\n### Cantrips\n[[Prestidiigtation]]\n",
  );
  expect(problems).toEqual([expect.stringContaining("Did you mean Prestidigitation?")]);
});

describe("a spell's note", () => {
  const BELL =
    "# Quiet Bell\n*1st-level abjuration*\n**Casting Time:** 1 action\n**Components:** V, M (felt)\n**Duration:** Concentration, up to 1 hour\n";
  const open = async (text: string) =>
    (
      await openCampaign({
        [note]: "",
        "Camp.md": "---\nmagic-campaign: true\nmagic-rules: []\n---\n",
        "Quiet Bell.md": text,
      })
    ).campaign;

  test.each([
    ["Components", "Componets"],
    ["Concentration", "Concentratoin"],
    ["Duration", "Duraton"],
    ["# Quiet Bell", "# Abjuration"],
    ["**Duration", "**Curation:** by the guild\n**Duration"],
  ])("reads as a clean one: %j as %j", async (clean, typed) => {
    expect(await (await open(BELL.replace(clean, typed))).spell("[[Quiet Bell]]")).toMatchObject({
      name: "Quiet Bell",
      material: "felt",
      concentration: true,
      duration: "1 hour",
    });
  });

  test.each([
    ["Concentration, up to I hour", 1],
    ["Timed, 1 Minute", 1],
    ["3 turns", 0],
    ["Concentration, until the end of your next turn", 0],
    ["Instantaneous", 0],
  ])("a duration of %j begins %i effects", async (duration, count) => {
    const campaign = await open(BELL.replace("Concentration, up to 1 hour", duration));
    await campaign.cast("caster: Wren\nspell: [[Quiet Bell]]", { note });
    expect((await campaign.state()).effects).toHaveLength(count);
  });
});

test("Divination keeps its title, though it is a school's name", async () => {
  const text = "# Divination\n*4th-level divination*\n**Casting Time:** 1 hour\n**Components:** V\n";
  const { campaign } = await openCampaign({ "Spells/divination-xyz.md": text });
  expect(await campaign.spell("Divination")).toMatchObject({ material: null });
});

test("a property that holds itself, by a YAML alias, is read once", async () => {
  const { items } = await read("---\nclass: Wizard 3\nint: 16\nspells: &all [Web, *all]\n---\n");
  expect(items("spells")).toEqual(["Web"]);
});

test("a dash between an ability and its score is no minus", async () => {
  const { items } = await read("Class: Wizard 3\n\nSTR-8\n\nINT-18\n\nCHA-1");
  expect(["str", "int", "cha"].flatMap(items)).toEqual(["8", "18", "-1"]);
});
