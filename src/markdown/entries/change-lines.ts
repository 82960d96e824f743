import { MAXIMUM, START } from "../../core/engine/named-counts";
import type { Change, Counter, Subject } from "../../core/ledger/changes";
import { PLAIN } from "../../core/ledger/effects";
import { formatSpan, parseSpan } from "../../core/ledger/span";
import { formatTiming, parseTiming } from "../../core/ledger/timing";
import { noteName, parseLink } from "../../core/text/links";
import { pluralFor } from "../../core/text/words";
import { inert, quoted, unquoted } from "../inert";
import { unstatedKind, withKind } from "./unstated-kinds";

// The visible lines that are the record. docs/entry-format.md lists the forms; they may only ever be added to.

const QUOTED = `"[^"]*"`;
const LINK = String.raw`\[\[[^[\]]+\]\]`;
const VERB = "spends|loses|gains|regains|has|marks|no longer marks|is under|is free of";
const SENTENCE = new RegExp(`^(the place )?(${LINK}|${QUOTED}|[^"[]+?) (${VERB}) (.+)$`, "i");
const COUNT = new RegExp(
  String.raw`^(-?\d{1,9})(?: of (\d{1,9}))? (?:(${QUOTED}) )?(\w[\w ]*?)s?(?: \(sheet: (\d+)\))?$`,
);
const ROOM_FOR = new RegExp(String.raw`^room for (\d{1,9}) (${QUOTED})$`);
const COUNTED_FROM = new RegExp(String.raw`^(${QUOTED}) counted from (\d{1,9})$`);
const MARK = new RegExp(`^(${QUOTED}) as ([a-z ]+)$`);
const EFFECT = new RegExp(
  String.raw`^(${QUOTED})([^;("]*?)((?:; [\w -]+ ${QUOTED})*)(?: \(from ([\w-]+)\))?$`,
);
const DETAIL = new RegExp(String.raw`; ([\w -]+) (${QUOTED})`, "g");
/** A name that needs no quotation marks, because nothing in it can be taken for the grammar. */
const PLAIN_NAME = new RegExp(
  String.raw`^(?!everyone$|the world$|the place\b|.*\b(?:${VERB}|no|is)\b)\p{L}[\p{L}\p{M}\d'’-]*(?: [\p{L}\p{M}\d'’-]+)*$`,
  "iu",
);

export function writeSubject({ name, link }: Subject): string {
  if (link !== undefined) {
    const written = noteName(link) === name && !link.includes("/") ? `[[${link}]]` : `[[${link}|${name}]]`;
    if (inert(written) === written && !/["“”]/.test(written) && parseLink(written)?.target === link)
      return written;
  }
  return PLAIN_NAME.test(name) ? name : quoted(name);
}

export function writeChange(change: Change): string {
  if (change.kind === "checkpoint") return `Checkpoint: ${formatSpan(change.seconds)} since the start`;
  if (change.kind === "fight") return `Fight: ${change.round ? `round ${change.round}` : "over"}`;
  if (change.kind === "pass")
    return `Time passes: ${formatSpan(change.seconds)}${change.rest ? ` (${change.rest})` : ""}`;

  const { subject } = change;
  const nobody = change.kind === "restore" ? "Everyone" : "The world";
  const who = subject ? `${subject.kind === "place" ? "The place " : ""}${writeSubject(subject)}` : nobody;
  if ((change.kind === "set" || change.kind === "adjust") && change.counter.item !== undefined) {
    // Only a checkpoint adjusts these, and from nothing, which is the same as setting them.
    const [name, count] = [quoted(change.counter.item), change.kind === "set" ? change.to : change.by];
    if (change.counter.noun === MAXIMUM) return `${who} has room for ${count} ${name}`;
    if (change.counter.noun === START) return `${who} has ${name} counted from ${count}`;
  }
  switch (change.kind) {
    case "adjust": {
      const { by, counter, capped, sheet } = change;
      const verb = by < 0 ? (sheet === undefined ? "spends" : "loses") : capped ? "regains" : "gains";
      const basis = sheet === undefined ? "" : ` (sheet: ${sheet})`;
      return `${who} ${verb} ${Math.abs(by)} ${writeCounter(counter, Math.abs(by))}${basis}`;
    }
    case "set": {
      const { to, of, counter } = change;
      return `${who} has ${to}${of === undefined ? "" : ` of ${of}`} ${writeCounter(counter, of ?? to)}`;
    }
    case "restore":
      return `${who} regains all ${pluralFor(2, change.noun)}`;
    case "mark":
      return `${who} ${change.on ? "marks" : "no longer marks"} ${quoted(change.item)} as ${change.mark}`;
    case "begin": {
      // A plain effect says so only where its name would pass for another kind.
      const stated = unstatedKind(change) ? { ...change.details, kind: PLAIN } : change.details;
      const details = Object.entries(stated ?? {}).map(([key, value]) => `; ${key} ${quoted(value)}`);
      const lasts = formatTiming(change.timing) + details.join("");
      return `${who} is under ${quoted(change.name)} ${lasts}${writeOrigin(change.origin)}`;
    }
    case "end":
      return `${who} is free of ${quoted(change.name)}${writeOrigin(change.origin)}`;
  }
}

/** Gives nothing for a line outside the grammar. Forgives what a tablet's keyboard does to a correction. */
export function readChange(line: string, outcome?: string): Change | undefined {
  const text = line.replace(/[“”]/g, '"').replace(/\s+/g, " ").trim().replace(/\.$/, "");
  const [, place, who = "", verb, rest = ""] = SENTENCE.exec(text) ?? [];
  if (!verb) return readClockChange(text);

  const subject = readSubject(who, place ? "place" : "caster");
  const does = verb.toLowerCase();
  if (does === "is under" || does === "is free of") {
    const change = readEffectChange(
      does === "is under",
      /^the world$/i.test(who) ? undefined : subject,
      rest,
    );
    return change?.kind === "begin" ? withKind(change, outcome) : change;
  }
  const noun = does === "regains" ? /^all (\w[\w ]*?)s?$/.exec(rest)?.[1] : undefined;
  if (noun) return { kind: "restore", subject: /^everyone$/i.test(who) ? undefined : subject, noun };
  if (!does.endsWith("marks")) return readCountChange(does, subject, rest);
  const [, item, mark] = MARK.exec(rest) ?? [];
  return item && mark
    ? { kind: "mark", subject, item: unquoted(item), mark, on: does === "marks" }
    : undefined;
}

function readClockChange(text: string): Change | undefined {
  const fight = /^fight: (?:round ([1-9]\d{0,8})|over)$/i.exec(text);
  if (fight) return { kind: "fight", round: optionalNumber(fight[1]) };
  const [, span, rest] = /^time passes: (.+?)(?: \((short|long) rest\))?$/i.exec(text) ?? [];
  const seconds = parseSpan(span ?? /^checkpoint: (.+) since the start$/i.exec(text)?.[1] ?? "");
  if (seconds === undefined) return undefined;
  if (!span) return { kind: "checkpoint", seconds };
  return {
    kind: "pass",
    seconds,
    rest: rest ? (rest.toLowerCase() === "long" ? "long rest" : "short rest") : undefined,
  };
}

function readCountChange(verb: string, subject: Subject, text: string): Change | undefined {
  const [, amount, of, item, noun, sheet] = COUNT.exec(text) ?? [];
  if (!noun) return verb === "has" ? readBase(subject, text) : undefined;
  const counter = { noun, item: item && unquoted(item) };
  if (verb === "has") return { kind: "set", subject, counter, to: Number(amount), of: optionalNumber(of) };
  if (of !== undefined) return undefined;
  const by = verb.endsWith("gains") ? Number(amount) : 0 - Number(amount);
  return {
    kind: "adjust",
    subject,
    counter,
    by,
    capped: verb === "regains" || undefined,
    sheet: optionalNumber(sheet),
  };
}

function readBase(subject: Subject, text: string): Change | undefined {
  const [room, from] = [ROOM_FOR.exec(text), COUNTED_FROM.exec(text)];
  const [noun, name, count] = room ? [MAXIMUM, room[2], room[1]] : [START, from?.[1], from?.[2]];
  return name
    ? { kind: "set", subject, counter: { noun, item: unquoted(name) }, to: Number(count) }
    : undefined;
}

function readEffectChange(begins: boolean, subject: Subject | undefined, text: string): Change | undefined {
  const [, quotedName, lasts = "", extras = "", origin] = EFFECT.exec(text) ?? [];
  if (!quotedName) return undefined;
  const name = unquoted(quotedName);
  if (!begins) return lasts || extras ? undefined : { kind: "end", subject, name, origin };
  const timing = parseTiming(lasts);
  const pairs = [...extras.matchAll(DETAIL)].map(
    ([, key = "", value = ""]) => [key, unquoted(value)] as const,
  );
  const details = extras ? Object.fromEntries(pairs) : undefined;
  return timing && { kind: "begin", subject, name, timing, details, origin };
}

function readSubject(text: string, kind: Subject["kind"]): Subject {
  const link = text.startsWith("[[") ? parseLink(text) : undefined;
  if (link) return { kind, name: link.name, link: link.target };
  return { kind, name: text.startsWith('"') ? unquoted(text) : text };
}

function writeCounter({ noun, item }: Counter, count: number): string {
  return `${item === undefined ? "" : `${quoted(item)} `}${pluralFor(count, noun)}`;
}

function writeOrigin(origin: string | undefined): string {
  return origin ? ` (from ${origin})` : "";
}

function optionalNumber(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text);
}
