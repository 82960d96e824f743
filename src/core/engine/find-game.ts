import { foldKey } from "../text/names";
import { excerpt, listed } from "../text/words";
import type { Fields } from "./fields";
import type { Game } from "./game";

export const GAME_PROPERTY = "magic-game";

/** The game that a key names, if the key is given. */
export function findGame(games: readonly Game[], fields: Fields, key: string): Game | undefined {
  const name = fields.text(key);
  if (name === undefined) return undefined;
  const game = games.find((each) => goesBy(each, name));
  if (game) return game;
  const ids = [...games.map(({ id }) => id), "a [[link]] to a system"];
  throw fields.refusal(key, `${key} must be ${listed(ids, "or")}, found '${excerpt(name)}'`);
}

export function builtInGame(games: readonly Game[], name: string): Game | undefined {
  return games.find((game) => !game.answersTo && goesBy(game, name));
}

export function goesBy(game: Game, name: string): boolean {
  const bare = (text: string): string =>
    foldKey(text)
      .replace(/\W/g, "")
      .replace(/^dn?d(?=\d)/, "");
  return game.answersTo?.(name) ?? [game.id, game.name].some((known) => bare(known) === bare(name));
}
