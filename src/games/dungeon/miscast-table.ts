import { d } from "../../core/dice/notation";
import type { RowEffect, Table } from "../../core/tables/table";

const EXHAUSTED: RowEffect = { name: "Exhausted", on: "caster", timing: { until: "cleared" } };

export const MISCAST_TABLE: Table = {
  id: "dungeon-miscast",
  name: "Dungeon! miscast",
  rules: ["lost", "bargain", "free", "awakening"],
  command: "Roll miscast (dungeon)",
  outcome: "miscast",
  dice: d(6, 2),
  rows: [
    {
      from: 2,
      to: 2,
      text: "Out of control: the spell and its point are lost, and the caster suffers {caster level}d6 damage.",
      rule: "lost",
    },
    {
      from: 3,
      to: 3,
      text: "Inverted: the spell goes off at the wrong side, so that help finds a foe and harm finds a friend.",
    },
    { from: 4, to: 4, text: "Weakened: the spell goes off with its damage, healing or duration halved." },
    { from: 5, to: 5, text: "Fizzled: nothing happens, and the point is lost.", rule: "lost" },
    {
      from: 6,
      to: 8,
      // In words, because dice in a row's text would be rolled before the player has chosen.
      text: "Slipping away: the caster can hold on to the spell for one six-sided die of damage, or lose it and its point.",
      rule: "bargain",
    },
    {
      from: 9,
      to: 9,
      text: "Fed by the land: the spell goes off on power from all around, and costs no point.",
      rule: "free",
    },
    {
      from: 10,
      to: 10,
      text: "Swollen: the spell goes off with its damage, healing or duration doubled, and leaves the caster Exhausted.",
      lasts: [EXHAUSTED],
    },
    {
      from: 11,
      to: 11,
      text: "Echoed: the spell goes off twice for the one point, and leaves the caster Exhausted.",
      lasts: [EXHAUSTED],
    },
    {
      from: 12,
      to: 12,
      text: "Awakened: the spell goes off, and marks the caster for good with an Ability that is part blessing, part curse.",
      rule: "awakening",
    },
  ],
};
