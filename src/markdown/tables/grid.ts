import type { TableProblem } from "../../core/tables/table";
import type { GridRow } from "../cells/rows";

/** What every written form of table comes down to: cells, and the words around them. */
export interface Grid {
  rows: GridRow[];
  /** The headings that it stands under, nearest first. */
  headings: string[];
  /** Lines that look like titles, since the last heading or grid, nearest first. */
  captions: string[];
  /** The last few lines of text above it, nearest first. */
  lead: string[];
  /** Numbered lines or bullets, which may be the steps of some instructions. */
  isList?: boolean;
  /** With its caret. */
  blockId?: string;
  problems?: TableProblem[];
}

/** The heading or caption that stands directly above a grid. */
export function titleAbove({ captions, headings, lead }: Grid): string | undefined {
  return [captions[0], headings[0]].find((title) => title === lead[0]);
}
