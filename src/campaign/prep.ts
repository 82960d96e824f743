import type { Fields } from "../core/games/fields";
import type { Caster, Material } from "../core/games/game";
import { CASTER } from "../core/games/keys";
import type { Spell } from "../core/games/spell";
import { component, COMPONENT } from "../core/ledger/changes";
import { didYouMean, foldName } from "../core/text/names";
import { inert } from "../markdown/inert";
import { PLAYERS, SPELLS } from "./block-kinds";
import type { Scene } from "./chronicle";
import type { Filed } from "./journal";
import { standingOf } from "./standing";

/** One caster's components. With no party, a list of spells still shows what they need. */
export interface Pouch {
  caster?: Caster;
  rows: StockRow[];
}

export interface StockRow {
  item: string;
  /** The spells that use it. None for an item that was stocked under a name of its own. */
  spells: string[];
  /** Absent where no spell describes it, or where players may not see it yet. */
  material?: Material;
  stock: number;
  found: Filed[];
  spent: Filed[];
}

export function pouchesFor(request: Fields, scene: Scene): Pouch[] {
  const name = request.get(CASTER);
  const isParty = name === undefined || /^(the )?party$/i.test(name);
  const casters = isParty ? scene.casters.filter(({ game }) => "material" in game) : [scene.caster(name)];
  const pouches = (casters.length > 0 ? casters : [undefined]).map((caster) => ({
    caster,
    rows: rowsFor(caster, request, scene),
  }));
  return pouches.filter(({ rows }) => rows.length > 0);
}

/** How many castings' worth must be bought to have `want` in stock. */
export function shortfall({ spells, material, stock }: StockRow, want: number): number {
  return spells.length === 0 ? 0 : Math.max(0, (material?.reusable ? 1 : want) - Math.max(0, stock));
}

/** A checklist of what is missing. Ticked and selected, it can be read back in as stock. */
export function shoppingList(pouches: readonly Pouch[], want: number): string[] {
  let total = 0;
  const lists = pouches.flatMap(({ caster, rows }) => {
    const items = rows
      .filter((row) => shortfall(row, want) > 0)
      .flatMap((row) => {
        const count = shortfall(row, want);
        const gp = (row.material?.gp ?? 0) * count;
        total += gp;
        const price = gp > 0 ? ` (${formatGp(gp)})` : "";
        return [
          `- [ ] ${inert(row.item)} x${count}${price}${row.material ? ` — ${inert(row.material.text)}` : ""}`,
        ];
      });
    return items.length > 0
      ? [`**To find${caster ? ` for ${inert(caster.name)}` : ""}**`, "", ...items, ""]
      : [];
  });
  return [...lists, `**Total: ${formatGp(total)}**`];
}

export function formatGp(gp: number): string {
  return `${gp.toLocaleString("en-GB")} gp`;
}

function rowsFor(caster: Caster | undefined, request: Fields, scene: Scene): StockRow[] {
  const game = caster?.game ?? scene.game;
  const account = caster && scene.ledger.account(caster);
  const rows = new Map<string, StockRow>();
  const rowFor = (item: string): StockRow => {
    const stock = account?.count(component(item)) ?? 0;
    const row = rows.get(foldName(item)) ?? { item, spells: [], stock, found: [], spent: [] };
    rows.set(foldName(item), row);
    return row;
  };

  const stocked = request.has(SPELLS.key) ? [] : (account?.items(COMPONENT) ?? []).map(({ item }) => item);
  for (const spell of spellsFor(caster, stocked, request, scene)) {
    const material = game.material?.(spell, caster, scene);
    if (!material) continue;
    const row = rowFor(material.item);
    row.spells.push(spell.name);
    if (!(material.unknown && request.get(PLAYERS))) row.material ??= material;
  }
  stocked.forEach(rowFor);

  for (const filed of scene.chronicle.journal.filed) {
    for (const change of filed.entry.changes) {
      if ((change.kind !== "adjust" && change.kind !== "set") || change.counter.noun !== COMPONENT) continue;
      if (!scene.ledger.isSame(change.subject, caster) || (filed.entry.secret && request.get(PLAYERS)))
        continue;
      const row = rows.get(foldName(change.counter.item ?? ""));
      row?.[change.kind === "adjust" && change.by < 0 ? "spent" : "found"].push(filed);
    }
  }
  return [...rows.values()];
}

function spellsFor(caster: Caster | undefined, stocked: string[], request: Fields, scene: Scene): Set<Spell> {
  const book = scene.spellbook((caster?.game ?? scene.game).id);
  const listed = request.get(SPELLS);
  const unknown = listed?.find((name) => !book.find(name));
  if (unknown) throw request.refusal(SPELLS.key, `no spell '${unknown}'.${didYouMean(unknown, book.names)}`);
  const names = listed ?? [...(caster ? standingOf(caster, scene).spells : []), ...stocked];
  return new Set(names.flatMap((name) => book.find(name) ?? []));
}
