import type { Subject } from "../ledger/changes";
import type { RollContext } from "../tables/roll-row";
import type { RowValues } from "../tables/row-text";
import { parseLink } from "../text/links";
import { foldName } from "../text/names";
import { capitalised } from "../text/words";
import type { Fields } from "./fields";
import type { Caster, World } from "./game";
import { flagInput, textInput, type Input } from "./inputs";

// The keys that games share.

export const CASTER = textInput({ key: "caster", label: "Caster" }, "caster");
export const SPELL = textInput({ key: "spell", label: "Spell" }, "spell");
export const TARGET = textInput({ key: "target", label: "Target" });
export const PLACE = textInput({ key: "place", label: "Place", hint: "Where lasting marks belong." });
export const NOTE = textInput({ key: "note", label: "Remark" });
export const SECRET = flagInput({ key: "secret", label: "Secret", hint: "Kept from the players." });
export const NPC = flagInput({ key: "npc", label: "Non-player character" });
export const FORCE = flagInput({ key: "force", label: "Cast anyway" });
export const SEED = textInput({ key: "seed", label: "Seed" });
export const GAME = textInput({ key: "game", label: "Game" });
export const ACTION = textInput({ key: "action", label: "Action" });

/** A game that takes a bonus to its check calls it this, so that amending can offer it first. */
export const BONUS_KEY = "bonus";

/** Any request may carry these. `planFor` records them, so an action need not. */
export const COMMON_KEYS = [TARGET, PLACE, NOTE, SECRET, NPC, FORCE, SEED, GAME, ACTION];

/** How an entry's line for a target, a place or a remark begins: "Place: ". */
export function remarkPrefix({ key }: Input): string {
  return `${capitalised(key)}: `;
}

export function casterOf(request: Fields, world: World): Caster | undefined {
  const name = request.get(CASTER);
  return name === undefined ? undefined : world.caster(name);
}

/** How a request names this caster or place. */
export function nameOrLink({ name, link }: Subject): string {
  return link ? `[[${link}]]` : name;
}

/** A caster's name or, if that name alone would mean someone else, their link. */
export function distinctName({ kind, name, link }: Subject, { ledger }: World): string {
  return link && !ledger.isSame({ kind, name }, { kind, name, link }) ? link : name;
}

function placeNamed(text: string): Subject {
  const link = parseLink(text);
  return link?.target ? { kind: "place", name: link.name, link: link.target } : { kind: "place", name: text };
}

export function placeOf(request: Fields): Subject | undefined {
  const text = request.get(PLACE);
  return text === undefined ? undefined : placeNamed(text);
}

export function rollContextOf(request: Fields, world: World, values?: RowValues): RollContext {
  return { table: world.table, caster: casterOf(request, world), place: placeOf(request), values };
}

export function isCast(request: Fields): boolean {
  return foldName(request.text(ACTION.key) ?? "cast") === "cast";
}

/** Whether a block's `caster` stands for everyone. */
export function meansParty(name: string): boolean {
  return /^(the )?party$/i.test(name);
}

export function needCaster(request: Fields, world: World): Caster {
  return world.caster(request.need(CASTER));
}
