import { inject, onTestFinished } from "vitest";
import { launchObsidian, type Obsidian } from "./browser-driver";
import type { Options } from "./browser-vault";

export type { Mode, Obsidian } from "./browser-driver";

/** Opens a vault for the current test. It closes when the test ends, and any uncaught error fails the test. */
export async function openObsidian(options: Options = {}): Promise<Obsidian> {
  const obsidian = await launchObsidian(inject("browserRun"), options);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") {
      await obsidian.screenshot(`failed/${task.name.replace(/\W+/g, "-").slice(0, 100)}`).catch(() => {});
    }
    await obsidian.close();
    if (obsidian.errors.length > 0) throw new Error(`Uncaught in the page:\n${obsidian.errors.join("\n\n")}`);
  });
  return obsidian;
}
