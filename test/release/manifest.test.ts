// The rules of Obsidian's community directory.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (name) => JSON.parse(readFileSync(name, "utf8"));
const manifest = read("manifest.json");
const REQUIRED = ["id", "name", "version", "minAppVersion", "description", "author", "isDesktopOnly"];

test("the manifest has every required key and no unknown one", () => {
  const keys = Object.keys(manifest).filter((key) => !["authorUrl", "fundingUrl"].includes(key));
  expect(keys.sort()).toEqual([...REQUIRED].sort());
  expect(manifest.isDesktopOnly).toBe(false);
});

test("the id and name leave out the words that the directory reserves", () => {
  expect(manifest.id).toMatch(/^[a-z]+(-[a-z]+)*$/);
  expect(manifest.id).not.toMatch(/obsidian|plugin$/);
  expect(manifest.name).not.toMatch(/obsidian|plugin/i);
});

test("the description has at most 250 characters and ends in a full stop", () => {
  expect(manifest.description).toMatch(/^.{1,249}\.$/);
});

test("the versions are x.y.z and agree in every file", () => {
  expect(manifest.version).toMatch(/^\d+\.\d+\.\d+$/);
  expect(manifest.minAppVersion).toMatch(/^\d+\.\d+\.\d+$/);
  expect(read("package.json").version).toBe(manifest.version);
  expect(read("package-lock.json").version).toBe(manifest.version);
  expect(read("versions.json")[manifest.version]).toBe(manifest.minAppVersion);
});
