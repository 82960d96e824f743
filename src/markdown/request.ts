import { Fields, type Field, type FieldValues } from "../core/engine/fields";
import { splitList } from "../core/text/links";
import { foldKey } from "../core/text/names";
import { withoutExtension } from "../core/text/links";
import { Refusal } from "../core/text/refusal";
import { excerpt } from "../core/text/words";
import { oneLine } from "./inert";
import { linesOf } from "./lines";

const LONGEST_BLOCK = 10_000;

/**
 * Reads a block's `key: value` lines. This is not YAML, which would misread `[[links]]` and `#`.
 * A first line with no key is taken as the value of `bareKey`, if there is one.
 */
export function readRequest(body: string, bareKey?: string): Fields {
  if (body.length > LONGEST_BLOCK) {
    throw new Refusal(`A block may hold at most ${LONGEST_BLOCK} characters. Is its closing fence missing?`);
  }
  const lines = linesOf(body).map((line) => oneLine(line.replace(/\u200b/g, "")));
  const fence = lines.findIndex((line) => /^(```|~~~)/.test(line));
  if (fence >= 0) {
    throw new Refusal(
      "another block opens here, so this one is probably missing its closing fence.",
      fence + 1,
    );
  }

  const fields = new Map<string, Field & { items: string[] }>();
  let list: string[] | undefined;
  lines.forEach((text, index) => {
    const line = index + 1;
    if (text === "" || /^(#|\/\/|---$)/.test(text)) return;
    if (list && text.startsWith("- ") && !text.includes(": "))
      return void list.push(unwrapped(text.slice(2)));

    const [, key = fields.size === 0 ? bareKey : undefined, value = text] =
      /^(?:- )?([\p{L}\d _-]+?) ?(?:::?|：) ?(.*)$/u.exec(text) ?? [];
    if (key === undefined) throw new Refusal(`expected 'key: value', found '${excerpt(text)}'`, line);
    const earlier = fields.get(foldKey(key));
    if (earlier) throw new Refusal(`${key} is already given on line ${earlier.line}.`, line);
    const items = value ? [unwrapped(value)] : [];
    list = value ? undefined : items;
    fields.set(foldKey(key), { key, items, line });
  });
  return new Fields(fields.values());
}

export function writeBlock(language: string, values: FieldValues): string[] {
  const lines = Object.entries(values).map(([key, value]) => `${key}: ${oneLine(value ?? "")}`);
  return ["```" + language, ...lines, "```"];
}

const INLINE_CAST = /^cast:\s*(\S.*)$/i;

export function isInlineCast(code: string): boolean {
  return INLINE_CAST.test(code.trim());
}

/** Reads `cast: Mira, Fireball`, which may go on with keys: `cast: Mira, Fireball, slot: 4`. */
export function readInlineCast(code: string): Fields {
  const parts = splitList(INLINE_CAST.exec(code.trim())?.[1] ?? "");
  const firstKey = parts.findIndex((part, index) => index > 1 && part.includes(":"));
  const [first = "", ...rest] = firstKey < 0 ? parts : parts.slice(0, firstKey);
  const named = rest.length > 0 ? [`caster: ${first}`, `spell: ${rest.join(", ")}`] : [`spell: ${first}`];
  const keyed =
    firstKey < 0 ? [] : parts.slice(firstKey).map((part) => (part.includes(":") ? `\n${part}` : `, ${part}`));
  return Fields.of(readRequest(named.join("\n") + keyed.join("")).values);
}

/** Quotation marks are a YAML habit, and no part of the value. */
function unwrapped(value: string): string {
  return /^(?:"([^"]*)"|“([^“”]*)”|'([^']*)')$/.exec(value)?.slice(1).join("") ?? value;
}

/** The request as it reads from any note: `[[#Heading]]` and `[[#^id]]` mean the one at `path`. */
export function writtenIn(request: Fields, path: string): Fields {
  const spelt = (item: string): string =>
    item.replace(/\[\[#?(?=\^)|\[\[#/g, () => `[[${withoutExtension(path)}#`);
  return new Fields(
    request.all.map((field) => ({ ...field, items: field.items.map(spelt) })),
    request.source,
  );
}
