// The production build.
import { build } from "esbuild";
import { BUILD } from "./bundle.mjs";

await build(BUILD);
await build({
  entryPoints: ["src/ui/styles/index.css"],
  outfile: "styles.css",
  bundle: true,
  logLevel: "warning",
});
