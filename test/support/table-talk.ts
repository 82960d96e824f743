// What a GM writes and taps, for the browser tests.
import type { Locator } from "playwright-core";
import { expect } from "vitest";
import type { Obsidian } from "./browser";
import { block, properties } from "./notes";

/** The settings under which every die is entered on the tap pad. */
export const REAL_DICE = { dice: "all" };

export { block, properties };
export const campaign = (...lines: string[]) => properties("magic-campaign: true", ...lines);
export const wizard = (...lines: string[]) => properties("class: Wizard", "level: 5", "int: 17", ...lines);

export const FIREBALL = block(
  "magic-cast",
  "caster: Mira",
  "spell: Fireball",
  "modifier: 3",
  "proficiency: 3",
);

export const button = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const tap = (within: Locator, name: string | RegExp) => button(within, name).click();
export const fill = (within: Locator, name: string, text: string) =>
  within.getByRole("textbox", { name, exact: true }).fill(text);

/** Polls the words that can be seen in something. */
export const words = (within: Locator) =>
  expect.poll(async () => (await within.allInnerTexts()).join(" ").replace(/\s+/g, " "));
export const written = (obsidian: Obsidian, path: string) => expect.poll(() => obsidian.read(path));
export const notices = (obsidian: Obsidian) => expect.poll(async () => (await obsidian.notices()).join("\n"));

export const entriesIn = (text: string | null) => text?.match(/^> \[!magic-cast\|.*/gm) ?? [];
/** Waits until a note holds so many entries, and gives its text. */
export async function holds(obsidian: Obsidian, path: string, count: number): Promise<string> {
  await expect.poll(async () => entriesIn(await obsidian.read(path))).toHaveLength(count);
  return (await obsidian.read(path))!;
}

/** Enters real dice on the tap pad, in the order asked. */
export async function roll({ modal }: Obsidian, ...totals: number[]): Promise<void> {
  for (const total of totals) {
    await modal.locator(".magic-cast-pad").waitFor();
    if ((await button(modal, "Enter").count()) === 0) await tap(modal, String(total));
    else {
      await fill(modal, "Total", String(total));
      await tap(modal, "Enter");
    }
  }
}

/** Takes the best match in one of Obsidian's fuzzy prompts. */
export async function choose({ page, suggestions }: Obsidian, prompt: string, text: string): Promise<void> {
  await page.getByPlaceholder(prompt).fill(text);
  await suggestions.filter({ hasText: text }).first().click();
}

/** Calls a method of `plugin.api`, on the campaign of a note. */
export function api({ page }: Obsidian, path: string, method: string, ...args: unknown[]) {
  return page.evaluate(
    ([path, method, args]) => app.plugins.plugins["magic-cast"].api.campaign(path)[method](...args),
    [path, method, args],
  );
}

/** The note in the active editor, and the text of the line that holds its cursor. */
export function cursorLine({ page }: Obsidian) {
  return expect.poll(() =>
    page.evaluate(() => {
      const { file, editor } = app.workspace.activeEditor ?? {};
      return `${file?.path}: ${editor?.getLine(editor.getCursor().line)}`;
    }),
  );
}

export async function selectAll(obsidian: Obsidian): Promise<void> {
  await obsidian.setCursor(0);
  await obsidian.page.keyboard.press("ControlOrMeta+a");
}
