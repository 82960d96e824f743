// Fills dist/ with a release's files, and a zip of them that unpacks into a vault's plugins folder.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { command } from "./command.mjs";
import { pluginFiles } from "./plugin-files.mjs";

await command(() => {
  const { files, manifest } = pluginFiles();
  const release = { ...files, [`${manifest.id}-${manifest.version}.zip`]: zipSync({ [manifest.id]: files }) };
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  for (const [name, content] of Object.entries(release)) {
    writeFileSync(`dist/${name}`, content);
    console.log(`dist/${name}`);
  }
});
