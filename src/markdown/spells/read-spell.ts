import type { Spell } from "../../core/games/spell";
import { Refusal } from "../../core/text/refusal";
import type { Properties } from "../properties";

export function readSpell(note: { path: string; text: string; properties: Properties }): Spell | undefined {
  throw new Refusal(`${note.path} cannot be read as a spell yet.`);
}

export function looksLikeSpell(path: string, tags: readonly string[], properties: Properties): boolean {
  return /(^|\/)spells\//i.test(path) || tags.includes("#spell") || "school" in properties;
}
