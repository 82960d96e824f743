import { FuzzySuggestModal, type App, type FuzzyMatch } from "obsidian";
import type { Spell } from "../../core/engine/spell";
import { dropSecondTap } from "../stray-taps";

class Picker<Item> extends FuzzySuggestModal<Item> {
  constructor(
    app: App,
    private readonly items: readonly Item[],
    readonly getItemText: (item: Item) => string,
    private readonly choose: (item: Item) => void,
    private readonly asTyped?: (query: string) => Item,
    private readonly rank?: (item: Item, query: string) => number,
  ) {
    super(app);
  }

  getItems(): Item[] {
    return [...this.items];
  }

  onChooseItem(item: Item, event: MouseEvent | KeyboardEvent): void {
    if ("clientX" in event) dropSecondTap(event);
    this.choose(item);
  }

  override getSuggestions(query: string): FuzzyMatch<Item>[] {
    const found = super.getSuggestions(query);
    const { rank } = this;
    if (rank) found.sort((a, b) => rank(b.item, query) - rank(a.item, query));
    if (!this.asTyped || !query.trim()) return found;
    return [...found, { item: this.asTyped(query.trim()), match: { score: 0, matches: [] } }];
  }
}

/**
 * Obsidian's fuzzy search over a list. Dismissing it does nothing. `asTyped` makes a last item of the query, and
 * a higher `rank` comes before a closer match.
 */
export function pick<Item>(
  app: App,
  prompt: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
  choose: (item: Item) => void,
  asTyped?: (query: string) => Item,
  rank?: (item: Item, query: string) => number,
): void {
  const picker = new Picker(app, items, nameOf, choose, asTyped, rank);
  picker.setPlaceholder(prompt);
  if (asTyped) picker.emptyStateText = "Type a name.";
  picker.open();
}

export function pickSpell(app: App, spells: readonly Spell[], choose: (spell: Spell) => void): void {
  pick(app, "Find a spell", spells, describeSpell, choose);
}

/** Also takes a name that is not among the spells, since most published ones are not in the SRD. */
export function pickSpellName(app: App, spells: readonly Spell[], choose: (name: string) => void): void {
  pick<Spell | string>(
    app,
    "Find a spell",
    spells,
    (item) => (typeof item === "string" ? `Use '${item}' as typed` : describeSpell(item)),
    (item) => choose(typeof item === "string" ? item : item.name),
    (query) => query,
  );
}

function describeSpell({ name, aliases = [], school, level }: Spell): string {
  const others = aliases.filter((alias) => alias !== name).slice(0, 1);
  return [name, ...(school ? [level === 0 ? "cantrip" : `level ${level}`, ...others] : [])].join(" · ");
}
