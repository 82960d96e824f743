// The plugin seeds its dice from the page's randomness. Left to chance, a rare roll would fail a test at random.
import { createHash } from "node:crypto";
import type { Page } from "playwright-core";

/** Runs in the page before any script. The count is stored, so that a reload does not repeat an id. */
export function followStoredSeed() {
  const unseeded = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (values) => {
    const stored = sessionStorage.getItem("test-seed");
    if (stored === null) return unseeded(values);
    let state = Number(stored);
    for (const index of values.keys()) values[index] = state = (state * 48271) % 2147483647;
    sessionStorage.setItem("test-seed", String(state));
    return values;
  };
}

/** From now on, the same `name` gives the same dice. Set DICE to any word for others. */
export async function seedDice(page: Page, name: string) {
  const hash = createHash("sha256").update(`${process.env.DICE ?? ""} ${name}`);
  const seed = hash.digest().readUIntBE(0, 3) + 1;
  await page.evaluate((seed) => sessionStorage.setItem("test-seed", String(seed)), seed);
}
