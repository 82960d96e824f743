import type { Fields } from "../../core/engine/fields";
import type { Caster, Game } from "../../core/engine/game";
import { Spellbook, type Spell } from "../../core/engine/spell";
import { isNote, noteName, parseLink } from "../../core/text/links";
import { asRefusal } from "../../core/text/refusal";
import { readProperties } from "../../markdown/properties";
import { readSpell } from "../../markdown/spells/read-spell";
import type { NoteCache } from "../index/note-cache";
import type { Problem } from "../problem";

/** Each game's spells, with the spell notes that one campaign can see laid over them. */
export class CampaignSpells {
  /** Undefined for a note that turned out to be no spell. */
  private readonly notes = new Map<string, Spell | undefined>();
  private readonly books = new Map<readonly Spell[], Spellbook>();
  private readonly faults: Problem[] = [];
  private builtIn?: Spellbook;

  constructor(
    private readonly noteCache: NoteCache,
    private readonly campaignPath: string,
    private readonly games: readonly Game[],
  ) {}

  get problems(): Problem[] {
    const disagreements = [...this.notes].flatMap(([path, spell]) =>
      (spell?.problems ?? []).map((message) => ({ path, message, property: "level" })),
    );
    return [...this.faults, ...disagreements];
  }

  async loadTagged(): Promise<void> {
    const { index, store } = this.noteCache;
    for (const path of index.notesThatAre("spell")) {
      if (index.isVisible(path, this.campaignPath)) await this.read(path);
      await store.yieldIfBusy();
    }
  }

  /** A spell note with no tags or properties is found when someone names it. */
  async load(nameOrLink: string): Promise<void> {
    const path = this.noteCache.index.resolve(
      parseLink(nameOrLink)?.target ?? nameOrLink,
      this.campaignPath,
      "spell",
    );
    if (path && isNote(path)) await this.read(path);
  }

  book(game: Game, rulings: Fields, caster?: Caster): Spellbook {
    const listed = game.spellsFor?.(rulings, caster?.sheet) ?? game.spells;
    const book =
      this.books.get(listed) ?? new Spellbook([...listed, ...(game.readsSpellNotes ? this.own(listed) : [])]);
    this.books.set(listed, book);
    return book;
  }

  /** The campaign's own notes come last, so that they win over the vault's. */
  private own(listed: readonly Spell[]): Spell[] {
    const isOurs = (path: string): number =>
      Number(this.noteCache.index.campaignOf(path) === this.campaignPath);
    const byName = new Map(listed.map((spell) => [spell.name, spell]));
    return [...this.notes]
      .sort(([a], [b]) => isOurs(a) - isOurs(b) || (a < b ? -1 : 1))
      .flatMap(([path, spell]) => {
        if (!spell) return [];
        const { range, duration } = byName.get(spell.name) ?? {};
        return { ...spell, range: spell.range ?? range, duration: spell.duration ?? duration, path };
      });
  }

  private async read(path: string): Promise<void> {
    if (this.notes.has(path)) return;
    let spell: Spell | undefined;
    try {
      const text = await this.noteCache.text(path);
      const { spells, store } = this.noteCache;
      spell = spells.of(path, text, () => {
        this.builtIn ??= new Spellbook(
          this.games.flatMap((game) => (game.readsSpellNotes ? game.spells : [])),
        );
        return readSpell({ path, text, properties: readProperties(text, store.yaml) }, this.builtIn);
      });
    } catch (error) {
      this.faults.push({
        path,
        ...asRefusal(error).after(`${noteName(path)} cannot be read as a spell:`).fault,
      });
    }
    this.notes.set(path, spell);
    if (spell) this.books.clear();
  }
}
