// npm start: installs in the vault named, or else in the example vault, and serves a copy of that.
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { bundleHost } from "../test/host/bundle.mjs";
import { serveHost } from "../test/host/server.mjs";
import { command } from "./command.mjs";
import { pluginFiles } from "./plugin-files.mjs";
import { installInto } from "./vault.mjs";

const EXAMPLE = "example-vault";
const BUNDLE = "node_modules/.cache/browser-host";
const PORT = 4173;

function copyOf(vault) {
  const paths = readdirSync(vault, { recursive: true }).filter(
    (path) => /\.(md|csv|tsv|txt|js|json|css)$/.test(path) && statSync(join(vault, path)).isFile(),
  );
  return new Map(
    paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(vault, path), "utf8")]),
  );
}

async function serveExample() {
  const files = copyOf(EXAMPLE);
  const topNotes = [...files.keys()].filter((path) => /^[^/]+\.md$/.test(path));
  const startNote = topNotes.find((path) => /start|welcome|readme/i.test(path)) ?? topNotes[0];
  const setup = {
    name: "Example vault",
    plugins: [pluginFiles().manifest.id],
    justInstalled: true,
    startNote,
  };
  await bundleHost(BUNDLE);
  const serve = (port) => serveHost({ bundleDir: BUNDLE, disk: { files, setup }, port });
  // If the usual port is taken, any free one will do.
  return (await serve(PORT).catch(() => serve(0))).url;
}

await command(async (vault, ...extra) => {
  if (extra.length > 0)
    throw new Error('Name one vault folder, in quotes if it has spaces: "path/to/My vault".');
  // npm runs scripts from the checkout; INIT_CWD is where the user typed the command.
  if (vault) return console.log(installInto(resolve(process.env.INIT_CWD ?? ".", vault)));

  mkdirSync(join(EXAMPLE, ".obsidian"), { recursive: true });
  installInto(EXAMPLE);
  console.log(`
In Obsidian: choose "Open folder as vault" and pick
  ${resolve(EXAMPLE)}
then turn on ${pluginFiles().manifest.name} under Settings > Community plugins.

In a browser, with a stand-in for Obsidian and a copy of that vault:
  ${await serveExample()}
Changes to the copy last until you stop this with Ctrl+C.`);
});
