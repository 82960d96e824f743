import type { Component, Events } from "obsidian";
import type { Bestiary } from "../campaign/ports";

/** The part of Fantasy Statblocks 4's API that we use. */
interface FantasyStatblocks {
  isResolved(): boolean;
  /** Throws until it is resolved. */
  getCreatureFromBestiary(name: string): object | null;
  /** Turns its own marks for links back into Markdown. */
  stringifyLinks(text: string): string;
}

/** The creatures that the Fantasy Statblocks plugin has built in, or has imported. Listeners last as long as `owner`. */
export function fantasyStatblocks(workspace: Events, owner: Component): Bestiary {
  return {
    statBlock(name) {
      const api = (window as { FantasyStatblocks?: Partial<FantasyStatblocks> }).FantasyStatblocks;
      const creature = api?.isResolved?.() && api.getCreatureFromBestiary?.(name);
      if (!api || !creature) return undefined;
      // A picture may be held as megabytes of text.
      const json = JSON.stringify({ ...creature, image: undefined }, null, 1);
      return api.stringifyLinks?.(json) ?? json;
    },
    watch: (listener) => owner.registerEvent(workspace.on("fantasy-statblocks:bestiary:updated", listener)),
  };
}
