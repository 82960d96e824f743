import type { Table } from "../../../core/tables/table";
import { SURGE } from "../../dnd5e/tables/surge";
import { BLANK, BURNING_VIGOUR, MAGIC_AT_A_PRICE, MAGIC_DICE, ROLL_TO_CAST } from "./games";
import { RISING_SURGE, SHRINKING_DIE, WILD_SURGE } from "./surges";

/** A system that is written into the vault as a note to edit. */
export interface Starter {
  name: string;
  about: string;
  /** The block's lines and then, after a line of three dashes, the rest of the note. */
  text: string;
  /** For a house rule, the game that it was made for. Absent for a whole game. */
  addsTo?: string;
  /** A built-in table to copy into the note. */
  table?: Table;
}

const FOR_5E = { addsTo: "5e", table: SURGE };

export const STARTERS: readonly Starter[] = [
  {
    name: "Wild surge",
    about: "Each spell of 1st level or more surges on a 1 on a d20.",
    text: WILD_SURGE,
    ...FOR_5E,
  },
  {
    name: "Rising surge",
    about: "Each calm spell makes the next more likely to surge.",
    text: RISING_SURGE,
    ...FOR_5E,
  },
  {
    name: "Shrinking die",
    about: "A 1 surges, on a die that shrinks from d12 to d4.",
    text: SHRINKING_DIE,
    ...FOR_5E,
  },
  {
    name: "Roll to cast",
    about: "No slots: keep each spell until it fails. Mishaps worsen by tier.",
    text: ROLL_TO_CAST,
  },
  {
    name: "Magic dice",
    about: "Put dice into a spell. Pairs bring mishaps, and triples dooms.",
    text: MAGIC_DICE,
  },
  {
    name: "Burning vigour",
    about: "Burn vigour for a better roll, and risk corruption.",
    text: BURNING_VIGOUR,
  },
  {
    name: "Magic at a price",
    about: "Roll 2d6. On 7 to 9 it works, and you choose what it costs.",
    text: MAGIC_AT_A_PRICE,
  },
  { name: "Our own magic", about: "A few lines to build a system on.", text: BLANK },
];
