import type { Fields } from "../../core/engine/fields";
import type { Caster, Material } from "../../core/engine/game";
import { CASTER } from "../../core/engine/keys";
import type { Spell } from "../../core/engine/spell";
import { component, COMPONENT, foldNoun } from "../../core/ledger/changes";
import { didYouMean, foldName } from "../../core/text/names";
import { inert } from "../../markdown/inert";
import { PLAYERS, SPELLS } from "../block-kinds";
import type { Scene } from "../state/campaign";
import type { Filed } from "../state/journal";
import { standingOf } from "./status";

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

/** A rise or fall in a stock, under the item's folded name. */
interface Move {
  item: string;
  way: "found" | "spent";
  filed: Filed;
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
  const lines: string[] = [];
  let total = 0;
  for (const { caster, rows } of pouches) {
    const lacking = rows.filter((row) => shortfall(row, want) > 0);
    if (lacking.length === 0) continue;
    lines.push(`**To find${caster ? ` for ${inert(caster.name)}` : ""}**`, "");
    for (const row of lacking) {
      const count = shortfall(row, want);
      const gp = (row.material?.gp ?? 0) * count;
      const price = gp > 0 ? ` (${formatGp(gp)})` : "";
      const description = row.material ? ` — ${inert(row.material.text)}` : "";
      lines.push(`- [ ] ${inert(row.item)} x${count}${price}${description}`);
      total += gp;
    }
    lines.push("");
  }
  return [...lines, `**Total: ${formatGp(total)}**`];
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

  const isForPlayers = request.get(PLAYERS);
  const moves = movesOf(caster, scene).filter(({ filed }) => !(isForPlayers && filed.entry.secret));
  const held = request.has(SPELLS.key) ? [] : (account?.items(COMPONENT) ?? []);
  const stocked = held
    .map(({ item }) => item)
    .filter((item) => !isForPlayers || moves.some((move) => move.item === foldName(item)));
  for (const spell of spellsFor(caster, stocked, request, scene)) {
    const material = game.material?.(spell, caster, scene);
    if (!material) continue;
    const row = rowFor(material.item);
    row.spells.push(spell.name);
    if (!(material.unknown && isForPlayers)) row.material ??= material;
  }
  stocked.forEach(rowFor);
  for (const { item, way, filed } of moves) rows.get(item)?.[way].push(filed);
  return [...rows.values()];
}

function movesOf(caster: Caster | undefined, { chronicle, ledger }: Scene): Move[] {
  const moves: Move[] = [];
  for (const filed of chronicle.journal.filed) {
    for (const change of filed.entry.changes) {
      if (change.kind !== "adjust" && change.kind !== "set") continue;
      if (foldNoun(change.counter.noun) !== COMPONENT || !ledger.isSame(change.subject, caster)) continue;
      const way = change.kind === "adjust" && change.by < 0 ? "spent" : "found";
      moves.push({ item: foldName(change.counter.item ?? ""), way, filed });
    }
  }
  return moves;
}

function spellsFor(caster: Caster | undefined, stocked: string[], request: Fields, scene: Scene): Set<Spell> {
  const book = scene.spellbook((caster?.game ?? scene.game).id);
  const listed = request.get(SPELLS);
  const unknown = listed?.find((name) => !book.find(name));
  if (unknown) throw request.refusal(SPELLS.key, `no spell '${unknown}'.${didYouMean(unknown, book.names)}`);
  const names = listed ?? [...(caster ? standingOf(caster, scene).spells : []), ...stocked];
  return new Set(names.flatMap((name) => book.find(name) ?? []));
}
