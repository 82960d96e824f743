import type { Fields, FieldValues } from "../../core/engine/fields";
import type { Caster } from "../../core/engine/game";
import { ACTION, BONUS_KEY, CASTER, FORCE, SEED, SPELL } from "../../core/engine/keys";
import { unlink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { Missing, Refusal } from "../../core/text/refusal";
import { recollect } from "../write/amend";
import { planIn } from "../write/record";
import type { Scene } from "../state/campaign";
import { standingOf } from "./status";

// What the casters have been casting, so that the next cast needs no keyboard.

const RECENT_ENTRIES = 200;
/** Sorts after every real spell level. */
const UNLISTED = 10;

/** The latest cast, without what belonged to that one roll. */
export function lastCast(scene: Scene): Fields | undefined {
  const [latest] = recentCasts(scene);
  return latest?.with({
    [FORCE.key]: undefined,
    [SEED.key]: undefined,
    [BONUS_KEY]: undefined,
  });
}

/** Known and recent spells, in an order that does not shift under the GM's finger. */
export function spellsToHand(scene: Scene, caster: Caster | undefined, chosen?: string): string[] {
  const book = scene.spellbook((caster?.game ?? scene.game).id);
  const known = caster ? standingOf(caster, scene).spells : [];
  const recent = castsBy(scene, caster).map((request) => request.text(SPELL.key));
  const spells = [...known, ...recent, chosen].flatMap((name) =>
    name ? (book.find(name) ?? { name: unlink(name), level: UNLISTED }) : [],
  );
  return [...new Map(spells.map((spell) => [foldName(spell.name), spell])).values()]
    .sort((a, b) => a.level - b.level || a.name.localeCompare(b.name))
    .map(({ name }) => name);
}

/** What no note says but an earlier cast did: a modifier for a caster with no sheet, an unlisted spell's level. */
export function asBefore(scene: Scene, caster: Caster | undefined, request: Fields): FieldValues {
  const earlier = castsBy(scene, caster);
  const spell = foldName(request.text(SPELL.key) ?? "");
  const game = caster?.link ? undefined : earlier[0]?.text("game");
  const isUnlisted = !scene.spellbook(game ?? (caster?.game ?? scene.game).id).find(spell);
  const sameSpell = earlier.find((each) => foldName(unlink(each.text(SPELL.key) ?? "")) === spell);
  let filled = request.with({ game, level: isUnlisted ? sameSpell?.text("level") : undefined });
  for (let key = missingKey(scene, filled); key && !caster?.link; key = missingKey(scene, filled)) {
    const wanted = key;
    const text = earlier.find((each) => each.has(wanted))?.text(key);
    if (text === undefined || filled.has(key)) break;
    filled = filled.with({ [key]: text });
  }
  return filled.values;
}

function missingKey(scene: Scene, request: Fields): string | undefined {
  try {
    planIn(scene, request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error instanceof Missing && error.property) return error.key;
  }
  return undefined;
}

/** The latest first. */
function* recentCasts({ chronicle }: Scene): Generator<Fields> {
  for (const { entry } of chronicle.journal.filed.slice(-RECENT_ENTRIES).reverse()) {
    const request = recollect(entry)?.request;
    if (request?.has(SPELL.key) && !request.has(ACTION.key)) yield request;
  }
}

function castsBy(scene: Scene, caster: Caster | undefined): Fields[] {
  return [...recentCasts(scene)].filter((request) => {
    const name = request.text(CASTER.key);
    const [by] = name === undefined ? [] : scene.setting.casters.findAll([name]);
    return scene.ledger.isSame(by, caster);
  });
}
