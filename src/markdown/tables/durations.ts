import { formatDice, parseDice } from "../../core/dice/notation";
import { formatSpan } from "../../core/ledger/span";
import { formatTiming, parseTiming } from "../../core/ledger/timing";
import type { RowEffect } from "../../core/tables/table";
import { capitalised, excerpt, signed } from "../../core/text/words";
import { plainText } from "../plain-text";

export type Duration = Pick<RowEffect, "timing" | "times" | "plus">;

const DICE = String.raw`\d{0,2}d\d{1,4}`;
const UNIT = String.raw`(?:sec(?:ond)?|round|min(?:ute)?|hour|hr|day|night|week|fortnight|month|year)s?\b`;
const COUNT = String.raw`${DICE}(?: ?[×x*+−-] ?\d+)?|\d[\d,.]{0,9}|half an?|[a-z]{1,7}(?:-[a-z]{3,5})?`;
const SPAN = new RegExp(
  String.raw`\b(?:for|lasts?|lasting|duration:) (?:for )?(?:about |up to )?(?:(?:the )?next )?(?:(?!full )(${COUNT}) ?)??(?:full |whole )?(${UNIT}(?: and \w+ ${UNIT})?)`,
  "gi",
);
const ROLLED = new RegExp(String.raw`\b(${DICE}(?:\+${DICE}){0,4})\b(?:( ?[×x*] ?)| ?([+−-]) ?(\d+))?`, "i");
/** "(1 hour)" says the same as "(for 1 hour)". */
const BRACKETED = new RegExp(String.raw`\((?=\d[\dd ×x]{0,12} ${UNIT}\))`, "i");
const SIGNS: readonly [RegExp, string][] = [
  [/\buntil (?:the (?:start|end) of )?(?:[\w’']+ ){1,2}?next turn/i, "for 1 round"],
  [/\buntil (?:the )?(?:next )?(?:dawn|sunrise|morning)/i, "until dawn"],
  [/\buntil (?:the )?(?:next )?(?:dusk|sunset|nightfall)/i, "until dusk"],
  [/\buntil (?:the |a )?(?:next )?full moon/i, "until full moon"],
  [/\buntil (?:[\w’']+ ){0,6}?short (?:or long )?rest/i, "until short rest"],
  [/\buntil (?:[\w’']+ ){0,6}?long rest/i, "until long rest"],
  [/\b(?:until the end|for the rest) of the scene|\buntil the scene ends/i, "until scene ends"],
  [/\buntil (?:\w+ ){0,2}?(?:cured|dispelled|removed|cleared)/i, "until cleared"],
  [/\bpermanently|\bforever|\bduration: permanent/i, "permanently"],
];
const LARGER_NUMBERS: Record<string, string> = {
  fifteen: "15",
  twenty: "20",
  "twenty-four": "24",
  thirty: "30",
};

/** The duration that some prose states, and the words that state it. */
export function durationIn(prose: string): (Duration & { phrase: string }) | undefined {
  if (!/\b(?:for|last|until|perm|duration)|\(\d/i.test(prose)) return undefined;
  const text = plainText(prose).replace(BRACKETED, "(for ");
  for (const [phrase, count = "1", unit = ""] of text.matchAll(SPAN)) {
    // "For a second time", "last night" and "for days" are no durations.
    if (/ a second$/i.test(phrase) || (count === "1" && !/1|next/i.test(phrase))) continue;
    const [, opens, closes] = /\bbetween (\d\S* ?[ap]m) and (\d\S* ?[ap]m)/i.exec(text) ?? [];
    const span = `for ${Object.hasOwn(LARGER_NUMBERS, count) ? LARGER_NUMBERS[count] : count} ${unit}`;
    const duration =
      (opens && parseDuration(`${span}, daily from ${opens} to ${closes}`)) || parseDuration(span);
    if (duration) return { ...duration, phrase };
  }
  for (const [sign, timing] of SIGNS) {
    const phrase = sign.exec(text)?.[0];
    if (phrase) return { timing: parseTiming(timing)!, phrase };
  }
  return undefined;
}

/** Names an effect after its row, and puts it on the caster if the row speaks of them. */
export function effectOf(rowText: string, { timing, times, plus }: Duration, phrase = ""): RowEffect {
  const text = plainText(rowText);
  const title = /^(?:\*\*([^*]{1,60})\*\*|([^—.]{1,40}) — )/.exec(rowText);
  const sentences = text.split(/[.!?;](?: |$)| — /);
  const words =
    (title
      ? plainText(title[1] ?? title[2]!)
      : sentences.find(
          (each) => each.includes(phrase) && !/^(?:this|it|the effect)? ?(?:last|duration)/i.test(each),
        )) ?? sentences[0]!;
  const name = words
    .replace(phrase, "")
    .replace(/\b\d*d\d+\b(?: ?[×x*+] ?\d+\b)?/gi, "some")
    .replace(/\(\)| (?=[ ,])/g, "")
    .replace(/^[\s,]+|[\s,.:!]{1,9}$/g, "");
  const on = /\b(?:you|your|yourself|caster)\b/i.test(text) ? "caster" : "place";
  return {
    name: capitalised(excerpt(name || text)),
    on,
    timing,
    ...(times && { times }),
    ...(plus && { plus }),
  };
}

/** Reads a timing whose span may be rolled: "for 1d10 minutes", "1d10 × 10 hours". */
export function parseDuration(text: string): Duration | undefined {
  const [rolled, dice = "", factor, sign, added] = ROLLED.exec(text) ?? [];
  const timing =
    text.length > 200 ? undefined : parseTiming(rolled ? text.replace(rolled, factor ? "" : "1") : text);
  if (!timing || !rolled) return timing && { timing };
  const times = parseDice(dice);
  if (!times || typeof timing.until !== "number") return undefined;
  return { timing, times, ...(added && { plus: Number(added) * (sign === "+" ? 1 : -1) }) };
}

export function formatDuration({ timing, times, plus }: Duration): string {
  const text = formatTiming(timing);
  if (!times || typeof timing.until !== "number") return text;
  const span = formatSpan(timing.until);
  const dice = formatDice(times).replace(/^d/, "1d") + (plus ? signed(plus) : "");
  return text.replace(
    `for ${span}`,
    /^1 \w+$/.test(span) ? `for ${dice}${span.slice(1)}s` : `for ${dice} × ${span}`,
  );
}
