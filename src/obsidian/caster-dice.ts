import { Notice, type App, type Component } from "obsidian";
import * as v from "valibot";
import type { Campaigns } from "../campaign/campaigns";
import { noteName } from "../core/text/links";
import { messageOf } from "../core/text/refusal";
import type { DiceMode, Preferences } from "./preferences";

const TIES_KEY = "magic-cast-dice-ties";

/** A caster as the choice of dice knows them: by their note, or by name if they have none. */
interface CasterId {
  name: string;
  sheet?: string;
}

/**
 * Who rolls for each caster. The choice is kept under the caster's note, so it follows a rename and no namesake
 * inherits it. A choice kept under a name is tied to the notes that had that name when this device first saw it.
 */
export class CasterDice {
  /** By name, for the choices that `data.json` has not tied yet. They are saved only once it matters. */
  private readonly ties = new Map<string, string[]>();

  constructor(
    private readonly app: App,
    private readonly preferences: Preferences,
    private readonly campaigns: Campaigns,
  ) {}

  modeOf({ name, sheet }: CasterId): DiceMode {
    const { dice, diceByCaster, diceBySheet = {}, tiedNames = [] } = this.preferences.values;
    const byName = (): DiceMode | undefined => new Map(Object.entries(diceByCaster)).get(name);
    if (sheet === undefined) return byName() ?? dice;
    const isTheirs = !tiedNames.includes(name) && (this.ties.get(name)?.includes(sheet) ?? true);
    return diceBySheet[sheet] ?? (isTheirs ? byName() : undefined) ?? dice;
  }

  choose({ name, sheet }: CasterId, mode: DiceMode): Promise<void> {
    const { diceByCaster, diceBySheet } = this.preferences.values;
    return this.preferences.set(
      sheet === undefined
        ? { diceByCaster: { ...diceByCaster, [name]: mode } }
        : { diceBySheet: { ...diceBySheet, [sheet]: mode } },
    );
  }

  get hasChoices(): boolean {
    const { diceByCaster, diceBySheet } = this.preferences.values;
    return Object.keys({ ...diceByCaster, ...diceBySheet }).length > 0;
  }

  forgetAll(): Promise<void> {
    this.ties.clear();
    return this.preferences.set({ diceByCaster: {}, diceBySheet: undefined, tiedNames: undefined });
  }

  watch(owner: Component): void {
    const { vault, workspace } = this.app;
    workspace.onLayoutReady(() => {
      for (const name of Object.keys(this.preferences.values.diceByCaster)) this.tie(name);
      owner.registerEvent(vault.on("create", ({ path }) => this.saveTies(path)));
      owner.registerEvent(vault.on("rename", ({ path }, from) => this.saveTies(path, from)));
    });
  }

  private tie(name: string): void {
    if (this.preferences.values.tiedNames?.includes(name)) return;
    const named = this.campaigns.store.paths().filter((path) => noteName(path) === name);
    if (named.length === 0) return;
    // Kept on the device, because merely opening the vault must not write a file that syncs.
    const seen = v.parse(v.fallback(v.array(v.string()), []), this.app.loadLocalStorage(TIES_KEY));
    const first = named.filter((path) => seen.includes(path));
    this.ties.set(name, first.length > 0 ? first : named);
    if (first.length === 0) this.app.saveLocalStorage(TIES_KEY, [...seen, ...named]);
  }

  /** Saves the choices that a new or renamed note bears on. */
  private saveTies(path: string, from?: string): void {
    const { diceByCaster, diceBySheet, tiedNames = [] } = this.preferences.values;
    const bySheet = new Map(Object.entries(diceBySheet ?? {}));
    const byName = new Map(Object.entries(diceByCaster));
    const names = [noteName(path), noteName(from ?? path)].filter((name) => this.ties.has(name));
    for (const name of names) {
      const mode = byName.get(name);
      for (const sheet of this.ties.get(name) ?? [])
        if (mode && !bySheet.has(sheet)) bySheet.set(sheet, mode);
      this.ties.delete(name);
    }
    // Someone who had no note takes their choice to the first one of their name.
    if (names.length === 0 && byName.has(noteName(path))) this.tie(noteName(path));
    const carried = bySheet.get(from ?? "");
    if (from && carried) bySheet.set(path, carried).delete(from);
    else if (names.length === 0) return;
    this.preferences
      .set({ diceBySheet: Object.fromEntries(bySheet), tiedNames: [...new Set([...tiedNames, ...names])] })
      .catch((error) => new Notice(`The choice of dice for ${path} could not be saved: ${messageOf(error)}`));
  }
}
