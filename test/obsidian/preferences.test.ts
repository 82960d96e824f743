import { expect, test } from "vitest";
import { Preferences } from "../../src/obsidian/preferences";

/** `data` is what the app's loadData gives: undefined for a file that is empty or is not JSON. */
async function loaded(data) {
  const file = {
    data,
    exists: async () => true,
    load: async () => file.data,
    save: async (saved) => void (file.data = saved),
  };
  const preferences = new Preferences(file, () => {});
  await preferences.load();
  return { preferences, file };
}

test.each([
  [undefined, "cannot be read"],
  [[1], "cannot be read"],
  [{ pinnedNote: 7 }, "has a value for pinnedNote that cannot be read"],
  [{ version: 2, dice: "all" }, "was written by a newer version"],
])("data.json holding %j gives the defaults, and is replaced only on request", async (data, fault) => {
  const { preferences, file } = await loaded(data);
  expect(preferences.fault).toContain(fault);
  expect(preferences.values).toMatchObject({ dice: "plugin", pinnedNote: "" });
  await preferences.set({ dice: "checks" });
  await preferences.set({ pinnedNote: "Mill.md" });
  expect(file.data).toBe(data);
  await preferences.replaceFile();
  expect(file.data).toMatchObject({ version: 1, dice: "checks", pinnedNote: "Mill.md" });
});

test("two choices made at once are both saved, and neither is reported as lost", async () => {
  const { preferences, file } = await loaded({});
  await Promise.all([preferences.set({ dice: "all" }), preferences.set({ pinnedNote: "Mill.md" })]);
  expect(file.data).toMatchObject({ dice: "all", pinnedNote: "Mill.md" });
});
