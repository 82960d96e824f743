import { parse, stringify } from "yaml";

export const parseYaml = (text) => parse(text, { logLevel: "error" });
export const stringifyYaml = (value) => stringify(value, { lineWidth: 0, nullStr: "" });

export function getFrontMatterInfo(text) {
  const match = /^(\ufeff?---\r?\n)((?:[^\n]*\n)*?)---(?:\r?\n|$)/.exec(text);
  if (!match) return { exists: false, frontmatter: "", from: 0, to: 0, contentStart: 0 };
  const from = match[1].length;
  return {
    exists: true,
    frontmatter: match[2],
    from,
    to: from + match[2].length,
    contentStart: match[0].length,
  };
}

/** A note's properties, or undefined where it has none or they are not valid YAML. */
export function propertiesOf(text) {
  const { frontmatter } = getFrontMatterInfo(text);
  try {
    const value = frontmatter && parseYaml(frontmatter);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

export function parseFrontMatterEntry(frontmatter, key) {
  const found = Object.keys(frontmatter ?? {}).find((name) => (key.test ? key.test(name) : name === key));
  return found === undefined ? null : frontmatter[found];
}

export function parseFrontMatterStringArray(frontmatter, key) {
  const value = parseFrontMatterEntry(frontmatter, key);
  return value
    ? [value]
        .flat()
        .filter((item) => typeof item === "string")
        .map((item) => item.trim())
    : null;
}

export const parseFrontMatterAliases = (frontmatter) =>
  parseFrontMatterStringArray(frontmatter, /^aliases$/i);

export const parseFrontMatterTags = (frontmatter) =>
  parseFrontMatterStringArray(frontmatter, /^tags$/i)?.map((tag) => tag.replace(/^#?/, "#")) ?? null;

export const getAllTags = (cache) =>
  cache
    ? [...(parseFrontMatterTags(cache.frontmatter) ?? []), ...(cache.tags ?? []).map(({ tag }) => tag)]
    : null;
