export interface GridRow {
  cells: string[];
  /** Counted from 1. */
  line: number;
  /** Set where the form itself marks a header. */
  isHeader?: boolean;
}

/** Rows found in a run of lines, and the index of the line after them. */
export interface LineRun {
  rows: GridRow[];
  end: number;
}
