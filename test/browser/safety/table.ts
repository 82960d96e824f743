// A small campaign, and what an unlucky GM does in it.
import type { Locator } from "playwright-core";
import { expect } from "vitest";
import { openObsidian, type Mode, type Obsidian } from "../../support/browser";
import type { Options } from "../../support/browser-vault";
import { button } from "../../support/table-talk";

export const MODES: Mode[] = ["live", "reading"];
export const SESSION = "Session.md";
export const lines = (...each: string[]) => each.join("\n");

/** With no rule in play a cast asks nothing, and only spends its slot. */
export const campaign = (rules = "none") => `---\nmagic-campaign: true\nmagic-rules: ${rules}\n---\n`;
/** Four slots of level 1, three of level 2 and two of level 3. */
export const MIRA = "---\nclass: Wizard\nlevel: 5\nint: 17\nprepared: [Shield, Web, Fireball]\n---\n";

export function block(spell: string, prefix = "", ...more: string[]): string {
  const fenced = ["```magic-cast", "caster: Mira", `spell: ${spell}`, ...more, "```"];
  return lines(...fenced.map((line) => prefix + line));
}

/** The block closes on line 8. */
export const MILL = lines("# The mill", "", "Wights rise.", "", block("Web"), "", "They struggle.", "");

/** An entry as another device would have written it. `nth` orders it, and keeps its id apart. */
export function foreignEntry(change: string, nth = 0): string {
  const header = `> [!magic-cast|cast v1-m000000${nth}-phone00 good] [[Mira]] casts elsewhere`;
  return lines(header, `> - ${change}`, ">", "> #magic-cast", "");
}

export function openTable({ notes, ...options }: Options = {}): Promise<Obsidian> {
  return openObsidian({
    ...options,
    notes: { "Campaign.md": campaign(), "Mira.md": MIRA, [SESSION]: MILL, ...notes },
  });
}

export { button };
export const castButtons = (within: Locator) => button(within, "Cast");
export const countEntries = (text: string | null) => text?.match(/\[!magic-cast\|/g)?.length ?? 0;
export const undoLast = (obsidian: Obsidian) => obsidian.runCommand("Undo the last entry");

export async function castFromSidebar(obsidian: Obsidian, spell: string) {
  const sidebar = await obsidian.openSidebar();
  await sidebar.getByRole("group", { name: "Casters" }).getByRole("button", { name: /^Mira/ }).click();
  await button(sidebar, spell).click();
  await castButtons(sidebar).click();
}

/** Waits for the sidebar to show that Mira has so many slots of a level. */
export async function expectSlots(obsidian: Obsidian, level: number, left: number) {
  const casters = (await obsidian.openSidebar()).getByRole("group", { name: "Casters" });
  const gauge = casters.getByRole("img").nth(level - 1);
  await expect.poll(() => gauge.getAttribute("aria-label")).toContain(`: ${left} of`);
}

/**
 * Does something, and checks that one entry was added after a line, counted from 1, with every other byte
 * as it was. Gives the lines that were added.
 */
export async function expectEntry(
  obsidian: Obsidian,
  { path = SESSION, after, saying }: { path?: string; after: number | "end"; saying: string },
  act: () => Promise<unknown>,
): Promise<string[]> {
  const before = await obsidian.read(path);
  await act();
  await expect.poll(async () => countEntries(await obsidian.read(path))).toBe(countEntries(before) + 1);
  const [old, now] = [before.split("\n"), (await obsidian.read(path)).split("\n")];
  const at = after === "end" ? old.length - Number(old.at(-1) === "") : after;
  const added = now.splice(at, now.length - old.length);
  expect(now).toEqual(old);
  expect(added.join("\n")).toContain(saying);
  expect(added.filter((line) => !/^\s*(>|$)/.test(line))).toEqual([]);
  return added;
}

export const expectSaved = (obsidian: Obsidian, text: string, path = SESSION) =>
  expect.poll(() => obsidian.readDisk(path)).toBe(text);

export const expectNotice = (obsidian: Obsidian, words: string) =>
  expect.poll(async () => (await obsidian.notices()).join("\n")).toContain(words);

/** Waits for the dialog that keeps an unwritten result on screen. */
export async function expectUnwritten(obsidian: Obsidian, why: RegExp, result: string): Promise<Locator> {
  const dialog = obsidian.page.locator(".modal", { hasText: "Nothing was written" }).last();
  expect(await dialog.getByRole("alert").textContent()).toMatch(why);
  await expect.poll(() => dialog.locator(".callout").first().textContent()).toContain(result);
  return dialog;
}

/** In an open copy of MILL: a block, a command and the sidebar each add an entry, and undo takes all back. */
export async function playMainFlows(obsidian: Obsidian, note: Locator, mode: Mode, closingFence = 8) {
  const before = await obsidian.read(SESSION);
  await expectEntry(obsidian, { after: closingFence, saying: "Web" }, () => castButtons(note).click());
  if (mode !== "reading") await obsidian.setCursor(0);
  await expectEntry(obsidian, { after: mode === "reading" ? "end" : 1, saying: "[!magic-phenomenon" }, () =>
    obsidian.runCommand("Roll Minor Phenomenon"),
  );
  await expectEntry(obsidian, { after: "end", saying: "Fireball" }, () =>
    castFromSidebar(obsidian, "Fireball"),
  );
  await expectSlots(obsidian, 2, 2);
  await expectSlots(obsidian, 3, 1);
  for (const left of [2, 1, 0]) {
    await undoLast(obsidian);
    await expect.poll(async () => countEntries(await obsidian.readDisk(SESSION))).toBe(left);
  }
  await expectSaved(obsidian, before);
  await expectSlots(obsidian, 2, 3);
}
