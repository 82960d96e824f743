import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pluginFiles } from "./plugin-files.mjs";

const isVault = (folder) => existsSync(join(folder, ".obsidian"));

function enclosingVault(folder) {
  const parent = dirname(folder);
  if (parent === folder) return null;
  return isVault(parent) ? parent : enclosingVault(parent);
}

/** Copies the plugin into a vault and says what to do next. Nothing else is touched, so data.json is kept. */
export function installInto(folder) {
  const vault = resolve(folder);
  if (!existsSync(vault)) throw new Error(`There is no folder at ${vault}.`);
  if (!isVault(vault)) {
    const outer = enclosingVault(vault);
    const advice = outer ? `Did you mean ${outer}?` : "Open it as a vault in Obsidian once, then try again.";
    throw new Error(`${vault} is not an Obsidian vault: it has no .obsidian folder. ${advice}`);
  }
  const { files, manifest } = pluginFiles();
  const target = join(vault, ".obsidian", "plugins", manifest.id);
  mkdirSync(target, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(target, name), content);
  return [
    `Installed ${manifest.name} ${manifest.version} in ${target}`,
    `In Obsidian ${manifest.minAppVersion} or later, open Settings > Community plugins and turn on ${manifest.name}.`,
    "If Obsidian is already running, restart it first.",
  ].join("\n");
}
