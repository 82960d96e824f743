import { describe, expect, test } from "vitest";
import { openCampaign } from "../support/open-campaign";
import { d } from "../../src/core/dice/notation";
import { GAMES } from "../../src/games/registry";
import { DAY, HOUR, MINUTE, ROUND } from "../../src/core/ledger/span";
import { writeTable } from "../../src/markdown/tables/write-table";
import { expected, readTable, sample, tableOf } from "./cases";

const BUILT_IN = GAMES.flatMap((game) => game.tables);

function rowOf(cell: string) {
  const text = `| d2 | Slip |\n|-|-|\n| 1-2 | ${cell} |\n\n## Worse\n1. Ash\n2. Bone`;
  return readTable({ path: "Lore/Note.md", text }, "Slip", BUILT_IN).rows[0];
}

describe("durations in prose", () => {
  test.each([
    ["You hum for the next three hours.", { name: "You hum", on: "caster", timing: { until: 3 * HOUR } }],
    ["Rain (2 days)", { name: "Rain (2 days)", on: "place", timing: { until: 2 * DAY } }],
    ["For an hour, bells ring", { name: "Bells ring", on: "place", timing: { until: HOUR } }],
    ["Moss spreads for the next day", { name: "Moss spreads", on: "place", timing: { until: DAY } }],
    [
      "Fog rolls in. The spell has a duration of 2 rounds.",
      { name: "Fog rolls in", on: "place", timing: { until: 2 * ROUND } },
    ],
    ["Fog rolls in. It lasts 2 rounds.", { name: "Fog rolls in", on: "place", timing: { until: 2 * ROUND } }],
    [
      "2d4 crows trail the caster for `dice: 1d6` minutes",
      { name: "Some crows trail the caster", on: "caster", timing: { until: MINUTE }, times: d(6) },
    ],
    [
      "**Hush.** No sound for 1d10 × 10 hours",
      { name: "Hush", on: "place", timing: { until: 10 * HOUR }, times: d(10) },
    ],
    [
      "You hiccup until the end of your next turn",
      { name: "You hiccup", on: "caster", timing: { until: 6 } },
    ],
    [
      "You glow until you finish a long rest",
      { name: "You glow", on: "caster", timing: { until: "long rest" } },
    ],
    [
      "Your hair falls out but grows back within 24 hours.",
      { name: "Your hair falls out", on: "caster", timing: { until: DAY } },
    ],
    [
      "You glow in a 5 ft. radius for 1 minute",
      { name: "You glow in a 5 ft. radius", on: "caster", timing: { until: MINUTE } },
    ],
    ["You need no rations for 1 day", { name: "You need no rations", on: "caster", timing: { until: DAY } }],
    ["You shake (GM: a chill) for 1 minute", { name: "You shake", on: "caster", timing: { until: MINUTE } }],
    [
      "Nearest enemy: blinded for 1 minute",
      { name: "Nearest enemy: blinded", on: "place", timing: { until: MINUTE } },
    ],
    ["Cannot speak for 1 minute", { name: "Cannot speak", on: "caster", timing: { until: MINUTE } }],
    ["Blinded for 1 minute", { name: "Blinded", on: "caster", timing: { until: MINUTE } }],
    [
      "Your target sleeps for 1 minute",
      { name: "Your target sleeps", on: "place", timing: { until: MINUTE } },
    ],
    [
      "Your copper counts as 1 gp for 1 hour",
      { name: "Your copper counts as 1 gp", on: "caster", timing: { until: HOUR } },
    ],
    ["You are dead for 1 minute", { name: "You are dead", on: "caster", timing: { until: MINUTE } }],
    ["Crows come within the hour", { name: "Crows come", on: "place", timing: { until: HOUR } }],
    ["Frost: for twenty-four hours, ice", { name: "Frost: ice", on: "place", timing: { until: DAY } }],
    ["You limp until you rest", { name: "You limp", on: "caster", timing: { until: "short rest" } }],
    ["You doze for 3 (1d6) hours", { name: "You doze", on: "caster", timing: { until: HOUR }, times: d(6) }],
    ["The well is permanently dry", { name: "The well is dry", on: "place", timing: { until: "permanent" } }],
    [
      "You float for 1d4+1 rounds",
      { name: "You float", on: "caster", timing: { until: 6 }, times: [{ count: 1, sides: 4 }], plus: 1 },
    ],
  ])("%s", (text, effect) => {
    expect(rowOf(text).lasts).toEqual([effect]);
  });

  test.each([
    ["Your nails drop off and grow back within 2 days", 2 * DAY],
    ["Any ale that you pour in next 3 hours sours", 3 * HOUR],
    ["The moths vanish after your next long rest", "long rest"],
    ["After 1 hour, you forget your name for 3 days", 3 * DAY],
    ["Darkness falls, with a duration of 10 minutes", 10 * MINUTE],
    ["Swords rain down, and fade at end of scene", "scene"],
    ["You blink out, reappearing 1 minute later", MINUTE],
    ["The spell does nothing until 2 rounds later", 2 * ROUND],
    ["You reel until the end of your next combat turn", ROUND],
    ["Your ears turn green. This is permanent.", "permanent"],
    ["A sprain, which heals on its own in three days", 3 * DAY],
    ["Mists gather, but clear after 1 minute", MINUTE],
    ["You build a toy, which falls apart in 2 minutes", 2 * MINUTE],
    ["Save or be frightened 1 hour.", HOUR],
    ["You reach a dry cave after 2 hours, and ache for 3 days", 3 * DAY],
    ["Salt burns you from this day on", "permanent"],
    ['A voice booms: "You shall be blind for 1 hour!"', HOUR],
    ["Whenever you speak, bubbles rise. This lasts until the end of your next turn.", ROUND],
    ["Whenever you act, save. On a failure, you reel until your next turn. It heals after 1 hour.", HOUR],
    ["Each time you are hit, save. On a failure, for 1 minute you must flee on your turn.", MINUTE],
    ["Make a save. On a failure, you reel until your next turn.", ROUND],
    ["Whenever you speak, you reel until your next turn. This lasts 1 hour.", HOUR],
    ["You itch. Each time you cast, you glow for 1 minute. The curse lasts until dawn.", "dawn"],
    ["Each time you are hit during the next 24 hours, you vanish. The effect lasts 1 round.", DAY],
    ["You doze for an hour or two", "cleared"],
    ['The caster gains the flaw "I hate my friends" forever', "permanent"],
    ["You are fearless for one combat round", ROUND],
    ["Whoever hits you before your rage ends is burnt", "cleared"],
    ["Wasps circle you, and go away after 5 minutes", 5 * MINUTE],
    ["You spend the next 2 hours sobbing", 2 * HOUR],
    ["Your cuts do not heal for 2 days", 2 * DAY],
    ["You squint until the end of your turn", ROUND],
    ["You shake until you succeed on a save", "cleared"],
    ["You gain a permanent limp", "permanent"],
    ["Cats shun you forevermore", "permanent"],
    ["From now on, whenever you sneeze you glow for 3 seconds", "permanent"],
    ["From now on you glow for 3 hours", 3 * HOUR],
    ["You weep until you are kissed, or until dawn", "dawn"],
    ["The floor is slick until initiative count 20 on the next round", ROUND],
    ["You cannot whistle until 7 days have passed", 7 * DAY],
    ["A rift opens, and closes after 5 minutes", 5 * MINUTE],
    ["A toad of mud serves you, and disintegrates after 1 hour", HOUR],
  ])("%s", (text, until) => expect(rowOf(text).lasts[0].timing).toEqual({ until }));

  test.each([
    "You hum until you next swim",
    "You hum for the rest of the voyage",
    "You hum for several hours",
    "You hum until two days have passed without rain",
    "You hum for a number of days equal to your level",
    "You hum for one round per spell level",
    "You hum for 1 minute for each level of the spell",
    "You hum for an hour and a half",
    "You hum for 1 round per level, and then sneeze for 1 hour",
    "You hum for 2w6 rounds",
    "You hum for as long as you hold the staff",
    "You gain a hum, which persists so long as you are cursed",
  ])("an end that cannot be counted stays in the name, and lasts until cleared: %s", (name) => {
    expect(rowOf(`Bells ring. ${name}.`).lasts).toEqual([
      { name, on: "caster", timing: { until: "cleared" } },
    ]);
  });

  test.each([
    "Reroll until it fits",
    "A monk who rowed a galley until he finally escaped",
    "A shrine that stood here until the valley was flooded",
    "You hid in a mill until someone rescued you",
    "Your nose is twice as long as before",
    "A healer comes in 2 days",
    "You cast disintegrate in 3 rounds",
    "The stain is not a permanent one",
    "A coin for each day of the week",
    "Save for half damage",
    "It lands one round late",
    "It rings for a second time",
    "You recall last night",
    "A scout, dead for 2 weeks",
    "A wyrm has slept under the hill for 100 years",
    "The inn charges 5 sp for a week",
    "Rations for 3 days",
    "Rations (1 day)",
    'The stone reads: "Sealed for 100 years"',
    "The ground shakes for a few seconds",
    "Potion of Flying (lasts 1 hour)",
    "Dead for 2 weeks",
    "A mule that has been lost for 3 days",
    "Rain fell here in the last 2 hours",
    "You lose an ear. Rolling this injury another time deafens you permanently.",
    "You limp. If you roll this again, you are lame forever.",
  ])("none in: %s", (text) => expect(rowOf(text)).toEqual({ from: 1, to: 2, text }));

  test.each(["Effect (lasts 1d10 minutes)", "Duration = 1d10 minutes"])(
    "the header %s holds for each row that states none",
    (header) => {
      const { rows } = tableOf(`| d2 | ${header} |\n|-|-|\n| 1 | Ash |\n| 2 | Bone for a day |`);
      expect(rows.map((row) => row.lasts)).toEqual([
        [{ name: "Ash", on: "place", timing: { until: MINUTE }, times: d(10) }],
        [{ name: "Bone", on: "place", timing: { until: DAY } }],
      ]);
    },
  );

  test.each([
    ["Results last for 1 minute unless they say otherwise.", [MINUTE, DAY]],
    ["Roll when the storm lasts for 1 minute.", [undefined, DAY]],
  ])("the line above a table may time its rows: %s", (lead, ends) => {
    const { rows } = tableOf(`${lead}\n\n| d2 | Effect |\n|-|-|\n| 1 | Ash |\n| 2 | Bone for a day |`);
    expect(rows.map(({ lasts }) => lasts?.[0].timing.until)).toEqual(ends);
  });

  test.each([
    ["The target turns blue for 1 day. If you chose a point, the nearest creature does", "place"],
    ["The target obeys you for 1 hour", "caster"],
    ["The target and the caster swap bodies for 1 hour", "caster"],
    ["For 1 hour, moths follow the character", "caster"],
    ["Fog for 1 hour. The character in front may lose the way", "place"],
    ['You can only say "moo" for 1 hour', "caster"],
  ])("%s: it is on the %s", (text, on) => expect(rowOf(text).lasts).toMatchObject([{ on }]));

  test("a flaw in the caster's own words is on the caster", () => {
    const { rows } = tableOf(
      '| d2 | Flaw (lasts until cured) |\n|-|-|\n| 1 | "I trust no door." |\n| 2 | “Bells mock me.” |',
    );
    expect(rows.map(({ lasts }) => lasts[0].on)).toEqual(["caster", "caster"]);
  });

  test("a column of figures before the words does not name the effect", () => {
    const { rows } = tableOf(
      "| d2 | Cost | Effect |\n|-|-|-|\n| 1 | 1d4 | You glow for 1 hour |\n| 2 | 2 | Ash |",
    );
    expect(rows[0].lasts).toMatchObject([{ name: "You glow" }]);
  });

  test("the target's effect is not the caster's, though another column speaks of them", () => {
    const { rows } = tableOf(
      "| d2 | Description | Effect |\n|-|-|-|\n| 1-2 | Your spell flares. | Your target is blinded for 1 hour. |",
    );
    expect(rows[0].lasts).toMatchObject([{ name: "Your target is blinded", on: "place" }]);
  });

  test("a row that opens with 'Whenever' lasts as long as its header says", () => {
    const { rows } = tableOf(
      "| d2 | Effect (lasts 1 day) |\n|-|-|\n| 1-2 | Whenever struck, you reel for 1 minute |",
    );
    expect(rows[0].lasts).toMatchObject([{ timing: { until: DAY } }]);
  });

  test.each([
    ["You become a newt, which reverts to its true shape after 1 hour", HOUR],
    ["Your hair falls out, and grows back slowly over 2 days", 2 * DAY],
    ["Your armour sags until your next rest", "short rest"],
    ["You glow until dawn, and are dazed for 1 minute", "dawn"],
    ["Over the next hour, you leave footprints, which last for 1 minute", HOUR],
    ["If you roll this again, you burst; you glow for 1 hour", HOUR],
    ["Over the next 2 rounds, fog gathers. It stays like this for 1 hour", HOUR],
  ])("the first end that is told: %s", (text, until) => {
    expect(rowOf(text).lasts).toMatchObject([{ timing: { until } }]);
  });

  test.each(["Duration", "How long does it last?"])("a column called %s counts", (header) => {
    expect(
      tableOf(`| d2 | Effect | ${header} |\n|-|-|-|\n| 1-2 | You itch | 2 hours |`).rows[0].lasts,
    ).toEqual([{ name: "You itch", on: "caster", timing: { until: 2 * HOUR } }]);
  });
});

test("a row that is broken across two lines is one row", () => {
  const { rows, problems } = tableOf(
    "| d2 | Omen |\n|-|-|\n| 1 | Rooks gather.\nOne speaks. |\n| 2 | Hail |",
  );
  expect([rows.map(({ text }) => text), problems]).toEqual([["Rooks gather. One speaks.", "Hail"], []]);
});

describe("a row that leads to another table", () => {
  test.each([
    ["Roll on [[Omens#^dire\\|the omens]].", "[[Omens#^dire]]"],
    ["Ouch. Roll a d6 on the [[#Worse]] table", "[[Lore/Note.md#Worse]]"],
    ["Roll on the Discharge table.", "discharge"],
    ["Roll on the Worse table.", "[[Lore/Note.md#Worse]]"],
    ["Roll again on the Slip table.", undefined],
    ["Roll on the floor, laughing", undefined],
    ["A [[Lantern Moth]] lands", undefined],
  ])("%s", (text, next) => {
    expect(rowOf(text).next).toBe(next);
  });

  test.each([
    ["`dice: [[Beasts^small]]`", { link: "[[Beasts#^small]]" }],
    ["`dice: [](Odd%20Beasts.md#^small)\\|noform`", { link: "[[Odd Beasts.md#^small]]" }],
    ["`dice: 1d4[[Beasts^small]]\\|Kind`", { link: "[[Beasts#^small#Kind]]", count: "1d4" }],
  ])("Meet %s", (span, roll) => {
    expect(rowOf(`Meet ${span}`).rolls).toEqual([roll]);
  });

  test("no live span is left in the text", () => {
    expect(rowOf("Lose `dice: 1d6\\|avg` (`1d6`) teeth").text).toBe("Lose 1d6 teeth");
    expect(rowOf("`dice: 2d4\\|noform` of `dice: [[Beasts^small]]`").text).toBe("2d4 of [[Beasts#^small]]");
  });
});

test("a random effect from a linked table is a roll on it", () => {
  expect(rowOf("You suffer a random effect from the [Surges](Surges.md) table").next).toBe("[[Surges.md]]");
  expect(rowOf("You meet a random guard from the [[Old Keep]]").next).toBeUndefined();
});

test("a ditto mark repeats the cell above it", () => {
  const { rows } = tableOf('| d2 | Who | Effect |\n|-|-|-|\n| 1 | A friend | Ash |\n| 2 | " | Bone |');
  expect(rows.map(({ text }) => text)).toEqual(["A friend — Ash", "A friend — Bone"]);
});

describe("a table copied into the vault", () => {
  const own = expected.tables.map((each) => readTable(sample(each.file)));

  test.each([...BUILT_IN, ...own].map((table) => [table.id, table]))("%s reads back the same", (_, table) => {
    const copy = tableOf(writeTable(table));
    expect(copy.dice).toEqual(table.dice);
    expect(copy.rows).toEqual(table.rows);
  });

  test.each(["Roll on [[Note#Culprit]]", "Roll twice on [[Note#Culprit]]", "Roll on the Culprit table"])(
    "keeps from the players the roll that the GM's column leads to: %s",
    (cell) => {
      const table = tableOf(
        `## Rumours\n| d2 | Rumour | GM notes |\n|-|-|-|\n| 1-2 | The well is sour | ${cell} |\n\n## Culprit\n| d2 | Who |\n|-|-|\n| 1-2 | The mayor |`,
      );
      const [{ forGm }] = tableOf(writeTable(table)).rows;
      expect(forGm).toEqual([expect.stringContaining("Culprit")]);
    },
  );

  test("has a Dice Roller header and a block id", () => {
    const table = {
      id: "slip",
      name: "Slip",
      dice: d(4),
      rows: [{ from: 1, to: 4, text: "A [[Moth|moth]] stays for an hour" }],
    };
    const text = writeTable(table);
    expect(text).toBe(
      "# Slip\n\n| dice: 1d4 | Effect | Lasts |\n| --- | --- | --- |\n| 1-4 | A [[Moth\\|moth]] stays for an hour |  |\n\n^slip\n",
    );
    expect(tableOf(text, "^slip")).toMatchObject({ ...table, id: "[[Note.md#^slip]]", problems: [] });
  });

  test("takes a bare span in Lasts, and names the line of one that it cannot read", () => {
    const table = tableOf(
      "| d2 | Effect | Lasts |\n|-|-|-|\n| 1 | You itch | 1d4 days |\n| 2 | Ash | a while |",
    );
    expect(table.rows[0].lasts).toEqual([
      { name: "You itch", on: "caster", timing: { until: DAY }, times: d(4) },
    ]);
    expect(table.problems).toEqual([
      { line: 4, message: expect.stringContaining("Lasts 'a while' cannot be read") },
    ]);
  });
});

test("a duration with something added to its dice is rolled once", async () => {
  const notes = { "S.md": "", "T.md": "| d2 | Effect |\n|---|---|\n| 1-2 | You float for 1d4+1 rounds |\n" };
  const { campaign } = await openCampaign(notes);
  const { markdown } = await campaign.roll("[[T]]", { note: "S.md", dice: [1, 3] });
  expect(markdown).toContain("1d4 (3)+1 = 4 rounds");
  expect(markdown).toContain('"You float" for 4 rounds');
});
