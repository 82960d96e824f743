import { build } from "esbuild";
import { icons } from "lucide";

// package.json pins Lucide to the version in Obsidian 1.13.
const shapes = Object.fromEntries(Object.entries(icons).map(([name, [, , children]]) => [name, children]));

/** Bundles the host into `outdir`, as host.js and host.css. Run from the repository's root. */
export async function bundleHost(outdir) {
  await build({
    entryPoints: { host: "test/host/main.ts" },
    outdir,
    bundle: true,
    minifyWhitespace: true,
    target: "es2022",
    loader: { ".woff2": "dataurl" },
    define: { LUCIDE_JSON: JSON.stringify(JSON.stringify(shapes)) },
    logLevel: "warning",
  });
}
