export type Element = "air" | "earth" | "fire" | "water";

export interface Power {
  /** The value of the key `power`. */
  id: string;
  /** Follows the elemental's name. Dice in it are rolled, and {POW} is the summoner's. */
  text: string;
  /** Over in a moment if absent. "minutes" is 1d8 of them. */
  lasts?: "scene" | "minutes";
}

interface Kind {
  name: string;
  opposite: Element;
  /** Its text is what a hit does. */
  attack: string;
  powers: readonly Power[];
}

export const ELEMENTS: readonly Element[] = ["air", "earth", "fire", "water"];

export const KINDS: Record<Element, Kind> = {
  air: {
    name: "Sylphid",
    opposite: "earth",
    attack: "draws the air away: a target that breathes is asphyxiating this turn",
    powers: [
      { id: "move", text: "shifts a load of SIZ 2 or less", lasts: "minutes" },
      { id: "divert", text: "buffets missiles: shots at its ward are one grade harder", lasts: "scene" },
      { id: "guide", text: "steers missiles: its ward's shots are one grade easier", lasts: "scene" },
    ],
  },
  earth: {
    name: "Golem",
    opposite: "air",
    attack: "lands a fist for 2d6 damage",
    powers: [
      { id: "carry", text: "bears as much as a draught beetle could", lasts: "scene" },
      { id: "pass", text: "walks through a wall, or other earth or stone" },
      { id: "crumble", text: "breaks down half a square metre of earth or stone a round", lasts: "scene" },
    ],
  },
  fire: {
    name: "Scintilla",
    opposite: "water",
    attack: "hurls flame, at up to {POW} metres, for 2d6 damage",
    powers: [
      { id: "ignite", text: "kindles something that can burn, faster than a torch would" },
      { id: "light", text: "lights a small area", lasts: "scene" },
      { id: "merge", text: "enters a metal weapon: this hit does 1d4 more damage, as fire", lasts: "scene" },
    ],
  },
  water: {
    name: "Naiad",
    opposite: "fire",
    attack: "floods the target's lungs, even on dry land: it is asphyxiating this turn",
    powers: [
      { id: "transport", text: "ferries a load of SIZ 2 or less through water", lasts: "minutes" },
      { id: "extinguish", text: "puts out a small fire" },
      { id: "drink", text: "gives several drinkers their fill" },
    ],
  },
};
