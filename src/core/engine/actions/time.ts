import { formatMoment, nextFullMoon, nextTime, parseTimeOfDay } from "../../ledger/calendar";
import type { Pass } from "../../ledger/changes";
import { boundsAfter } from "../../ledger/effects";
import type { Ledger } from "../../ledger/ledger";
import { formatSpan, parseSpan } from "../../ledger/span";
import { capitalised, excerpt } from "../../text/words";
import type { Action, World } from "../game";
import { textInput } from "../inputs";
import { recoveryAfter, timePassed } from "./recovery";

export const TIME = "time";

export const SPAN = textInput({
  key: "span",
  label: "How long",
  hint: "For example: 3 days, long rest, until dusk, until 14:00.",
});

export const passTime: Action = {
  id: "pass-time",
  name: "Pass time",
  inputs: [SPAN],
  plan(request, world) {
    const span = request.need(SPAN);
    const pass = readPass(span, world);
    if (!pass) {
      const examples = "'3 hours', 'long rest' or 'until dusk'";
      throw request.refusal(SPAN.key, `span must be something like ${examples}, found '${excerpt(span)}'`);
    }
    const then = formatMoment(world.ledger.calendar, world.ledger.seconds + pass.seconds);
    const title = `${capitalised(pass.rest ?? `${formatSpan(pass.seconds)} later`)}: ${then}`;
    return {
      summary: title,
      *resolve() {
        const { lines, changes } = yield* recoveryAfter(timePassed([pass], world.ledger), world);
        const folded = lines.length === 0 && eventsDuring(pass, world.ledger).length === 0;
        return { title, outcome: TIME, tone: "plain", folded, lines, changes: [pass, ...changes] };
      },
    };
  },
};

/** What begins and ends while time passes, in order. */
export function eventsDuring(pass: Pass, ledger: Ledger): { line: string; secret: boolean }[] {
  const { calendar, seconds: now } = ledger;
  return ledger.timedEffects
    .flatMap((effect) => {
      const { startsAt, endsAt } = boundsAfter(effect, pass, now, calendar);
      const ends = { effect, at: endsAt, verb: "ends" };
      return effect.startsAt > now ? [{ effect, at: startsAt, verb: "begins" }, ends] : [ends];
    })
    .filter(({ at }) => at <= now + pass.seconds)
    .sort((a, b) => a.at - b.at)
    .map(({ effect: { name, subject, secret }, at, verb }) => ({
      line: `${formatMoment(calendar, at)}: ${name}${subject ? ` (${subject.name})` : ""} ${verb}.`,
      secret,
    }));
}

function readPass(text: string, { game, ledger }: World): Pass | undefined {
  const { calendar, seconds: now } = ledger;
  const words = text.toLowerCase().replace(/[\s_-]+/g, " ");
  const length = /^(?:a )?(short|long) rest$/.exec(words)?.[1];
  if (length) {
    const rest = length === "long" ? "long rest" : "short rest";
    return { kind: "pass", seconds: game.restLengths[rest], rest };
  }
  const sign = /^(?:until|till|to) (?:the )?(?:next )?(.+)$/.exec(words)?.[1];
  if (sign === "full moon") return { kind: "pass", seconds: nextFullMoon(calendar, now) - now };
  if (sign) {
    const time = sign === "dawn" || sign === "dusk" ? calendar[sign] : parseTimeOfDay(sign);
    return time === undefined ? undefined : { kind: "pass", seconds: nextTime(calendar, now, time) - now };
  }
  const seconds = parseSpan(text);
  return seconds ? { kind: "pass", seconds } : undefined;
}
