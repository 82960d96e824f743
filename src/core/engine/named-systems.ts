import { mark, type Change, type Subject } from "../ledger/changes";
import type { Ledger } from "../ledger/ledger";
import { orRefusal, Refusal } from "../text/refusal";
import { additionsOf, HOUSE_RULES_KEY } from "./addition";
import type { Fields } from "./fields";
import { goesBy } from "./find-game";
import type { Caster, Game, TimePassed, World } from "./game";
import { casterOf, GAME } from "./keys";
import { isSameCounter } from "./named-counts";

// A request may name a system that no note's properties do. Its entry marks the link on the caster, so that
// the system is still known as time passes, and Obsidian updates the link on a rename.

export const PLAYED = "a game played";
export const FOLLOWED = "a house rule followed";

export function marksOfSystems(request: Fields, changes: readonly Change[], world: World): Change[] {
  const [name, rules = []] = [request.get(GAME), request.get(HOUSE_RULES_KEY)];
  const caster = name !== undefined || rules.length > 0 ? casterOf(request, world) : undefined;
  // A mark would put a passer-by on the sidebar.
  if (!caster || !(caster.link || changes.length > 0)) return [];
  const game = name === undefined ? undefined : systemNamed(name, world);
  return [
    ...(game ? [mark(caster, game.id, PLAYED)] : []),
    ...rules.flatMap((link) => (link.toLowerCase() === "none" ? [] : mark(caster, link, FOLLOWED))),
  ];
}

export function systemsMarked(caster: Subject, ledger: Ledger): { games: string[]; rules: string[] } {
  const account = ledger.account(caster);
  return { games: account.marked(PLAYED), rules: account.marked(FOLLOWED) };
}

export function systemNamed(name: string, { games }: World): Game | undefined {
  return games.find((game) => game.answersTo && goesBy(game, name));
}

/** What those systems give back. A count that the caster's own rules keep comes back by those alone. */
export function recoveryByMarks(time: TimePassed, caster: Caster, world: World): Change[] {
  const { games, rules } = systemsMarked(caster, world.ledger);
  if (games.length + rules.length === 0) return [];
  const own = orRefusal(() => [
    ...caster.game.describe(caster, world).resources,
    ...additionsOf(caster, world).flatMap((addition) => addition.resources(caster, world)),
  ]);
  if (own instanceof Refusal) return [];
  return [...games, ...rules]
    .flatMap((link) => world.addition(link).recover(time, [caster], world).changes)
    .filter(
      (change) => "counter" in change && !own.some(({ counter }) => isSameCounter(counter, change.counter)),
    );
}
