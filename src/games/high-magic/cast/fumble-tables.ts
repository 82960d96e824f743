import { d } from "../../../core/dice/notation";
import { DAY, HOUR, MINUTE, ROUND } from "../../../core/ledger/span";
import type { Timing } from "../../../core/ledger/timing";
import { onePerFace, type Row, type RowEffect, type Table } from "../../../core/tables/table";

function lasting(name: string, until: Timing["until"], sides?: number, rule?: string): Pick<Row, "lasts"> {
  const effect: RowEffect = { name, on: "caster", timing: { until }, ...(rule && { rule }) };
  return { lasts: [sides ? { ...effect, times: d(sides) } : effect] };
}

export const SPELL_FUMBLES: Table = {
  id: "high-magic-fumble",
  name: "High Magic fumble",
  rules: ["emptied", "lose N pow"],
  command: "Roll fumble (high magic)",
  outcome: "fumble",
  original: true,
  ...onePerFace([
    { text: "The power earths itself with a crack that everything within 100 metres hears." },
    {
      text: "The caster reels, and can do nothing but defend for 1d3 rounds.",
      ...lasting("Reeling: can only defend", ROUND, 3, "no casting"),
    },
    { text: "The spell burns on its way out: the caster takes {level}d4 damage, and armour is no help." },
    {
      text: "The words will not hold still. High Magic is one grade harder for 1d6 hours.",
      ...lasting("High Magic is one grade harder", HOUR, 6, "one grade harder"),
    },
    { text: "A twisted scrap of the spell gets loose, and does what the caster would least have wanted." },
    {
      text: "Green things wither for 10 metres around, and nothing sprouts there before the moon is full.",
      lasts: [{ name: "Withered ground", on: "place", timing: { until: "full moon" } }],
    },
    { text: "The channel will not close, and every Magic Point left pours away.", rule: "emptied" },
    { text: "Nature takes back a little of its loan: the caster loses 1 POW.", rule: "lose 1 pow" },
    {
      text: "The caster's fur turns white to the tips, and 2 POW goes with the colour.",
      rule: "lose 2 pow",
      ...lasting("White fur", "permanent"),
    },
    {
      text: "For an instant the caster sees all of nature at once, loses 3 POW, and lies senseless for 1d10 minutes.",
      rule: "lose 3 pow",
      ...lasting("Senseless", MINUTE, 10, "incapacitated"),
    },
  ]),
};

/** Worded to suit a summoning, a fifth service, one binding too many and a failed transfer alike. */
export const SUMMONING_FUMBLES: Table = {
  id: "summoning-fumble",
  name: "Summoning fumble",
  rules: ["emptied", "lose N pow"],
  command: "Roll fumble (elemental summoning)",
  outcome: "fumble",
  original: true,
  ...onePerFace([
    {
      text: "The element bursts through in a gust, a tremor, a flash or a wave, and the caster is thrown flat.",
    },
    { text: "The element spoils one thing that the caster carries: scattered, cracked, scorched or soaked." },
    { text: "The elemental lashes out across the threshold, and the caster takes 1d6 damage." },
    {
      text: "Word spreads among the elementals. Summoning is one grade harder for 1d4 days.",
      ...lasting("Summoning is one grade harder", DAY, 4, "summoning one grade harder"),
    },
    {
      text: "The way between the planes stays ajar, and the element runs wild here until dawn.",
      lasts: [{ name: "The element runs wild", on: "place", timing: { until: "dawn" } }],
    },
    {
      text: "An elemental of the opposite kind slips through, and hunts the caster for 1d6 rounds.",
      ...lasting("Hunted by a hostile elemental", ROUND, 6),
    },
    { text: "The other plane drinks deep, and takes every Magic Point left.", rule: "emptied" },
    { text: "The elemental exacts a toll for the insult: 1 POW.", rule: "lose 1 pow" },
    {
      text: "The element brands the caster's paws for life, and 2 POW is burnt away.",
      rule: "lose 2 pow",
      ...lasting("Branded by an element", "permanent"),
    },
    {
      text: "The caster's spirit is dragged across for 1d10 minutes, and comes home 3 POW the poorer.",
      rule: "lose 3 pow",
      ...lasting("Senseless", MINUTE, 10, "incapacitated"),
    },
  ]),
};
