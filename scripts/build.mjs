// The production build: main.ts to main.js.
import { build } from "esbuild";

await build({
  entryPoints: ["main.ts"],
  outfile: "main.js",
  bundle: true,
  minify: true,
  format: "cjs",
  target: "es2022",
  charset: "utf8",
  // Built for the browser, so that no require() of a Node module reaches a phone.
  platform: "browser",
  external: ["obsidian", "@codemirror/*", "@lezer/common", "@lezer/highlight", "@lezer/lr"],
  logLevel: "warning",
});
