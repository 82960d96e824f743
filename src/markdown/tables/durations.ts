import { formatDice, parseDice } from "../../core/dice/notation";
import { MAY_STOP_CASTING } from "../../core/engine/conditions";
import { formatSpan } from "../../core/ledger/span";
import { formatTiming, parseTiming } from "../../core/ledger/timing";
import type { RowEffect } from "../../core/tables/table";
import { capitalised, excerpt, signed } from "../../core/text/words";
import { plainText } from "../plain-text";

export type Duration = Pick<RowEffect, "timing" | "times" | "plus" | "count">;

const DICE = String.raw`\d{0,2}d(?:\d{1,4}|%)`;
const NAMED = String.raw`\{[\w ]+\}(?:d\d+)?`;
const OPERAND = String.raw`(?:${DICE}|${NAMED}|\d+|(?:\w+ ){0,2}(?:level|modifier))`;
/** A sum with dice or a name in it. */
const SUM = String.raw`\(?(?:\d+ ?[×x+] ?)?(?:${DICE}|${NAMED})(?:\)? ?[×x*+−/-] ?${OPERAND}){0,4}\)?`;
const UNIT = String.raw`(?:sec(?:ond)?|round|min(?:ute)?|hour|hr|day|night|week|fortnight|month|year)s?\b`;
const COUNT = String.raw`${SUM}|\d[\d,.]{0,9}|half an?|[a-z]{1,7}(?:-[a-z]{3,5})?`;
/** Counts that cannot be worked out, among them "1-4" and other games' dice, as in "2w6". */
const VAGUE = String.raw`several|a few|a number of|(?:\d\d?|one|two|three)(?: ?[-–] ?| to )(?:\d\d?|two|three|four|five|six)|\d\d?(?:[a-ce-z]|\+\d?d)\d\d?`;
/** "Vanishes after 10 minutes" and "disappears 1 minute later" say how long something stays. */
const ENDS = String.raw`(?:vanish|(?:dis|re)appear|fad[ei]|dis(?:sipat|solv|pers)[ei]|end|re(?:vert|grow|form)|(?:wear|fall)s? off|returns? to normal|(?:change|turn|shrink|grow)s? back|melt|falls? apart|clear(?=s?(?: up)? after)|dries|crumbl[ei]|heal(?=s?\b)|resolve|go(?:es)? away|(?:close|die|disintegrate)(?=s after))\w*`;
const SPAN = new RegExp(
  String.raw`\b(?:(?:for|lasts?|lasting|persists?|lingers?|duration(?::| =| of)?|(?:(?:with)?in|over|during|spends?)(?= (?:the )?next)|within(?= the hour)|${ENDS}(?: \w+){0,4}? (?:after|over|(?:with)?in)) (?:for )?(?:about |up to )?(?:(?:the )?next |the (?=hour))?|(?:${ENDS}|until) (?=[^.]{1,20} later)|after (?=[^.]{1,50}?\b${ENDS}))(?:(?!full |combat )(?:(${VAGUE})|(${COUNT}))(?: |-(?=\w+s\b))?)??(?:full |whole |combat )?(${UNIT}(?: and \w+ ${UNIT})?)(?: later)?`,
  "gi",
);
/** After these, the count before them is only a part of the span. */
const RUNS_ON =
  /^ (?:and a half|or (?:two|three)\b(?! \w+s\b)|(?:per|for e(?:ach|very)|times|[×x*]) (?:[\w’']+ ){0,3}?(?:level|slot|point|rank)s?\b)/i;
const ANY_SUM = new RegExp(SUM, "i");
const ROLLED = new RegExp(
  String.raw`\b(${DICE}(?: ?\+ ?${DICE}){0,4})(?![a-wyz\d])(?:( ?[×x*] ?)| ?([+−-]) ?(\d+))?`,
  "i",
);
const CONDITION = "(?:frighten|stunn|poison|blind|deafen|charm|paraly[sz]|restrain)ed";
/** "(1 hour)" and "stunned 1 hour" have left out their "for". */
const TERSE = new RegExp(String.raw`(?:\(|\b${CONDITION} )(?=\d[\dd +×x]{0,12} ${UNIT}(?:[).,;]|$))`, "i");
const SCENE = "(?:scene|encounter|combat|fight|battle)";
const UNTIL = String.raw`(?:until|${ENDS} after) (?:[\w’']+ ){0,6}?`;
/** Each timing that is no span, and the words for it. */
const EVENTS = {
  "for 1 round": `${UNTIL}(?:next|your|its|their|this|the) (?:combat )?turn|${UNTIL}(?:next|following) round`,
  "until dawn": `${UNTIL}(?:dawn|sunrise|morning)`,
  "until dusk": `${UNTIL}(?:dusk|sunset|nightfall)`,
  "until full moon": `${UNTIL}full moon`,
  "until short rest": `${UNTIL}short (?:or long )?rest|until (?:you|(?:[a-z]+ )?next|(?:\\w+ ){1,3}(?:complete|finish|take)e?s? a) rest`,
  "until long rest": `${UNTIL}long rest`,
  "until scene ends": `(?:until|for) the (?:end|rest|remainder|duration) of (?:the |this )?(?:current )?${SCENE}|(?:until|${ENDS} (?:at|when)) (?:the )?(?:${SCENE} ends?|end of (?:the )?${SCENE})`,
  permanently:
    "permanently|forever(?:more)?|from this day (?:on|forth)|from now on(?=,? (?:whenever|e(?:very|ach) time))|(?:a|is|are|becomes?|duration:) permanent",
};
const EVENT = new RegExp(String.raw`\b(?:(${Object.values(EVENTS).join(")|(")}))\b`, "i");
/** Words that begin no effect, whatever span they hold. */
const UNMEANT = new RegExp(
  [
    // An example, to the end of its sentence.
    String.raw`\b(?:(?:for (?:example|instance)|e\.g\.)[^.;)]*|such as(?:(?!, (?:for|until) )[^.;)])*)`,
    // A denial: "does not last for an hour", "nothing is permanently harmed". And "reroll until it fits".
    String.raw`(?:\b(?:nothing|no one|nobody|never|not|no)|n['’]t)(?:(?: \w+){0,3}? (?:permanent(?:ly)?|forever)| last[^.;,]*| ${ENDS})|(?:re-?roll|roll again|rolling|roll on [\w ]{1,40} table) until`,
    // What a second roll of this row would bring.
    String.raw`\b(?:rolling|if (?:you|they) (?:roll|get)) this (?:\w+ )?(?:again|another time|a second time)[^.;]*`,
    // A price or a find: "5 sp for a week", "rations for 3 days", "a potion of flying (lasts 1 hour)".
    String.raw`\b\d+ ?[cspg]p for (?=(?:a|one|the) (?:night|day|week|month))|^(?!.*\byour?\b).*\b(?:rations|provisions|supplies) (?:for\b|\(for)|^(?:an? )?(?:potion|scroll|elixir) of [\w ]+\(.*`,
    // What is only said, by a rumour or an inscription. Words that are read out to the caster do count.
    String.raw`(?:^|[ :])["“](?![^"”]*\b(?:your?|caster)\b)[^"”]*["”]`,
    // The past: "has been lost for a year", "in the last 3 days", "until he escaped", "a scout, dead for 2 weeks".
    String.raw`(?:\bha(?:s|ve|d)|['’]ve)(?:n['’]t| not)? (?:been|lain|stood|slept|lived|waited|hung|haunted|ruled|rained)(?: [\w’']+){0,6}? for\b|\b(?:with)?in the last\b|\bthe last(?= \w+ ${UNIT})|\buntil (?:(?:I|you|s?he|they|we|someone) (?:\w+ly )?(?:\w+[^e ]ed|had)|(?:\w+ ){1,3}(?:was|were|could))\b`,
    String.raw`(?:^|\W |\(|\b(?!(?:is|are|be|becomes?|drops?|falls?|plays?|appears?) )\w+ )(?:dead|abandoned|missing) for\b`,
  ].join("|"),
  "gi",
);
/** "5 (1d10) hours" gives an average, and then the dice to roll. */
const AVERAGED = new RegExp(String.raw`\b\d+ \((${DICE}(?: ?\+ ?\d+)?)\)`, "gi");
/** A scanned page has a letter for the figure: "I minute". */
const SCANNED_ONE = /\b[Il](?= (?:minute|hour)\b)/g;
const TILL = /['’]?\btill?(?= (?:dawn|dusk|sun|mid|morning|you\b|(?:the |your )?(?:next|end|start)))/g;
const PASSED = new RegExp(String.raw`\buntil ((?:${COUNT}) ${UNIT}) ha(?:s|ve) passed\b(?! with)`, "gi");
/** What is left of "It lasts 2 rounds" without its duration, which names no effect. */
const ONLY_HOW_LONG = new RegExp(
  String.raw`^[ ,]*(?:this|it|they|the effects?|the spell(?= has a))? ?(?:last|duration|has a\b|(?:${ENDS})?$)`,
  "i",
);

/** A sentence that tells what happens each time, where a later one tells for how long that goes on. */
const EACH_TIME =
  /(?:^|[.:—] )(?:whenever|(?:each|every) time) (?![^.]*\b(?:for|during|in|within|over) the next)[^.]*\.(?=.*\b(?:this|the) (?:(?:effect|curse) )?(?:lasts|persists) )/i;

/** How long a change takes to come, where later words tell how long it stays. */
const ONSET = /\bover the next(?=.*\b(?:remains?|stays?) (?:like this|this way|so) for\b)/gi;

/** After such a sentence, the turn that each failed save costs is no end of the whole. */
const EACH_FAILURE =
  /((?:^|[.:—] +)(?:whenever|(?:each|every) time) [^.]*\. ?on a fail[^.]*?)until [^.]*\bturn\b/i;

/** The full stop in "30 ft. radius" ends no sentence. */
const ABBREVIATED = /\b(ft|in|lbs?|e\.g|(?:[Dd]isa|[Aa])dv|Str|Dex|Con|Int|Wis|Cha)\.(?= \p{Ll})/gu;
/** A terse row leaves out its "you". After a title, the same words may be about a target or the weather. */
const ON_CASTER = new RegExp(
  String.raw`\b(?:you|your(?! target)|yourself|caster)\b|^["“].*\b(?:I|me|my)\b|^(?:(?:the )?character|${CONDITION} (?:for|until)|resistance to|(?:dis)?advantage on|gain|lose|can(?:not|['’]t)(?! be)|unable to)\b`,
  "i",
);
const ON_TARGET = /^(?:the|your) target\b(?!.*\b(?:you|yourself|caster)\b)/i;

const LONGEST_NAME = 120;

/** A column of figures is told under its header, which is no title: "Cost: 1d4 — ". */
const FIGURE_COLUMNS = /^(?:[\w ]+: [-+\dd ]+ — )+/;

/** The duration that some prose states, and the words that state it. */
export function durationIn(prose: string): (Duration & { phrase: string }) | undefined {
  const text = inPlainWords(prose)
    .replace(TERSE, "$&for ")
    .replace(UNMEANT, "")
    .replace(ONSET, "")
    .replace(EACH_FAILURE, "$1")
    .replace(EACH_TIME, ".");
  // An end that the clock cannot count is the GM's to call: "until you sneeze", or turns, whose length varies by game.
  let uncounted =
    /\b(?:until|for the (?:rest|remainder) of) (?!now|recently)\w+|\b(?:lasts?|persists?) indefinitely|(?:\b(?:for|lasts?) (?:the next )?|\()[\dd+-]*\d turns?\b|\bbefore your \w+ ends|\b(?:for|lasts?|persists?|remains?) (?:only )?[as][so] long as\b/i.exec(
      text,
    )?.[0];
  const event = EVENT.exec(text);
  for (const { 0: phrase, 1: vague, 2: count = "1", 3: unit = "", index } of text.matchAll(SPAN)) {
    if (event && event.index < index) break;
    if (RUNS_ON.test(text.slice(index + phrase.length)))
      return { timing: parseTiming("until cleared")!, phrase };
    if (vague && !/^sec/i.test(unit)) uncounted ??= phrase;
    // "For a second time", "last night" and "for days" are no durations.
    if (vague || / a second$/i.test(phrase) || (count === "1" && !/1|next|the hour/i.test(phrase))) continue;
    const [, opens, closes] = /\bbetween (\d\S* ?[ap]m) and (\d\S* ?[ap]m)/i.exec(text) ?? [];
    const span = `for ${count} ${unit}`;
    const duration =
      (opens && parseDuration(`${span}, daily from ${opens} to ${closes}`)) || parseDuration(span);
    // A factor binds closer than a sum, and a duration has room for only one of them.
    if (duration && !/\+.*[×x]/.test(count.replace(/\{.*?\}/g, ""))) return { ...duration, phrase };
    if (/d[\d%]|\{/i.test(count) && !/^sec/i.test(unit)) uncounted ??= phrase;
  }
  const [phrase = uncounted, ...events] = event ?? [];
  const timing = Object.keys(EVENTS)[events.findIndex(Boolean)] ?? "until cleared";
  return phrase ? { timing: parseTiming(timing)!, phrase } : undefined;
}

function inPlainWords(markdown: string): string {
  return plainText(markdown)
    .replace(AVERAGED, "$1")
    .replace(SCANNED_ONE, "1")
    .replace(TILL, "until")
    .replace(PASSED, "for $1");
}

/** Names an effect after its row, and puts it on the caster if the row speaks of them. */
export function effectOf(rowText: string, { timing, times, plus, count }: Duration, phrase = ""): RowEffect {
  const text = inPlainWords(rowText);
  const title = /^(?:\*\*([^*]{1,60})\*\*|([^—.]{1,40}) — )/.exec(rowText.replace(FIGURE_COLUMNS, ""));
  const sentences = text
    .replace(ABBREVIATED, "$1\0")
    .split(/[.!?;]? — |[.!?;](?: |$)/)
    .map((each) => each.replaceAll("\0", "."));
  const says = (sentence: string): boolean =>
    sentence.includes(phrase) && !ONLY_HOW_LONG.test(sentence.replace(phrase, ""));
  const sentence = sentences.find(says);
  const words = title ? plainText(title[1] ?? title[2]!) : (sentence ?? sentences[0]!);
  const name = words
    // The name keeps words that its timing does not say, or that the sentence needs.
    .replace(phrase, timing.until === "cleared" || /permanent$/i.test(phrase) ? "$&" : "")
    .replace(
      /(?:\{[\w ]+\}|\b\d*)d\d+\b(?: ?[×x*+] ?(?:\d+\b|\{[\w ]+\}))?/gi,
      (dice, at: number, all: string) =>
        /\b(?:an?|extra|additional) $/i.test(all.slice(0, at)) ? dice : "some",
    )
    .replace(/\(\)| (?=[ ,])|([:–]) ?,/g, "$1")
    .replace(/^[\s,—]+|(?:,? (?:and )?then|,? and|,? but|, which| before)?[\s,.:!]{0,9}$/g, "");
  const on = isOnCaster(text, sentence) ? "caster" : "place";
  return {
    name: capitalised((on === "caster" ? shortened : excerpt)(name || text).replace(/\{[\w ]*…$/, "…")),
    on,
    timing,
    ...(times && { times }),
    ...(plus && { plus }),
    ...(count && { count }),
  };
}

/** A name stays whole if cutting it would lose words that may stop a cast, since the preview looks for them there. */
function shortened(name: string): string {
  const short = excerpt(name);
  const losesWords = MAY_STOP_CASTING.test(name) && !MAY_STOP_CASTING.test(short);
  return losesWords && name.length <= LONGEST_NAME ? name : short;
}

/** Outside the sentence that holds the duration, "the character" may be any of the party. */
function isOnCaster(text: string, sentence = ""): boolean {
  return (ON_CASTER.test(text) || /\bthe character\b/i.test(sentence)) && !ON_TARGET.test(sentence);
}

/** Reads a timing whose span may be rolled: "for 1d10 minutes", "1d10 × 10 hours". */
export function parseDuration(text: string): Duration | undefined {
  const count = text.length > 200 ? undefined : ANY_SUM.exec(text)?.[0];
  if (count?.includes("{")) {
    const timing = parseTiming(text.replace(count, "1"));
    return typeof timing?.until === "number" ? { timing, count } : undefined;
  }
  const [rolled, dice = "", factor, sign, added] = ROLLED.exec(text) ?? [];
  const rest = rolled ? text.replace(rolled, factor ? "" : "1") : text;
  // Dice that are left over would be read as days: "1d6 hours".
  const timing = text.length > 200 || ROLLED.test(rest) ? undefined : parseTiming(rest);
  if (!timing || !rolled) return timing && { timing };
  const times = parseDice(dice);
  if (!times || typeof timing.until !== "number") return undefined;
  return { timing, times, ...(added && { plus: Number(added) * (sign === "+" ? 1 : -1) }) };
}

export function formatDuration({ timing, times, plus, count }: Duration): string {
  const text = formatTiming(timing);
  if (!(times ?? count) || typeof timing.until !== "number") return text;
  const span = formatSpan(timing.until);
  const dice = count ?? formatDice(times!).replace(/^d/, "1d") + (plus ? signed(plus) : "");
  return text.replace(
    `for ${span}`,
    /^1 \w+$/.test(span) ? `for ${dice}${span.slice(1)}s` : `for ${dice} × ${span}`,
  );
}
