import type { Splice } from "../markdown/lines";
import type { Decoders } from "../markdown/plain-text";
import type { Properties } from "../markdown/properties";

/** All that the use cases need of a vault. */
export interface NoteStore extends Decoders {
  /** Notes, and the other files that can hold a table. */
  paths(): string[];
  has(path: string): boolean;
  /** Costs no read, and may lag behind the text. */
  metadata(path: string): NoteMetadata | undefined;
  /** An open editor's text, else the file's. */
  read(path: string): Promise<string>;
  /** `change` sees the text as it is at the moment of writing. If it throws, nothing is written. */
  edit(path: string, change: (text: string) => Splice): Promise<void>;
  create(path: string, text: string): Promise<void>;
  /** Links to the note follow it, as far as the vault's settings say. */
  move(from: string, to: string): Promise<void>;
  setProperty(path: string, key: string, value: string | number | boolean | string[]): Promise<void>;
  watch(listener: (event: NoteEvent) => void): void;
  readonly bestiary?: Bestiary;
  /** Awaited between steps of long work. Lets the screen redraw if it is time to. */
  yieldIfBusy(): Promise<void> | undefined;
}

/** Creatures that another plugin keeps outside any note. */
export interface Bestiary {
  /** As a `statblock` block would hold it. */
  statBlock(name: string): string | undefined;
  /** Told whenever any creature may have changed. */
  watch(listener: () => void): void;
}

export interface NoteMetadata {
  /** Each with its "#". */
  tags: readonly string[];
  properties: Properties;
}

export type NoteEvent =
  /** "edited" is a change of text. "indexed" is a file's arrival, or the metadata catching up. */
  { kind: "edited" | "indexed" | "deleted"; path: string } | { kind: "renamed"; path: string; from: string };

/** What differs from one device to the next. */
export interface Device {
  /** Two letters or digits that begin the suffix of each id made here. */
  mark: string;
  now(): number;
  /** Lower-case letters and digits, at least eight. */
  random(): string;
  /** The note that is pinned as the session note. */
  sessionNote(): string | undefined;
  /** The notes that the GM has opened, the latest first. Following one of our links does not count. */
  recentNotes?(): readonly string[];
  /** The notes that last held entries. They are read at the start, since an unclosed fence can hide a note's tags. */
  playedNotes?: readonly string[];
}
