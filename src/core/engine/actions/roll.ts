import { describeRolls, effectsOf, nameRoll, rollTable } from "../../tables/roll-table";
import type { Action, Caster, OptionRow, World } from "../game";
import { numberInput, textInput } from "../inputs";
import { BONUS_KEY, CASTER, casterOf, rollContextOf } from "../keys";
import { phenomenonAside, working, type Report } from "../report";
import { formatDie, type Table } from "../../tables/table";
import { counted, term } from "../../text/words";
import { orRefusal, Refusal } from "../../text/refusal";

export const TABLE = textInput({ key: "table", label: "Table" }, "table");
const LEVEL = numberInput({ key: "level", label: "Level", hint: "For rows that scale." }, 0, 30);
const BONUS = numberInput({ key: BONUS_KEY, label: "Bonus", hint: "Added to the die." }, -1000, 1000);
const SAVE_DC = numberInput({ key: "save-dc", label: "Save DC" }, 0, 50);

/** Finding a row's duration is slow, and a table may have thousands. */
const ROWS_SAMPLED = 100;

/** A roll on a table by itself. A row's `rule` needs a cast to act on, so it is left to the GM. */
export const rollOnTable: Action = {
  id: "roll",
  name: "Roll on a table",
  inputs: [TABLE, BONUS, CASTER, LEVEL, SAVE_DC],
  suggest: (input, _, world) => (input === TABLE ? world.game.tables.map(({ id }) => id) : []),
  plan(request, world) {
    const name = request.need(TABLE);
    const table = orRefusal(() => world.table(name));
    if (table instanceof Refusal) throw request.refusal(TABLE.key, table.message);
    const level = request.get(LEVEL);
    const saveDc = request.get(SAVE_DC) ?? saveDcOf(casterOf(request, world), world);
    const values = { "spell level": level, "caster level": level, level, "save DC": saveDc };
    const rollContext = rollContextOf(request, world, values);
    const bonus = request.get(BONUS);
    const actor = rollContext.caster;
    return {
      summary: `Roll on ${table.name}${actor ? ` for ${actor.name}` : ""}`,
      details: [
        `${formatDie(table)}${bonus ? term(bonus) : ""}, ${counted(table.rows.length, "row")}`,
        ...(!actor && bearsOnCaster(table) ? ["With no caster, what befalls 'you' is put on the world"] : []),
        // The preview has a button for each column.
        ...(table.problems ?? [])
          .filter(({ kind }) => kind !== "other columns" || !table.columns)
          .slice(0, 3)
          .map(({ message }) => message),
      ],
      present: saveDc === undefined ? {} : { [SAVE_DC.key]: String(saveDc) },
      rows: () => columnRows(table),
      *resolve() {
        const chain = yield* rollTable(table, rollContext, table.id, bonus);
        const outcome =
          chain
            .map((rolled) => rolled.table.outcome)
            .filter(Boolean)
            .at(-1) ?? "rolled";
        // The players see the title, and a header's names are the GM's.
        const named = table.severity ? table.name : nameRoll({ ...chain[0], doubts: [] });
        const title = `${actor ? "rolls" : "Rolled"} on ${named}`;
        const report: Report = { actor, title, outcome, tone: "odd", lines: [], changes: [] };
        if (table.severity || chain[0].isUnnoticed) return { ...report, asides: [phenomenonAside(chain)] };
        const [unnoticed, ...more] = chain.filter(({ isUnnoticed }) => isUnnoticed);
        const open = chain.filter(({ isUnnoticed }) => !isUnnoticed);
        return {
          ...report,
          lines: [
            chain[0].text,
            ...(chain[0].doubts?.length ? [working(`${nameRoll(chain[0])}.`)] : []),
            ...open.slice(1).map((each) => {
              const [line = ""] = describeRolls([each]);
              return each.isInserted ? working(line) : line;
            }),
          ],
          changes: effectsOf(open),
          asides: unnoticed && [phenomenonAside([unnoticed, ...more])],
        };
      },
    };
  },
};

/** Nothing if their game has none, or their sheet does not give it. */
function saveDcOf(caster: Caster | undefined, world: World): number | undefined {
  const saveDc = orRefusal(() => caster?.game.describe(caster, world).saveDc);
  return saveDc instanceof Refusal ? undefined : saveDc;
}

function bearsOnCaster({ rows }: Table): boolean {
  return rows.slice(0, ROWS_SAMPLED).some(({ lasts = [] }) => lasts.some(({ on }) => on === "caster"));
}

function columnRows({ columns = [] }: Table): OptionRow[] {
  const options = columns.map(({ name, link, isRead }) => ({
    label: name,
    request: { [TABLE.key]: link },
    isChosen: isRead,
  }));
  return options.length > 0 ? [{ label: "Column", options }] : [];
}
