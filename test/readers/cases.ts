import { readFileSync } from "node:fs";
import { formatDice } from "../../src/core/dice/notation";
import type { Table } from "../../src/core/tables/table";
import { spellFrom, readSpellNote } from "../../src/markdown/spells/read-spell";
import { SPELL_WORDS } from "../../src/games/dnd5e/reading/lists/spell-names";
import { readProperties } from "../../src/markdown/properties";
import { MemoryStore } from "../support/memory-store";
import { readTable as read } from "../../src/markdown/tables/read-table";

export const decoders = new MemoryStore({});

export function sample(path: string): { path: string; text: string } {
  return { path, text: readFileSync(new URL(`../cases/${path}`, import.meta.url), "utf8") };
}

export const expected = JSON.parse(sample("expected.json").text);

export function readTable(note: { path: string; text: string }, part?: string, builtIn?: Table[]): Table {
  return read(note, decoders, part, builtIn);
}

export function tableOf(text: string, part?: string, path = "Note.md"): Table {
  return readTable({ path, text }, part);
}

/** The die, then "from-to text" for each row. */
export function summary({ dice, rows }: Table): string[] {
  return [
    formatDice(dice),
    ...rows.map(({ from, to, text }) => `${from === to ? from : `${from}-${to}`} ${text}`),
  ];
}

/** The spell in a note, with no listing to fill its gaps. */
export function spellOf(text: string, path = "Hush.md", properties = readProperties(text, decoders.yaml)) {
  const note = readSpellNote({ path, text, properties }, SPELL_WORDS, decoders);
  const spell = note && spellFrom(note);
  return spell && { ...spell, problems: spell.problems.map(({ message }) => message) };
}

/** A creature as Fantasy Statblocks keeps it in its bestiary. */
export const PRIEST = {
  name: "Priest",
  stats: [10, 10, 12, 13, 16, 13],
  cr: "2",
  actions: [{ name: "Mace", desc: "Melee Weapon Attack: +2 to hit." }],
  spells: [
    "A 5th-level spellcaster, whose spellcasting ability is Wisdom (spell save DC 13). It has these cleric spells:",
    { "Cantrips (at will)": "light" },
    { "1st level (4 slots)": "cure wounds, sanctuary" },
    { "2nd level (3 slots)": "spiritual weapon" },
    { "3rd level (2 slots)": "dispel magic" },
  ],
};

export const MAGE = sample("misread/npc-statblock-spellcasting.md").text.replace(
  "name: npc-statblock-spellcasting",
  "name: Mage",
);
