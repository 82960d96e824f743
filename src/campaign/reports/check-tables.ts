import type { Field } from "../../core/engine/fields";
import { linksOf, type Table, type TableProblem } from "../../core/tables/table";
import { didYouMean, foldKey } from "../../core/text/names";
import { asRefusal, orRefusal, Refusal, type Fault } from "../../core/text/refusal";
import { EXTEND, REPLACE } from "../state/tables";
import type { CampaignSnapshot } from "../state/campaign";
import type { Problem } from "../problem";

/** What is wrong with the campaign's links to tables. */
export function tableLinkProblems(snapshot: CampaignSnapshot): Problem[] {
  return linkProperties(snapshot).flatMap(({ key, id, keys }) => {
    const table = id
      ? orRefusal(() => snapshot.table(id))
      : new Refusal(`${key} names no built-in table.${didYouMean(key, keys)}`, undefined, key);
    const where = { path: snapshot.campaign.path, property: key };
    if (table instanceof Refusal)
      return { ...where, message: (table.field ? table : table.after(`${key}:`)).reason };
    const problems = foldKey(key) === foldKey(EXTEND + id) ? (table.problems ?? []) : [];
    return problems.flatMap(({ kind, message }) => (kind === "extension" ? { ...where, message } : []));
  });
}

/** Each `magic-table-` and `magic-extend-` property, with the built-in table that it names, and the keys that there are. */
function linkProperties({ rulings, games }: CampaignSnapshot): (Field & { id?: string; keys: string[] })[] {
  return rulings.all.flatMap((field) => {
    const prefix = [REPLACE, EXTEND].find((each) => foldKey(field.key).startsWith(foldKey(each)));
    if (!prefix) return [];
    const ids = games.flatMap(({ tables }) => tables.map(({ id }) => id));
    const id = ids.find((each) => foldKey(prefix + each) === foldKey(field.key));
    return { ...field, id, keys: ids.map((each) => prefix + each) };
  });
}

/** What is wrong with every linked table that has been read. */
export function tableProblems(snapshot: CampaignSnapshot): Problem[] {
  const { config } = snapshot;
  const problems: Problem[] = [];
  /** The whole table that each extension is part of. */
  const wholes = new Map<string, Table>();
  for (const { key, items, id } of linkProperties(snapshot)) {
    const whole = id && foldKey(key) === foldKey(EXTEND + id) && orRefusal(() => snapshot.table(id));
    if (whole && !(whole instanceof Refusal)) for (const link of items) wholes.set(link, whole);
  }

  for (const [link, table] of config.tables.loaded) {
    if (table instanceof Refusal) continue;
    const path = config.tables.pathOf(link);
    const isRolled = !config.systems.onlyLooksUp(link);
    problems.push(
      ...rowProblems(table, wholes.get(link)).flatMap(({ kind, ...fault }) =>
        isRolled || !kind ? { ...fault, path } : [],
      ),
      ...chainFaults(table, snapshot).map((fault) => ({ ...fault, path })),
    );
  }
  return problems;
}

/** An extension is read as a table of its own, so rows that carry on from 21 would be reported as starting late. */
function rowProblems({ rows: [first], problems = [] }: Table, whole?: Table): readonly TableProblem[] {
  const rows = whole?.rows ?? [];
  const at = rows.findIndex(({ from, text }) => from === first?.from && text === first.text);
  const carriesOn = first && rows[at - 1]?.to === first.from - 1;
  return carriesOn ? problems.filter(({ kind }) => kind !== "no die" && kind !== "late start") : problems;
}

/** Rows that lead to a table which cannot be read, or back to their own. */
export function chainFaults(start: Table, snapshot: CampaignSnapshot): Fault[] {
  const faults = new Map<string, number | undefined>();
  const lineOf = (link: string): number | undefined =>
    start.source?.rowLines[start.rows.findIndex((row) => linksOf(row).includes(link))];
  const reached = new Set([start]);
  for (const table of reached) {
    const nested = table.rows
      .flatMap(({ rolls = [], further = [] }) => [...rolls, ...further])
      .map(({ link }) => link);
    for (const link of new Set(table.rows.flatMap(linksOf))) {
      try {
        const next = snapshot.table(link);
        // "Roll twice more" nests a table in itself, and comes to an end by chance.
        if (nested.includes(link)) continue;
        if (next.rows === start.rows || next.id === start.id)
          faults.set(`${start.name} leads back to itself, by way of ${link}.`, lineOf(link));
        reached.add(next);
      } catch (error) {
        const { message } = asRefusal(error);
        if (table === start) faults.set(`A row of ${start.name} leads nowhere: ${message}`, lineOf(link));
      }
    }
  }
  return [...faults].map(([message, line]) => ({ message, line }));
}
