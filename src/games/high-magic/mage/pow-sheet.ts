import { correctCount } from "../../../core/engine/actions/counts";
import type { Card, Caster, World } from "../../../core/engine/game";
import { term } from "../../../core/text/words";
import { button } from "../buttons";
import { POW } from "../keys";
import { POW_POINT } from "./mage";

/** A new POW in a note takes the place of the gains and losses before it. If it leaves some out, the GM is told. */
export function unwrittenPow(caster: Caster, world: World): (Card & { lines: [string] }) | undefined {
  const pow = caster.sheet.get(POW);
  const earlier = pow === undefined ? undefined : world.ledger.account(caster).superseded(POW_POINT, pow);
  if (pow === undefined || !earlier) return undefined;
  const was = earlier.sheet + earlier.offset;
  const lost = was - pow;
  const isLeftOut = lost !== 0 && Math.sign(lost) === Math.sign(earlier.offset);
  if (!isLeftOut) return undefined;
  const correct = (label: string, to: number): Card["buttons"][number] =>
    button(caster, label, correctCount.id, { resource: "pow", to: String(to) });
  return {
    title: "POW has changed in the note",
    lines: [
      `The note says POW ${pow}, but play had made it ${was} = ${earlier.sheet}${term(earlier.offset)}, so a ${lost > 0 ? "gain" : "loss"} of ${Math.abs(lost)} no longer counts.`,
    ],
    buttons: [correct(`Make it ${was}`, was), correct(`Keep ${pow}`, pow)],
  };
}
