import { Fields } from "../../core/engine/fields";
import type { Game } from "../../core/engine/game";
import { npcFactIn, SHEET_NPC } from "../../core/engine/npc";
import { factFor, type Base, type Fact } from "../../core/engine/reading";
import { isNote, noteName } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { asRefusal, Refusal } from "../../core/text/refusal";
import { readSheet, type SheetNote, type StatBlock } from "../../markdown/casters/read-sheet";
import { casts } from "../../markdown/casters/stat-blocks";
import { withCommentsShown } from "../../markdown/labels/gather";
import {
  fieldsOf,
  frontmatterOf,
  lineOfProperty,
  propertiesOrNone,
  type Yaml,
} from "../../markdown/properties";
import type { NoteCache } from "../index/note-cache";

export interface CasterNote {
  own: SheetNote;
  /** Reads one of the stat blocks in it, in the same way. */
  readApart: (block: StatBlock) => Promise<SheetNote>;
}

/** Reads a caster's note and, where it takes its stat block from elsewhere, lays it over that one. */
export async function readCasterNote(
  noteCache: NoteCache,
  path: string,
  campaignPath: string,
  gameOf: (properties: Fields) => Promise<Game>,
): Promise<CasterNote> {
  const read = async (name: string, text: string, heading?: string): Promise<SheetNote> => {
    const { properties, broken } = propertiesOrNone(text, noteCache.store.yaml);
    const game = await gameOf(fieldsOf(properties, name));
    const note = withCommentedStatBlock(text, (text) =>
      readSheet({ name, heading, text, properties }, game, noteCache.store),
    );
    if (!broken) return note;
    // Broken properties are tolerated only beside a stat block, which is complete without them.
    const npc = npcFactIn(note.facts);
    if (!npc || (npc.isGuess && (!casts(note) || mayBePlayers(text, game, noteCache.store.yaml))))
      throw broken;
    return {
      ...note,
      problems: [...note.problems, broken.after("Only its stat block is read, since").fault],
    };
  };
  /** `passed` are the notes that led to this one. */
  const readNote = async (from: string, passed: string[], heading?: string): Promise<SheetNote> =>
    withBase(await read(noteName(from), await noteCache.text(from), heading), [...passed, from]);

  const withBase = async (own: SheetNote, passed: string[]): Promise<SheetNote> => {
    let first: SheetNote | undefined;
    for (const base of own.basedOn ?? []) {
      const note = await readBase(base, passed);
      if (casts(note)) return laidOver(own, base, note);
      first ??= laidOver(own, base, note);
    }
    return first ?? own;
  };

  /** A note of that name comes before the bestiary, unless it only tells of the creature or of its class. */
  const readBase = async (
    { name, heading, isCreature }: Base,
    passed: string[],
  ): Promise<SheetNote | undefined> => {
    const found = noteCache.index.resolve(name, campaignPath);
    const isNew = found && !passed.includes(found) && isNote(found);
    const tried = isNew ? await readNote(found, passed, heading).catch(asRefusal) : undefined;
    // A base that cannot be read is reported as missing, so that the note itself can still be used.
    const note = tried instanceof Refusal ? undefined : tried;
    if (!isCreature || casts(note) || factFor(note?.facts ?? [], "str")) return note;
    const statBlock = noteCache.statBlock(name);
    if (statBlock !== undefined) return read(name, "```statblock\n" + statBlock + "\n```");
    return note?.facts.length ? note : undefined;
  };

  return { own: await readNote(path, []), readApart: (block) => withBase(block.read(), [path]) };
}

/** A GM may hide an NPC's stat block in a comment. Beside facts that show, it may be a draft or someone else's. */
function withCommentedStatBlock(text: string, read: (text: string) => SheetNote): SheetNote {
  const note = read(text);
  // A challenge rating in the properties gives only these.
  const isSlight = ({ key }: Fact): boolean => key === SHEET_NPC.key || key === "proficiency-bonus";
  if (note.basedOn?.length || !note.facts.every(isSlight)) return note;
  const shown = withCommentsShown(text);
  if (shown === text) return note;
  const whole = read(shown);
  if (!casts(whole) || !npcFactIn(whole.facts)) return note;
  const facts = whole.facts.map((fact) => ({ ...fact, isGuess: fact.key !== SHEET_NPC.key || fact.isGuess }));
  return { ...whole, facts };
}

/** Whether properties that could not be read seem to name a player, or to give a part of a sheet. */
function mayBePlayers(text: string, { sheet }: Game, yaml: Yaml): boolean {
  const frontmatter = frontmatterOf(text, yaml);
  return (
    /\b(?:player|pcs?)\b/i.test(frontmatter) || sheet.some(({ key }) => lineOfProperty(frontmatter, key))
  );
}

function laidOver(
  own: SheetNote,
  { name, line, isCreature, without, doubts = [] }: Base,
  base: SheetNote | undefined,
): SheetNote {
  const problems = [...own.problems, ...doubts.map((message) => ({ message, line }))];
  if (!base) {
    const why = isCreature
      ? "Fantasy Statblocks has not loaded. Wait for that plugin, or write"
      : "has no note here to read. Write";
    const message = `Its stat block is based on ${name}, which ${why} out its scores and its Spellcasting.`;
    const hasUnreadStatBlock = own.hasUnreadStatBlock || isCreature;
    return { ...own, hasUnreadStatBlock, problems: [...problems, { message, line }] };
  }
  const borrowed = base.facts
    .filter(({ key }) => !own.sheet.has(key) && !without?.includes(key))
    .map((fact) => ({ ...fact, line }));
  const fields = base.sheet.all.filter(({ key }) => borrowed.some((fact) => fact.key === key));
  const isBorrowed = ({ items: [name = ""] }: Fact): boolean =>
    borrowed.some(({ items }) => items.some((item) => foldName(item).startsWith(foldName(name))));
  return {
    sheet: new Fields([...fields, ...own.sheet.all], own.sheet.source),
    facts: [...own.facts, ...borrowed],
    isTheirNote: own.isTheirNote,
    statBlocks: own.statBlocks,
    alsoNamed: () => own.alsoNamed?.().filter((fact) => !isBorrowed(fact)) ?? [],
    problems: [
      ...problems,
      ...base.problems.map(({ message }) => ({ message: `${name}: ${message}`, line })),
    ],
  };
}
