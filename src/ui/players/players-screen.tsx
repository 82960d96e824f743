import type { VNode } from "preact";
import type { Screen, ShownResult } from "../../campaign/players/screen";
import { capitalised } from "../../core/text/words";
import { Icon } from "../parts/controls";
import { OddsBar } from "../parts/odds-bar";
import { Party } from "./party";
import { SeenEffects } from "./seen-effects";

/** How many casters and effects fit at full size. */
const ROOM = 13;

/** To be read from across a room. It has no controls. */
export function PlayersScreen({ screen }: { screen: Screen }): VNode {
  const { campaign, moment, round, isNight, result, cast, casters, effects } = screen;
  const inTheWorld = effects.filter(
    ({ subject, isActive }) =>
      isActive && !casters.some(({ key, hasNote }) => hasNote && key === subject?.key),
  );
  // Nobody can scroll a television, so a crowded list is set smaller.
  const fontSize = `${Math.min(1, Math.sqrt(ROOM / (casters.length + effects.length)))}em`;
  return (
    <div class="magic-cast-players-layout">
      <div class="magic-cast-players-header">
        <span>{campaign}</span>
        <strong>
          <Icon name={isNight ? "moon" : "sun"} /> {moment}
          {round !== undefined && ` · Round ${round}`}
        </strong>
      </div>
      <div class="magic-cast-main">
        <div class="magic-cast-players-result" role="status" tabIndex={0}>
          {result ? (
            <ResultPanel key={JSON.stringify(result)} result={result} />
          ) : (
            <p>No spell has been cast yet.</p>
          )}
        </div>
        {cast && <Odds cast={cast} />}
      </div>
      <section
        class="magic-cast-players-side"
        aria-label="The party and the world"
        tabIndex={0}
        style={{ fontSize }}
      >
        <Party view={screen} />
        {inTheWorld.length > 0 && <h2>In the world</h2>}
        <SeenEffects label="In the world" effects={inTheWorld} />
      </section>
    </div>
  );
}

function ResultPanel({ result }: { result: ShownResult }): VNode {
  const { title, verdict, tone, story, phenomena, rolls } = result;
  const length = [...story, ...phenomena.map(({ text }) => text)].join().length;
  return (
    <div class="magic-cast-shown" data-tone={tone} data-long={length > 260}>
      <h2>{title}</h2>
      {verdict && <p class="magic-cast-verdict">{capitalised(verdict)}</p>}
      {story.length > 0 && <p>{story.join(" ")}</p>}
      {phenomena.map(({ text, severity }) => (
        <p class="magic-cast-players-phenomenon" data-severity={severity}>
          {text}
        </p>
      ))}
      <ul class="magic-cast-rolls" aria-label="Dice">
        {rolls.map(({ dice, label, total }) => (
          <li>
            {dice.map(({ die, face }) => (
              <b role="img" aria-label={`${die}: ${face}`} data-die={die}>
                {face}
              </b>
            ))}
            <small>
              {label}
              {total && <strong> {total}</strong>}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Odds({ cast: { summary, odds } }: { cast: NonNullable<Screen["cast"]> }): VNode {
  return (
    <section class="magic-cast-next" aria-label="Next cast">
      <h2>Next: {summary}</h2>
      {odds.map((facet) => (
        <OddsBar {...facet} />
      ))}
    </section>
  );
}
