import type { Game } from "../../core/engine/game";
import { HOUR } from "../../core/ledger/span";
import { cast } from "./cast";
import { HP, SHEET_CHANCE, SHEET_LEVEL, SHEET_POINTS, SHEET_SKILL, SHEET_SPELLS } from "./keys";
import { MISCAST_TABLE } from "./miscast-table";
import { describe, recover, SPELL_POINT } from "./sheet";

export const dungeon: Game = {
  id: "dungeon",
  name: "Dungeon!",
  rulings: [],
  sheet: [SHEET_LEVEL, HP, SHEET_POINTS, SHEET_SKILL, SHEET_CHANCE, SHEET_SPELLS],
  tables: [MISCAST_TABLE],
  spells: [],
  nouns: [SPELL_POINT.noun],
  cast,
  actions: [],
  recognises: (sheet) => [SHEET_POINTS, SHEET_SKILL, SHEET_CHANCE].some(({ key }) => sheet.has(key)),
  describe,
  restLengths: { "short rest": HOUR, "long rest": 8 * HOUR },
  recover,
};
