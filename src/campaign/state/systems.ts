import { HOUSE_RULES, HOUSE_RULES_KEY, type Addition } from "../../core/engine/addition";
import type { Fields } from "../../core/engine/fields";
import { builtInGame, GAME_PROPERTY } from "../../core/engine/find-game";
import type { Game } from "../../core/engine/game";
import { GAME, SPELL } from "../../core/engine/keys";
import { systemsMarked } from "../../core/engine/named-systems";
import type { Ledger } from "../../core/ledger/ledger";
import { isNote, noteName, parseLink } from "../../core/text/links";
import { asRefusal, orRefusal, Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { systemAsGame, unplayableGame } from "../../games/custom/game";
import { systemAsHouseRule, unplayableHouseRule } from "../../games/custom/house-rule";
import { describeLine, Rules } from "../../games/custom/rules";
import { readSystem } from "../../games/custom/syntax/read-system";
import { allSteps, SPELL_TABLE, SYSTEM_BLOCK, type Mistake } from "../../games/custom/syntax/system";
import { outline } from "../../markdown/outline";
import { fieldsOf, NONE } from "../../markdown/properties";
import type { NoteCache } from "../index/note-cache";
import type { Problem } from "../problem";
import type { CampaignTables } from "./tables";

/** A note that was linked to as a system. It has `rules`, or `problems` that say why not. */
interface SystemNote {
  name: string;
  path?: string;
  rules?: Rules;
  problems: Problem[];
  /** Why it cannot be played, as a cast should say it. */
  fault?: Refusal;
  asGame?: Game;
  asAddition?: Addition;
}

const ONLY_FOR_HOUSE_RULES =
  "only a house rule is told the level and the outcome, and this is the whole game.";

/** The systems that one campaign's notes link to. `load` reads them, so that a plan need not. */
export class CampaignSystems {
  /** The built-in games, then each system that something has named as its game. */
  readonly games: [Game, ...Game[]];
  private readonly notes = new Map<string, Promise<SystemNote>>();
  private readonly byLink = new Map<string, SystemNote>();
  private readonly inUse = new Set<SystemNote>();
  /** By link, whether any system rolls on each table that one names. The spells' own are under one key. */
  private readonly isRolled = new Map<string, boolean>();

  constructor(
    private readonly noteCache: NoteCache,
    private readonly campaignPath: string,
    private readonly builtIn: readonly [Game, ...Game[]],
    private readonly tables: CampaignTables,
  ) {
    this.games = [...builtIn];
  }

  /** Of the systems that the campaign or a caster plays by. */
  get problems(): Problem[] {
    return [...this.inUse].flatMap(({ problems }) => problems);
  }

  /** Reads the systems that a campaign's properties or a caster's name. */
  async loadFor(properties: Fields): Promise<void> {
    const notes = await this.loadNamed(properties.text(GAME_PROPERTY), properties.get(HOUSE_RULES));
    for (const note of notes) this.inUse.add(note);
  }

  async loadForRequest(request: Fields): Promise<void> {
    await this.loadNamed(request.text(GAME.key), request.get(HOUSE_RULES_KEY));
    const spell = request.text(SPELL.key);
    const isRolled = this.isRolled.get(SPELL_TABLE);
    if (spell && isRolled !== undefined) await this.loadTable(this.linkToSpell(spell), isRolled);
  }

  /** Reads the systems that only requests have named. */
  async loadMarked(ledger: Ledger): Promise<void> {
    for (const { subject } of ledger.accounts) {
      const { games, rules } = systemsMarked(subject, ledger);
      for (const link of [...games, ...rules]) if (!this.byLink.has(link)) await this.load(link);
    }
  }

  /**
   * Reads the house rules that an entry was cast under. Its comment does not follow a rename, so a link that
   * leads nowhere is replaced by the one at the same position in today's list.
   */
  async recall(links: readonly string[], today: readonly string[]): Promise<string[]> {
    const live = links.map((link, index) => {
      const replacement = today[index];
      return this.pathOf(link) || !replacement || links.includes(replacement) ? link : replacement;
    });
    await this.loadNamed(undefined, live);
    return live;
  }

  /** Whether a table's rows are only ever taken by number, so that it needs no die. */
  onlyLooksUp(link: string): boolean {
    return this.isRolled.get(link) === false;
  }

  addition = (link: string): Addition => {
    const note = this.byLink.get(link) ?? this.missing(link);
    const { name, rules, fault } = note;
    return (note.asAddition ??= rules ? systemAsHouseRule(rules) : unplayableHouseRule(name, fault!));
  };

  /** Reads one block, and the tables that it names. Its rules can be played only if it has no mistakes. */
  async compile(path: string, body: string, opensOn = 0): Promise<{ rules: Rules; mistakes: Mistake[] }> {
    const system = readSystem(body);
    const linkToTable = (written: string, spell: string): string => {
      if (written.toLowerCase() === SPELL_TABLE) return this.linkToSpell(spell);
      const link = parseLink(written);
      return link && !link.target ? `[[${path}#${link.part}]]` : written;
    };
    const mistakes = [...system.mistakes];
    for (const step of allSteps(system.steps)) {
      if (step.kind !== "table") continue;
      const link = step.table.toLowerCase() === SPELL_TABLE ? SPELL_TABLE : linkToTable(step.table, "");
      await this.loadTable(link, !step.at);
      const table = link !== SPELL_TABLE && orRefusal(() => this.tables.find(link));
      if (table instanceof Refusal) mistakes.push({ line: step.line, reason: table.message });
    }
    const spellProperties = (spell: string): Fields | undefined => this.spellProperties(spell);
    const rules = new Rules(system, { name: noteName(path), opensOn, linkToTable, spellProperties });
    return { rules, mistakes: mistakes.sort((a, b) => a.line - b.line) };
  }

  private async loadTable(link: string, isRolled: boolean): Promise<void> {
    this.isRolled.set(link, isRolled || !!this.isRolled.get(link));
    if (link !== SPELL_TABLE) await this.tables.load(link);
  }

  private async loadNamed(game: string | undefined, houseRules: string[] = []): Promise<SystemNote[]> {
    const notes: SystemNote[] = [];
    for (const link of houseRules) if (link.toLowerCase() !== NONE) notes.push(await this.load(link));
    if (game === undefined || builtInGame(this.builtIn, game)) return notes;
    const note = await this.load(game);
    // A plain name that leads to no system is probably a built-in game's name, mistyped.
    if (!parseLink(game) && !note.rules) return notes;
    if (!note.asGame) this.games.push((note.asGame = this.gameIn(note, game)));
    return [...notes, note];
  }

  private gameIn(note: SystemNote, link: string): Game {
    const { name, path, rules } = note;
    const id = path ? `[[${this.noteCache.index.linkTo(path)}]]` : link;
    const answersTo = (written: string): boolean => written === id || this.byLink.get(written) === note;
    const [line] = rules?.system.seesCastOn ?? [];
    const { spellWords } = this.builtIn.find((game) => game.spellWords) ?? {};
    if (rules && line === undefined) return { ...systemAsGame(id, rules), answersTo, spellWords };
    if (!rules || line === undefined) return { ...unplayableGame(id, name, note.fault!), answersTo };
    note.problems.push({
      path,
      line: rules.source.opensOn + line,
      message: capitalised(ONLY_FOR_HOUSE_RULES),
    });
    return { ...unplayableGame(id, name, rules.located(new Refusal(ONLY_FOR_HOUSE_RULES, line))), answersTo };
  }

  private async load(link: string): Promise<SystemNote> {
    const path = this.pathOf(link);
    const key = path ?? link;
    if (!this.notes.has(key))
      this.notes.set(key, path ? this.read(path) : Promise.resolve(this.missing(link)));
    const note = await this.notes.get(key)!;
    this.byLink.set(link, note);
    return note;
  }

  private async read(path: string): Promise<SystemNote> {
    const name = noteName(path);
    const unusable = (message: string, line?: number): SystemNote => ({
      name,
      path,
      problems: [{ path, line, message }],
      fault: new Refusal(line ? `${name}, line ${line}: ${message}` : message),
    });
    const text = await this.noteCache.text(path).catch(asRefusal);
    if (text instanceof Refusal) return unusable(`${name} cannot be read: ${text.message}`);
    const [fence, another] = outline(text).fences.filter(({ language }) => language === SYSTEM_BLOCK);
    if (!fence) return unusable(`${name} has no ${SYSTEM_BLOCK} block.`);
    if (!fence.closed) return unusable("This block's fence is never closed.", fence.first + 1);
    if (another) return unusable("A note holds one system, and this is a second.", another.first + 1);

    const { rules, mistakes } = await this.compile(path, fence.body, fence.first + 1);
    const [first] = mistakes;
    if (!first) return { name, path, rules, problems: [] };
    const fault = new Refusal(`${describeLine(rules.source, first.line)}: ${first.reason}`);
    return {
      name,
      path,
      fault,
      problems: problemsOf(mistakes, fence.first + 1).map((each) => ({ ...each, path })),
    };
  }

  private missing(link: string): SystemNote {
    const name = parseLink(link)?.name ?? link;
    const message = `The system ${link} leads to no note. Restore the note, or change the link.`;
    return {
      name,
      problems: [{ path: this.campaignPath || undefined, message }],
      fault: new Refusal(message),
    };
  }

  private pathOf(nameOrLink: string, role?: "spell"): string | undefined {
    const path = this.noteCache.index.resolve(
      parseLink(nameOrLink)?.target ?? nameOrLink,
      this.campaignPath,
      role,
    );
    return path && isNote(path) ? path : undefined;
  }

  private linkToSpell(spell: string): string {
    return `[[${this.pathOf(spell, "spell") ?? parseLink(spell)?.target ?? spell}]]`;
  }

  private spellProperties(spell: string): Fields | undefined {
    const path = this.pathOf(spell, "spell");
    return path ? fieldsOf(this.noteCache.store.metadata(path)?.properties ?? {}, noteName(path)) : undefined;
  }
}

/** A block's mistakes by their lines in its note. */
export function problemsOf(mistakes: readonly Mistake[], opensOn: number): Problem[] {
  return mistakes.map(({ line, reason }) => ({ line: opensOn + line, message: capitalised(reason) }));
}
