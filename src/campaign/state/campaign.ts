import { nameOrLink } from "../../core/engine/keys";
import { Fields } from "../../core/engine/fields";
import type { World } from "../../core/engine/game";
import type { Control, Input } from "../../core/engine/inputs";
import { COMMON_ACTIONS } from "../../core/engine/perform";
import { noteName, splitList } from "../../core/text/links";
import { Journal } from "./journal";
import type { Library } from "../index/note-cache";
import { readSetting, type Games, type Setting } from "./config";

/** A campaign as it stands, with all that a request names read in. */
export interface Scene extends World {
  chronicle: Chronicle;
  setting: Setting;
}

/** One campaign: its setting, its journal, and the scene that they make together. */
export class Chronicle {
  readonly journal: Journal;
  private setting?: { version: string; value: Promise<Setting> };
  /** Every key, of any action, whose value may name a note. */
  private readonly naming: Input[];

  constructor(
    private readonly library: Library,
    /** The campaign's note, or "" for a vault with no set-up. */
    readonly path: string,
    readonly games: Games,
  ) {
    this.journal = new Journal(library, path);
    const actions = [...games.flatMap((game) => [game.cast, ...game.actions]), ...COMMON_ACTIONS];
    this.naming = [...new Set(actions.flatMap(({ inputs }) => inputs))].filter(({ control }) =>
      namedBy(control),
    );
  }

  get name(): string {
    return noteName(this.path) || "This vault";
  }

  async scene(request = new Fields()): Promise<Scene> {
    await this.library.settle();
    const setting = await this.currentSetting();
    const ledger = await this.journal.update(setting.calendar);
    const names = [...setting.party, ...ledger.accounts.map(({ subject }) => nameOrLink(subject))];
    for (const name of names) if (!setting.casters.isLoaded(name)) await this.loadCaster(name, setting);
    await this.loadNamed(request, this.naming, setting);

    const { rulings, game, casters, spells, tables } = setting;
    return {
      chronicle: this,
      setting,
      ledger,
      rulings,
      game,
      casters: casters.findAll(names),
      caster: casters.find,
      spellbook: (id) => spells.book(this.games.find((each) => each.id === id) ?? game),
      table: tables.find,
    };
  }

  private currentSetting(): Promise<Setting> {
    const version = `${this.library.directory.version}.${this.library.textVersion}`;
    if (this.setting?.version !== version) {
      this.setting = { version, value: readSetting(this.library, this.path, this.games) };
    }
    return this.setting.value;
  }

  private async loadCaster(name: string, setting: Setting): Promise<void> {
    await setting.casters.load(name);
    for (const { sheet, game } of setting.casters.findAll([name])) {
      const spellLists = game.sheet.filter(({ control }) => namedBy(control) === "spell");
      await this.loadNamed(sheet, spellLists, setting);
    }
    await this.library.store.breathe();
  }

  private async loadNamed(fields: Fields, inputs: readonly Input[], setting: Setting): Promise<void> {
    for (const { key, control } of inputs) {
      const items = fields.items(key);
      for (const name of control.kind.endsWith("s") ? items.flatMap(splitList) : items) {
        const named = namedBy(control);
        if (named === "table") await setting.tables.load(name.trim());
        else if (named === "spell") await setting.spells.load(name);
        else if (!setting.casters.isLoaded(name)) await this.loadCaster(name, setting);
      }
    }
  }
}

function namedBy({ kind }: Control): "caster" | "spell" | "table" | undefined {
  return (["caster", "spell", "table"] as const).find((named) => kind.startsWith(named));
}
