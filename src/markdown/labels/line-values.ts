import { plainText } from "../plain-text";

/** A label and its value, before their place in the note is added. */
export interface Pair {
  label: string;
  value: string;
  isGuess?: boolean;
  aside?: string;
  isTicked?: boolean;
}

/** Dataview, Dice Roller, Meta Bind or a template would fill it in. A superscript is a footnote's mark. */
const QUERY =
  /`\$?=[^`]*`|`dice(?:-mod)?:[^`]*`(?: \(`[^`]*`\))?|<sup>[^<]*<\/sup>|`(?:VIEW|INPUT|BUTTON)\[[^`]*`|<%.*?%>|\{\{[^{}]*\}\}/g;
/** In "~~14~~ 16" and "~~14~~ → 16", the first figure is out of date. */
const STRUCK_FIGURE = /~~[-+\d ()]+~~ ?(?:(?:->|→) ?)?(?=[-+]?\d)/g;
/** "And" in other languages, which only the links around it tell from a word in a name. */
const LINKS_JOINED = /(\]\]|\)) (?:und|et|y|e|и) (?=\[)/g;
/** 5etools leaves these in its exports: "{@spell fly|PHB}", "{@dc 13}". */
const TAG = /\{@(\w+) ([^{}|]*)[^{}]*\}/g;
const BOLD = /(?:\*\*|__)[*_]?([^*_\s][^*]{0,70}?)[*_]?(?:\*\*|__)[*_]?( ?:(?!:))?/g;
const BRACKETED_FIELD = /[[(]([^[\]():]{1,40}):: ?((?:\[\[[^[\]]*\]\]|\([^()]*\)|[^[\]()])*)[\])]/g;
/** A wide space or a semicolon before the next label on a line. */
const GAP = /([^\s:])(?:\t| {2}|; (?![^()]*\)))\s{0,40}(?=\p{Lu}[\p{L} ]{1,20}:)/gu;
/** The name of a player or a character, and then a part in bold that is no label. */
const OWN_PART = /^(\*\*(?:Player|Name):\*\* [^*]+) [|·•] (\*\*[^*:]+\*\*(?: [|·•] .*|$))/;
/** "Druid 4" is complete, and "Level 4" may be the label of a list. */
const RANKED = /^(?!.*(?:level|lvl))\D+ \d+$/i;
/** "Casting Time: 1 action" or "Level:: 3". A full stop in brackets ends no sentence: "Bless (Conc.): …". */
const COLON = /^((?:[^:.!?]|\.(?=[^:()]{0,30}\))){1,50}?) ?(::?)(?!\d\d|\/) ?(.*)/;

/** Inline Markdown as plain text, without what a query would fill in. Links that touch are a list. */
export function plainValue(markdown: string): string {
  const untagged = markdown.replace(TAG, (_, kind: string, text: string) =>
    kind === "dc" ? `DC ${text}` : text,
  );
  return plainText(
    untagged
      .replace(QUERY, "")
      .replace(STRUCK_FIGURE, "")
      .replace(/\]\] *\[\[/g, "]], [[")
      .replace(LINKS_JOINED, "$1, "),
  );
}

/** The labelled values on one line, which has lost its quote and list marks. Other text has an empty label. */
export function pairsIn(line: string): Pair[] {
  if (line.includes("::")) {
    const fields = [...line.matchAll(BRACKETED_FIELD)].map(([, label = "", value = ""]) =>
      pair(label, value),
    );
    if (fields.length > 0) return [...fields, ...pairsIn(line.replace(BRACKETED_FIELD, ""))];
  }
  // In "**Player:** Sam | **Cleric 3** | **Soldier**", only Sam is the player.
  const [, opening, rest] = OWN_PART.exec(line) ?? [];
  if (opening && rest) return [...pairsIn(opening), ...pairsIn(rest)];
  const labels = boldLabels(line);
  const bold = labels.map(({ 0: whole, 1: label = "", index }, at) =>
    pair(label, line.slice(index + whole.length, labels[at + 1]?.index)),
  );
  const lead = plainValue(line.slice(0, labels[0]?.index).replace(GAP, "$1 | ").replace(/` +`/g, " | "));
  return [
    ...lead
      .replace(/\([^()]*\)/g, (remark) => remark.replace(/ [|·•] /g, ", "))
      .split(/ [|·•] /)
      .filter(Boolean)
      .map(unmarked),
    ...bold,
  ];
}

/** Bold words are a label if they have a colon, or if the line is made of labels. In prose they are only emphasis. */
function boldLabels(line: string): RegExpExecArray[] {
  const labels: RegExpExecArray[] = [];
  if (!line.includes("**") && !line.includes("__")) return labels;
  for (const match of line.matchAll(BOLD)) {
    const { 1: words = "", 2: colon, index } = match;
    const last = labels.at(-1);
    const before = line.slice(last ? last.index + last[0].length : 0, index).replace(/<[^<>]*>/g, "");
    const hasColon = !!colon || /: ?$/.test(words);
    // "**Level: 3**" holds its own value.
    if (!hasColon && words.includes(":")) continue;
    // After other words in brackets, and before no figure, it is a part of some remark.
    if (
      !hasColon &&
      /\([^()*]*\p{L} $/u.test(line.slice(0, index)) &&
      !/^ [-+]?\d/.test(line.slice(index + match[0].length))
    )
      continue;
    // What follows "***Spellcasting.***" is prose, up to a name such as "***Ward (3/Day).***".
    const isProse = last?.[1]!.endsWith(".") && !/\/.*\)\.$/.test(words);
    const isNext = !isProse && /[\p{L}\d]/u.test(before) === !!last;
    // In "**Elf** | **Druid 4**" and "**Elf**, neutral", each stands by itself.
    const after = line.slice(index + match[0].length);
    const hasValue =
      /[\p{L}\d]/u.test(after) &&
      !/^ [|·•] \*\*|^, /.test(after) &&
      !(RANKED.test(words) && /^ [|·•] /.test(after));
    // So does an item of a list, with its remark: "Sleep, **Shield** (reaction), Web".
    const isItem = before.endsWith(", ") && /^ \([^()]*\)(?:, |\.?$)/.test(after);
    if (hasColon || (isNext && hasValue && !isItem && (last ? /^\p{Lu}\p{L}/u : /^[^[].*\p{L}/u).test(words)))
      labels.push(match);
  }
  return labels;
}

function unmarked(text: string): Pair {
  const [, label, colons, value = ""] = COLON.exec(text) ?? [];
  // Properties that do not open the note are text, and keep their quotes.
  return label
    ? { ...pair(label, value.replace(/^"([^"]*)"$/, "$1")), isGuess: colons === ":" }
    : { label: "", value: text };
}

export function pair(label: string, value: string): Pair {
  return {
    label: plainValue(label).replace(/[\s:.]+$/, ""),
    value: plainValue(value).replace(/^(?:[:|] ?|\.(?!\d) ?|[-–—] )+| ?[|·•;]$/g, ""),
  };
}
