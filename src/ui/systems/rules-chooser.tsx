import type { VNode } from "preact";
import type { Game } from "../../core/engine/game";
import { STARTERS, type Starter } from "../../games/custom/starters/starters";
import { useUi } from "../mount";
import { Chips } from "../parts/controls";

/** A built-in game and house rules for it, or one starter that takes its place. */
export interface ChosenRules {
  game: Game;
  starters: Starter[];
}

/** The first choice in setting up a campaign. */
export function RulesChooser({
  rules,
  change,
}: {
  rules: ChosenRules;
  change: (rules: ChosenRules) => void;
}): VNode {
  const { games } = useUi().campaigns;
  const { game, starters } = rules;
  const whole = starters.find(({ addsTo }) => !addsTo);
  const additions = STARTERS.filter(({ addsTo }) => !whole && addsTo === game.id);
  const named = (name: string): Starter[] => STARTERS.filter((starter) => starter.name === name);
  const isOn = (name: string): boolean => starters.some((starter) => starter.name === name);
  return (
    <>
      <Chips
        label="Game"
        options={[...games, ...STARTERS.filter(({ addsTo }) => !addsTo)].map(({ name }) => name)}
        isOn={(name) => name === (whole ?? game).name}
        toggle={(name) =>
          change({ game: games.find((each) => each.name === name) ?? game, starters: named(name) })
        }
      />
      {additions.length > 0 && (
        <div class="magic-cast-field">
          <span>A house rule</span>
          <Chips
            label="A house rule"
            options={additions.map(({ name }) => name)}
            isOn={isOn}
            toggle={(name) => change({ game, starters: isOn(name) ? [] : named(name) })}
          />
        </div>
      )}
      {starters.map(({ about }) => (
        <p class="magic-cast-hint">{about} Its rules are written as a note to edit.</p>
      ))}
    </>
  );
}
