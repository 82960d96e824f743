import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recentTables } from "../../src/campaign/reports/own-tables";
import { readingOf } from "../../src/campaign/reports/reading";
import { formatTiming } from "../../src/core/ledger/timing";
import { GAMES } from "../../src/games/registry";
import { writeTable } from "../../src/markdown/tables/write-table";
import { openCampaign } from "../support/open-campaign";
import { summary, tableOf } from "./cases";

const note = "Session.md";
const oneRow = (text: string) => `## Main\n\n| d2 | Effect |\n|-|-|\n| 1-2 | ${text} |\n`;
const INSIDE = "\n## Inside\n\n| d2 | Effect |\n|-|-|\n| 1-2 | A mimic hunts you for 1 day |\n";
const messages = (text: string) => tableOf(text).problems.map(({ message, line }) => [line, message]);

async function vault(text: string) {
  const opened = await openCampaign({ [note]: "", "Lore/T.md": text });
  const roll = (dice: number[]) =>
    opened.campaign.cast("action: roll\ntable: [[Lore/T#Main]]\ncaster: Mira", { note, dice });
  return { ...opened, roll, shown: async () => (await readingOf(opened.campaigns, "Lore/T.md"))[0] };
}

test.each([
  "A chest. %%Inside: `dice: [[#Inside]]`%%",
  "A chest. %%Roll on [[#Inside]].%%",
  "A chest. <!-- Roll on the Inside table. -->",
  "A chest. %%A mimic watches you for 1 week.%%",
])("a comment in a row begins nothing that the players would see: %s", async (row) => {
  const { roll, campaign } = await vault(oneRow(row) + INSIDE);
  await roll([1]);
  expect((await campaign.state()).effects).toEqual([]);
  expect(await campaign.recap({ players: true })).not.toMatch(/mimic|Inside/);
});

test("two spans in one sentence begin two effects", async () => {
  const { roll, campaign } = await vault(oneRow("You are blinded for 1 minute and deafened for 1 hour."));
  const effects = async () => (await campaign.state()).effects.map(({ text, subject }) => [text, subject]);
  await roll([1]);
  expect(await effects()).toEqual([
    ["You are blinded", "Mira"],
    ["Deafened", "Mira"],
  ]);
  await campaign.advance("1 minute", { note });
  expect(await effects()).toEqual([["Deafened", "Mira"]]);
});

test.each([
  "You are blinded for 1 minute and deafened for 1 minute.",
  "You sleep for 1 hour and can't be woken until you take damage.",
  "It rains for 1 hour and you are blind for 1 day.",
])("one effect begins, on the caster: %s", (row) => {
  expect(tableOf(oneRow(row)).rows[0].lasts.map(({ on }) => on)).toEqual(["caster"]);
});

test("a span is rolled once, though a comment has it too", async () => {
  const { roll } = await vault(oneRow("%%`dice: [[#Inside]]`%% Look: `dice: [[#Inside]]`") + INSIDE);
  expect((await roll([1, 1])).markdown).toContain("Look: A mimic");
});

test("a region's link leads to its own table, where two have that region", () => {
  const regions = (name) =>
    `# ${name}\n\n| [[Fen]] | [[Hills]] | Result |\n|-|-|-|\n| 1-3 | 1 | ${name} |\n| 4 | 2-4 | None |\n\n`;
  const { columns } = tableOf(regions("Omens") + regions("Beasts"), "Beasts");
  expect(columns.map(({ link }) => link)).toEqual(["[[Note.md#Beasts#Fen]]", "[[Note.md#Beasts#Hills]]"]);
});

test.each(["-4 to -2", "-4--2", "−4–−2", "−4 to −2"])(
  "%s is a run of negative rolls, in a copy too",
  (key) => {
    const table = tableOf(
      `| 4dF | Mood |\n|-|-|\n| ${key} | Sour |\n| -1–0 | Cool |\n| +1 or more | Warm |\n`,
    );
    const rows = ["4dF", "-4--2 Sour", "-1-0 Cool", "1-4 Warm"];
    expect([summary(table), summary(tableOf(writeTable(table)))]).toEqual([rows, rows]);
  },
);

describe("a doubt is reported", () => {
  test.each(["4d6kh3", "1d6!", "4dF", "1d[3,5]"])("for the span %s", (formula) => {
    expect(messages(oneRow(`\`dice: ${formula}\` coins`))).toEqual([
      [5, `'${formula}' is more than a sum of dice, so roll it yourself.`],
    ]);
  });

  test("but not for a sum, whose asterisk is kept as a sign", async () => {
    const text = oneRow("`dice: (1d4+1)*10\\|noform` coins");
    expect(messages(text)).toEqual([]);
    expect((await (await vault(text)).roll([1, 2])).markdown).toContain("(3)×10 coins");
  });

  test("for percentages that do not come to 100", () => {
    const fish = (last) => `| Chance | Fish |\n|-|-|\n| 50% | Cod |\n| 30% | Eel |\n| ${last}% | Ray |\n`;
    expect(messages(fish(5))).toEqual([[1, expect.stringContaining("come to 85%")]]);
    expect(messages(fish(20))).toEqual([]);
  });

  test("for a row whose words were changed, and not its Lasts", () => {
    const copy = writeTable(tableOf(oneRow("You turn blue for 1 hour.")));
    expect(messages(copy)).toEqual([]);
    expect(messages(copy.replace("blue for 1 hour.", "green for 1 day."))).toEqual([
      [5, "The row says 'for 1 day', but its effect lasts as the column Lasts says."],
    ]);
  });

  test("but for no row of a built-in table's copy", () => {
    expect(GAMES.flatMap(({ tables }) => tables).flatMap((each) => messages(writeTable(each)))).toEqual([]);
  });

  test("for a span that leads nowhere", async () => {
    const { problems } = await (await vault(oneRow("`dice: [[Nowhere^x]]`"))).shown();
    expect(problems).toEqual([{ line: 5, message: expect.stringContaining("leads nowhere") }]);
  });
});

test("a span is shown with its count and its table", async () => {
  const { facts } = await (await vault(oneRow("A chest of `dice: 2[[#Inside]]`") + INSIDE)).shown();
  expect(facts.slice(1).flatMap(({ items }) => items)).toEqual([
    "A chest of (2 from T › Inside)",
    "T › Inside",
  ]);
});

test("a roll on a table under a heading keeps its die through a rename", async () => {
  const rows = Array.from({ length: 100 }, (_, at) => `| ${at + 1} | Omen ${at + 1} |\n`).join("");
  const { roll, campaign, campaigns, notes } = await vault(`## Main\n\n| d100 | Omen |\n|-|-|\n${rows}`);
  const recent = async () => recentTables(await campaigns.snapshot(note));
  const { id } = await roll([40]);
  notes.rename("Lore/T.md", "Lore/Sky.md");
  expect(await recent()).toEqual(["[[Sky#Main]]"]);
  expect((await campaign.amend(id, { request: "bonus: 2" })).markdown).toContain("Omen 42");
  notes.delete("Lore/Sky.md");
  expect(await recent()).toEqual([]);
});

test.each([
  ["You lose a spell until you successfully complete a rest.", "until a short rest"],
  ["A moth appears, then disappears I minute later.", "for 1 minute"],
  ["You speak only of the last 24 hours for 10 minutes.", "for 10 minutes"],
  ["You find rations, 3 days.", undefined],
  ["You glow until the last foe falls.", "until cleared"],
  ["You forget the last 24 hours.", undefined],
])("%s lasts %s", (row, timing) => {
  const [effect] = tableOf(oneRow(row)).rows[0].lasts ?? [];
  expect(effect && formatTiming(effect.timing)).toBe(timing);
});

test.each(["1d6:`dice:1d6`Wolves", "1d6 (`dice: 1d6`) Wolves", "`dice:1d6`Wolves"])(
  "the dice in %s are rolled once",
  async (row) => {
    const { roll } = await vault(oneRow(row));
    expect((await roll([1, 4])).markdown).toContain("\n> 4 Wolves\n");
  },
);

test("a header with an empty cell does not cost a table its first row", () => {
  const rows = ["Rusty", "Gilt", "Bent"].map((word) => `| ${word} | \`dice: [[Blades]]\` |\n`).join("");
  expect(tableOf(`| Weapon | |\n|-|-|\n${rows}`).rows.map(({ text }) => text.split(" ")[0])).toEqual([
    "Rusty",
    "Gilt",
    "Bent",
  ]);
});

test("a region's column with one slip still holds rolls, and the slip is reported", () => {
  const text =
    "| d20 | Road | Fen |\n|-|-|-|\n| Mist | 1 | 1 |\n| Crows | 2-11 | 2-11 |\n| Monks | 12-19 | 11-14 |\n| Trolls | 20 | 15-20 |\n";
  expect(tableOf(text, "Road").rows.map(({ text }) => text)).toEqual(["Mist", "Crows", "Monks", "Trolls"]);
  expect(tableOf(text, "Fen").problems).toMatchObject([{ message: expect.stringContaining("roll of 11") }]);
});

test("the line that says what to roll does not name a table", () => {
  expect(tableOf("## Traps\nRoll: `dice: 1d2`\n\n| d2 | Result |\n|-|-|\n| 1-2 | A pit |\n").name).toBe(
    "Traps",
  );
});

test.each([
  ["GM notes", "For the GM: It wakes for 1 day"],
  ["True?", "For the GM: True? It wakes for 1 day"],
])("the column %s is kept from the players, and begins nothing", async (header, told) => {
  const { roll, campaign, notes } = await vault(
    `## Main\n| d2 | Rumour | ${header} |\n|-|-|-|\n| 1-2 | 1d4 wyrms sleep | It wakes for 1 day |`,
  );
  await roll([1, 3]);
  expect(notes.get(note)).toContain(`3 wyrms sleep — ${told}`);
  const recap = await campaign.recap({ players: true });
  expect([recap.includes("3 wyrms sleep"), recap.includes("wakes")]).toEqual([true, false]);
  expect((await campaign.state()).effects).toEqual([]);
});

test.each([
  ["A sling (1d4 bludgeoning)", "> A sling (1d4 = 3 bludgeoning)\n"],
  ["A potion (2d4+2)", "> A potion (2d4+2 = 5)\n"],
  ["Take 1d4 fire damage each round", "> Take 1d4 (3) fire damage each round\n"],
  ["Roll a d4 for its way", "> Roll a d4 (3) for its way\n"],
  ["A purse (1d4 × 10 gp) and 1d4 keys", "> A purse (30 gp) and 3 keys\n"],
])("dice that may be needed again are told with their roll: %s", async (row, told) => {
  const { roll, notes } = await vault(oneRow(row));
  await roll([1, 3, 3].slice(0, row.split("d4").length));
  expect(notes.get(note)).toContain(told);
});

test("a roll that was told without its bracket's dice can still be amended", async () => {
  const { campaign, notes } = await openCampaign({
    [note]: readFileSync("test/fixtures/told-rows/Loot.md", "utf8"),
    "Loot.md": "| d2 | Loot |\n|-|-|\n| 1 | A potion (2d4+2) |\n| 2 | A key |\n",
  });
  await campaign.amend("mycnk656-t0e12a", { answers: { "[[Loot.md]].1.1": 8 } });
  expect(notes.get(note)).toContain("> A potion (2d4+2 = 10)\n");
});

test.each([
  ["| Seen | GM notes |", "| | A spy follows for 2 days |", "Nothing."],
  ["| Seen | Secret info | Duration |", "| Fog | A spy | 1 hour |", "Fog — Duration: 1 hour"],
  ["| Seen |", "| A gold ring (GM: a spy's) |", "A gold ring"],
  ["| Seen |", "| A wolf (GM: a spy (really)) howls |", "A wolf howls"],
  ["| Seen |", "| Picked by the GM: Mara (F) |", "Picked by the GM: Mara (F)"],
  ["| Seen | From |", "| It is ill (False) | Odo |", "It is ill — Odo"],
  ["| Seen |", "| A key. **DM note:** a spy's |", "A key."],
  ["| Seen |", '| "It is safe." GM: a spy |', '"It is safe."'],
  ["| Seen |", "| It is safe<br>**GM:** a spy |", "It is safe"],
  ["| Seen |", "| It is safe (DM - a spy) today |", "It is safe today"],
  ["| Seen |", "| It is safe (GM only) a spy |", "It is safe"],
  ["| Seen |", "| It is safe. Secret: a spy |", "It is safe."],
  ["| Seen |", "| It is safe (False: a spy) |", "It is safe"],
  ["| Seen |", "| Up to DM: fog or rain |", "Up to DM: fog or rain"],
  ["| Seen |", "| **Evil DM:** it rains |", "**Evil DM:** it rains"],
  ["| Seen |", "| It is ill (Secret DM note: a spy) and calls |", "It is ill and calls"],
  ["| Seen | Duration |", "| Fog<br>**GM:** a lure | Until the spy leaves |", "Fog"],
  ["| Seen |", "| Player/GM: pick a colour |", "Player/GM: pick a colour"],
  ["| Seen |", "| Chest // GM: a mimic |", "Chest //"],
  ["| Seen |", "| Chest / DM note: a mimic |", "Chest /"],
  ["| Seen |", "| A chest. GM/DM note: a mimic |", "A chest."],
  ["| Seen |", "| **Cook:** (False) The well is dry |", "**Cook:** The well is dry"],
  ["| Seen |", "| Cook - (True) The well is dry |", "Cook - The well is dry"],
  ["| Seen |", "| He is dead. (False) He is a spy |", "He is dead."],
  ["| Seen |", "| You make only (false) claims |", "You make only (false) claims"],
  ["| Seen |", "| (False) It is safe |", "It is safe"],
  ["| Seen |", "| The baron is ill. (False) |", "The baron is ill."],
  ["| Seen |", "| You meet `dice: [[#Who]]` at dusk |", "You meet Who at dusk"],
])("the players are told only their part of %s %s", async (header, row, told) => {
  const who = "\n\n## Who\n| d2 | Who | Secret |\n|-|-|-|\n| 1-2 | a pedlar | A spy |";
  const { roll, campaign } = await vault(`## Main\n| d2 ${header}\n|-|-|\n| 1-2 ${row}${who}`);
  await roll(row.includes("dice") ? [1, 1] : [1]);
  const recap = await campaign.recap({ players: true });
  expect(recap).toContain(told);
  expect(recap).not.toMatch(/spy|False/);
});

test("columns for times of day make one result, and each has a link", async () => {
  const { roll, shown } = await vault("## Main\n| d2 | Day | Night |\n|-|-|-|\n| 1-2 | Deer | Wolves |");
  expect((await roll([1])).markdown).toContain("Deer — Wolves");
  expect((await shown()).table.columns.map(({ link }) => link)).toEqual([
    "[[Lore/T.md#Main#Day]]",
    "[[Lore/T.md#Main#Night]]",
  ]);
});

test("a roll whose column for the GM was not marked can still be amended", async () => {
  const { campaign, notes } = await openCampaign({
    [note]: readFileSync("test/fixtures/told-rows/Rumour.md", "utf8"),
    "Talk.md": "| d2 | Rumour | True? |\n|-|-|-|\n| 1-2 | The mill is empty | No |\n",
  });
  await campaign.amend("mycnzo7q-t0e12a", { request: "bonus: 1" });
  expect(notes.get(note)).toContain("> The mill is empty — For the GM: True? No\n");
});

test.each([
  "1. It is safe.\n   - GM: a spy\n2. Rain",
  "1. It is safe\n   GM: a spy\n2. Rain",
  "1. It is safe.\n   > [!secret]- The truth\n   > A spy.\n2. Rain",
  "Roll 1d2\n\n### 1. Well\nIt is safe.\n\n> [!secret]- The truth\n> A spy.\n\n### 2. Rain\nIt pours.",
])("the GM's words on a line under a row are kept from the players: %j", async (rows) => {
  const { roll, campaign } = await vault(`## Main\n${rows}`);
  expect((await roll([1])).markdown).toContain("spy");
  const recap = await campaign.recap({ players: true });
  expect([recap.includes("It is safe"), /spy|secret|truth/.test(recap)]).toEqual([true, false]);
});

test.each([
  "A chest (GM: really `dice: [[#Inside]]`)",
  "A chest. GM: roll on [[#Inside]].",
  "A [[Chest]], with nothing inside. GM: roll on the Inside table.",
])("a table that only the GM's words lead to is theirs too: %s", async (row) => {
  const { roll, campaign } = await vault(oneRow(row) + INSIDE);
  expect((await roll([1, 1])).markdown).toContain("For the GM: Inside (d2: 1): A mimic hunts you");
  expect((await campaign.state()).effects).toEqual([]);
  expect(await campaign.recap({ players: true })).not.toMatch(/mimic|Inside/);
});

test("a result with an aside for the GM still takes its span's place", async () => {
  const gems = "\n## Gems\n| d2 | Gem |\n|-|-|\n| 1-2 | a ruby (GM: glass) |";
  const { roll, campaign } = await vault(oneRow("You find `dice: [[#Gems]]` in a box") + gems);
  expect((await roll([1, 1])).markdown).toContain("You find a ruby (GM: glass) in a box");
  expect(await campaign.recap({ players: true })).toContain("You find a ruby in a box");
});

test("a column for the GM leaves the others their tiers, or their times of day", async () => {
  const table = (headers: string) =>
    `## Main\n| d2 | ${headers} | GM notes |\n|-|-|-|-|\n| 1-2 | Deer | Wolves | A spy |`;
  expect(tableOf(table("Level 1-4 | Level 5-10")).rows.map(({ text }) => text)).toEqual([
    "Level 1-4: Deer — For the GM: A spy",
    "Level 5-10: Wolves — For the GM: A spy",
  ]);
  expect(tableOf(table("Day | Night")).columns.map(({ name }) => name)).toEqual(["Day", "Night"]);
});

test("a dry and a wet season are alternatives, like the other four", () => {
  const { rows } = tableOf(
    "| d2 | Spring | Winter | Dry | Wet |\n|-|-|-|-|-|\n| 1-2 | Rain | Snow | Dust | Flood |",
  );
  expect(rows.map(({ text }) => text)).toEqual(["Spring: Rain", "Winter: Snow", "Dry: Dust", "Wet: Flood"]);
  expect(tableOf("| d2 | Dry | Wet |\n|-|-|-|\n| 1-2 | Oats | Ale |").rows[0].text).toBe("Oats — Ale");
});

test.each([
  "| d6 | Seen |\n|-|-|\n| 4 or less | Rain |\n| 5 or less | Hail |\n| 6 | Snow |",
  "| d6 | Seen |\n|-|-|\n| 1-4 | Rain |\n| 5- | Hail |\n| 6 | Snow |",
  "Roll d6 at dusk:\n1-4. Rain <br> 5: Hail <br> 6: Snow <br>",
])("each roll has one row in %j", (text) => {
  expect(tableOf(text).rows.map(({ from, to, text }) => `${from}-${to} ${text}`)).toEqual([
    "1-4 Rain",
    "5-5 Hail",
    "6-6 Snow",
  ]);
  expect(messages(text)).toEqual([]);
});

test("tables of one name are each reached by the heading above", async () => {
  const part = (title: string, loot: string) =>
    `## ${title}\n### Foes\n| d2 | Who |\n|-|-|\n| 1-2 | Rats |\n\n### Loot\n| d2 | Item |\n|-|-|\n| 1-2 | ${loot} |\n\n`;
  const { campaigns } = await vault(part("Low", "Tin") + part("High", "Gold"));
  const last = (await readingOf(campaigns, "Lore/T.md")).at(-1);
  expect([last.link, last.table.rows[0].text]).toEqual(["[[Lore/T#High#Loot]]", "Gold"]);
});

test("the column Next leads to a table in the open, though the GM's words name it", async () => {
  const main =
    "## Main\n| d2 | Effect | GM notes | Lasts | Next |\n|-|-|-|-|-|\n| 1-2 | A glow | Roll Inside with care | | [[#Inside]] |\n";
  const { roll, campaign } = await vault(main + INSIDE);
  await roll([1, 1]);
  expect(await campaign.recap({ players: true })).toContain("A mimic hunts you");
});

test.each([
  ["Level 1-3 | Level 4-6", "Level 4-6", "Moon. — For the GM: Vex did it"],
  ["Day | Night", "Night", "Moon. — For the GM: Vex did it"],
  ["Day | Night", "GM notes", "Vex did it"],
  ["Sign | Name", "Name", "Moon."],
])("of the columns %s and one for the GM, a link to %s gives '%s'", (headers, column, row) => {
  const text = `| d1 | ${headers} | GM notes |\n|-|-|-|-|\n| 1 | Sun. | Moon. | Vex did it |`;
  expect(tableOf(text, column).rows[0].text).toBe(row);
});
