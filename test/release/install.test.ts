import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratchCheckout } from "./checkout";

const INSTALLED = "My vault/.obsidian/plugins/magic-cast";

function checkoutWithVault() {
  const checkout = scratchCheckout();
  checkout.write("My vault/.obsidian/app.json", "{}");
  checkout.write("My vault/Sessions/One.md", "");
  return checkout;
}

test("installing copies the three files, and reinstalling keeps data.json", () => {
  const { root, run, read, write } = checkoutWithVault();
  expect(run("install", "My vault")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Community plugins"),
  });
  expect(readdirSync(join(root, INSTALLED)).sort()).toEqual(["main.js", "manifest.json", "styles.css"]);
  write(`${INSTALLED}/data.json`, "mine");
  write("main.js", "// newer");
  run("install", "My vault");
  expect([read(`${INSTALLED}/main.js`), read(`${INSTALLED}/data.json`)]).toEqual(["// newer", "mine"]);
});

test.each([
  [[], /Name one vault folder/],
  [["My", "vault"], /in quotes if it has spaces/],
  [["Nowhere"], /There is no folder at .*Nowhere/],
  [["scripts"], /is not an Obsidian vault: it has no \.obsidian folder/],
  [["My vault/Sessions"], /Did you mean .*My vault\?/],
])("installing in %j is refused with the reason", (args, reason) => {
  const { root, run } = checkoutWithVault();
  expect(run("install", ...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
  expect(existsSync(join(root, ...args, ".obsidian"))).toBe(false);
});

test("an unbuilt plugin installs nothing", () => {
  const { root, run } = checkoutWithVault();
  rmSync(join(root, "main.js"));
  expect(run("install", "My vault").stderr).toContain("npm run build");
  expect(existsSync(join(root, INSTALLED))).toBe(false);
});

test("the npm package holds all that its installer needs", () => {
  const { root, read, write } = checkoutWithVault();
  // Without its scripts, so that packing does not build.
  write("package.json", JSON.stringify({ ...JSON.parse(read("package.json")), scripts: {} }));
  const shell = (command, cwd) => spawnSync(command, { cwd, shell: true, encoding: "utf8" });
  const tarball = shell("npm pack --silent", root).stdout.trim();
  // Leaves only the tarball, so that npx cannot use the checkout instead.
  for (const name of ["scripts", "package.json", "main.js"]) rmSync(join(root, name), { recursive: true });
  unlinkSync(join(root, "node_modules"));
  const npx = shell(`npx --yes --offline --cache npm-cache file:${tarball} "My vault"`, root);
  expect(npx.status, npx.stderr).toBe(0);
  expect(read(`${INSTALLED}/main.js`)).toBe("// built");
});

test("packaging makes the release files, and a zip of the plugin's folder", () => {
  const { root, run, read } = scratchCheckout();
  run("package");
  const zip = `magic-cast-${JSON.parse(read("manifest.json")).version}.zip`;
  expect(readdirSync(join(root, "dist")).sort()).toEqual([zip, "main.js", "manifest.json", "styles.css"]);
  const unzipped = unzipSync(readFileSync(join(root, "dist", zip)));
  for (const name of ["main.js", "manifest.json", "styles.css"]) {
    expect(Buffer.from(unzipped[`magic-cast/${name}`]).toString()).toBe(read(name));
  }
});
