import type { Game } from "../../core/engine/game";
import { HOUR } from "../../core/ledger/span";
import { cast } from "./cast/cast";
import { GRADING } from "./checks";
import { CONDITIONS } from "./conditions";
import { balk, coordinate } from "./control";
import { bind, overlongBinding, transfer } from "./elementals/binding";
import { damage, release } from "./elementals/parting";
import { HIT_POINT, SERVICE, servicesOf } from "./elementals/roster";
import { attack, banish, service } from "./elementals/service";
import { SPELL_FUMBLES, SUMMONING_FUMBLES } from "./cast/fumble-tables";
import { FUMBLE_COST, INT, POW, SHEET_CON, SHEET_SKILL, SHEET_SPELLS, WILLPOWER } from "./keys";
import { learn, startingSpells } from "./mage/learning";
import { MAGIC_POINT, POW_POINT } from "./mage/mage";
import { cutsShort } from "./scene";
import { allSpells } from "./spells";
import { describe, recover } from "./mage/status";

export const highMagic: Game = {
  id: "high-magic",
  name: "High Magic",
  rulings: [GRADING, FUMBLE_COST],
  sheet: [POW, INT, SHEET_CON, SHEET_SKILL, WILLPOWER, SHEET_SPELLS],
  tables: [SPELL_FUMBLES, SUMMONING_FUMBLES],
  get spells() {
    return allSpells();
  },
  nouns: [MAGIC_POINT.noun, POW_POINT.noun, HIT_POINT, SERVICE],
  cast,
  actions: [
    learn,
    startingSpells,
    coordinate,
    balk,
    service,
    attack,
    banish,
    damage,
    bind,
    transfer,
    release,
  ],
  recognises: (sheet) => sheet.has(POW.key) || sheet.has(SHEET_SKILL.key),
  describe,
  restLengths: { "short rest": HOUR, "long rest": 8 * HOUR },
  cutsShort,
  conditions: CONDITIONS,
  dependents: servicesOf,
  warnOfExtension: overlongBinding,
  recover,
};
