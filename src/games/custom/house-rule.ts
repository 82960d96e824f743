import type { Addition } from "../../core/engine/addition";
import { working } from "../../core/engine/report";
import { atOnce } from "../../core/procedure/procedure";
import { didYouMean, foldKey, foldName } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { counterOf } from "./counts";
import { SystemCast } from "./play/system-cast";
import type { Rules } from "./rules";
import { partsIn } from "./syntax/system";

/** A system as an addition to any game's casts. */
export function systemAsHouseRule(rules: Rules): Addition {
  const { name } = rules.source;
  return {
    name,
    inputs: rules.inputs,
    counters: rules.system.tracks.map(counterOf),
    resources: (caster, world) => rules.resources(caster, world),
    recover: (time, casters, world) => rules.recover(time, casters, world),
    clashingWith(game) {
      // Under another system, a number of the same name is the same number.
      const keys = game.answersTo ? [] : game.cast.inputs.map(({ key }) => foldKey(key));
      const ask = rules.system.asks.find((each) => keys.includes(each.name.key));
      if (!ask) return undefined;
      const reason = `'${ask.name.label}' is a key of every ${game.name} cast, so choose another name.`;
      return unplayableHouseRule(name, rules.located(new Refusal(reason, ask.line)));
    },
    plan(request, world, following) {
      const cast = new SystemCast(rules, request, world, following);
      const facet = { name: `rule ${name}`, rule: name, tones: cast.tones, isFromNote: true };
      return {
        details: [...cast.details, ...misspeltOutcomes(rules, following.outcomes)],
        warnings: cast.warnings,
        present: cast.present,
        assumed: cast.askedValues,
        facets: [facet],
        decide: (before, key) => cast.decide(facet.name, before, key),
        *resolve(before) {
          const { result, lines, changes } = yield* cast.play(before);
          const heading = `${name}${cast.asked}${result ? `: ${result.outcome}` : ""}.`;
          const isNews = result?.tone === "odd" || result?.tone === "bad";
          return {
            lines: [working(heading, isNews ? heading : undefined), ...lines],
            changes,
            tone: result?.tone,
          };
        },
      };
    },
  };
}

/** A house rule may serve several games, so only a word that is nearly one of this game's outcomes is doubted. */
function misspeltOutcomes({ system, source }: Rules, outcomes: readonly string[]): string[] {
  return partsIn(system.steps).flatMap((part) => {
    if (part.kind !== "text" || outcomes.some((each) => foldName(each) === foldName(part.value))) return [];
    const hint = didYouMean(part.value, outcomes);
    return hint ? `${source.name} looks for the outcome "${part.value}", which never comes.${hint}` : [];
  });
}

/** Stands in for a house rule that is mistaken or gone. It warns, so that play can go on without it. */
export function unplayableHouseRule(name: string, why: Refusal): Addition {
  return {
    name,
    inputs: [],
    counters: [],
    unreadable: why,
    resources: () => [],
    recover: () => ({ lines: [], changes: [] }),
    plan: () => ({
      warnings: [`${why.message} This house rule would be left out.`],
      decide: () => atOnce({ facets: {}, changes: [] }),
      resolve: () => atOnce({ lines: [], changes: [] }),
    }),
  };
}
