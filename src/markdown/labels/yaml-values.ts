import { keyOf, type Labelled } from "../../core/engine/reading";
import type { Fault } from "../../core/text/refusal";
import { recordOf } from "../properties";
import { pair, plainValue } from "./line-values";

/** Deeper than any sheet nests. It also ends a YAML alias that holds itself. */
const DEEPEST = 7;
const LONGEST_LABEL = 40;
/** In a value that is not quoted, "\n" is two characters. A bullet may follow. */
const LINE_BREAK = /(?:\n|\\n|<br ?\/?>) *(?:[-*•] )?/i;
/** Digital Garden moves a note's own properties under this one. */
const PUBLISHED_PROPERTIES = "dg-note-properties";
const NAME_KEYS = ["name", "label"];
const TEXT_KEYS = ["desc", "description", "text", "value"];

/**
 * The values of parsed YAML, at any depth. The parser keeps no positions, so each key is looked for in `source`,
 * which starts on the line `first`. An item such as `{ name, desc }` is its description, labelled with its name.
 */
export function yamlValues(root: unknown, source: string, first: number, block?: number): Labelled[] {
  const found: Labelled[] = [];
  let [offset, line] = [0, first];

  const advanceTo = (key: string): void => {
    for (let at = source.indexOf(key, offset); at >= 0 && key; at = source.indexOf(key, at + 1)) {
      const end = at + key.length;
      if (/\w/.test(source.charAt(at - 1)) || !/^["']? *:/.test(source.slice(end, end + 4))) continue;
      for (; offset < end; offset++) if (source[offset] === "\n") line++;
      return;
    }
  };
  const add = (label: string, text: string, within: readonly string[], at = line): void => {
    const value = text.split(LINE_BREAK).map(plainValue).filter(Boolean).join("\n");
    // A sentence that ends in a colon is, to YAML, a key with no value. So is "9th level (1 slot):".
    if (value || label.length > LONGEST_LABEL || label.endsWith(")"))
      found.push({ label, key: keyOf(label), value, line: at, form: "yaml", within, block });
  };
  const visit = (label: string, value: unknown, within: readonly string[]): void => {
    if (within.length > DEEPEST) return;
    const scalars = [value].flat(3).filter((each) => each !== null);
    const isTrait = Array.isArray(value) && value.some(isNamedText);
    if (scalars.every(isScalar) && !isTrait) return add(label, scalars.join("\n"), within);
    const inside = label && label !== PUBLISHED_PROPERTIES ? [...within, label] : within;
    if (!Array.isArray(value)) return visitMap(value, inside, /^\d+$/.test(label));
    for (const item of value as unknown[]) {
      if (Array.isArray(item)) visit(String(item[0]), item.slice(1), inside);
      else if (isScalar(item)) add("", String(item), inside);
      else visitMap(item, [...inside], true);
    }
  };
  const visitMap = (map: unknown, within: readonly string[], isItem = false): void => {
    const entries = Object.entries(recordOf(map));
    const entryFor = (keys: string[]): [string, unknown] | undefined =>
      entries.find(([key, value]) => keys.includes(key) && isScalar(value));
    const [name, text] = isItem ? [entryFor(NAME_KEYS), entryFor(TEXT_KEYS)] : [];
    for (const entry of entries) {
      advanceTo(entry[0]);
      // A card of DnD UI Toolkit's has a second text under its label.
      const isText = entry === text || (name && entry[0] === "sublabel" && isScalar(entry[1]));
      if (isText) add(name ? pair(String(name[1]), "").label : "", String(entry[1]), within);
      else if (entry !== name || !text) visit(...entry, within);
    }
  };
  visitMap(root, []);
  return found;
}

/** Outside quotes, a tag begins a comment, and takes the rest of a list with it: `spells: Alarm #ritual, Web`. */
export function cutAtTags(source: string, first: number, values: readonly Labelled[]): Fault[] {
  return source.split("\n").flatMap((text, at) => {
    const [, tagged, tag] = /^[^#]*?(\p{L}+ (#\p{L}+)), [^#]/u.exec(text) ?? [];
    if (!tagged || values.some(({ label, value }) => `${label} ${value}`.includes(tagged))) return [];
    const message = `From ${tag} on, this line is a comment in YAML, and is not read. Put its text in quotes.`;
    return { message, line: first + at };
  });
}

/** `[Name, text]`. A comma in the text makes more items of it. */
function isNamedText(item: unknown): boolean {
  return Array.isArray(item) && (item.length === 2 || /(?:\S+ ){4}/.test(String(item[1] ?? "")));
}

function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}
