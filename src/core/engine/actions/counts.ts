import { component, mark, type Change } from "../../ledger/changes";
import { unlink } from "../../text/links";
import { foldKey } from "../../text/names";
import { Refusal } from "../../text/refusal";
import { counted, excerpt, listed } from "../../text/words";
import { casterStatus } from "../caster-status";
import type { Action, Caster, World } from "../game";
import { numberInput, textInput } from "../inputs";
import { CASTER, needCaster } from "../keys";
import { misspeltSpell, spellsUsing } from "../loot";
import { spellbookFor } from "../world";
import { planWithoutDice } from "./without-dice";

const MOST = 1_000_000;
const ITEM = textInput(
  { key: "item", label: "Item", hint: "A spell's name is one casting's worth." },
  "spell",
);
const COUNT = numberInput({ key: "count", label: "How many to add" }, -MOST, MOST);
const RESOURCE = textInput({ key: "resource", label: "What" });
const TO = numberInput({ key: "to", label: "Should be" }, 0, MOST);

/** The mark on a line of a list, once it has been added to stock. */
export const STOCKED = "stocked";

/** One line of a stocktake: add `by`, or set `to`. `from` names the line of a list that it came from. */
export type StockChange = { caster: string; item: string; from?: string } & ({ by: number } | { to: number });

export const stock: Action = {
  id: "stock",
  name: "Stock a component",
  inputs: [CASTER, ITEM, COUNT],
  plan(request, world) {
    const line = { caster: request.need(CASTER), item: request.need(ITEM), by: request.need(COUNT) };
    const caster = world.caster(line.caster);
    const item = unlink(line.item);
    const meant = misspeltSpell(item, caster, world);
    return {
      ...stocktake([line]).plan(request, world),
      warnings: meant ? [`No spell is called '${excerpt(item)}'. Did you mean ${meant}?`] : [],
      offers: spellsUsing(item, undefined, caster, world).map(({ spell }) => ({
        label: `Stock it for ${spell}`,
        request: { [ITEM.key]: spell },
      })),
    };
  },
};

/** Several changes of stock as one entry. */
export function stocktake(lines: readonly StockChange[]): Action {
  return {
    id: "stocktake",
    name: "Take stock",
    inputs: [],
    plan(_, world) {
      const changes = lines.flatMap((line): Change[] => {
        const subject = world.caster(line.caster);
        const counter = component(stockName(line.item, subject, world));
        const count: Change =
          "to" in line
            ? { kind: "set", subject, counter, to: line.to }
            : { kind: "adjust", subject, counter, by: line.by };
        return line.from ? [count, mark(subject, line.from, STOCKED)] : [count];
      });
      const items = [...new Set(lines.map(({ item }) => unlink(item)))];
      const title = `Components: ${items.length > 3 ? counted(items.length, "item") : listed(items, "and")}`;
      return planWithoutDice({ title, outcome: "stock", folded: true, changes });
    },
  };
}

/** A spell's material is stocked under the spell's proper name, or under the item that it shares. */
function stockName(item: string, caster: Caster, world: World): string {
  const book = spellbookFor(caster, world);
  // A list may say what the material is, as in "Fireball: bat guano".
  const spell = book.find(item) ?? book.find(item.replace(/(?::| [-–—]) .*/, ""));
  return spell ? (caster.game.material?.(spell, caster, world)?.item ?? spell.name) : unlink(item);
}

export const correctCount: Action = {
  id: "correct",
  name: "Correct a count",
  hidden: true,
  inputs: [TO, RESOURCE, CASTER],
  offered: () => [TO],
  plan(request, world) {
    const subject = needCaster(request, world);
    const { resources } = casterStatus(subject, world);
    const key = request.need(RESOURCE);
    const resource = resources.find((each) =>
      [each.key, each.otherKey ?? each.key].map(foldKey).includes(foldKey(key)),
    );
    if (!resource) throw request.refusal(RESOURCE.key, `${subject.name} has no '${key}' to correct.`);
    const { counter, base, value, display, isOnSheet } = resource;
    const to = request.need(TO);
    // After the sheet's number has changed, confirming the present count is still worth an entry.
    const isSettled = !world.ledger.account(subject).superseded(counter, base);
    const held = counted(to, counter.noun) + (counter.item ? ` of ${counter.item}` : "");
    if (to === value && isSettled) throw new Refusal(`${subject.name} already has ${held}.`);
    // A count with no maximum has none to be set against, unless an earlier correction tied it to the sheet.
    const change: Change =
      isOnSheet || (display === "score" && isSettled)
        ? { kind: "adjust", subject, counter, by: to - value, sheet: isOnSheet ? base : undefined }
        : { kind: "set", subject, counter, to, of: base };
    const title = `now has ${held}${to === value ? "" : `, not ${value}`}`;
    const changes = [change, ...(resource.alongWith?.(to) ?? [])];
    return planWithoutDice({ actor: subject, title, outcome: "correction", folded: true, changes });
  },
};
