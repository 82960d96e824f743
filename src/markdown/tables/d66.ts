import type { GridRow } from "../cells/rows";
import { plainText } from "../plain-text";
import { diceIn } from "./headers";
import { parseKey } from "./keys";

const FACES = "1,2,3,4,5,6";

/** The two dice of a d66 may be written apart: as "1,1" to "6,6", in a column each, or along two sides of a grid. */
export function withD66Joined(rows: readonly GridRow[]): readonly GridRow[] {
  return fromGrid(rows) ?? fromColumns(rows) ?? fromCells(rows);
}

function fromGrid([top, ...below]: readonly GridRow[]): GridRow[] | undefined {
  if (!top || top.cells.length < 3 || below.length > 6) return undefined;
  const [corner = "", ...headers] = top.cells;
  if (!/^(?:2d6|1?d66)$/.test(diceIn(plainText(corner)).join())) return undefined;
  const [across, down] = [headers.map(facesIn), below.map(({ cells: [key = ""] }) => facesIn(key))];
  if (across.join() !== FACES || down.join() !== FACES) return undefined;
  const results = below.flatMap(({ cells, line }, row) =>
    down[row]!.flatMap((first) =>
      across.map((faces, at) => {
        const rolls = new Set([faces[0], faces.at(-1)].map((second) => `${first}${second}`));
        return { cells: [[...rolls].join("-"), cells[at + 1] ?? ""], line };
      }),
    ),
  );
  return [{ ...top, cells: ["d66", "Result"] }, ...results];
}

/** A side of a grid may give one face, or several: "1-3". The 7 shows one that runs past the die. */
function facesIn(cell: string): number[] {
  const key = parseKey(cell) ?? [];
  return [1, 2, 3, 4, 5, 6, 7].filter((face) => key.some(({ from, to }) => from <= face && face <= to));
}

/** The first die's face may be written once for its six rows. */
function fromColumns([top, ...below]: readonly GridRow[]): GridRow[] | undefined {
  const isFace = (cell = "", face: number): boolean => plainText(cell) === String(face + 1);
  const areInTurn = ({ cells: [first, second] }: GridRow, at: number): boolean =>
    isFace(second, at % 6) && (isFace(first, Math.floor(at / 6)) || (!first && at % 6 > 0));
  if (!top || below.length !== 36 || !below.every(areInTurn)) return undefined;
  return [top, ...below].map((row, at) => ({
    ...row,
    cells: [at ? `${Math.ceil(at / 6)}${((at - 1) % 6) + 1}` : "d66", ...row.cells.slice(2)],
  }));
}

function fromCells(rows: readonly GridRow[]): readonly GridRow[] {
  const columns = new Set<number>();
  for (const { cells } of rows)
    cells.forEach((cell, at) => cell.length < 50 && /^6[,:]6$|\b1?d66\b/i.test(cell) && columns.add(at));
  const joined = (cell: string, at: number): string =>
    columns.has(at) ? cell.replace(/^([1-6])[-,.: ]+([1-6])$/, "$1$2") : cell;
  return columns.size > 0 ? rows.map((row) => ({ ...row, cells: row.cells.map(joined) })) : rows;
}
