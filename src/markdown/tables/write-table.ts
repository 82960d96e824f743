import { formatModifier } from "../../core/tables/modifier";
import { formatDie, withRolls, type NestedRoll, type Row, type Table } from "../../core/tables/table";
import { formatLasts } from "./lasts-column";

/** A whole note that `readTable` reads back unchanged, and that Dice Roller reads as a lookup table. */
export function writeTable(table: Table): string {
  const { id, name, modifier, rows, original } = table;
  const columns: [string, (row: Row) => string | undefined][] = [
    [
      `dice: ${formatDie(table).replace(/^d/, "1d")}${typeof modifier === "string" ? formatModifier(modifier) : ""}`,
      ({ from, to }) => (from === to ? `${from}` : `${from}${from < 0 ? " to " : "-"}${to}`),
    ],
    [
      "Effect",
      ({ text, rolls = [] }) => withRolls(text, rolls, ({ link, count = "" }) => `\`dice: ${count}${link}\``),
    ],
    // Even when empty, this column tells the reader not to look for durations in the prose.
    ["Lasts", (row) => formatLasts(row.lasts ?? [])],
  ];
  if (rows.some((row) => row.rule)) columns.push(["Rule", (row) => row.rule]);
  if (rows.some(nextOf)) columns.push(["Next", nextOf]);

  const grid = [
    columns.map(([header]) => header),
    columns.map(() => "---"),
    ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row) ?? "")),
  ];
  return [
    `# ${name}`,
    "",
    ...grid.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`),
    "",
    `^${id.match(/[a-z\d]+/gi)?.join("-") ?? "table"}`,
    "",
    ...(original ? ["This table began as a Magic Cast original.", ""] : []),
  ].join("\n");
}

function nextOf({ next, further = [], forGm = [] }: Row): string {
  const rolls: readonly NestedRoll[] = next ? [{ link: next }, ...further] : further;
  return rolls
    .map(({ link, count }) => `${forGm.includes(link) ? "GM: " : ""}${count ? `${count} × ` : ""}${link}`)
    .join("; ");
}
