import { existsSync, readFileSync } from "node:fs";

const NAMES = ["main.js", "manifest.json", "styles.css"];

/** The built plugin's files by name. They are found beside this folder, in a checkout and in a package alike. */
export function pluginFiles() {
  const entries = NAMES.map((name) => {
    const url = new URL(`../${name}`, import.meta.url);
    if (!existsSync(url)) throw new Error(`${name} is missing. Run "npm run build" first.`);
    return [name, readFileSync(url)];
  });
  const files = Object.fromEntries(entries);
  return { files, manifest: JSON.parse(files["manifest.json"]) };
}
