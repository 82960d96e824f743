import type { Locator } from "playwright-core";
import { expect } from "vitest";
import type { Obsidian } from "./browser";
import { openObsidian } from "./browser";
import type { Options } from "./browser-vault";
import { properties } from "./notes";
import { choose } from "./table-talk";

export const sheet = properties;

export const SESSION = "Session.md";
/** A session note and one wizard, who is +6 on the spellcasting test. */
export const ONE_WIZARD = {
  [SESSION]: "# Session\n",
  "Mira.md": sheet("class: Wizard", "level: 5", "int: 16", "prepared: [Shield, Fireball]"),
};

/** Whether a finger on the middle of it would land on it, with no scrolling. */
export const isInSight = (locator: Locator): Promise<boolean> =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** Opens a session note and the sidebar, and gives the taps that a GM makes there. */
export async function openCockpit(session: string, options: Options) {
  const obsidian: Obsidian = await openObsidian(options);
  await obsidian.open(session, "reading");
  const sidebar = await obsidian.openSidebar();
  const tap = (locator) => (options.touch ? locator.tap() : locator.click());
  const button = (name, scope = sidebar) => scope.getByRole("button", { name, exact: true });
  const text = async () => (await obsidian.read(session))!;
  const entries = async () => (await text()).match(/\[!magic-cast\|/g)?.length ?? 0;
  const caster = (name) => sidebar.getByRole("group", { name: "Casters" }).getByRole("button", { name });
  /** Long enough that the same button, pressed again, is not a double tap. */
  const pause = () => obsidian.page.waitForTimeout(700);

  return {
    obsidian,
    sidebar,
    button,
    caster,
    text,
    entries,
    tap,
    latest: sidebar.getByRole("region", { name: "Latest result" }),
    effects: sidebar.getByRole("region", { name: "Effects" }),
    /** The one Undo, whose name goes on to say what it removes. */
    undo: () => tap(sidebar.getByRole("button", { name: /^Undo / })),
    press: (name) => tap(button(name)),
    pause,
    /** Presses each in turn in the dialog: faces on the pad, or a choice. */
    async answer(...names) {
      for (const name of names) {
        await tap(button(String(name), obsidian.modal));
        // The next pad has the same numbers, so let this one go first.
        await obsidian.page.evaluate(() => nextFrame().then(nextFrame));
      }
    },
    async choose(who, spell) {
      await tap(caster(who));
      await tap(button(spell, sidebar.getByRole("group", { name: "Spells" })));
    },
    /** Chooses a caster with Someone else. */
    async pick(name: string) {
      await tap(button("Someone else"));
      await choose(obsidian, "Find a sheet or a monster, or type a name", name);
    },
    /** Presses a button that makes an entry. */
    async commit(name: string | RegExp = "Cast") {
      const before = await entries();
      await tap(button(name));
      await expect.poll(entries).toBe(before + 1);
      await pause();
    },
    /** Casts through the API, with dictated dice. */
    cast: (request: string, dice: number[]) =>
      obsidian.page.evaluate(
        ([request, dice]) => app.plugins.plugins["magic-cast"].api.campaign().cast(request, { dice }),
        [request, dice],
      ),
    state: () =>
      obsidian.page.evaluate((path) => app.plugins.plugins["magic-cast"].api.campaign(path).state(), session),
  };
}
