// Makes a page's randomness follow the test's.
import type { Page } from "playwright-core";
import { random } from "./randomness";

/** Runs in the page before any script. Its state is stored, so that a reload does not repeat an id. */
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

export async function seedDice(page: Page) {
  const seed = parseInt(random().slice(0, 7), 16) + 1;
  await page.evaluate((seed) => sessionStorage.setItem("test-seed", String(seed)), seed);
}
