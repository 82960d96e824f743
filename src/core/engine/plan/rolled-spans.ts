import { highest, parseDice } from "../../dice/notation";
import { roll } from "../../procedure/procedure";
import type { Fields } from "../fields";
import type { Action, Plan, World } from "../game";
import { working } from "../report";

/** "1d4 hours", "2d6 + 1 days", "1d10 × 10 minutes". "1d12h" is a day and twelve hours. */
const ROLLED_COUNT = /\b(\d*d\d+)(?: ?([+×x*]) ?(\d+))?(?= +[a-z]|[a-z]{2})/i;

const PLURAL_OF_ONE = /\b(1 [a-z]+)s\b/i;

/** The action's plan. Where a span has dice in it, they are rolled first, and it is planned again with the result. */
export function planRollingSpans(action: Action, request: Fields, world: World): Plan {
  const input = action.inputs.find(
    ({ key, takesDice }) => takesDice && ROLLED_COUNT.test(request.text(key) ?? ""),
  );
  if (!input) return action.plan(request, world);
  const text = request.text(input.key) ?? "";
  const [count = "", notation = "", sign, number = 0] = ROLLED_COUNT.exec(text) ?? [];
  const dice = parseDice(notation);
  if (!dice) return action.plan(request, world);

  const spanFor = (total: number): string =>
    text.replace(
      ROLLED_COUNT,
      String(sign && sign !== "+" ? total * Number(number) : total + Number(number)),
    );
  const planWith = (total: number): Plan =>
    planRollingSpans(action, request.with({ [input.key]: spanFor(total) }), world);
  // Whatever is wrong with the longest span is refused before anything is rolled.
  const { warnings, offers, rows, present } = planWith(highest(dice));
  return {
    warnings,
    offers,
    rows,
    present,
    summary: `${action.name}: ${text}`,
    details: [`${count} will be rolled`],
    *resolve() {
      const total = yield* roll(`${input.key}: ${text}`, input.label, dice, { opaque: true });
      const report = yield* planWith(total).resolve();
      const line = working(
        `${text.replace(notation, `${notation} (${total})`)} = ${spanFor(total).replace(PLURAL_OF_ONE, "$1")}.`,
      );
      return { ...report, lines: [...report.lines, line] };
    },
  };
}
