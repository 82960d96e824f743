import { Fields } from "../core/engine/fields";
import { foldKey } from "../core/text/names";
import { messageOf, orRefusal, Refusal } from "../core/text/refusal";
import { linesOf } from "./lines";

export type Properties = Readonly<Record<string, unknown>>;
type ParseYaml = (yaml: string) => unknown;

/** Obsidian's functions of the same names, which the store hands down. */
export interface Yaml {
  parseYaml: ParseYaml;
  stringifyYaml: (value: unknown) => string;
  getFrontMatterInfo: (text: string) => { frontmatter: string };
}

/** What an empty list reads as, since that is not the same as saying nothing. */
export const NONE = "none";

/** The YAML at the top of a note. What cannot be seen, such as spaces after a rule, must not hide it. */
export function frontmatterOf(text: string, { getFrontMatterInfo }: Yaml): string {
  if (!/^\uFEFF?---/.test(text)) return "";
  const plain = text.replace(/\r(?!\n)/g, "\n").replace(/^\uFEFF?---[ \t\u00a0]*$/gm, "---");
  return getFrontMatterInfo(plain).frontmatter;
}

/** A note's properties, as its text has them now. Refuses YAML that does not parse. */
export function readProperties(text: string, yaml: Yaml): Properties {
  const frontmatter = frontmatterOf(text, yaml);
  if (!frontmatter) return {};
  try {
    // The blank first line keeps the parser's line numbers true to the note.
    return recordOf(yaml.parseYaml(`\n${frontmatter.replaceAll("\u00a0", " ")}`));
  } catch (error) {
    // Below its first line, the parser's message draws the place with carets.
    throw new Refusal(
      `its properties are not valid YAML. ${messageOf(error).split(/:?\n/)[0]}.`,
      lineOf(error),
    );
  }
}

/** For a reader that may do without them: no properties where they are broken, and the reason. */
export function propertiesOrNone(text: string, yaml: Yaml): { properties: Properties; broken?: Refusal } {
  const read = orRefusal(() => readProperties(text, yaml));
  return read instanceof Refusal ? { properties: {}, broken: read } : { properties: read };
}

/** Flat text for each property. A nested map of ours is a list of pairs. Others are other plugins' data. */
export function fieldsOf(properties: Properties, source?: string, text?: string): Fields {
  const fields = Object.entries(properties).map(([key, value]) => {
    const items = itemsOf(isOurMap(key, value) ? [value] : value);
    return {
      key,
      items,
      noteLines: text && /^magic/i.test(key) ? linesOfItems(text, key, items) : undefined,
    };
  });
  return new Fields(fields, source);
}

/** The line, counted from 1, on which a property is written. */
export function lineOfProperty(text: string, key: string): number | undefined {
  const index = linesOf(text).findIndex((line) => foldKey(line.split(":")[0] ?? "") === foldKey(key));
  return index < 0 ? undefined : index + 1;
}

/** An item is found by how it begins. One that is not is put on its property's line. */
function linesOfItems(text: string, key: string, items: readonly string[]): number[] | undefined {
  const first = lineOfProperty(text, key);
  if (first === undefined) return undefined;
  const lines = linesOf(text).slice(first - 1, first + 2 * items.length);
  return items.map(
    (item) =>
      first +
      Math.max(
        0,
        lines.findIndex((line) => line.includes(item.split(":")[0] ?? "")),
      ),
  );
}

/** Frontmatter for a new note. */
export function writeProperties(properties: Properties, { stringifyYaml }: Yaml): string {
  return `---\n${stringifyYaml(properties)}---\n`;
}

/** Where Obsidian's YAML parser stopped. Its errors are not documented, so this may find nothing. */
function lineOf(error: unknown): number | undefined {
  const { line } = recordOf([recordOf(error).linePos].flat()[0]);
  return typeof line === "number" ? line : undefined;
}

function isOurMap(key: string, value: unknown): boolean {
  return recordOf(value) === value && /^magic/i.test(key);
}

/** `outer` are the lists around this one, since a YAML alias can put a list inside itself. */
function itemsOf(value: unknown, outer: readonly unknown[] = []): string[] {
  if (!Array.isArray(value) || outer.includes(value)) return scalarOf(value);
  if (value.length === 0) return [NONE];
  // YAML reads an unquoted [[Link]] as a list within a list.
  if (value.length === 1 && isWrapped(value[0])) return [`[[${value[0][0]}]]`];
  if (value.every((item) => typeof item === "string")) return [...value];
  const inner = (each: unknown): string[] => itemsOf(each, [...outer, value]);
  return value.flatMap((item: unknown) =>
    Array.isArray(item)
      ? inner(item)
      : [
          ...scalarOf(item),
          ...Object.entries(recordOf(item)).map(([key, each]) => `${key}: ${inner(each).join(", ")}`),
        ],
  );
}

function isWrapped(value: unknown): value is [string] {
  return Array.isArray(value) && value.length === 1 && typeof value[0] === "string";
}

function scalarOf(value: unknown): string[] {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean"
    ? [String(value)]
    : [];
}

export function recordOf(value: unknown): Properties {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Properties) : {};
}
