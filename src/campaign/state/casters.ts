import { Fields } from "../../core/engine/fields";
import type { Caster, Game } from "../../core/engine/game";
import { hasPlayer, isNpc, SHEET_NPC } from "../../core/engine/npc";
import { findGame, GAME_PROPERTY } from "../../core/engine/find-game";
import { isNote, noteName, parseLink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { asRefusal, Refusal } from "../../core/text/refusal";
import type { SheetNote } from "../../markdown/casters/read-sheet";
import { holdsSeveral, namedEnemiesIn } from "../../markdown/casters/stat-blocks";
import { plainText } from "../../markdown/plain-text";
import { fieldsOf } from "../../markdown/properties";
import type { NoteCache } from "../index/note-cache";
import type { Problem } from "../problem";
import { readCasterNote, type CasterNote } from "./caster-note";
import { numberedCreatureIn } from "./numbered-creatures";
import { isCalled, quotedCreaturesIn, quotedName } from "./quoted-creatures";
import type { CampaignSystems } from "./systems";

const NO_SHEET = new Fields();

/** The casters that one campaign can see. `load` reads a sheet, so that `find` need not. */
export class CampaignCasters {
  private readonly byPath = new Map<string, Caster | Refusal>();
  private readonly notes = new Map<string, CasterNote>();
  /** Has each name or link that was loaded. Its value is nothing if it is not that of a stat block among several. */
  private readonly quoted = new Map<string, { path: string; caster: Caster } | undefined>();
  private readonly paths = new Map<string, string | undefined>();

  constructor(
    private readonly noteCache: NoteCache,
    private readonly campaignPath: string,
    private readonly game: Game,
    private readonly systems: CampaignSystems,
    private readonly party: readonly string[],
  ) {}

  get problems(): Problem[] {
    return [...this.byPath].flatMap(([path, caster]) =>
      caster instanceof Refusal ? [{ path, ...caster.fault }] : [],
    );
  }

  pathOf(nameOrLink: string): string | undefined {
    if (!this.paths.has(nameOrLink)) {
      const link = parseLink(nameOrLink);
      const path = (link ? [link.target] : [nameOrLink, undecorated(nameOrLink)])
        .map((target) => this.noteCache.index.resolve(target, this.campaignPath, "caster"))
        .find(Boolean);
      this.paths.set(nameOrLink, path && isNote(path) ? path : undefined);
    }
    return this.paths.get(nameOrLink);
  }

  /** The note that holds their sheet: their own or, for "Mage 2", that of their kind. Of loaded namesakes, an NPC's wins. */
  noteOf(nameOrLink: string): string | undefined {
    const notes = this.notesFor(nameOrLink);
    return this.quoted.get(nameOrLink)?.path ?? notes.find((path) => isNpc(this.loadedAt(path))) ?? notes[0];
  }

  isLoaded(nameOrLink: string): boolean {
    return this.quoted.has(nameOrLink);
  }

  async load(nameOrLink: string): Promise<void> {
    for (const path of this.notesFor(nameOrLink)) await this.read(path);
    if (this.quoted.has(nameOrLink)) return;
    const quoted = await this.readQuoted(nameOrLink);
    this.quoted.set(nameOrLink, quoted);
    if (quoted) await this.load(quoted.caster.name);
  }

  isQuoted(nameOrLink: string): boolean {
    return !!this.quoted.get(nameOrLink);
  }

  /** What was read in a note that has been loaded. */
  readingAt(path: string): SheetNote | undefined {
    return this.notes.get(path)?.own;
  }

  private async read(path: string): Promise<void> {
    if (this.byPath.has(path)) return;
    try {
      const note = await readCasterNote(this.noteCache, path, this.campaignPath, async (fields) => {
        await this.systems.loadFor(fields);
        return this.gameOf(fields);
      });
      const { sheet, ...reading } = note.own;
      this.notes.set(path, note);
      this.byPath.set(path, { ...this.casterAt(path, sheet), reading });
    } catch (error) {
      this.byPath.set(path, asRefusal(error).after(`The note for ${noteName(path)} cannot be used:`));
    }
  }

  private async readQuoted(nameOrLink: string): Promise<{ path: string; caster: Caster } | undefined> {
    const isLink = nameOrLink.includes("[");
    if (!isLink && this.notesFor(nameOrLink).length > 0) return undefined;
    for (const asked of quotedCreaturesIn(nameOrLink)) {
      for (const path of this.notesCalled(asked.note)) {
        await this.read(path);
        const note = this.notes.get(path);
        // A link into a note on one creature is to that note. A name outlasts the other stat blocks.
        if (!note || (isLink && !holdsSeveral(note.own))) continue;
        const block = namedEnemiesIn(note.own).find((each) => isCalled(each, asked.creature));
        if (!block) continue;
        const { sheet, ...reading } = await note.readApart(block);
        const target = isLink ? this.noteCache.index.linkTo(path) : asked.note;
        const caster: Caster = {
          kind: "caster",
          name: quotedName({ ...asked, creature: block.name, note: target }),
          sheet: sheet.with({ [SHEET_NPC.key]: "true" }),
          game: this.gameOf(note.own.sheet),
          reading,
        };
        return { path, caster };
      }
    }
    return undefined;
  }

  /** Refuses a caster whose note is broken, rather than treat them as having no limits. */
  find = (nameOrLink: string): Caster => {
    const quoted = this.quoted.get(nameOrLink);
    if (quoted) return quoted.caster;
    const path = this.pathOf(nameOrLink);
    const numbered = numberedCreatureIn(nameOrLink);
    // "Mage 2" has the sheet of the NPC Mage, unless it has a note of its own.
    const isOfKind = numbered && (path === undefined || path === this.pathOf(numbered.kind));
    const kind = isOfKind && this.kindOf(nameOrLink);
    if (kind) return { ...kind, name: numbered.name, link: undefined };
    if (path === undefined) {
      const link = parseLink(nameOrLink);
      return {
        kind: "caster",
        name: link ? noteName(link.target) || link.name : nameOrLink,
        sheet: NO_SHEET,
        game: this.game,
      };
    }
    const caster =
      this.byPath.get(path) ??
      this.casterAt(path, fieldsOf(this.noteCache.store.metadata(path)?.properties ?? {}, noteName(path)));
    if (caster instanceof Refusal) throw caster.elsewhere();
    return caster;
  };

  /** Each caster once. Those with broken notes are in `problems` instead. */
  findAll(names: readonly string[]): Caster[] {
    const casters = new Map<string, Caster>();
    for (const name of names) {
      const path = this.pathOf(name);
      if (path && this.byPath.get(path) instanceof Refusal) continue;
      const caster = this.find(name);
      const key = caster.link ? path! : foldName(caster.name);
      if (!casters.has(key)) casters.set(key, caster);
    }
    return [...casters.values()];
  }

  /** Their own note, or else each that could be their kind's. "Acolyte" may be a background as well as a monster. */
  private notesFor(nameOrLink: string): string[] {
    const own = this.pathOf(nameOrLink);
    if (own) return [own];
    const kind = numberedCreatureIn(nameOrLink)?.kind;
    return kind ? this.notesCalled(parseLink(kind)?.target ?? "") : [];
  }

  /** Each note that a target could mean, or the one that it meant until a rename. */
  private notesCalled(target: string): string[] {
    const first = this.pathOf(`[[${target}]]`) ?? this.noteCache.renamedTo(target, this.campaignPath);
    if (!first) return [];
    const { index } = this.noteCache;
    const namesakes = index.namesakes(target, this.campaignPath);
    return [...new Set([first, ...namesakes.filter((path) => index.mayBeSheet(path))])];
  }

  /** There can be several of an NPC. Anyone else outside the party whom no player has is one, if there are several. */
  private kindOf(nameOrLink: string): Caster | undefined {
    const path = this.noteOf(nameOrLink);
    const caster = path === undefined ? undefined : this.loadedAt(path);
    if (!caster || isNpc(caster)) return caster;
    const isTaken = hasPlayer(caster) || this.party.some((name) => this.noteOf(name) === path);
    if (isTaken || !caster.game.recognises(caster.sheet)) return undefined;
    return { ...caster, sheet: caster.sheet.with({ [SHEET_NPC.key]: "true" }) };
  }

  private loadedAt(path: string): Caster | undefined {
    const caster = this.byPath.get(path);
    return caster instanceof Refusal ? undefined : caster;
  }

  private gameOf(sheet: Fields): Game {
    return findGame(this.systems.games, sheet, GAME_PROPERTY) ?? this.game;
  }

  private casterAt(path: string, sheet: Fields): Caster {
    const game = this.gameOf(sheet);
    return { kind: "caster", name: noteName(path), link: this.noteCache.index.linkTo(path), sheet, game };
  }
}

/** "Mira." and "**Mira** # the wizard" are Mira, and not strangers with no slots to spend. */
function undecorated(name: string): string {
  return plainText(name)
    .replace(/ # \D.*/, "")
    .replace(/^[@[]|[.,;\]]$/g, "");
}
