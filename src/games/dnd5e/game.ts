import type { Game } from "../../core/engine/game";
import { HOUR } from "../../core/ledger/span";
import { isConcentration } from "../../core/ledger/timing";
import { cast } from "./cast/plan";
import { withoutPayment } from "./cast/title";
import { catalogue, GAME_ID } from "./spells/catalogue";
import { DEFAULT_EDITION, editionToShow } from "./spells/edition";
import { setExperience } from "./caster/experience";
import { materialOf, stockRule } from "./spells/materials";
import { copyScroll, research } from "./options/research";
import { beginRitual, completeRitual, interruptRitual } from "./cast/ritual";
import { concentrationSave } from "./running/concentration";
import { CONDITIONS } from "./running/conditions";
import { labelInEnglish } from "./reading/languages/languages";
import { readSheet } from "./reading/read-sheet";
import { SPELL_WORDS } from "./reading/lists/spell-names";
import { RULINGS } from "./rulings";
import { prepare } from "./caster/prepare";
import { looksLikeCaster } from "./caster/recognise";
import { SHEET_INPUTS } from "./caster/sheet-keys";
import { PACT_SLOT, SLOT_LEVELS, slotCounter } from "./caster/slots";
import { levelOnSheet } from "./cast/usual-keys";
import { marksOn, describe, usesOf } from "./caster/status";
import { addPool, removePool, spendFromPool } from "./pay/pool-actions";
import { CHARGE, SORCERY_POINT, USE } from "./pay/pools";
import { recoverSlots } from "./pay/recover-slots";
import { refill } from "./pay/refill";
import { convertSlot, createSlot } from "./pay/sorcery";
import { LONG_TERM_MADNESS, SHORT_TERM_MADNESS } from "./tables/madness";
import { DISCHARGE, MISCAST } from "./tables/mishaps";
import { MAJOR_PHENOMENON, MINOR_PHENOMENON, MODERATE_PHENOMENON } from "./tables/phenomena";
import { SURGE } from "./tables/surge";
import { fullDay } from "./cast/full-day";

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
  nouns: [
    CHARGE,
    USE,
    ...[PACT_SLOT, SORCERY_POINT, ...SLOT_LEVELS.map(slotCounter)].map(({ noun }) => noun),
  ],
  spellWords: SPELL_WORDS,
  readSheet,
  headerInEnglish: labelInEnglish,
  cast,
  actions: [
    concentrationSave,
    spendFromPool,
    createSlot,
    convertSlot,
    recoverSlots,
    prepare,
    addPool,
    removePool,
    beginRitual,
    interruptRitual,
    completeRitual,
    copyScroll,
    research,
    setExperience,
  ],
  recognises: looksLikeCaster,
  describe: describe,
  marksOn,
  usesOf,
  levelOnSheet,
  isTrivial: (title) => title.includes("(cantrip)"),
  withoutPayment,
  restLengths: { "short rest": HOUR, "long rest": 8 * HOUR },
  conditions: CONDITIONS,
  cutsShort: (effect, { rest }) => rest === "long rest" && isConcentration(effect),
  recover: refill,
  fullDay,
  material: materialOf,
  stockRule,
};
