import { mark, type Mark } from "../../../core/ledger/changes";
import { splitList, unlink } from "../../../core/text/links";
import { foldName } from "../../../core/text/names";
import type { Caster, World } from "../../../core/engine/game";
import { spellbookOf } from "../spells/catalogue";
import { sheetOf } from "./sheet";

// A change of prepared spells is two marks: the new list, and the sheet's list that it stands in for.
// Once the GM edits the sheet's list, the two no longer match, and the sheet's list applies again.

const NEW_LIST = "the prepared list";
const OLD_LIST = "the list that it replaces";
const NONE = "none";
/** For a sheet that may yet gain `spells`. Older marks say "none" whether or not it had them. */
const NO_LIST = "no list";

/** The spells prepared now, or nothing if neither the sheet nor an entry says. */
export function preparedList(caster: Caster | undefined, world: World): readonly string[] | undefined {
  const { prepared } = sheetOf(caster);
  const text = caster && world.ledger.account(caster).marked(NEW_LIST).at(-1);
  if (!caster || text === undefined || !isReplaced(caster, world)) return prepared;
  return splitList(text).filter((name) => name !== NONE);
}

/** Ends a change that the sheet has overtaken, so that it cannot come back if the sheet returns to the old list. */
export function lapsedList(caster: Caster, world: World): Mark[] {
  const old = world.ledger.account(caster).marked(OLD_LIST);
  // A sheet with no list may be one that cannot be read just now.
  const isOvertaken = old.length > 0 && dailyList(caster, world) && !isReplaced(caster, world);
  return isOvertaken ? old.map((list) => mark(caster, list, OLD_LIST, false)) : [];
}

/** A mark may be for `prepared` alone though the sheet has none, or for `spells` that a wizard's level has made a book. */
function isReplaced(caster: Caster, world: World): boolean {
  const { prepared } = sheetOf(caster);
  const isMarked = (text: string): boolean => world.ledger.account(caster).isMarked(text, OLD_LIST);
  return (
    isMarked(sheetText(prepared)) ||
    isMarked(oldList(caster, world)) ||
    isMarked(sheetText(prepared ?? levelledSpells(caster, world)))
  );
}

function oldList(caster: Caster, world: World): string {
  const list = dailyList(caster, world);
  return list?.length || isWizard(caster) ? sheetText(list) : NO_LIST;
}

export function markPrepared(caster: Caster, spells: readonly string[], world: World): Mark[] {
  const account = world.ledger.account(caster);
  const marks = { [NEW_LIST]: spells.join(", ") || NONE, [OLD_LIST]: oldList(caster, world) };
  return Object.entries(marks).flatMap(([fact, item]) => {
    const stale = account.marked(fact).filter((old) => foldName(old) !== foldName(item));
    return [...stale.map((old) => mark(caster, old, fact, false)), mark(caster, item, fact)];
  });
}

/** Only a wizard's `spells` are a book. Anyone else who has no other list prepares them. */
function dailyList(caster: Caster, world: World): readonly string[] | undefined {
  return sheetOf(caster).prepared ?? (isWizard(caster) ? undefined : levelledSpells(caster, world));
}

function isWizard(caster: Caster): boolean {
  return sheetOf(caster).classes.some(({ name }) => name === "wizard");
}

function levelledSpells(caster: Caster, world: World): readonly string[] | undefined {
  return sheetOf(caster).spells?.filter((item) => spellbookOf(caster, world).findLoosely(item)?.level !== 0);
}

/** Links and order are left out, so that tidying the sheet is no change of list. */
function sheetText(prepared: readonly string[] = []): string {
  return prepared.map(unlink).sort().join(", ") || NONE;
}
