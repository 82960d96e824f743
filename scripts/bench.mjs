// Bundles test/bench and runs it. Name parts to run only those: npm run bench -- opening typing
import { spawnSync } from "node:child_process";
import { build } from "esbuild";

const outfile = "node_modules/.cache/bench.mjs";
await build({
  entryPoints: ["test/bench/main.ts"],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  // Node's ES modules need the file's ending.
  alias: { "seedrandom/lib/alea": "seedrandom/lib/alea.js" },
});
const { status } = spawnSync(process.execPath, ["--expose-gc", outfile, ...process.argv.slice(2)], {
  stdio: "inherit",
});
process.exitCode = status ?? 1;
