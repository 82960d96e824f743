import { sheet } from "./vault";

/** One caster of each built-in game. `gained` is how far they have advanced since the campaign began. */
export function threeGames(gained = 0) {
  return {
    "Mira.md": sheet({ class: "Wizard", level: 5 + gained, int: 16 + gained }),
    "Vesna.md": sheet({ class: "Warlock", level: 5 + gained, cha: 16 }),
    "Oren.md": sheet({
      "magic-game": "high-magic",
      pow: 18,
      int: 14,
      con: 12,
      "magic-skill": 65 + 5 * gained,
    }),
    "Odo.md": sheet({ "magic-game": "dungeon", level: 3, "magic-skill": 3 + gained, "spell-points": 4 }),
  };
}
