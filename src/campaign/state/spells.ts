import type { Fields } from "../../core/engine/fields";
import type { Caster, Game } from "../../core/engine/game";
import type { SpellWords } from "../../core/engine/reading";
import { Spellbook, type ListedSpell, type Spell } from "../../core/engine/spell";
import { isNote, noteName, parseLink } from "../../core/text/links";
import { asRefusal } from "../../core/text/refusal";
import type { Decoders } from "../../markdown/plain-text";
import { propertiesOrNone } from "../../markdown/properties";
import { readSpellNote, spellFrom, type SpellNote } from "../../markdown/spells/read-spell";
import type { NoteCache } from "../index/note-cache";
import type { Problem } from "../problem";

/** Each game's spells, with the spell notes that one campaign can see laid over them. */
export class CampaignSpells {
  /** Undefined for a note that turned out to be no spell. */
  private readonly notes = new Map<string, SpellNote | undefined>();
  private readonly books = new Map<readonly Spell[], Spellbook>();
  private readonly faults: Problem[] = [];

  constructor(
    private readonly noteCache: NoteCache,
    private readonly campaignPath: string,
    private readonly games: readonly Game[],
  ) {}

  problems(rulings: Fields): Problem[] {
    const ofSpells = this.inCampaign(rulings).flatMap(({ path, problems = [] }) =>
      problems.map((fault) => ({ ...fault, path })),
    );
    return [...this.faults, ...ofSpells];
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
      this.books.get(listed) ?? new Spellbook([...listed, ...(game.spellWords ? this.own(listed) : [])]);
    this.books.set(listed, book);
    return book;
  }

  /** The spell of a note that has been loaded, if it has one. */
  spellAt(path: string, rulings: Fields): ListedSpell | undefined {
    return this.inCampaign(rulings).find((spell) => spell.path === path);
  }

  /** A note's spell, and the note that a cast of its name uses. Loading it here could make it that note. */
  async preview(path: string, rulings: Fields): Promise<{ spell?: ListedSpell; used?: string }> {
    const apart = new CampaignSpells(this.noteCache, this.campaignPath, this.games);
    await apart.read(path);
    const spell = apart.spellAt(path, rulings);
    const { game } = this;
    if (!spell || !game) return {};
    await this.load(spell.name);
    return { spell, used: this.book(game, rulings).findListed(spell.name)?.path };
  }

  /** The one whose words spell notes are read by. */
  private get game(): Game | undefined {
    return this.games.find(({ spellWords }) => spellWords);
  }

  private inCampaign(rulings: Fields): ListedSpell[] {
    const { game } = this;
    return this.own(game?.spellsFor?.(rulings) ?? game?.spells ?? []);
  }

  /** The campaign's own notes come last, so that they win over the vault's. Another edition's come first. */
  private own(listed: readonly Spell[]): ListedSpell[] {
    const notes = [...this.notes.values()].filter((note) => note !== undefined);
    if (notes.length === 0) return [];
    const isOurs = ({ path }: SpellNote): number =>
      Number(this.noteCache.index.campaignOf(path) === this.campaignPath);
    const superseded = this.game?.spellWords?.otherEditions?.(
      notes.map(({ path }) => path),
      listed,
    );
    const isCurrent = ({ path }: SpellNote): number => Number(!superseded?.has(path));
    const builtIn = new Spellbook(listed);
    return notes
      .sort((a, b) => isOurs(a) - isOurs(b) || isCurrent(a) - isCurrent(b) || (a.path < b.path ? -1 : 1))
      .map((note) =>
        spellFrom(
          note,
          [note.name, ...note.aliases, note.name.replace(/ \(.*/, "")]
            .map((name) => builtIn.find(name))
            .find(Boolean),
        ),
      );
  }

  private async read(path: string): Promise<void> {
    const words = this.game?.spellWords;
    if (this.notes.has(path) || !words) return;
    let spell: SpellNote | undefined;
    try {
      const text = await this.noteCache.text(path);
      const { spells, store } = this.noteCache;
      spell = spells.of(path, text, () => spellIn(path, text, words, store));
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

/** Broken properties are tolerated only above a body that gives the spell's level and components. */
function spellIn(path: string, text: string, words: SpellWords, decoders: Decoders): SpellNote | undefined {
  const { properties, broken } = propertiesOrNone(text, decoders.yaml);
  const note = readSpellNote({ path, text, properties }, words, decoders);
  if (!broken) return note;
  const isStated = (key: "level" | "material"): boolean =>
    !!note?.statements.some(({ facts }) => facts[key] !== undefined);
  if (!note || !isStated("level") || !isStated("material")) throw broken;
  return { ...note, problems: [...note.problems, broken.after("Only its body is read, since").fault] };
}
