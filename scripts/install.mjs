#!/usr/bin/env node
// What npx runs: installs the plugin in the vault named.
import { command } from "./command.mjs";
import { installInto } from "./vault.mjs";

await command((vault, ...extra) => {
  if (!vault || extra.length > 0)
    throw new Error('Name one vault folder, in quotes if it has spaces: "path/to/My vault".');
  console.log(installInto(vault));
});
