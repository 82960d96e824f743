/** Ways in which the real app can be awkward. Tests set them at the start or part-way through. */
export interface Quirks {
  /** What getSectionInfo answers: "stale" is the text and lines of the block's first drawing. */
  sectionInfo: "exact" | "null" | "stale" | "container";
  /** Milliseconds from a write to the metadata cache's update. */
  cacheLag: number;
  /** The metadata cache learns nothing until this is switched off. */
  holdCache: boolean;
  /** The metadata cache starts empty, and fills after the layout is ready. */
  emptyCacheAtStart: boolean;
  /** The editor's two-second save never comes, so typing stays unsaved until view.save(). */
  holdSaves: boolean;
  /** What survives a file write during unsaved typing. Edits to the same place always lose the write. */
  merge: "both" | "loses-typing" | "loses-write";
  /** Every write fails, or those to the paths listed. */
  failWrites: boolean | string[];
  /** Every read fails, or those of the paths listed. */
  failReads: boolean | string[];
  /** Milliseconds that each read takes. */
  readLag: number;
  /** Milliseconds that each write takes. */
  writeLag: number;
}

export const quirks: Quirks = {
  sectionInfo: "exact",
  cacheLag: 30,
  holdCache: false,
  emptyCacheAtStart: false,
  holdSaves: false,
  merge: "both",
  failWrites: false,
  failReads: false,
  readLag: 0,
  writeLag: 0,
};
