import { Fields } from "../../core/engine/fields";
import { SPELL } from "../../core/engine/keys";
import { unlink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { readMemo } from "../../markdown/entries/memo";
import type { LocatedEntry } from "./journal";

/** Each preview asks, so a spell that was never cast must not read a whole campaign's comments. */
const MOST_ENTRIES = 1000;
const requests = new WeakMap<LocatedEntry["entry"], Fields>();

/** The latest request that cast a spell and gave a key. */
export function lastCastOf(spell: string, key: string, entries: readonly LocatedEntry[]): Fields | undefined {
  const wanted = foldName(spell);
  for (const { entry } of entries.slice(-MOST_ENTRIES).reverse()) {
    const request = requests.get(entry) ?? Fields.of(readMemo(entry.memo)?.request ?? {});
    requests.set(entry, request);
    if (request.has(key) && foldName(unlink(request.text(SPELL.key) ?? "")) === wanted) return request;
  }
  return undefined;
}
