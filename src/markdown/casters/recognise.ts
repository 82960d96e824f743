import { foldKey } from "../../core/text/names";
import type { Properties } from "../properties";

const CREATURE_KEYS = ["statblock", "cr", "challenge", "challengerating"];
const CREATURE = /(?:^|[#/-])(?:monsters?|bestiary|creatures?|npcs?)(?:\/|$)/i;

/** Whether a note is a monster's or an NPC's, from its path and metadata alone. */
export function looksLikeCreature(path: string, tags: readonly string[], properties: Properties): boolean {
  const { cssclass, cssclasses, type } = properties;
  const kinds = [path, ...tags, cssclass, cssclasses, type].flat();
  return (
    Object.keys(properties).some((key) => CREATURE_KEYS.includes(foldKey(key))) ||
    kinds.some((kind) => typeof kind === "string" && CREATURE.test(kind))
  );
}
