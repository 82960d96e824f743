import type { Fields } from "../../core/engine/fields";
import { FORCE, SECRET } from "../../core/engine/keys";
import { foldKey, isOneSlipFrom } from "../../core/text/names";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import type { Amendment, RollOptions } from "./types";

// Scripts have no types. An option that would be misread, or ignored to some harm, is refused. Any other key is let
// through, since one object may serve several methods, and a method may be handed an event or a result.

type Checked = RollOptions & Amendment & { players?: boolean; id?: unknown };
type Key = Exclude<keyof Checked, "id">;
type Given = Record<string, unknown>;

interface Shape {
  example: string;
  /** Gives nothing for a value that does not fit. */
  read: (value: unknown) => unknown;
}

const isObject = (value: unknown): value is Given => Object(value) === value;
const text = (value: unknown): unknown => (typeof value === "string" ? value : undefined);
const list = (value: unknown): unknown => (isObject(value) && "length" in value ? value : undefined);
/** Any word is truthy, "no" too, so only a word for yes may stand for true. */
const flag = (value: unknown): unknown =>
  typeof value !== "string" || !value
    ? !!value
    : orRefusal(() => FORCE.parse(value.trim(), [])) === true || undefined;

const SHAPES: Record<Key, Shape> = {
  note: { example: '"Sessions/Session 4.md"', read: text },
  dice: { example: "[15]", read: list },
  choices: { example: '["yes"]', read: list },
  seed: { example: '"42"', read: (value) => value },
  bonus: { example: "2", read: (value) => (typeof value === "number" ? value : text(value)) },
  secret: { example: "true", read: flag },
  request: { example: '"bonus: 2"', read: text },
  answers: { example: "{ test: 17 }", read: (value) => (isObject(value) ? value : undefined) },
  today: { example: "true", read: flag },
  force: { example: "true", read: flag },
  players: { example: "true", read: flag },
};

/** Other words for an option, which are taken for it when they are set to true. */
const MEANS: Partial<Record<Key, RegExp>> = { players: /player/i, secret: /secret|hid(?:e|den)/i };

const WRITING = ["note", "dice", "choices", "seed"] as const;

/** The options that each method reads. The first is the one that a message shows. */
const KEYS = {
  cast: WRITING,
  castBlock: ["dice", "choices", "seed"],
  roll: [...WRITING, "bonus", "secret"],
  stock: WRITING,
  advance: WRITING,
  amend: ["request", "answers", "today", "force", "dice", "choices", "seed"],
  undo: ["force"],
  state: ["players"],
  recap: ["players"],
} as const satisfies Record<string, readonly [Key, ...Key[]]>;

export type Method = keyof typeof KEYS;

function isOption(name: string): boolean {
  return Object.hasOwn(SHAPES, name);
}

/** `args` are the options and whatever followed them. A key that is null is left out. */
export function optionsOf(method: Method, args: readonly unknown[]): Checked {
  const keys: readonly Key[] = KEYS[method];
  const given = objectIn(method, args);
  const unknown = Object.keys(given).filter((name) => !isOption(name) && isSet(given[name]));
  const options: Given = { id: given.id };
  for (const key of keys) {
    const [value, { example, read }] = [given[key], SHAPES[key]];
    const advice = `Write { ${key}: ${example} }${read === flag ? ", or leave it out" : ""}.`;
    // `isManual && [15]`, or an empty field, gives no option.
    if (value === undefined || value === null || (!value && read(value) === undefined && key !== "note")) {
      const slip = unknown.find((name) => isMeantAs(key, name, given[name]));
      if (slip) throw new Refusal(`${method} has no option '${slip}'. ${advice}`);
    } else if ((options[key] = read(value)) === undefined) {
      throw new Refusal(`The option ${key} cannot be ${shown(value)}. ${advice}`);
    }
  }
  return options;
}

/** Refuses `secret` among the options unless the request has it too, since the players would see the entry. */
export function requireSecrecy(method: Method, given: unknown, request: Fields): void {
  for (const [name, value] of isObject(given) ? Object.entries(given) : []) {
    const isSecret = name === SECRET.key || isMeantAs("secret", name, value);
    const isNo = typeof value === "string" && orRefusal(() => SECRET.parse(value, [])) === false;
    if (isSecret && isSet(value) && !isNo && !request.get(SECRET))
      throw new Refusal(`${method} has no option '${name}'. ${howToHide(method, request)}`);
  }
}

/** Refuses an amendment that was meant to change something, and has nothing that can. */
export function requireAmendment(given: unknown, { request, answers, today }: Checked): void {
  if (request || answers || today) return;
  const idle = ["force", "seed", "note", "players", "today", "request"];
  const isMeant = ([name, value]: [string, unknown]): boolean =>
    !idle.includes(name) &&
    (isSet(value) || (name === SECRET.key && value === false)) &&
    String(value) !== "";
  if (isObject(given) && !Object.entries(given).some(isMeant)) return;
  throw new Refusal(
    `This amendment changes nothing. Write { request: "bonus: 2" }, or for another die { answers: { test: 17 } }.`,
  );
}

function howToHide(method: Method, request: Fields): string {
  const line = "secret: yes";
  if (method === "amend") return `Write { request: "${line}" }.`;
  if (method === "cast" || method === "castBlock") return `Add the line '${line}' to the request.`;
  const lines = [...Object.entries(request.values).map((each) => each.join(": ")), line];
  return `Write cast(${JSON.stringify(lines.join("\n"))}).`;
}

function objectIn(method: Method, [given, next, last]: readonly unknown[]): Given {
  if (isObject(given) && !(Array.isArray(given) && given.length > 0)) return given;
  // As a callback to map or forEach, a method is given an item, its index and the collection.
  const isFirst = method === "undo" || method === "state" || method === "recap";
  const isFromMap = isFirst ? isObject(last) : typeof given === "number" || isObject(next);
  if (!given || isFromMap) return {};
  // Undo takes back the latest entry, and an id is refused only if it is another's.
  if (method === "undo") return { id: given };
  const [key] = KEYS[method];
  throw new Refusal(
    `The options of ${method} must be an object, such as { ${key}: ${SHAPES[key].example} }, found ${shown(given)}.`,
  );
}

function isMeantAs(key: Key, name: string, value: unknown): boolean {
  if (value === true && MEANS[key]?.test(name)) return true;
  const folded = foldKey(name);
  // One slip from a short word is often another word: "mode", "speed".
  return folded === key || folded === `${key}s` || (key.length > 4 && isOneSlipFrom(folded, key));
}

/** An event's or a result's own objects are no option. */
function isSet(value: unknown): boolean {
  return !!value && (!isObject(value) || Array.isArray(value));
}

function shown(value: unknown): string {
  if (isObject(value)) return Array.isArray(value) ? "a list" : "an object";
  return typeof value === "string" ? `"${excerpt(value)}"` : String(value);
}
