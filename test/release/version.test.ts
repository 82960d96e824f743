import { expect, test } from "vitest";
import { scratchCheckout } from "./checkout";

test("a new version reaches the manifest, and joins the earlier ones in versions.json", () => {
  const { run, read, write } = scratchCheckout();
  write("package.json", '{ "version": "2.1.0" }');
  write("manifest.json", '{ "id": "magic-cast", "version": "2.0.0", "minAppVersion": "1.15.0" }');
  write("versions.json", '{ "2.0.0": "1.13.0" }');
  expect(run("version").status).toBe(0);
  expect(JSON.parse(read("manifest.json"))).toEqual({
    id: "magic-cast",
    version: "2.1.0",
    minAppVersion: "1.15.0",
  });
  expect(JSON.parse(read("versions.json"))).toEqual({ "2.0.0": "1.13.0", "2.1.0": "1.15.0" });
});

test("a version that is not x.y.z is refused, and changes nothing", () => {
  const { run, read, write } = scratchCheckout();
  const before = [read("manifest.json"), read("versions.json")];
  write("package.json", '{ "version": "2.1.0-beta.1" }');
  expect(run("version")).toMatchObject({ status: 1, stderr: expect.stringContaining("x.y.z") });
  expect([read("manifest.json"), read("versions.json")]).toEqual(before);
});
