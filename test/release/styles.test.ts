import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { icons } from "lucide";
import { expect, test } from "vitest";

const sources = ["main.ts", ...readdirSync("src", { recursive: true }).map((path) => join("src", path))]
  .filter((path) => /\.(tsx?|css)$/.test(path))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

const found = (pattern: RegExp) =>
  sources.flatMap(({ path, text }) => [...text.matchAll(pattern)].map((match) => ({ path, match })));

/** Each takes the stretch of source in which every string is an icon's name. */
const ICON_PLACES = [
  /<Icon\s+name=("[^"]*"|\{[^}]*\})/g,
  /\bsetIcon\(.*, (.*)\)/g,
  /\bgetIcon\(\): string \{([^}]*)/g,
  /\b\w*ICONS?\b[^=;()]* = ([^;]*)/g,
  /\bicon(?:: |=)("[^"]*")/g,
];

test("every icon that the source names is one that Obsidian has", () => {
  // The host's Lucide is pinned to the app's.
  const named = [
    ...found(/lucide-([a-z0-9-]+)/g).map(({ path, match }) => ({ path, name: match[1] })),
    ...ICON_PLACES.flatMap(found).flatMap(({ path, match }) =>
      // A string that is only compared with is not a name.
      [...match[1].matchAll(/(?<!== )"([a-z0-9-]+)"/g)].map(([, name]) => ({ path, name })),
    ),
  ];
  const exists = (name) => name.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase()) in icons;
  expect(named.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["wand-sparkles", "moon", "sun", "lock"]),
  );
  expect(named.filter(({ name }) => !exists(name))).toEqual([]);
});

test.each([
  ["the directory's review warns of it", /:has\(|display:\s*contents/g],
  ["the mobile app draws it grey", /mod-warning/g],
])("no style is used where %s", (_, pattern) => {
  expect(found(pattern).map(({ path, match }) => `${path}: ${match[0]}`)).toEqual([]);
});
