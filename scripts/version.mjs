// Run by "npm version": copies package.json's new version to manifest.json and versions.json.
import { readFileSync, writeFileSync } from "node:fs";
import { command } from "./command.mjs";

const read = (name) => JSON.parse(readFileSync(name, "utf8"));
const write = (name, value) => writeFileSync(name, `${JSON.stringify(value, null, 2)}\n`);

await command(() => {
  const { version } = read("package.json");
  if (!/^\d+\.\d+\.\d+$/.test(version))
    throw new Error(`Obsidian needs a version of the form x.y.z, found "${version}".`);
  const manifest = read("manifest.json");
  write("versions.json", { ...read("versions.json"), [version]: manifest.minAppVersion });
  write("manifest.json", { ...manifest, version });
});
