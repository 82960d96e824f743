import type { Fields } from "../../core/engine/fields";
import type { Caster, Material } from "../../core/engine/game";
import { CASTER, meansParty } from "../../core/engine/keys";
import type { Spell } from "../../core/engine/spell";
import { spellbookFor } from "../../core/engine/world";
import { component, COMPONENT, foldNoun } from "../../core/ledger/changes";
import { didYouMean, foldName } from "../../core/text/names";
import { inert, verbatim } from "../../markdown/inert";
import { SPELLS } from "../block-kinds";
import type { CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import { statusOf } from "./status";

/** One caster's components. With no party, a list of spells still shows what they need. */
export interface CasterStock {
  caster?: Caster;
  rows: StockRow[];
}

/** What a caster has of one item. */
export interface Holding {
  item: string;
  /** The spells that use it. None for an item that was stocked under a name of its own. */
  spells: string[];
  /** Absent where no spell describes it, or where players may not see it yet. */
  material?: Material;
  stock: number;
}

export interface StockRow extends Holding {
  found: LocatedEntry[];
  spent: LocatedEntry[];
}

/** A rise or fall in a stock, under the item's folded name. */
interface Move {
  item: string;
  way: "found" | "spent";
  located: LocatedEntry;
}

export function stockFor(request: Fields, snapshot: CampaignSnapshot): CasterStock[] {
  const name = request.get(CASTER);
  const isParty = name === undefined || meansParty(name);
  const casters = isParty
    ? snapshot.casters.filter(({ game }) => "material" in game)
    : [snapshot.caster(name)];
  const moves = movesByCaster(snapshot);
  const stocks = (casters.length > 0 ? casters : [undefined]).map((caster) => ({
    caster,
    rows: rowsFor(caster, (caster && moves.get(snapshot.ledger.identify(caster))) ?? [], request, snapshot),
  }));
  return stocks.filter(({ rows }) => rows.length > 0);
}

/** How many castings' worth must be bought to have `want` in stock. */
export function shortfall({ spells, material, stock }: StockRow, want: number): number {
  return spells.length === 0 ? 0 : Math.max(0, (material?.reusable ? 1 : want) - Math.max(0, stock));
}

/** A checklist of what is missing. Ticked and selected, it can be read back in as stock. */
export function shoppingList(stocks: readonly CasterStock[], want: number): string[] {
  const lines: string[] = [];
  let total = 0;
  for (const { caster, rows } of stocks) {
    const lacking = rows.filter((row) => shortfall(row, want) > 0);
    if (lacking.length === 0) continue;
    lines.push(`**To find${caster ? ` for ${inert(caster.name)}` : ""}**`, "");
    for (const row of lacking) {
      const count = shortfall(row, want);
      const gp = (row.material?.gp ?? 0) * count;
      const price = gp > 0 ? ` (${formatGp(gp)})` : "";
      const description = row.material ? ` — ${inert(row.material.text)}` : "";
      lines.push(`- [ ] ${verbatim(row.item)} x${count}${price}${description}`);
      total += gp;
    }
    lines.push("");
  }
  return [...lines, `**Total: ${formatGp(total)}**`];
}

export function formatGp(gp: number): string {
  return `${gp.toLocaleString("en-GB")} gp`;
}

function rowsFor(
  caster: Caster | undefined,
  moves: readonly Move[],
  request: Fields,
  snapshot: CampaignSnapshot,
): StockRow[] {
  const game = caster?.game ?? snapshot.game;
  const account = caster && snapshot.ledger.account(caster);
  const rows = new Map<string, StockRow>();
  const rowFor = (item: string): StockRow => {
    const stock = account?.count(component(item)) ?? 0;
    const row = rows.get(foldName(item)) ?? { item, spells: [], stock, found: [], spent: [] };
    rows.set(foldName(item), row);
    return row;
  };

  const held = request.has(SPELLS.key) ? [] : (account?.items(COMPONENT) ?? []);
  const stocked = held.map(({ item }) => item);
  for (const spell of spellsFor(caster, stocked, request, snapshot)) {
    const material = game.material?.(spell, caster, snapshot);
    if (!material || material.waived) continue;
    const row = rowFor(material.item);
    row.spells.push(spell.name);
    row.material ??= material;
  }
  stocked.forEach(rowFor);
  for (const { item, way, located } of moves) rows.get(item)?.[way].push(located);
  return [...rows.values()];
}

function movesByCaster({ entries, ledger }: CampaignSnapshot): Map<string, Move[]> {
  const byCaster = new Map<string, Move[]>();
  for (const located of entries) {
    for (const change of located.entry.changes) {
      if (change.kind !== "adjust" && change.kind !== "set") continue;
      if (foldNoun(change.counter.noun) !== COMPONENT) continue;
      const key = ledger.identify(change.subject);
      const moves = byCaster.get(key) ?? [];
      byCaster.set(key, moves);
      const way = change.kind === "adjust" && change.by < 0 ? "spent" : "found";
      moves.push({ item: foldName(change.counter.item ?? ""), way, located });
    }
  }
  return byCaster;
}

function spellsFor(
  caster: Caster | undefined,
  stocked: string[],
  request: Fields,
  snapshot: CampaignSnapshot,
): Set<Spell> {
  const book = spellbookFor(caster, snapshot);
  const listed = request.get(SPELLS);
  const unknown = listed?.find((name) => !book.find(name));
  if (unknown) throw request.refusal(SPELLS.key, `no spell '${unknown}'.${didYouMean(unknown, book.names)}`);
  const names = listed ?? [...(caster ? statusOf(caster, snapshot).spells : []), ...stocked];
  return new Set(names.flatMap((name) => book.find(name) ?? []));
}
