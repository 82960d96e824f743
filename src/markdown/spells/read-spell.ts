import { isProperty, textOf, type Fact, type Labelled, type SpellWords } from "../../core/engine/reading";
import type { ListedSpell, Spell } from "../../core/engine/spell";
import { noteName } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import type { Fault } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import { gather } from "../labels/gather";
import type { Decoders } from "../plain-text";
import type { Properties } from "../properties";
import { splitTitle, type StatedFacts, type Statement } from "./facts";
import { isInSpellFolder, isSpell, looksLikeSpell } from "./recognise";
import { statementsIn, type Statements } from "./statements";

/** No spell runs this long, and the rest of a huge note need not be read. */
const MOST_LINES = 400;
const DURATION = /\d|round|minute|hour|day|instant|until|special|permanent/i;
/** A heading may name the book that a spell is from. */
const BOOK = /handbook|guide to/i;
const DISPUTED = ["level", "school", "ritual", "concentration", "material", "classes"] as const;

/** What a note says of its spell, before a game's own listing fills the gaps. */
export interface SpellNote {
  path: string;
  name: string;
  aliases: string[];
  /** Those that win come first. */
  statements: Statement[];
  /** That of a well-known spell of its name. */
  usualLevel?: number;
  problems: Fault[];
}

/** Nothing, if it is not a spell's note. Properties win over tags, and tags over the body. */
export function readSpellNote(
  note: { path: string; text: string; properties: Properties },
  words: SpellWords,
  decoders: Decoders,
): SpellNote | undefined {
  const terms = (): string[] => [...words.classes, ...words.schools, "concentration", "ritual"];
  const { values, problems: broken } = gather(note, decoders, MOST_LINES, terms);
  const found = statementsIn(words.inEnglish?.(values) ?? values, words);
  // In a note that is filed or tagged as a spell, a block that cannot be read is most likely the spell.
  const isBrokenSpell =
    broken.length > 0 &&
    looksLikeSpell(note.path, found.tags, note.properties) &&
    /casting.time/i.test(note.text);
  if (!isBrokenSpell && !isSpell(note.path, note.properties, found)) return undefined;
  const problems = [...(isBrokenSpell ? broken : []), ...disagreements(found.parts)];
  if (found.another) {
    const message = "It holds several spells, and only the first is read. Give each a note of its own.";
    problems.push({ message, line: found.another });
  }
  const { path } = note;
  // A heading may be only the spell's school, unless the spell is Divination.
  const isSchool = (heading: string): boolean =>
    words.schools.includes(heading.toLowerCase()) && !foldName(noteName(path)).includes(foldName(heading));
  const { title, aliases } = namesOf(
    path,
    values,
    found.titles.filter((each) => !isSchool(each)),
  );
  const { name, facts } = splitTitle(title, words);
  const statements = Object.values(found.parts).flat();
  const source = values.find(({ value }) => value === title) ?? values[0];
  if (facts && source) statements.push({ facts, source });
  const names = name === title ? aliases : [...aliases, title];
  return { path, name, aliases: names, statements, usualLevel: words.levelOf?.(name), problems };
}

/** The note's spell. Where the note is silent, the game's spell of that name fills in. */
export function spellFrom(
  { path, name, aliases, statements, usualLevel, problems }: SpellNote,
  listed?: Spell,
): ListedSpell {
  const facts: Fact[] = [];
  const onLevel = statements.find(({ facts }) => "level" in facts);
  const usual = (listed ?? { level: onLevel ? undefined : usualLevel }) as StatedFacts;
  const stated = <Key extends keyof StatedFacts>(key: Key): StatedFacts[Key] => {
    const own = strongest(statements, key);
    const inListing = key === "concentration" && isInstant(statements) ? undefined : usual[key];
    // "M" alone, or a duration such as "Timed", leaves the listing to say more.
    const isVague =
      own?.facts[key] === "" || (key === "duration" && !DURATION.test(own?.facts.duration ?? ""));
    const isOwn = own && !(isVague && inListing);
    const value = isOwn ? own.facts[key] : inListing;
    if (value !== undefined)
      facts.push({
        key,
        items: [wordsFor(value)],
        line: isOwn ? own.source.line : undefined,
        isGuess: !isOwn,
      });
    return value;
  };
  const level = stated("level");
  const isRanked = level !== undefined && level <= 9;
  const school = stated("school") ?? "";
  const material = stated("material") ?? null;
  const classes = ownClasses(stated("classes") ?? []);
  const ritual = stated("ritual") ?? false;
  const concentration = stated("concentration") ?? false;
  const bySubclass = statements
    .flatMap(({ facts }) => facts.classes ?? [])
    .flatMap((each) => (each.includes("(") ? each.split("(")[0]!.trim() : []));
  return {
    name,
    aliases,
    path,
    level: isRanked ? level : undefined,
    school,
    ritual,
    concentration,
    concentrationVaries: concentration === listed?.concentration && listed.concentrationVaries,
    verbal: stated("verbal"),
    material: material === "" ? "materials that its note does not name" : material,
    classes,
    subclassOnly: [...new Set(bySubclass)].filter((each) => !classes.includes(each)),
    castingTime: stated("castingTime"),
    range: stated("range"),
    duration: stated("duration"),
    facts,
    problems: [
      ...problems,
      ...(isRanked ? [] : [levelProblem(onLevel)]),
      ...editionDoubts(statements, listed),
      ...materialDoubts(statements),
    ],
  };
}

/** The first statement of a fact, though a material that is described beats one that is only needed. */
function strongest(statements: readonly Statement[], key: keyof StatedFacts): Statement | undefined {
  const all = statements.filter(
    ({ facts }) =>
      facts[key] !== undefined && !(key === "classes" && ownClasses(facts.classes!).length === 0),
  );
  const [first] = all;
  // A label of its own outranks a passing word on a line of the same part.
  const explicit = all.find(
    ({ source }) => source.key.includes(key) && isProperty(source) === isProperty(first!.source),
  );
  if (key !== "material") return /^(?:ritual|concentration|school)$/.test(key) ? (explicit ?? first) : first;
  const described = all.find(({ facts }) => facts.material);
  if (explicit?.facts.material && !first?.facts.material) return explicit;
  return first?.facts.material === "" ? (described ?? first) : first;
}

/** A note that gives a duration and no more may be of the edition in which the spell needs no concentration. */
function editionDoubts(statements: readonly Statement[], listed?: Spell): Fault[] {
  const duration = strongest(statements, "duration");
  if (!listed?.concentration || !listed.concentrationVaries || !duration) return [];
  if (strongest(statements, "concentration") || isInstant(statements)) return [];
  const message = `Its duration does not mention concentration, which only one edition of ${listed.name} needs. The guess is that it does, as in this campaign's edition. Write 'Concentration: no' or 'Concentration: yes' to settle it.`;
  return [{ message, line: duration.source.line }];
}

/** In "V, S (a hinge)" the M may have been forgotten, or the brackets may hold a remark. */
function materialDoubts(statements: readonly Statement[]): Fault[] {
  const { facts, source } = strongest(statements, "material") ?? {};
  if (!facts?.material || !source || !/^[VS, ]+\(.*\)$/.test(source.value)) return [];
  const message = `Its components have no M, and '${excerpt(facts.material)}' is guessed to be a material. Put an M before it, or move it off this line.`;
  return [{ message, line: source.line }];
}

/** What is over in an instant needs no concentration, whatever another edition says. */
function isInstant(statements: readonly Statement[]): boolean {
  return /^instantaneous$/i.test(strongest(statements, "duration")?.facts.duration ?? "");
}

function levelProblem(onLevel?: Statement): Fault {
  const { value, line } = onLevel?.source ?? {};
  const cause = value ? `must be 0 to 9, found '${excerpt(value)}'` : "is missing";
  return { message: `Its level ${cause}. Give it a property such as 'level: 3'.`, line, property: "level" };
}

function namesOf(
  path: string,
  values: readonly Labelled[],
  titles: readonly string[],
): { title: string; aliases: string[] } {
  const property = (key: string): string[] =>
    values
      .filter((each) => isProperty(each) && each.key === key && each.within.length === 0)
      .flatMap(({ value }) => value.split("\n"));
  const aliases = [...property("aliases"), ...property("alias")];
  const file = noteName(path);
  const sharesAWord = (text: string): boolean =>
    foldName(text)
      .split(" ")
      .some((word) => foldName(file).includes(word) && word.length > 2);
  // Among spell notes a file is named for its spell, so a heading that is nothing like it names a book or a section.
  const title =
    titles.find((each) => foldName(each) === foldName(file)) ??
    titles.filter((each) => sharesAWord(each) || !(isInSpellFolder(path) || BOOK.test(each))).at(-1);
  const headings = values.flatMap(({ form, value }) => (form === "heading" ? value : []));
  // A label in the body counts where it spells out the file's name or a heading.
  const labelled = values
    .map(textOf)
    .map((text) => /^(?:name|title) ?[:=] "?([^"]+)/i.exec(text)?.[1])
    .find((each) => each && [file, ...headings].some((name) => foldName(name) === foldName(each)));
  const isSlug = /^[a-z\d-]+$/.test(file);
  return {
    title:
      property("name")[0] ??
      property("title")[0] ??
      title ??
      labelled ??
      (isSlug ? aliases[0] : undefined) ??
      file,
    aliases: [...new Set([file, ...aliases])],
  };
}

function disagreements(parts: Statements["parts"]): Fault[] {
  return DISPUTED.flatMap((key) => {
    const [first, ...others] = Object.entries(parts).flatMap(([part, statements]) => {
      const statement = strongest(statements, key);
      const value = statement && wordsFor(statement.facts[key]);
      return value ? [{ part, value, line: statement.source.line }] : [];
    });
    // One description of a material may be fuller than another.
    const agree = (a: string, b: string): boolean =>
      a === b || (key === "material" && (a.includes(b) || b.includes(a)));
    const other = first && others.find(({ value }) => !agree(foldName(value), foldName(first.value)));
    if (!first || !other) return [];
    const message = `Its ${first.part} and ${other.part} disagree on ${key}: '${excerpt(first.value)}' against '${excerpt(other.value)}'. The ${first.part} stand.`;
    return { message, line: first.line };
  });
}

/** Without those that come by a subclass. */
function ownClasses(classes: readonly string[]): string[] {
  return [...new Set(classes.filter((name) => !name.includes("(")))];
}

function wordsFor(value: StatedFacts[keyof StatedFacts]): string {
  if (Array.isArray(value)) return ownClasses(value).sort().join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null ? "none" : String(value ?? "");
}
