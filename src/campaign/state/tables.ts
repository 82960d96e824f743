import type { Fields } from "../../core/engine/fields";
import { ruleProblems } from "../../core/tables/rules";
import { extended, linksOf, type Table } from "../../core/tables/table";
import { parseLink } from "../../core/text/links";
import { didYouMean, foldKey } from "../../core/text/names";
import { asRefusal, Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import { NONE } from "../../markdown/properties";
import { readTable } from "../../markdown/tables/read-table";
import type { NoteCache } from "../index/note-cache";

export const REPLACE = "magic-table-";
export const EXTEND = "magic-extend-";

/** The built-in tables as one campaign has them, and the GM's own. `load` reads, so that `find` need not. */
export class CampaignTables {
  private readonly linked = new Map<string, Table | Refusal>();
  /** One object for each file, so that all of its tables are found in one pass. */
  private readonly notes = new Map<string, { path: string; text: string }>();
  private links?: string[];
  private readonly adapted = new Map<Table, Table>();

  constructor(
    private readonly noteCache: NoteCache,
    private readonly campaignPath: string,
    private readonly rulings: Fields,
    private readonly builtIn: readonly Table[],
    /** The rules that an effect may name. */
    private readonly conditions: readonly string[],
  ) {}

  /** The links in the campaign's properties. */
  get overrides(): readonly string[] {
    return (this.links ??= this.builtIn.flatMap(({ id }) => [
      ...this.linksUnder(REPLACE + id),
      ...this.linksUnder(EXTEND + id),
    ]));
  }

  /** Each linked table read so far, or why it could not be. */
  get loaded(): ReadonlyMap<string, Table | Refusal> {
    return this.linked;
  }

  /** Reads a linked table, and those that its rows lead to. */
  async load(link: string): Promise<void> {
    if (this.linked.has(link) || this.builtInNamed(link)) return;
    const table = await this.read(link);
    this.linked.set(link, table);
    if (table instanceof Refusal) return;
    for (const next of new Set(table.rows.flatMap(linksOf))) await this.load(next);
  }

  find = (idOrLink: string): Table => {
    const builtIn = this.builtInNamed(idOrLink);
    if (!builtIn) return this.own(idOrLink);
    const table = this.adapted.get(builtIn) ?? this.adapt(builtIn);
    this.adapted.set(builtIn, table);
    return table;
  };

  /** Whether any rows come from the vault, for a link or the id of a built-in table. */
  isFromNote(id: string): boolean {
    return id.includes("[[") || [REPLACE, EXTEND].some((prefix) => this.linksUnder(prefix + id).length > 0);
  }

  pathOf(link: string): string | undefined {
    const { target } = targetOf(link);
    // A link with no target is in the campaign's own note: `writtenIn` has given those in requests their targets.
    return target ? this.noteCache.index.resolve(target, this.campaignPath) : this.campaignPath || undefined;
  }

  private linksUnder(key: string): string[] {
    return this.rulings.items(key).filter((link) => link !== NONE);
  }

  private builtInNamed(name: string): Table | undefined {
    const wanted = foldKey(name);
    return (
      this.builtIn.find(({ id }) => id === name) ??
      this.builtIn.find((table) => foldKey(table.id) === wanted || foldKey(table.name) === wanted)
    );
  }

  private own(link: string): Table {
    const table = this.linked.get(link) ?? this.unknown(link);
    if (table instanceof Refusal) throw table;
    return table;
  }

  /** A replacement keeps the built-in's name and place in the game, and brings its own rows. */
  private adapt(builtIn: Table): Table {
    const [replacement, another] = this.linksUnder(REPLACE + builtIn.id);
    if (another)
      throw this.rulings.refusal(
        REPLACE + builtIn.id,
        `${REPLACE}${builtIn.id} takes one link. Put the others under ${EXTEND}${builtIn.id}.`,
      );
    let table = builtIn;
    if (replacement) {
      const { dice, modifier, rows, problems, source } = this.own(replacement);
      table = { ...builtIn, dice, modifier, rows, problems, source, original: false };
    }
    return this.linksUnder(EXTEND + builtIn.id).reduce((all, link) => extended(all, this.own(link)), table);
  }

  private async read(link: string): Promise<Table | Refusal> {
    const path = this.pathOf(link);
    if (!path) return this.unknown(link);
    try {
      const [text, { part }] = [await this.noteCache.text(path), targetOf(link)];
      // A row that names a built-in table means its own game's first, so each game has its own reading.
      const key = JSON.stringify([part, this.builtIn[0]?.id]);
      const { tables, store } = this.noteCache;
      const note = this.notes.get(path) ?? { path, text };
      this.notes.set(path, note);
      const table = tables.of(path, note.text, () => readTable(note, store, part, this.builtIn), key);
      return this.withRulesChecked(link, table);
    } catch (error) {
      return new Refusal(`${path}: ${asRefusal(error).message}`);
    }
  }

  /** A table that replaces or extends a built-in one may name that one's rules. Any other may name those of all. */
  private withRulesChecked(link: string, table: Table): Table {
    const served = this.builtIn.filter(({ id }) =>
      [...this.linksUnder(REPLACE + id), ...this.linksUnder(EXTEND + id)].includes(link),
    );
    const rules = (served.length > 0 ? served : this.builtIn).flatMap(({ rules = [] }) => rules);
    const problems = ruleProblems(table, rules, this.conditions);
    return problems.length > 0 ? { ...table, problems: [...(table.problems ?? []), ...problems] } : table;
  }

  private unknown(link: string): Refusal {
    if (parseLink(link)) return new Refusal(`no note or file matches ${excerpt(link)}.`);
    const ids = this.builtIn.map(({ id }) => id);
    const hint = didYouMean(link, ids) || " Give a built-in name, or a [[link]] to your own.";
    return new Refusal(`no table '${excerpt(link)}'.${hint}`);
  }
}

function targetOf(link: string): { target: string; part?: string } {
  return parseLink(link) ?? parseLink(`[[${link}]]`) ?? { target: link };
}
