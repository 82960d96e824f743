import { decodeHTML } from "entities/decode";
import type { NoteEvent, NoteMetadata, NoteStore } from "../../src/campaign/ports";
import { isNote } from "../../src/core/text/links";
import { applySplice, type Splice } from "../../src/markdown/lines";
import { readProperties, writeProperties } from "../../src/markdown/properties";
import { bySection, sectionsOf } from "../../src/markdown/sections";
import { getFrontMatterInfo, parseYaml, stringifyYaml } from "../host/api/frontmatter";

/**
 * Obsidian's metadata costs the plugin nothing, so this must not scan the whole of a long log at each write.
 * As there, a tag in a code block is none.
 */
const tagsBySection = bySection(({ text }) => [
  ...new Set(text.replace(/^```[^]*?^```/gm, "").match(/(?<=^|[\s>])#[\p{L}_][\p{L}\d/_-]*/gu)),
]);

/** Setting or deleting a note from outside is the user editing it. */
class Notes extends Map<string, string> {
  listener?: (event: NoteEvent) => void;

  override set(path: string, text: string) {
    super.set(path, text);
    this.listener?.({ kind: "edited", path });
    return this;
  }

  override delete(path: string) {
    const existed = super.delete(path);
    if (existed) this.listener?.({ kind: "deleted", path });
    return existed;
  }

  /** Moves the note and leaves links to it as they are. */
  rename(from: string, path: string) {
    super.set(path, super.get(from)!);
    super.delete(from);
    this.listener?.({ kind: "renamed", from, path });
  }
}

/** Another plugin's creatures, by name. */
class Creatures extends Map<string, object> {
  private listener?: () => void;

  override set(name: string, creature: object) {
    super.set(name, creature);
    this.listener?.();
    return this;
  }

  statBlock(name: string) {
    return JSON.stringify(this.get(name), null, 1);
  }

  watch(listener: () => void) {
    this.listener = listener;
  }
}

export class MemoryStore implements NoteStore {
  readonly notes: Notes;
  readonly bestiary = new Creatures();
  readonly reads: string[] = [];

  constructor(notes: Record<string, string>) {
    this.notes = new Notes(Object.entries(notes));
  }

  readonly yaml = { parseYaml, stringifyYaml, getFrontMatterInfo };
  readonly decodeEntity = (entity: string) => decodeHTML(entity);

  paths() {
    return [...this.notes.keys()];
  }

  has(path: string) {
    return this.notes.has(path);
  }

  metadata(path: string): NoteMetadata | undefined {
    const text = this.notes.get(path);
    if (text === undefined || !isNote(path)) return undefined;
    let properties = {} as NoteMetadata["properties"];
    try {
      properties = readProperties(text, this.yaml);
    } catch {
      // Obsidian's cache gives no properties for broken YAML.
    }
    const listed = [properties.tags ?? []].flat().map((tag) => `#${String(tag).replace(/^#/, "")}`);
    return { tags: [...new Set(listed.concat(...tagsBySection(sectionsOf(text))))], properties };
  }

  async read(path: string) {
    this.reads.push(path);
    const text = this.notes.get(path);
    if (text === undefined) throw new Error(`No such file: ${path}`);
    return text;
  }

  async edit(path: string, change: (text: string) => Splice) {
    const text = this.notes.get(path)!;
    this.notes.set(path, applySplice(text, change(text)));
  }

  async create(path: string, text: string) {
    this.notes.set(path, text);
  }

  async move(from: string, to: string) {
    this.notes.rename(from, to);
  }

  async setProperty(path: string, key: string, value: string | number) {
    const text = this.notes.get(path)!;
    const properties = { ...readProperties(text, this.yaml), [key]: value };
    this.notes.set(
      path,
      writeProperties(properties, this.yaml) + text.slice(getFrontMatterInfo(text).contentStart),
    );
  }

  watch(listener: (event: NoteEvent) => void) {
    this.notes.listener = listener;
  }

  yieldIfBusy() {
    return undefined;
  }
}
