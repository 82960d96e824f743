import type { Game } from "../../core/engine/game";
import { HOUR } from "../../core/ledger/span";
import { isConcentration } from "../../core/ledger/timing";
import { cast } from "./cast/plan";
import { catalogue, GAME_ID } from "./spells/catalogue";
import { DEFAULT_EDITION, editionToShow } from "./spells/edition";
import { setExperience } from "./caster/experience";
import { materialOf } from "./spells/materials";
import { copyScroll, research } from "./options/research";
import { beginRitual, completeRitual, interruptRitual } from "./cast/ritual";
import { concentrationSave } from "./running/concentration";
import { CONDITIONS } from "./running/conditions";
import { readSheet } from "./reading/read-sheet";
import { SPELL_WORDS } from "./reading/spell-names";
import { RULINGS } from "./rulings";
import { looksLikeCaster, SHEET_INPUTS } from "./caster/sheet";
import { PACT_SLOT, slotCounter } from "./caster/slots";
import { statusOf } from "./caster/status";
import { LONG_TERM_MADNESS, SHORT_TERM_MADNESS } from "./tables/madness";
import { DISCHARGE, MISCAST } from "./tables/mishaps";
import { MAJOR_PHENOMENON, MINOR_PHENOMENON, MODERATE_PHENOMENON } from "./tables/phenomena";
import { SURGE } from "./tables/surge";

/** Fifth edition, with Weird, Rare, Dangerous and Free Magic as options. */
export const dnd5e: Game = {
  id: GAME_ID,
  name: "5e",
  rulings: RULINGS,
  sheet: SHEET_INPUTS,
  tables: [
    MINOR_PHENOMENON,
    MODERATE_PHENOMENON,
    MAJOR_PHENOMENON,
    MISCAST,
    DISCHARGE,
    SURGE,
    SHORT_TERM_MADNESS,
    LONG_TERM_MADNESS,
  ],
  get spells() {
    return catalogue(DEFAULT_EDITION);
  },
  spellsFor: (rulings, sheet) => catalogue(editionToShow(rulings, sheet)),
  nouns: [PACT_SLOT, ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(slotCounter)].map(({ noun }) => noun),
  spellWords: SPELL_WORDS,
  readSheet,
  cast,
  actions: [
    concentrationSave,
    beginRitual,
    interruptRitual,
    completeRitual,
    copyScroll,
    research,
    setExperience,
  ],
  recognises: looksLikeCaster,
  describe: statusOf,
  restLengths: { "short rest": HOUR, "long rest": 8 * HOUR },
  conditions: CONDITIONS,
  cutsShort: (effect, { rest }) => rest === "long rest" && isConcentration(effect),
  recover: ({ rest }) => ({
    lines: [],
    changes: rest ? [{ kind: "restore", noun: rest === "long rest" ? "slot" : PACT_SLOT.noun }] : [],
  }),
  material: materialOf,
};
