import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

/** A throwaway copy of the scripts and manifests, with a stand-in for the built plugin. */
export function scratchCheckout() {
  const root = mkdtempSync(join(tmpdir(), "magic-cast-release-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ["scripts", "package.json", "manifest.json", "versions.json", ".gitignore"]) {
    cpSync(name, join(root, name), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write("main.js", "// built");
  write("styles.css", "/* styles */");
  return {
    root,
    write,
    read: (path) => readFileSync(join(root, path), "utf8"),
    run: (script, ...args) =>
      spawnSync(process.execPath, [`scripts/${script}.mjs`, ...args], { cwd: root, encoding: "utf8" }),
  };
}
