import { d } from "../../../core/dice/notation";
import { DAY, HOUR, MINUTE, ROUND, WEEK } from "../../../core/ledger/span";
import type { Table } from "../../../core/tables/table";
import { onCaster, onPlace } from "./rows";

/** The clock moves at the top of a round, so the caster's next turn comes after one has passed. */
const TO_NEXT_TURN = 2 * ROUND;

const SURGES = [
  onCaster(
    "For 1 hour, the caster's voice arrives a few seconds after their lips move.",
    "Late voice",
    HOUR,
    "reminder",
  ),
  { text: "Every knot, buckle and lace within 30 feet comes undone." },
  onCaster("The caster's shadow walks off, and stays away for 1 day.", "No shadow", DAY),
  { text: "Hail falls within 20 feet, indoors or out, for 2d4 bludgeoning damage to everyone there." },
  onPlace(
    "For 1 minute, the ground within 20 feet is as soft as dough: difficult terrain.",
    "Doughy ground",
    MINUTE,
  ),
  { text: "The caster coughs up 2d6 copper coins from a realm that nobody has heard of." },
  onCaster("For 10 minutes, the caster weighs as much as a cat.", "Light as a cat", 10 * MINUTE),
  { text: "The caster and the nearest creature find that they are holding each other's things." },
  onPlace("For 1 hour, every door within 100 feet announces whoever opens it.", "Herald doors", HOUR),
  { text: "A clap of air throws everyone within 10 feet of the caster 1d4 × 5 feet away." },
  onCaster("For 1 day, moss springs up wherever the caster treads.", "Mossy footprints", DAY),
  onCaster(
    "For 1 minute, small iron objects cling to the caster, and iron weapons have advantage to hit them.",
    "Lodestone",
    MINUTE,
  ),
  { text: "Every flame within 60 feet leaves its wick or log and scurries into hiding." },
  onCaster("For 1 hour, the caster can speak only in questions.", "Only questions", HOUR, "reminder"),
  { text: "The most wounded creature within 30 feet, friend or foe, regains 2d8 hit points." },
  onPlace(
    "A full-grown pear tree erupts from the ground beside the caster.",
    "A sudden pear tree",
    "permanent",
  ),
  onCaster("The caster grows antlers, which drop off after 1 week.", "Antlers", WEEK),
  onCaster(
    "The caster slips out of time, and misses their next turn.",
    "Misses a turn",
    TO_NEXT_TURN,
    "reminder",
  ),
  onPlace(
    "For 10 minutes, every word spoken within 30 feet hangs in the air in writing.",
    "Visible speech",
    10 * MINUTE,
  ),
  { text: "Loaves, buns and pies within 60 feet, 2d6 of them, grow legs and make for the exit." },
  onCaster(
    "For 1 minute, the caster's bones shine through their skin like a torch.",
    "Shining bones",
    MINUTE,
  ),
  { text: "All drink within 30 feet turns to seawater. Potions are spared." },
  onCaster(
    "A goose appears, and follows the caster with loud disapproval until dawn.",
    "Followed by a goose",
    "dawn",
  ),
  {
    text: "Cold pours off the caster: 2d6 cold damage to others within 10 feet, halved by a CON save ({save DC}).",
  },
  onCaster(
    "For 1 hour, left and right are swapped for the caster, who has disadvantage on ranged attacks.",
    "Mirrored",
    HOUR,
    "reminder",
  ),
  onPlace(
    "For 1 minute, everything within 15 feet that is not held or fixed falls gently upward.",
    "Things fall upward",
    MINUTE,
  ),
  {
    text: "The caster learns one small, true and embarrassing secret of the nearest creature, which learns one of theirs.",
  },
  onCaster("For 1 day, animals take the caster for an old friend.", "Friend to animals", DAY),
  {
    text: "The caster sinks to the knees in the floor, and is restrained until someone spends an action to pull them out.",
  },
  onPlace("For 1 hour, it snows warm ash within 100 feet, lightly obscuring the area.", "Falling ash", HOUR),
  onCaster("For 1 week, the caster's reflection is that of a stranger.", "A stranger's reflection", WEEK),
  { text: "Every lock within 60 feet changes its mind: the locked open, and the open lock." },
  onCaster("For 1 minute, bark covers the caster: +2 to AC, and speed is halved.", "Barked over", MINUTE),
  { text: "A cloud of 5d20 moths pours from the caster's sleeves, and makes for the nearest light." },
  onCaster("For 8 hours, a small bell rings whenever the caster lies.", "The honest bell", 8 * HOUR),
  onCaster(
    "The caster lurches forward into tomorrow's tiredness, and gains 1 level of exhaustion.",
    "A level of exhaustion",
    "long rest",
    "reminder",
  ),
  onPlace("For 10 minutes, no creature within 30 feet can say anyone's name.", "Nameless", 10 * MINUTE),
  onCaster(
    "The caster's next attack roll, check or save has advantage: they remember how it went.",
    "Advantage on the next roll",
    "cleared",
    "reminder",
  ),
  onCaster("For 1 hour, the caster's hands stick to whatever they touch.", "Sticky hands", HOUR, "reminder"),
  { text: "Glass within 30 feet rings one pure note and shatters, unless it is magical." },
  onPlace("A spring of cold, sweet water breaks from the nearest stone.", "A new spring", "permanent"),
  onCaster(
    "For 1 minute, the caster is flat as paper, can slide under doors, and is vulnerable to fire.",
    "Paper-thin",
    MINUTE,
  ),
  onPlace(
    "Everyone within 30 feet yawns, and cannot take a reaction before their next turn.",
    "No reactions",
    ROUND,
    "reminder",
  ),
  onCaster(
    "Until a long rest, everything that the caster eats tastes of candle wax.",
    "Taste of wax",
    "long rest",
  ),
  {
    text: "The spell's name is scorched into the nearest wall in letters 3 feet high, with the caster's beneath it.",
  },
  onCaster("For 10 minutes, the caster hears what furniture thinks.", "Hears furniture", 10 * MINUTE),
  { text: "Loose magic whips 1d4 random creatures within 30 feet for 2d6 force damage each." },
  onCaster("For 1 day, a private rain cloud keeps the caster soaked.", "Private rain cloud", DAY),
  onPlace(
    "For 1 minute, every wound dealt within 30 feet sheds petals, and does half damage.",
    "Petals for blood",
    MINUTE,
    "reminder",
  ),
  onCaster("Something vast and far away notices the caster, and remembers.", "Noticed", "cleared"),
];

/** Free Magic calls for a wild surge table that is not ours to ship. This one is our own. */
export const SURGE: Table = {
  id: "surge",
  name: "Surge",
  outcome: "surge",
  original: true,
  dice: d(100),
  rows: SURGES.map((row, index) => ({ from: 2 * index + 1, to: 2 * index + 2, ...row })),
};
