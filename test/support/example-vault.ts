import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

/** The Markdown files under a folder of the repository, by their paths within it. */
export function notesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".md"),
  );
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]),
  );
}

export const exampleVault = () => notesIn("example-vault");
