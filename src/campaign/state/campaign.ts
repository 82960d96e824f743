import { CASTER, nameOrLink, SPELL } from "../../core/engine/keys";
import { Fields } from "../../core/engine/fields";
import { type Caster, type World } from "../../core/engine/game";
import type { Control, Input } from "../../core/engine/inputs";
import { hasLeft } from "../../core/engine/actions/visitors";
import { isNpc } from "../../core/engine/npc";
import { COMMON_ACTIONS } from "../../core/engine/plan/find-action";
import { shownName } from "../../core/engine/shown-name";
import { noteName, splitList } from "../../core/text/links";
import type { Subject } from "../../core/ledger/changes";
import { readMemo } from "../../markdown/entries/memo";
import type { Entry } from "../../markdown/entries/read-entries";
import { lastCastOf } from "./last-cast";
import { Journal, type LocatedEntry } from "./journal";
import type { NoteCache } from "../index/note-cache";
import { isNamedForSession } from "../index/session-names";
import { readConfig, type Games, type CampaignConfig } from "./config";

/** A campaign as it stands, with all that a request names read in. */
export interface CampaignSnapshot extends World {
  campaign: Campaign;
  config: CampaignConfig;
  /** In order, each id once. */
  entries: readonly LocatedEntry[];
  sheetPath: (caster: Subject) => string | undefined;
  /** As `caster`, but gives nothing where that refuses a broken note. */
  readableCaster: (nameOrLink: string) => Caster | undefined;
}

/** The caster that a request names, unless their note is broken. */
export function casterIn(request: Fields | undefined, snapshot: CampaignSnapshot): Caster | undefined {
  const name = request?.text(CASTER.key);
  return name === undefined ? undefined : snapshot.readableCaster(name);
}

/** One campaign: its configuration and its entries. */
export class Campaign {
  readonly journal: Journal;
  private config?: { version: string; value: Promise<CampaignConfig> };
  /** Every key, of any action, whose value may name a note. */
  private readonly linkInputs: Input[];

  constructor(
    readonly noteCache: NoteCache,
    /** The campaign's note, or "" for a vault with no set-up. */
    readonly path: string,
    private readonly builtIn: Games,
  ) {
    this.journal = new Journal(noteCache, path);
    const actions = [...builtIn.flatMap((game) => [game.cast, ...game.actions]), ...COMMON_ACTIONS];
    this.linkInputs = [...new Set(actions.flatMap(({ inputs }) => inputs))].filter(({ control }) =>
      namedBy(control),
    );
  }

  get name(): string {
    return noteName(this.path) || "This vault";
  }

  /** As of the last snapshot. */
  get latestEntry(): Entry | undefined {
    return this.journal.entries.at(-1)?.entry;
  }

  /** Each place where an entry stands. A note that was duplicated makes two. */
  copiesOf(id: string): LocatedEntry[] {
    return this.journal.copiesOf(id);
  }

  async snapshot(request = new Fields()): Promise<CampaignSnapshot> {
    await this.noteCache.refresh();
    const config = await this.currentConfig();
    const ledger = await this.journal.update(config.calendar);
    const names = [...config.party, ...ledger.accounts.map(({ subject }) => nameOrLink(subject))];
    for (const name of names) if (!config.casters.isLoaded(name)) await this.loadCaster(name, config);
    await this.loadNamed(request, this.linkInputs, config);
    // What the latest entry offers may depend on its spell's note, which nothing but its name finds.
    const latest = readMemo(this.latestEntry?.memo)?.request?.[SPELL.key];
    if (latest) await config.spells.load(latest);
    await config.systems.loadForRequest(request);
    await config.systems.loadMarked(ledger);

    const { rulings, game, games, casters, spells, tables } = config;
    const everyone = casters.findAll(names);
    let party: Set<string> | undefined;
    const isInParty = (caster: Subject): boolean =>
      (party ??= new Set(casters.findAll(config.party).map(ledger.identify))).has(ledger.identify(caster));
    // Someone may have left as an NPC before they were put in the party.
    const isAbsent = (caster: Caster): boolean =>
      hasLeft(caster, ledger) && (isNpc(caster) || !isInParty(caster));
    const readableCaster = (name: string): Caster | undefined => casters.findAll([name])[0];
    const sheetOf = (subject: Subject): Fields | undefined =>
      subject.kind === "caster" ? readableCaster(nameOrLink(subject))?.sheet : undefined;
    return {
      campaign: this,
      config,
      ledger,
      rulings,
      game,
      games,
      entries: this.journal.entries,
      sheetPath: (caster) => casters.pathOf(nameOrLink(caster)),
      casters: everyone.filter((caster) => !isAbsent(caster)),
      absent: everyone.filter(isAbsent),
      isInParty,
      caster: casters.find,
      readableCaster,
      shownName: (subject) => shownName({ name: subject.name, sheet: sheetOf(subject) }),
      spellbook: (id, caster) => spells.book(games.find((each) => each.id === id) ?? game, rulings, caster),
      table: tables.find,
      addition: config.systems.addition,
      lastCastOf: (spell, key) => lastCastOf(spell, key, this.journal.entries),
    };
  }

  private currentConfig(): Promise<CampaignConfig> {
    const version = `${this.noteCache.index.version}.${this.noteCache.textVersion}`;
    if (this.config?.version !== version) {
      this.config = { version, value: readConfig(this.noteCache, this.path, this.builtIn) };
    }
    return this.config.value;
  }

  private async loadCaster(name: string, config: CampaignConfig): Promise<void> {
    await config.casters.load(name);
    // Once picked, a stat block that is open in the editor must not take the entry. A session's note may quote some.
    const note = config.casters.noteOf(name);
    if (note && !(config.casters.isQuoted(name) && isNamedForSession(note)))
      await this.markSheets(note, config);
    for (const { sheet, game } of config.casters.findAll([name])) {
      const spellLists = game.sheet.filter(({ control }) => namedBy(control) === "spell");
      await this.loadNamed(sheet, spellLists, config);
    }
    await this.noteCache.store.yieldIfBusy();
  }

  /** A caster's note, and each namesake of it that only its text shows to be a sheet. */
  private async markSheets(note: string, { casters }: CampaignConfig): Promise<void> {
    this.noteCache.markAsSheet(note);
    for (const other of this.noteCache.index.namesakes(noteName(note), this.path)) {
      if (this.noteCache.index.roleOf(other)) continue;
      await casters.load(`[[/${other}]]`);
      const isSheet = (caster: Caster): boolean => caster.game.recognises(caster.sheet) || isNpc(caster);
      if (casters.findAll([`[[/${other}]]`]).some(isSheet)) this.noteCache.markAsSheet(other);
    }
  }

  private async loadNamed(fields: Fields, inputs: readonly Input[], config: CampaignConfig): Promise<void> {
    for (const { key, control } of inputs) {
      const items = fields.items(key);
      for (const name of control.kind.endsWith("s") ? items.flatMap(splitList) : items) {
        const named = namedBy(control);
        if (named === "table") await config.tables.load(name.trim());
        else if (named === "spell") await config.spells.load(name);
        else if (!config.casters.isLoaded(name)) await this.loadCaster(name, config);
      }
    }
  }
}

function namedBy({ kind }: Control): "caster" | "spell" | "table" | undefined {
  return (["caster", "spell", "table"] as const).find((named) => kind.startsWith(named));
}
