import { calendarOf } from "../../core/engine/calendar-rulings";
import { conditionRules } from "../../core/engine/conditions";
import { Fields } from "../../core/engine/fields";
import type { Game } from "../../core/engine/game";
import { listInput } from "../../core/engine/inputs";
import { builtInGame, findGame, GAME_PROPERTY } from "../../core/engine/find-game";
import { DEFAULT_CALENDAR, type Calendar } from "../../core/ledger/calendar";
import { noteName } from "../../core/text/links";
import { asRefusal, type Refusal } from "../../core/text/refusal";
import { fieldsOf, NONE, readProperties } from "../../markdown/properties";
import { CampaignCasters } from "./casters";
import { CampaignSpells } from "./spells";
import { CampaignSystems } from "./systems";
import { CampaignTables } from "./tables";
import type { NoteCache } from "../index/note-cache";

export type Games = readonly [Game, ...Game[]];

export const PARTY = listInput({ key: "magic-party", label: "Party" }, "casters");

/** All that a campaign is apart from its entries. It is read afresh when one of its notes changes. */
export interface CampaignConfig {
  rulings: Fields;
  game: Game;
  games: Games;
  calendar: Calendar;
  /** Names or links. */
  party: string[];
  casters: CampaignCasters;
  spells: CampaignSpells;
  tables: CampaignTables;
  systems: CampaignSystems;
  /** What is wrong with the campaign's note. Nothing is cast under rules that may not be the GM's. */
  fault?: Refusal;
}

export async function readConfig(
  noteCache: NoteCache,
  campaignPath: string,
  builtIn: Games,
): Promise<CampaignConfig> {
  let [rulings, calendar] = [new Fields(), DEFAULT_CALENDAR];
  let fault: Refusal | undefined;
  const unusable = (error: unknown): Refusal => asRefusal(error).after("The campaign's note cannot be used:");
  try {
    if (campaignPath) {
      const text = await noteCache.text(campaignPath);
      rulings = fieldsOf(readProperties(text, noteCache.store.yaml), noteName(campaignPath), text);
    }
    calendar = calendarOf(rulings);
  } catch (error) {
    fault = unusable(error);
  }

  let game = builtInGame(builtIn, rulings.text(GAME_PROPERTY) ?? "") ?? builtIn[0];
  const ownFirst = [...new Set([game, ...builtIn])].flatMap(({ tables }) => tables);
  const tables = new CampaignTables(
    noteCache,
    campaignPath,
    rulings,
    ownFirst,
    builtIn.flatMap(conditionRules),
  );
  for (const link of tables.overrides) await tables.load(link);
  const systems = new CampaignSystems(noteCache, campaignPath, builtIn, tables);
  const { games } = systems;
  await systems.loadFor(rulings);
  try {
    game = findGame(games, rulings, GAME_PROPERTY) ?? game;
  } catch (error) {
    fault ??= unusable(error);
  }

  const spells = new CampaignSpells(noteCache, campaignPath, games);
  await spells.loadTagged();
  // Indexed now, so that the first drawing need not.
  spells.book(game, rulings);
  await noteCache.store.yieldIfBusy();
  const party =
    rulings.get(PARTY)?.filter((name) => name !== NONE) ??
    (game.answersTo
      ? noteCache.index.castersWith(campaignPath, game.sheetKeys ?? [])
      : noteCache.index.castersOf(campaignPath, game.id)
    ).map((path) => `[[${path}]]`);
  const casters = new CampaignCasters(noteCache, campaignPath, game, systems, party);
  return { rulings, game, games, calendar, party, casters, spells, tables, systems, fault };
}
