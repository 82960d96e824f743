import { dnd5e } from "./dnd5e/game";
import { dungeon } from "./dungeon/game";
import type { Game } from "../core/engine/game";
import { highMagic } from "./high-magic/game";

/** The first is played where no campaign says otherwise. */
export const GAMES: readonly [Game, ...Game[]] = [dnd5e, dungeon, highMagic];
