import { nameOrLink } from "../core/games/keys";
import type { Caster, Standing } from "../core/games/game";
import { COMPONENT } from "../core/ledger/changes";
import { Refusal } from "../core/text/refusal";
import { counted } from "../core/text/words";
import type { Scene } from "./chronicle";
import type { Problem } from "./problem";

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
  return [
    ...(setting.fault ? [{ path: chronicle.path, message: setting.fault.message }] : []),
    ...setting.casters.problems,
    ...chronicle.journal.problems(),
    ...scene.casters.flatMap((caster) => overdraftsOf(caster, scene)),
  ];
}

function overdraftsOf(caster: Caster, scene: Scene): Problem[] {
  const { resources } = standingOf(caster, scene);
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
