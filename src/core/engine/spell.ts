import { isNote, noteName, parseLink, unlink } from "../text/links";
import { foldName, withoutOwner } from "../text/names";
import type { Fault } from "../text/refusal";
import type { Fact } from "./reading";

export interface Spell {
  name: string;
  aliases?: readonly string[];
  /** Whether books put a wizard's name before this one, as in "Oswin's Tiny Hut". */
  hasInventor?: boolean;
  level: number;
  /** Lower case, as are the classes. Empty in a game without schools. */
  school: string;
  ritual: boolean;
  concentration: boolean;
  /** Whether another edition of the game says otherwise of its concentration. */
  concentrationVaries?: boolean;
  /** Whether it needs words. Absent if that is not known. */
  verbal?: boolean;
  material: string | null;
  classes: readonly string[];
  /** Classes that have it only through a subclass. */
  subclassOnly?: readonly string[];
  /** As printed: "1 action", "10 minutes". */
  castingTime?: string;
  /** "60 feet", "self". */
  range?: string;
  /** "1 minute", "instantaneous", "until dispelled". A spell's note may word it otherwise. */
  duration?: string;
  /** The note that it was read from. */
  path?: string;
  /** Where in that note each fact was found. */
  facts?: readonly Fact[];
  problems?: readonly Fault[];
}

/** A spell whose note may not give its level. `problems` then says so, and it is cast only with a level stated. */
export type ListedSpell = Omit<Spell, "level"> & { level?: number };

const LONGEST_NAME = 40;
/** A book's letters or a year. "(greater)" would make it another spell. */
const SOURCE = / \((?:[Hh]omebrew|[Ss]pell|20\d\d|[A-Z]\w?[A-Z]\w{0,3})\)$/;

/** Spells by name or alias. A later spell overrides an earlier one of the same name. */
export class Spellbook {
  private readonly byName = new Map<string, ListedSpell>();
  private readonly invented = new Set<string>();
  private byLooseName?: Map<string, Spell>;
  private bracketed?: Spell[];
  /** Those whose level is known. */
  readonly all: readonly Spell[];

  constructor(spells: readonly ListedSpell[]) {
    for (const spell of spells) {
      for (const name of [spell.name, ...(spell.aliases ?? [])]) this.byName.set(keyOf(name), spell);
      if (spell.hasInventor) this.invented.add(keyOf(spell.name));
    }
    this.all = spells.filter(hasLevel).filter((spell) => this.find(spell.name) === spell);
  }

  get names(): string[] {
    return this.all.map((spell) => spell.name);
  }

  find(nameOrLink: string): Spell | undefined {
    const spell = this.findListed(nameOrLink);
    return spell && hasLevel(spell) ? spell : undefined;
  }

  /** Finds one whose level is unknown too. */
  findListed(nameOrLink: string): ListedSpell | undefined {
    const link = parseLink(nameOrLink);
    if (!link) return this.called(isNote(nameOrLink) ? noteName(nameOrLink) : nameOrLink);
    // The slash in a link to Blindness/Deafness is no folder's.
    return (
      this.called(link.part ?? noteName(link.target)) ?? this.called(link.name) ?? this.called(link.target)
    );
  }

  private called(name: string): ListedSpell | undefined {
    const spell = this.byName.get(keyOf(name));
    if (spell) return spell;
    const ownerless = keyOf(withoutOwner(withApostrophe(name)));
    return this.invented.has(ownerless) ? this.byName.get(ownerless) : undefined;
  }

  /**
   * For a name on a sheet, which may be written from memory. A request, a spell's note and stock keep to exact names,
   * since a near one there may be a spell of the GM's own.
   */
  findLoosely(nameOrLink: string): Spell | undefined {
    const exact = this.findListed(nameOrLink);
    if (exact) return hasLevel(exact) ? exact : undefined;
    const name = unlink(nameOrLink);
    // One word in the plural, such as "Shields", is more often something else.
    if (name.length > LONGEST_NAME || !name.includes(" ")) return this.withSource(name);
    this.byLooseName ??= new Map(this.all.map((each) => [looseKeyOf(each.name), each]));
    return this.byLooseName.get(looseKeyOf(name)) ?? this.withSource(name);
  }

  /** The one spell that has this name before its source, as a note may: "Frost Lance (homebrew)". */
  private withSource(name: string): Spell | undefined {
    this.bracketed ??= this.all.filter((each) => SOURCE.test(each.name));
    const [only, other] = this.bracketed.filter((each) => keyOf(each.name.split(" (")[0]!) === keyOf(name));
    return other ? undefined : only;
  }
}

/** Whether it is that spell, by its name or by an alias, as a translation may be. */
export function goesByName({ name, aliases = [] }: ListedSpell, wanted: string): boolean {
  return [name, ...aliases].some((each) => keyOf(each) === keyOf(wanted));
}

/** A file's name may drop the apostrophe of "Oswin's", but "Mass" is nobody's. */
function withApostrophe(name: string): string {
  return name.replace(/^([^\s_-]+[^s\s_-])s[ _-]/i, "$1's ");
}

function hasLevel(spell: ListedSpell): spell is Spell {
  return spell.level !== undefined;
}

/** A name as it is remembered: "Healing Words", "Mage Armour", "Pass without a Trace", "Detect Good and Evil". */
function looseKeyOf(name: string): string {
  return foldName(name)
    .replace(/ (?:a|the)(?= )|s\b/g, "")
    .replace(/our\b/g, "or")
    .replace(/(\S+) (?:and|or|&) (\S+)/, (_, ...pair: string[]) => pair.slice(0, 2).sort().join(" and "));
}

/** "Firebolt" is Fire Bolt. A file's name cannot hold the slash of Blindness/Deafness. */
function keyOf(name: string): string {
  return foldName(name).replace(/[ /]/g, "");
}
