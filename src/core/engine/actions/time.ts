import { formatMoment, nextFullMoon, nextTime, parseTimeOfDay } from "../../ledger/calendar";
import { passesIn, type Change, type Pass } from "../../ledger/changes";
import { boundsAfter, isEndedIn, nameWithSubject } from "../../ledger/effects";
import type { Ledger } from "../../ledger/ledger";
import { DAY, formatSpan, parseSpan } from "../../ledger/span";
import { capitalised, excerpt } from "../../text/words";
import type { Action, World } from "../game";
import { flagInput, textInput } from "../inputs";
import { recoveryAfter, timePassed } from "./recovery";

export const TIME = "time";

export const SPAN = textInput({
  key: "span",
  label: "How long",
  takesDice: true,
  hint: "For example: 3 days, 1d4 hours, long rest, until dusk, until 14:00.",
});

export const RESTS = flagInput({ key: "rests", label: "A long rest each night" });

export const passTime: Action = {
  id: "pass-time",
  name: "Pass time",
  inputs: [SPAN, RESTS],
  preset: () => ({ [RESTS.key]: "yes" }),
  offered: (request, world) =>
    (readPass(request.text(SPAN.key) ?? "", world)?.seconds ?? 0) >= DAY ? [SPAN, RESTS] : [SPAN],
  plan(request, world) {
    const span = request.need(SPAN);
    const pass = readPass(span, world);
    if (!pass) {
      const examples = "'3 hours', 'long rest' or 'until dusk'";
      throw request.refusal(SPAN.key, `span must be something like ${examples}, found '${excerpt(span)}'`);
    }
    const then = formatMoment(world.ledger.calendar, world.ledger.seconds + pass.seconds);
    const title = `${capitalised(pass.rest ?? `${formatSpan(pass.seconds)} later`)}: ${then}`;
    const nights = request.get(RESTS) ? Math.floor(pass.seconds / DAY) : 0;
    const passes = nights > 0 ? withFirstNight(pass, world) : [pass];
    const rested =
      nights > 0
        ? [nights > 1 ? `A long rest on each of ${nights} nights.` : "A long rest in the night."]
        : [];
    return {
      summary: title,
      details: rested,
      *resolve() {
        const { lines, changes } = yield* recoveryAfter(timePassed(passes, world.ledger, nights || 1), world);
        const folded = lines.length === 0 && eventsDuring(passes, world.ledger).length === 0;
        return {
          title,
          outcome: TIME,
          tone: "plain",
          folded,
          lines: [...rested, ...lines],
          changes: [...passes, ...changes],
        };
      },
    };
  },
};

/** The first night's rest ends all that a rest can end, so the later nights need no lines of their own. */
function withFirstNight({ seconds }: Pass, { game, ledger }: World): Pass[] {
  const { calendar, seconds: now } = ledger;
  const sleep = game.restLengths["long rest"];
  const waking = Math.min(seconds, Math.max(sleep, nextTime(calendar, now, calendar.dawn) - now));
  const passes: Pass[] = [
    { kind: "pass", seconds: waking - sleep },
    { kind: "pass", seconds: sleep, rest: "long rest" },
    { kind: "pass", seconds: seconds - waking },
  ];
  return passes.filter((pass) => pass.seconds > 0);
}

/** The effects that begin or run out while these changes pass time, in order. Not those that a change ends. */
export function eventsDuring(
  changes: readonly Change[],
  ledger: Ledger,
): { line: string; secret: boolean }[] {
  const passes = passesIn(changes);
  const { calendar, seconds: now } = ledger;
  return (passes.length > 0 ? ledger.timedEffects : [])
    .filter((effect) => !isEndedIn(changes, effect))
    .flatMap((effect) => {
      let later = effect;
      let then = now;
      for (const pass of passes) {
        if (later.endsAt > then) later = { ...later, ...boundsAfter(later, pass, then, calendar) };
        then += pass.seconds;
      }
      const ends = { effect, at: later.endsAt, verb: "ends" };
      const events = effect.startsAt > now ? [{ effect, at: later.startsAt, verb: "begins" }, ends] : [ends];
      return events.filter(({ at }) => at <= then);
    })
    .sort((a, b) => a.at - b.at)
    .map(({ effect, at, verb }) => ({
      line: `${formatMoment(calendar, at)}: ${nameWithSubject(effect)} ${verb}.`,
      secret: effect.secret,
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
  const event = /^(?:until|till|to) (?:the )?(?:next )?(.+)$/.exec(words)?.[1];
  if (event === "full moon") return { kind: "pass", seconds: nextFullMoon(calendar, now) - now };
  if (event) {
    const time = event === "dawn" || event === "dusk" ? calendar[event] : parseTimeOfDay(event);
    return time === undefined ? undefined : { kind: "pass", seconds: nextTime(calendar, now, time) - now };
  }
  const seconds = parseSpan(text);
  return seconds ? { kind: "pass", seconds } : undefined;
}
