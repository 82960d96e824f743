import { lockOn } from "../../../core/ledger/effect-kinds";
import { unlink } from "../../../core/text/links";
import { foldName } from "../../../core/text/names";
import type { Caster, World } from "../../../core/engine/game";
import type { Spell, Spellbook } from "../../../core/engine/spell";
import { GAME_ID, spellbookOf } from "../spells/catalogue";
import { englishClass } from "./class-names";
import { castingOf } from "./classes";
import { preparedList } from "./prepared";
import { sheetOf, type Sheet } from "./sheet";
import { properName } from "./spell-list";

// Which spells a caster can cast in the ordinary way. An answer of `undefined` means that the sheet does not say.

const folded = new WeakMap<Spellbook, WeakMap<readonly string[], Set<string>>>();

/** Whether a list on a sheet has the spell, under any of its names. */
export function listsSpell(
  list: readonly string[] | undefined,
  spell: Pick<Spell, "name">,
  world: World,
): boolean {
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
export function isPrepared(
  caster: Caster | undefined,
  spell: Pick<Spell, "name" | "level">,
  world: World,
  ritual = false,
): boolean | undefined {
  const { spells, prepared: onSheet, cantrips, alwaysPrepared, classes } = sheetOf(caster);
  const prepared = preparedList(caster, world);
  const isIn = (list: readonly string[] | undefined): boolean => listsSpell(list, spell, world);
  if ([prepared, cantrips, alwaysPrepared].some(isIn)) return true;
  const knowingIsEnough = spell.level === 0 || (ritual && classes.some(({ name }) => name === "wizard"));
  if (prepared && !knowingIsEnough) return false;
  if (isIn(spells) || isIn(onSheet)) return true;
  return spells || (spell.level === 0 && cantrips) ? false : undefined;
}

/** A subclass's spell is on the list only for a caster whose sheet has it. */
export function isOnClassList(sheet: Sheet, spell: Spell, world: World): boolean | undefined {
  const lists = sheet.classes.map((each) => castingOf(each)?.list ?? englishClass(each.name));
  const has = (list: readonly string[] = []): boolean =>
    list.some((name) => lists.includes(englishClass(name)));
  if (has(spell.classes) || listsSpell(sheet.alwaysPrepared, spell, world)) return true;
  if (has(spell.subclassOnly))
    return listsSpell(sheet.spells, spell, world) || listsSpell(sheet.prepared, spell, world);
  return lists.length === 0 || lists.includes("artificer") || spell.classes.length === 0 ? undefined : false;
}

/** Every spell on their lists, prepared ones first. */
export function spellNames(caster: Caster | undefined, world: World): string[] {
  const { prepared, alwaysPrepared, spells, cantrips } = sheetOf(caster);
  const items = [preparedList(caster, world), prepared, alwaysPrepared, spells, cantrips].flatMap(
    (list) => list ?? [],
  );
  const spellbook = spellbookOf(caster, world);
  return [...new Set(items.map((item) => properName(item, spellbook)))];
}

export function castableSpells(caster: Caster | undefined, world: World): Spell[] {
  return spellNames(caster, world)
    .flatMap((name) => spellbookOf(caster, world).find(name) ?? [])
    .filter((spell) => isPrepared(caster, spell, world) && !isLocked(caster, spell, world));
}

export function isLocked(caster: Caster | undefined, spell: Spell, { ledger }: World): boolean {
  return lockOn(caster, spell.name, ledger) !== undefined;
}
