import { nameOrLink } from "../../core/engine/keys";
import type { Caster, Resource, Standing } from "../../core/engine/game";
import { COMPONENT, foldNoun } from "../../core/ledger/changes";
import { didYouMean } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { counted, excerpt } from "../../core/text/words";
import type { Scene } from "../state/campaign";
import type { Problem } from "../problem";

/** A sheet that the game refuses becomes a problem, so that one bad note does not blank the sidebar. */
export function standingOf(caster: Caster, scene: Scene): Standing {
  try {
    return caster.game.describe(caster, scene);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { summary: "", resources: [], spells: [], problems: [error.message] };
  }
}

/** What makes the campaign's state doubtful. "Check campaign" looks further. */
export function problemsIn(scene: Scene): Problem[] {
  const { chronicle, setting } = scene;
  const resources = scene.casters.map((caster) => standingOf(caster, scene).resources);
  return [
    ...(setting.fault ? [{ path: chronicle.path, message: setting.fault.message }] : []),
    ...setting.casters.problems,
    ...chronicle.journal.problems(),
    ...strayNouns(resources.flat(), scene),
    ...scene.casters.flatMap((caster, index) => overdraftsOf(caster, resources[index]!, scene)),
  ];
}

/** A misspelt noun makes a count of its own, which nothing shows. */
function strayNouns(resources: readonly Resource[], { chronicle }: Scene): Problem[] {
  const declared = chronicle.games.flatMap(({ nouns = [] }) => nouns);
  const known = [...new Set([...resources.map(({ counter }) => counter.noun), ...declared, COMPONENT])];
  const folded = new Set(known.map(foldNoun));
  return chronicle.journal.nouns
    .filter(({ noun, refills }) =>
      refills ? !known.some((each) => endsIn(each, noun)) : !folded.has(foldNoun(noun)),
    )
    .map(({ noun, path, line }) => {
      const hint = endsIn(noun, COMPONENT)
        ? " Put the item's name in quotation marks."
        : didYouMean(excerpt(noun), known) || " If it is a remark, remove its dash.";
      return {
        path,
        line,
        message: `No game counts '${excerpt(noun)}', so this line changes nothing.${hint}`,
      };
    });
}

function endsIn(noun: string, words: string): boolean {
  return ` ${foldNoun(noun)}`.endsWith(` ${foldNoun(words)}`);
}

function overdraftsOf(caster: Caster, resources: readonly Resource[], scene: Scene): Problem[] {
  const components = scene.ledger.account(caster).items(COMPONENT);
  const held = [
    ...resources.map(({ counter, value }) => ({ noun: counter.noun, count: value })),
    ...components.map(({ item, count }) => ({ noun: `${item} ${COMPONENT}`, count })),
  ];
  return held
    .filter(({ count }) => count < 0)
    .map(({ noun, count }) => ({
      path: scene.setting.casters.pathOf(nameOrLink(caster)),
      message: `${caster.name} is overdrawn by ${counted(-count, noun)}. Undo an entry, or correct the count.`,
    }));
}
