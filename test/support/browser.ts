import { inject, onTestFinished } from "vitest";
import { seedDice } from "./browser-dice";
import { type Obsidian, startObsidian } from "./browser-driver";
import { type HostPage, kindOf, openPage } from "./browser-page";
import type { Options } from "./browser-vault";

export type { Mode, Obsidian } from "./browser-driver";

/** A cleared page of each kind, for the next test. A new page costs several times as much as a reload. */
const spare = new Map<string, HostPage>();

/** Opens a vault for the current test. It closes when the test ends, and any uncaught error fails the test. */
export async function openObsidian(options: Options = {}): Promise<Obsidian> {
  const kind = kindOf(options);
  const reused = spare.get(kind);
  spare.delete(kind);
  const page = reused ?? (await openPage(inject("browserRun"), options));
  const obsidian = await startObsidian(page, options);
  await seedDice(obsidian.page);
  onTestFinished(async ({ task }) => {
    const hasFailed = task.result?.state === "fail";
    if (hasFailed || process.env.SCREENSHOTS) {
      const name = task.name.replace(/\W+/g, "-").slice(0, 100);
      // A page that has crashed must not hide the test's own failure.
      await obsidian.screenshot(`${hasFailed ? "failed" : "passed"}/${name}`).catch(() => {});
    }
    if (!hasFailed && !spare.has(kind) && (await page.clear())) spare.set(kind, page);
    else await page.close();
    if (obsidian.errors.length > 0) throw new Error(`Uncaught in the page:\n${obsidian.errors.join("\n\n")}`);
  });
  return obsidian;
}
