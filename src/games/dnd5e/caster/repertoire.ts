import { lockOn } from "../../../core/ledger/effect-kinds";
import { unlink } from "../../../core/text/links";
import { foldName } from "../../../core/text/names";
import type { Caster, World } from "../../../core/engine/game";
import type { Spell, Spellbook } from "../../../core/engine/spell";
import { GAME_ID } from "../spells/catalogue";
import { sheetOf, type Sheet } from "./sheet";
import { properName } from "./spell-list";

// Which spells a caster can cast in the ordinary way. An answer of `undefined` means that the sheet does not say.

const folded = new WeakMap<Spellbook, WeakMap<readonly string[], Set<string>>>();

/** Whether a list on a sheet has the spell, under any of its names. */
export function names(list: readonly string[] | undefined, spell: Spell, world: World): boolean {
  if (!list) return false;
  const spellbook = world.spellbook(GAME_ID);
  const lists = folded.get(spellbook) ?? new WeakMap<readonly string[], Set<string>>();
  const keys =
    lists.get(list) ??
    new Set(list.flatMap((item) => [properName(item, spellbook), unlink(item)]).map(foldName));
  folded.set(spellbook, lists.set(list, keys));
  return keys.has(foldName(spell.name));
}

/** Cantrips, and a wizard's rituals, need only be known. A class that does not prepare lists just `spells`. */
export function isPrepared(sheet: Sheet, spell: Spell, world: World, ritual = false): boolean | undefined {
  const { spells, prepared, classes } = sheet;
  if (names(prepared, spell, world)) return true;
  const knowingIsEnough = spell.level === 0 || (ritual && classes.some(({ name }) => name === "wizard"));
  if (prepared && !knowingIsEnough) return false;
  return spells && names(spells, spell, world);
}

/** A subclass's spell is on the list only for a caster whose sheet has it. */
export function isOnClassList(sheet: Sheet, spell: Spell, world: World): boolean | undefined {
  const has = (list: readonly string[] = []): boolean =>
    sheet.classes.some(({ name }) => list.includes(name));
  if (has(spell.classes)) return true;
  if (has(spell.subclassOnly))
    return names(sheet.spells, spell, world) || names(sheet.prepared, spell, world);
  return sheet.classes.length === 0 || spell.classes.length === 0 ? undefined : false;
}

/** Every spell on the sheet, prepared ones first. */
export function spellNames({ prepared = [], spells = [] }: Sheet, world: World): string[] {
  const spellbook = world.spellbook(GAME_ID);
  return [...new Set([...prepared, ...spells].map((item) => properName(item, spellbook)))];
}

export function castableSpells(caster: Caster | undefined, world: World): Spell[] {
  const sheet = sheetOf(caster);
  return spellNames(sheet, world)
    .flatMap((name) => world.spellbook(GAME_ID).find(name) ?? [])
    .filter((spell) => isPrepared(sheet, spell, world) && !isLocked(caster, spell, world));
}

export function isLocked(caster: Caster | undefined, spell: Spell, { ledger }: World): boolean {
  return lockOn(caster, spell.name, ledger) !== undefined;
}
