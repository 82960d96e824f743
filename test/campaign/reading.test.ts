import { expect, test } from "vitest";
import { readingOf } from "../../src/campaign/reports/reading";
import { writeRecap } from "../../src/campaign/reports/recap";
import { properties } from "../support/notes";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";

test("only a sheet is shown as a caster, and entries are not shown as a table", async () => {
  const { campaign, campaigns } = await openCampaign({
    [note]: "",
    "Campaign.md": properties("magic-campaign: true", "magic-rules: [dangerous]"),
    "Mira.md": properties("class: Wizard", "level: 5", "int: 16"),
    "Omens.md": `${properties("magic-reference: true")}| d2 | Omen |\n|-|-|\n| 1 | Ash |\n| 2 | Bone |\n`,
  });
  await campaign.cast("caster: Mira\nspell: Mage Armor", { note, dice: [20] });
  const recap = await writeRecap(campaigns, await campaigns.snapshot(note), { kind: "story" });
  const titlesIn = async (path) => (await readingOf(campaigns, path)).map(({ title }) => title);

  expect(await titlesIn("Mira.md")).toEqual(["Caster: Mira"]);
  expect(await titlesIn("Omens.md")).toEqual(["Table: Omen"]);
  for (const path of [note, "Campaign.md"]) expect(await titlesIn(path), path).toEqual([]);
  expect((await titlesIn(recap)).join()).not.toContain("Caster");
});

test("a list that is numbered to 20 is shown beside a table that states its die", async () => {
  const rows = Array.from({ length: 20 }, (_, at) => `${at + 1}. Omen`).join("\n");
  const { campaigns } = await openCampaign({
    "Omens.md": `## Sky\n${rows}\n## Hue\n|d2|Result|\n|-|-|\n|1-2|Red|`,
  });
  expect((await readingOf(campaigns, "Omens.md")).map(({ title }) => title)).toEqual([
    "Table: Sky",
    "Table: Hue",
  ]);
});

test("a stray label makes no caster of a note of tables, and brackets in a heading break no link", async () => {
  const { campaigns } = await openCampaign({
    "Omens.md": "STR +1\n\n## Omens by [sum]\n| d2 | Result |\n|-|-|\n| 1 | Ash |\n| 2 | Bone |\n",
  });
  expect(await readingOf(campaigns, "Omens.md")).toMatchObject([
    { title: "Table: Omens by [sum]", summary: "[[Omens#Omens by sum]]", problems: [] },
  ]);
});

test("tables that are too many to show are said to follow", async () => {
  const tables = Array.from({ length: 31 }, (_, at) => `## T${at}\n|d2|Result|\n|-|-|\n|1-2|Ash|\n`);
  const { campaigns } = await openCampaign({ "Omens.md": tables.join("\n") });
  expect((await readingOf(campaigns, "Omens.md")).at(-1).problems).toEqual([
    { message: expect.stringContaining("Only the first 30"), line: 152 },
  ]);
});

test("a sheet's coins are no roll table, though rows that count from 1 are", async () => {
  const { campaigns } = await openCampaign({
    "Mira.md":
      "Class: Wizard 5\nINT 16\n## Purse\n| | |\n|-|-|\n| 3 | gold |\n| 12 | silver |\n## Moods\n| Roll | Result |\n|-|-|\n| 1-2 | Glum |",
  });
  expect((await readingOf(campaigns, "Mira.md")).map(({ title }) => title)).toEqual([
    "Caster: Mira",
    "Table: Moods",
  ]);
});

test("beside a table, a shorter list is shown if it fits a die and is no list of steps", async () => {
  const list = (length) => Array.from({ length }, (_, at) => `${at + 1}. Omen`).join("\n");
  const { campaigns } = await openCampaign({
    "Omens.md": `## How to use\n${list(6)}\n## Sky\n${list(6)}\n## Sea\n${list(7)}\n## Hue\n|d2|Result|\n|-|-|\n|1-2|Red|`,
  });
  expect((await readingOf(campaigns, "Omens.md")).map(({ title }) => title)).toEqual([
    "Table: Sky",
    "Table: Hue",
  ]);
});

test("joining a table's columns is shown as a guess, with a link that rolls on one", async () => {
  const { campaign, campaigns } = await openCampaign({
    [note]: "",
    "Folk.md": "## Look\n| d2 | Look | Voice |\n|-|-|-|\n| 1-2 | Tall | Hoarse |\n",
  });
  const [{ facts }] = await readingOf(campaigns, "Folk.md");
  const { items, ...columns } = facts.find(({ key }) => key === "columns");
  expect(columns).toMatchObject({ line: 2, isGuess: true });
  const [words, link] = items[0].split(": ");
  expect(words).toContain("Look and Voice make one result");
  const { markdown } = await campaign.roll(link, { note, dice: [1] });
  expect(markdown).toMatch(/^> Hoarse$/m);
});

test("a spell's note that casts do not use says so, and showing it changes nothing", async () => {
  const fireball = (level) => `Level: ${level}\nCasting Time: 1 action\nRange: 30 feet\nComponents: V`;
  const { campaign, campaigns } = await openCampaign({
    "Compendium/spells/fireball.md": fireball(3),
    "Homebrew/Fireball.md": fireball(4),
  });
  const [homebrew] = await readingOf(campaigns, "Homebrew/Fireball.md");
  expect(homebrew.facts[0].items).toEqual(["4"]);
  expect(homebrew.problems).toEqual([
    { message: expect.stringContaining("uses Compendium/spells/fireball") },
  ]);
  expect((await readingOf(campaigns, "Compendium/spells/fireball.md"))[0].problems).toEqual([]);
  expect((await campaign.spell("Fireball")).level).toBe(3);
});

test.each([
  ["", [{ message: expect.stringContaining("does not find this note") }]],
  ["#spell", []],
])("a spell's note under another name says if casts cannot find it: %j", async (tag, problems) => {
  const text = `# Fireball\nLevel: 4\nCasting Time: 1 action\nComponents: V\n\n${tag}`;
  const { campaigns } = await openCampaign({ "Big one.md": text });
  expect((await readingOf(campaigns, "Big one.md"))[0].problems).toEqual(problems);
});
