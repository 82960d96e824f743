import type { Change, Counter, Pass, Rest, Subject } from "../ledger/changes";
import type { Effect } from "../ledger/effects";
import type { Ledger } from "../ledger/ledger";
import type { Procedure } from "../procedure/procedure";
import type { Answers } from "../procedure/run";
import type { Table } from "../tables/table";
import type { Fault, Refusal } from "../text/refusal";
import type { Addition, Decision } from "./addition";
import type { Fields, FieldValues } from "./fields";
import type { Input } from "./inputs";
import type { Labelled, SheetReading, SpellWords } from "./reading";
import type { ReportPart, Report, Tone } from "./report";
import type { Spell, Spellbook } from "./spell";

/** All that the rest of the plugin knows about a game. */
export interface Game {
  /** The value of `game` and `magic-game`. */
  id: string;
  name: string;
  /** For a system in a note, which goes by any link to it. */
  answersTo?(nameOrLink: string): boolean;
  /** For a system in a note: the numbers that make a note in its campaign a caster's. */
  sheetKeys?: readonly string[];
  /** Properties of a campaign's note, offered by "Set up a campaign". */
  rulings: readonly Input[];
  /** Properties of a caster's note, offered by "Add a caster". */
  sheet: readonly Input[];
  tables: readonly Table[];
  spells: readonly Spell[];
  /** The list for one campaign or one caster, where that varies. Equal lists must be one array. Must not refuse. */
  spellsFor?(rulings: Fields, sheet?: Fields): readonly Spell[];
  /** The nouns that its entries may count, beyond components and its casters' resources. Others are reported. */
  nouns?: readonly string[];
  /** With these, spell notes in the vault add to `spells`. */
  spellWords?: SpellWords;
  /** Its grammar for a caster's note, which has these `names`. Otherwise a label must be one of `sheet`. */
  readSheet?(values: readonly Labelled[], names: readonly string[], heading?: string): SheetReading;
  /** The header of a column on a caster's note, in English. */
  headerInEnglish?: (header: string) => string;
  cast: Action;
  /** Reached with the request key `action`. */
  actions: readonly Action[];
  /** Whether these properties look like one of its casters. Runs on every note, so keep it cheap. */
  recognises(sheet: Fields): boolean;
  /** May refuse an unreadable sheet; the reason is then shown as the caster's problem. */
  describe(caster: Caster, world: World): CasterStatus;
  /** What the GM should see on a spell's button before choosing it. Runs for each spell, and must not refuse. */
  marksOn?(spell: string, caster: Caster, world: World): readonly SpellMark[];
  /** The count of a spell's own uses, for its button. It must not refuse either. */
  usesOf?(spell: string, caster: Caster, world: World): Resource | undefined;
  /** The level that a caster's sheet gives a spell which no list has. It must not refuse either. */
  levelOnSheet?(spell: string, caster: Caster, world: World): number | undefined;
  /** Whether a recap leaves out a cast with this title, when nothing came of it. */
  isTrivial?(title: string): boolean;
  /** A cast's title without how it was paid for, which players are not told of an enemy. */
  withoutPayment?(title: string): string;
  /** In seconds. */
  restLengths: Readonly<Record<Rest, number>>;
  /** Whether this time ends an effect that waits on a scene or concentration. `age` is the effect's, afterwards. */
  cutsShort?(effect: Effect, pass: Pass, age: number): boolean;
  /** The effects that end when this one is ended, such as an elemental's services. */
  dependents?(effect: Effect, world: World): readonly Effect[];
  /** Warnings against making an effect last so many seconds longer. */
  warnOfExtension?(effect: Effect, longer: number): readonly string[];
  /** The rules that an effect may name to bear on its casts, beyond those of conditions.ts. */
  conditions?: readonly string[];
  /** What a rest or a dawn gives back. A game that rolls for it gives a procedure. */
  recover?(time: TimePassed, casters: readonly Caster[], world: World): ReportPart | Procedure<ReportPart>;
  /** The casts that spend all that a caster has in a day, for the odds block. */
  fullDay?(caster: Caster, world: World): FullDay | undefined;
  /** For prep notes. Nothing if the spell needs no material. */
  material?(spell: Spell, caster: Caster | undefined, world: World): Material | undefined;
  /** The rule that would make every cast use up its material, while that rule is off. */
  stockRule?(world: World): StockRule | undefined;
}

export interface FullDay {
  casts: readonly { request: FieldValues; times: number }[];
  /** What to give the chance of, each as the values of a facet that count as it. */
  risks: readonly { name: string; facet: string; values: readonly string[] }[];
  /** Continues "This assumes". */
  assumes: string;
}

/** All the time that one entry passes. */
export interface TimePassed {
  dawns: number;
  rest?: Rest;
  /** How many such rests: one for each night, when days pass. */
  rests: number;
  restedSeconds: number;
}

/** A campaign at one moment, with everything that a request names already read. */
export interface World {
  /** To read, never to apply to. */
  ledger: Ledger;
  /** The properties of the campaign's note. Empty with no set-up. */
  rulings: Fields;
  /** The campaign's own game. */
  game: Game;
  /** Those that it can play: the built-in ones, then each system that something has named. */
  games: readonly Game[];
  /** The party, and everyone whom an entry names, but for those who have left the scene. */
  casters: readonly Caster[];
  /** Those who have left it. Rests still reach them. */
  absent: readonly Caster[];
  isInParty(caster: Subject): boolean;
  /** Someone with no note is a plain name with an empty sheet. */
  caster(nameOrLink: string): Caster;
  /** The name to show for a caster or a place that the ledger names. */
  shownName: (subject: Subject) => string;
  /** A game's spells as this campaign has them, or as one caster does. */
  spellbook(game: string, caster?: Caster): Spellbook;
  /** A built-in table as this campaign has it, or a GM's own. Refuses one that cannot be read. */
  table: (idOrLink: string) => Table;
  /** The house rule that a link leads to. */
  addition: (link: string) => Addition;
  /** The latest request that cast this spell and gave this key. */
  lastCastOf(spell: string, key: string): Fields | undefined;
}

export interface Caster extends Subject {
  kind: "caster";
  sheet: Fields;
  game: Game;
  /** Where in their note each fact of the sheet was found, and what was doubtful. Results follow from `sheet` alone. */
  reading?: SheetReading;
}

export interface Action {
  id: string;
  /** On a button or in the palette: "Research a scroll". */
  name: string;
  /** Its keys, in the order of the form. `caster` and `spell` are listed here if it takes them. */
  inputs: readonly Input[];
  /** Those of the inputs that a form should offer just now, if not all. Must not refuse. */
  offered?(request: Fields, world: World): readonly Input[];
  /** Values for a form to offer as buttons, such as the caster's elementals. */
  suggest?(input: Input, request: Fields, world: World): readonly string[];
  /** What its form starts with, where the request leaves it out. Must not refuse. */
  preset?(request: Fields, world: World): FieldValues;
  /** Whether to list it among this caster's actions. Always, if absent. */
  isFor?: (caster: Caster, world: World) => boolean;
  /** Left out of menus, because it only makes sense from a card's button. */
  hidden?: boolean;
  /** What may yet be settled about its entry, such as being countered. One tap amends it with these values. */
  amendments?(entry: PastEntry, world: World): readonly Shortcut[];
  /** The same, for this action's entries since the clock last moved, the latest first. Counterspell bears on those. */
  reactions?(entry: PastEntry, earlier: readonly PastEntry[], world: World): readonly Reaction[];
  /** Set when a system that would declare more keys cannot be read. An unknown key is then refused with this. */
  unreadable?: Refusal;
  /** It is about what a caster has left behind, so it does not bring them back to the scene. */
  isRemote?: boolean;
  /** It takes place out of sight, so players are not told of an enemy's. */
  isStudy?: boolean;
  /** It casts a spell, as a game's `cast` does, so house rules follow it. */
  isCast?: boolean;
  /** The number that the odds block varies unless told otherwise, and keys that stand in for a real spell. */
  oddsAcross?: { key: string; request?: FieldValues };
  /** Rolls nothing. Refuses what is wrong with the request itself. */
  plan(request: Fields, world: World): Plan;
}

/** What was asked and answered when an entry was made, and what came of it. */
export interface PastEntry {
  id: string;
  request: Fields;
  answers: Answers;
  outcome: string;
  title: string;
}

/** What would happen. The preview and the cast share it. */
export interface Plan {
  /** "Mira casts Fireball (3rd level)". */
  summary: string;
  /** What is being cast. `path` is its note, if it has one, and `facts` are its range, duration and the like. */
  spell?: { name: string; path?: string; facts: () => readonly string[] };
  /** Short facts to see before committing: the test, the cost, what is left. */
  details?: readonly string[];
  /** Those of the details that tell what would be lost, such as a spell that is held. They stand out. */
  losses?: readonly string[];
  /** Sentences. Each stops the action unless the GM says "Cast anyway", which the entry then records. */
  warnings?: readonly string[];
  /** Other ways to go about it, as values to add to the request. */
  offers?: readonly Shortcut[];
  /** What is decided at each cast, such as how it is paid for. The preview draws each as a row of buttons. */
  rows?: () => readonly OptionRow[];
  /** By key, the value that an input has while the request leaves it out. Forms show it, and step from it. */
  present?: FieldValues;
  /** What `resolve` settles, for the odds. The first is "outcome". */
  facets?: readonly Facet[];
  /** The level that a spell is cast at, for house rules. */
  level?: number;
  /** What else a house rule may need of the caster. */
  casterNumbers?: { level?: number; saveDc?: number };
  /** Nothing comes of the cast, so no house rule follows it. */
  isVoid?: boolean;
  /** Values that the plan chose for keys left out. The entry keeps them with the request. */
  assumed?: FieldValues;
  /** Plays only what bears on the facets. The odds use it in place of `resolve`. */
  decide?(): Procedure<Decision>;
  resolve(): Procedure<Report>;
}

export interface Facet {
  name: string;
  /** The house rule whose outcome this is. */
  rule?: string;
  /** Its values come from a system in a note, so those that cannot come up are not listed. */
  isFromNote?: boolean;
  /** Every value that it can take, in the order of the bar. */
  tones: Readonly<Record<string, Tone>>;
}

export interface Shortcut {
  label: string;
  request: FieldValues;
  /** It opens its form though nothing is `Missing`, since the GM may have more to say. */
  asks?: boolean;
  /** The word for those of its kind, under which many can be folded into one button. */
  group?: string;
}

/** An amendment of the entry with this id. */
export interface Reaction extends Shortcut {
  id: string;
  /** What the table must settle first. */
  hint?: string;
  /** If this would reverse something that the reacting entry brought about: what is left once that entry is undone. */
  remains?: string;
}

export interface OptionRow {
  /** "Pay with". */
  label: string;
  /** A tap adds the option's values to the request, so each must blank the keys that the others set. */
  options: readonly (Shortcut & { isChosen: boolean; hint?: string })[];
}

export type SpellMark = "at will" | "concentration" | "ritual" | "unprepared" | "locked" | "no materials";

/** How a caster stands now, for the sidebar and the API. */
export interface CasterStatus {
  /** "Wizard 5 · test +6 · save DC 14". */
  summary: string;
  classes?: Readonly<Record<string, number>>;
  ability?: string;
  modifier?: number;
  saveDc?: number;
  resources: readonly Resource[];
  /** The spells that they are most likely to cast. */
  spells: readonly string[];
  /** Things with buttons of their own, such as an elemental or a ritual under way. */
  cards?: readonly Card[];
  /**
   * Whole requests that are timely, such as a recovery after a rest. Each is a button above the caster's spells,
   * which performs it, or opens its form if something is `Missing`.
   */
  shortcuts?: readonly Shortcut[];
  /** Not a player's character. */
  isNpc?: boolean;
  problems?: readonly Fault[];
  /** Those of the problems that leave something uncounted. They are shown without waiting for a check. */
  miscounts?: readonly Fault[];
}

export interface Resource {
  /** As the API names it: "slot 3", "magic points". */
  key: string;
  /** Another key that it goes by, where a class and a sheet each name it. */
  otherKey?: string;
  /** Short: "3rd", "MP". */
  label: string;
  counter: Counter;
  value: number;
  /** What `value` is counted from: the maximum or, for a score, the sheet's number. */
  base: number;
  /** A score has no maximum. */
  display: "pips" | "meter" | "score";
  /** The sheet states the count itself, so a new number there includes the changes so far. */
  isOnSheet?: boolean;
  /** The level of the spells that it is shown beside, if it pays for one level. */
  spellLevel?: number;
  /** "POW 17 = sheet 16 + 1". */
  origin?: string;
  /** What else must change when it is corrected to this value. */
  alongWith?(to: number): Change[];
}

export interface Card {
  title: string;
  lines: readonly string[];
  /** Whole requests. One tap performs it, or opens its form if something is `Missing`. */
  buttons: readonly Shortcut[];
}

export interface StockRule {
  name: string;
  /** The campaign's property, and the value that turns the rule on. */
  property: string;
  value: string[];
}

export interface Material {
  text: string;
  /** For one casting. */
  gp?: number;
  /** The name that it is stocked under: the spell's own, or a shared item's. */
  item: string;
  reusable: boolean;
  /** Whether a cast takes one from stock under this campaign's rules, unless it is reusable. */
  usedUp: boolean;
  /** Not researched yet, so not for players' eyes. */
  unknown: boolean;
  /** This caster does without it. */
  waived?: boolean;
}
