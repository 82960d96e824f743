import { readFileSync } from "node:fs";

/** How main.ts becomes main.js. */
export const BUILD = {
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
  // Obsidian installs main.js without the files beside it, so the credits travel inside.
  banner: { js: `/*!\n${readFileSync("NOTICE", "utf8")}*/` },
  logLevel: "warning",
};
