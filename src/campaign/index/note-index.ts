import type { Game } from "../../core/engine/game";
import { isNote, noteName, withoutExtension } from "../../core/text/links";
import { foldKey, foldName } from "../../core/text/names";
import { looksLikeCreature } from "../../markdown/casters/recognise";
import { fieldsOf } from "../../markdown/properties";
import { looksLikeSpell } from "../../markdown/spells/recognise";
import type { NoteMetadata } from "../ports";
import { copiedFrom } from "./sync-copies";

export type Role = "campaign" | "caster" | "spell" | "reference";

/** What metadata alone says about a note. */
interface IndexedNote {
  /** Aliases and the like, folded. */
  aliases: string[];
  role?: Role;
  /** A spell by nothing but a tag in its body, which a sheet's list of spells may have too. */
  isOnlyTagged?: boolean;
  /** For a caster, the games that would have them. */
  games?: string[];
  /** The folded keys of its properties that are numbers, which a system in a note may take for a sheet. */
  numbers?: string[];
}

/** A note that seems to be a copy of another. "Mira 2" may be one, and "Mira (conflicted copy)" certainly is. */
interface Copy {
  path: string;
  original: string;
  isCertain: boolean;
}

/** Marks a note that is only for reading, such as a recap. Opening it does not make it the session note. */
export const REFERENCE = "magic-reference";

const RULES_FOLDER = /(?:^|\/)(?:backgrounds|classes|races|species|feats)\/[^/]+$/i;
const PLAIN_NOTE: IndexedNote = { aliases: [] };

/** Every note by name, and which of them are campaigns, casters and spells. Reads no note. */
export class NoteIndex {
  /** Incremented when a name could resolve differently, so that callers can keep their lookups. */
  version = 0;
  private readonly notes = new Map<string, IndexedNote>();
  private readonly byName = new Map<string, string[]>();
  private readonly withRole = new Set<string>();
  private readonly withNumbers = new Set<string>();
  private copies?: { version: number; all: Copy[] };
  private campaignsByFolder?: Map<string, string>;

  constructor(private readonly games: readonly Game[]) {}

  has(path: string): boolean {
    return this.notes.has(path);
  }

  roleOf(path: string): Role | undefined {
    return this.notes.get(path)?.role;
  }

  /** Any note could be a sheet, unless it is marked as something else. */
  mayBeSheet(path: string): boolean {
    const { role = "caster", isOnlyTagged = false } = this.notes.get(path) ?? {};
    return isNote(path) && (role === "caster" || isOnlyTagged);
  }

  update(path: string, metadata: NoteMetadata | undefined): void {
    const indexed = this.describe(path, metadata);
    const before = this.notes.get(path);
    if (before === indexed || (before && JSON.stringify(before) === JSON.stringify(indexed))) return;
    this.remove(path);
    this.add(path, indexed);
  }

  move(from: string, to: string): void {
    const indexed = this.notes.get(from) ?? PLAIN_NOTE;
    this.remove(from);
    this.remove(to);
    this.add(to, indexed);
  }

  remove(path: string): void {
    const indexed = this.notes.get(path);
    if (!indexed) return;
    for (const name of namesOf(path, indexed)) {
      this.byName.set(name, this.byName.get(name)?.filter((other) => other !== path) ?? []);
    }
    this.notes.delete(path);
    this.withRole.delete(path);
    this.withNumbers.delete(path);
    this.changed(indexed);
  }

  /** Without the copies that a sync tool has left. */
  notesThatAre(role: Role): string[] {
    return [...this.withRole].filter((path) => this.roleOf(path) === role && !this.asCopy(path)).sort();
  }

  /** One note for each campaign. */
  get campaigns(): string[] {
    return this.notesThatAre("campaign").filter((path) => this.campaignOf(path) === path);
  }

  /**
   * The notes of a campaign that are passed over for another: copies, and a folder's second campaign.
   * Of those with no role, only a game can say whether they are sheets.
   */
  copiesIn(campaignPath: string): Copy[] {
    if (this.copies?.version !== this.version) {
      const all = [...this.withRole, ...this.withNumbers].flatMap((path): Copy | [] => {
        const original = this.roleOf(path) === "campaign" ? this.campaignOf(path) : path;
        return original === path ? (this.asCopy(path) ?? []) : { path, original, isCertain: true };
      });
      this.copies = { version: this.version, all };
    }
    return this.copies.all.filter(({ path }) => this.campaignOf(path) === campaignPath);
  }

  /** The notes that a name or a link's target could equally mean, if there are several. */
  namesakes(target: string, campaignPath: string): string[] {
    const notes = this.notesNamed(target);
    if (notes.length < 2) return [];
    const matches = notes.map((path) => pathMatch(target, path));
    const best = Math.max(...matches);
    return notes
      .filter((path, index) => (best > 0 ? matches[index] === best : this.isVisible(path, campaignPath)))
      .sort();
  }

  castersOf(campaignPath: string, game: string): string[] {
    return this.notesThatAre("caster").filter(
      (path) => this.campaignOf(path) === campaignPath && this.notes.get(path)?.games?.includes(game),
    );
  }

  /** For a system in a note: the casters of any game, and the notes that give all of these numbers. */
  castersWith(campaignPath: string, keys: readonly string[]): string[] {
    const hasAll = (numbers: readonly string[] = []): boolean =>
      keys.length > 0 && keys.every((key) => numbers.includes(foldKey(key)));
    return [...this.notes]
      .filter(
        ([path, { role, numbers }]) =>
          (role === "caster" || hasAll(numbers)) &&
          this.campaignOf(path) === campaignPath &&
          !this.asCopy(path),
      )
      .map(([path]) => path)
      .sort();
  }

  /** The note of the nearest campaign above a path, or "" for the vault as a whole. */
  campaignOf(path: string): string {
    // Without their extensions, a name sorts before any that a sync tool has made from it.
    this.campaignsByFolder ??= new Map(
      this.notesThatAre("campaign")
        .sort((a, b) => (withoutExtension(a) < withoutExtension(b) ? 1 : -1))
        .map((note) => [folderOf(note), note]),
    );
    for (let folder = folderOf(path); ; folder = folderOf(folder.slice(0, -1))) {
      const campaignPath = this.campaignsByFolder.get(folder);
      if (campaignPath !== undefined || folder === "") return campaignPath ?? "";
    }
  }

  /** A campaign sees its own notes, those of any campaign whose folder holds it, and those in no campaign. */
  isVisible(path: string, campaignPath: string): boolean {
    const owner = this.campaignOf(path);
    return owner === "" || (campaignPath !== "" && campaignPath.startsWith(folderOf(owner)));
  }

  /** The note that a name or a link's target means within a campaign. */
  resolve(target: string, campaignPath: string, role?: Role): string | undefined {
    const name = foldName(noteName(target));
    const named = (this.byName.get(name) ?? []).filter(
      (path) => this.isVisible(path, campaignPath) || pathMatch(target, path) > 0,
    );
    const likely = role === "caster" ? this.withoutRules(named) : named;
    // In order of weight: the path as written, the wanted role, a creature over a rule that has its name,
    // the campaign's own note, a name over an alias.
    const rank = (path: string): number =>
      16 * pathMatch(target, path) +
      8 * Number(role !== undefined && this.roleOf(path) === role) +
      4 * Number(likely.includes(path)) +
      2 * Number(this.campaignOf(path) === campaignPath) +
      Number(foldName(noteName(path)) === name);
    // Two notes in one folder may differ only by a dash.
    const isExact = (path: string): number => Number(noteName(path) === noteName(target));
    const bySpelling = (a: string, b: string): number =>
      foldName(a) === foldName(b) ? isExact(b) - isExact(a) : 0;
    return named.sort(
      (a, b) => rank(b) - rank(a) || a.length - b.length || bySpelling(a, b) || (a < b ? -1 : 1),
    )[0];
  }

  /** The shortest link target that can mean only this note. */
  linkTo(path: string): string {
    const isUnique = this.byName.get(foldName(noteName(path)))?.length === 1;
    if (isUnique) return noteName(path);
    // At the root, a path is only a name, and would not tell a caster from a namesake.
    const isRival = (other: string): boolean =>
      other !== path && (this.roleOf(other) === "caster" || this.roleOf(path) !== "caster");
    const needsSlash = !path.includes("/") && this.notesNamed(path).some(isRival);
    return (needsSlash ? "/" : "") + withoutExtension(path);
  }

  /** Beside a note that is filed as a creature, its namesake is no spell, class or background: Druid, Acolyte. */
  withoutRules(namesakes: string[]): string[] {
    if (namesakes.length < 2 || !namesakes.some((path) => looksLikeCreature(path, [], {}))) return namesakes;
    return namesakes.filter(
      (path) => this.roleOf(path) === "caster" || (this.mayBeSheet(path) && !RULES_FOLDER.test(path)),
    );
  }

  private notesNamed(target: string): string[] {
    const name = foldName(noteName(target));
    return (this.byName.get(name) ?? []).filter((path) => isNote(path) && foldName(noteName(path)) === name);
  }

  private asCopy(path: string): Copy | undefined {
    const role = this.roleOf(path);
    const { path: original = "", isCertain = false } = copiedFrom(path) ?? {};
    // Spells come in numbered series, and recaps are numbered by us.
    const mayBeOne =
      role === "campaign" ||
      role === "caster" ||
      (role === "spell" && isCertain) ||
      (this.withNumbers.has(path) && this.withNumbers.has(original));
    return mayBeOne && this.roleOf(original) === role ? { path, original, isCertain } : undefined;
  }

  private add(path: string, indexed: IndexedNote): void {
    this.notes.set(path, indexed);
    for (const name of namesOf(path, indexed)) {
      const paths = this.byName.get(name);
      if (paths) paths.push(path);
      else this.byName.set(name, [path]);
    }
    if (indexed.role) this.withRole.add(path);
    if (indexed.numbers?.length) this.withNumbers.add(path);
    this.changed(indexed);
  }

  private changed({ role }: IndexedNote): void {
    this.version++;
    if (role === "campaign") this.campaignsByFolder = undefined;
  }

  private describe(path: string, metadata: NoteMetadata | undefined): IndexedNote {
    if (!metadata || !isNote(path)) return PLAIN_NOTE;
    const isSpell = looksLikeSpell(path, metadata.tags, metadata.properties);
    if (!isSpell && Object.keys(metadata.properties).length === 0) return PLAIN_NOTE;

    const fields = fieldsOf(metadata.properties);
    const aliases = [...fields.items("aliases"), ...fields.items("alias"), ...fields.items("name")].map(
      foldName,
    );
    const isOn = (key: string): boolean => /^(true|yes)$/i.test(fields.text(key) ?? "");
    if (isOn("magic-campaign")) return { aliases, role: "campaign" };
    if (isOn(REFERENCE)) return { aliases, role: "reference" };
    if (isSpell)
      return {
        aliases,
        role: "spell",
        isOnlyTagged: !looksLikeSpell(path, fields.items("tags"), metadata.properties),
      };
    const games = this.games.filter((game) => fields.has("magic-game") || game.recognises(fields));
    if (games.length > 0) return { aliases, role: "caster", games: games.map(({ id }) => id) };
    const numbers = fields.all
      .filter(({ items }) => /^[+−-]?\d+$/.test(items[0] ?? ""))
      .map(({ key }) => foldKey(key));
    return aliases.length + numbers.length > 0 ? { aliases, numbers } : PLAIN_NOTE;
  }
}

/** With its closing slash, or "" at the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/**
 * 3 if a link's target is a path to the letter, 2 if it is the whole of it however spelt, 1 if it is its last folders
 * and name, and 0 if it is less.
 */
function pathMatch(target: string, path: string): number {
  if (!target.includes("/")) return 0;
  const folded = (text: string): string => `/${foldName(withoutExtension(text))}`;
  const ending = folded(target.replace(/^[./]+/, ""));
  const whole = folded(path);
  if (whole === ending) return withoutExtension(target).endsWith(withoutExtension(path)) ? 3 : 2;
  return whole.endsWith(ending) ? 1 : 0;
}

function namesOf(path: string, { aliases }: IndexedNote): Iterable<string> {
  const own = foldName(noteName(path));
  return aliases.length > 0 ? new Set([own, ...aliases]) : [own];
}
