import { FuzzySuggestModal, type App } from "obsidian";
import type { Spell } from "../../core/games/spell";

class Picker<Item> extends FuzzySuggestModal<Item> {
  constructor(
    app: App,
    private readonly items: readonly Item[],
    readonly getItemText: (item: Item) => string,
    readonly onChooseItem: (item: Item) => void,
  ) {
    super(app);
  }

  getItems(): Item[] {
    return [...this.items];
  }
}

/** Obsidian's fuzzy search over a list. Dismissing it does nothing. */
export function pick<Item>(
  app: App,
  prompt: string,
  items: readonly Item[],
  nameOf: (item: Item) => string,
  choose: (item: Item) => void,
): void {
  const picker = new Picker(app, items, nameOf, choose);
  picker.setPlaceholder(prompt);
  picker.open();
}

export function pickSpell(app: App, spells: readonly Spell[], choose: (spell: Spell) => void): void {
  const nameOf = ({ name, aliases = [], school, level }: Spell): string => {
    const others = aliases.filter((alias) => alias !== name).slice(0, 1);
    return [name, ...(school ? [level === 0 ? "cantrip" : `level ${level}`, ...others] : [])].join(" · ");
  };
  pick(app, "Find a spell", spells, nameOf, choose);
}
