import { expect, test } from "vitest";
import { openCockpit, sheet } from "../support/cockpit";
import { fill, REAL_DICE, words } from "../support/table-talk";

const caster = (classes, score, spells, ...more) =>
  sheet(`class: ${classes}`, score, "con: 14", `prepared: [${spells}]`, ...more);
const PARTY = {
  "Mira.md": caster("Wizard 7", "int: 18", "Mage Armor, Haste, Fireball", "spells: [Fly]"),
  "Tobble.md": caster(
    "Cleric 4 / Paladin 3",
    "wis: 16",
    "Divine Smite, Bless",
    "cha: 14",
    "always-prepared: [Spiritual Weapon]",
  ),
  "Vesna.md": caster("Warlock 7", "cha: 18", "Fear", "cantrips: [Eldritch Blast]"),
  "Hild.md": caster(
    "Fighter (Eldritch Knight) 7",
    "int: 14",
    "Shield",
    'magic-pools: ["Wand of Web: 7, regains 1d6+1 at dawn"]',
  ),
  "Perrin.md": caster("Artificer 7", "int: 18", "Faerie Fire"),
  "Osk.md": caster("Sorcerer 7", "cha: 18", "Fireball"),
};

test.each([2014, 2024])(
  "a level 7 party's fight and rests need no correction under the %i rules",
  async (edition) => {
    const notes = {
      ...PARTY,
      "Campaign.md": sheet("magic-campaign: true", "magic-rules: [dangerous]", `magic-edition: ${edition}`),
      "Session.md": "",
    };
    const cockpit = await openCockpit("Session.md", { notes, data: REAL_DICE });
    const { obsidian, sidebar, tap, press, answer, state, text } = cockpit;
    const { modal } = obsidian;
    const preview = sidebar.getByRole("region", { name: "Preview" });

    /** Waits for the entry, so that the next step sees it. */
    const writing = async (step) => {
      const before = await text();
      await step();
      await expect.poll(text).not.toBe(before);
    };
    const cast = (who, spell, way?) =>
      writing(async () => {
        await cockpit.choose(who, spell);
        if (way) await tap(preview.getByRole("button", { name: way }));
        await words(preview).toContain(`${who} casts ${spell}`);
        await press("Cast");
        if (spell !== "Eldritch Blast") await answer(20);
        await preview.waitFor({ state: "detached" });
      });
    const act = (who, action, ...choices) =>
      writing(async () => {
        await tap(cockpit.caster(who));
        await tap(sidebar.getByText(`${who}'s sheet`));
        await press(action);
        await answer(...choices, action);
        await press("Deselect");
      });
    const pass = (label) => writing(() => press(label));
    const nextRound = async (round) => {
      await press("Next round");
      await words(sidebar.getByRole("group", { name: "Clock" })).toContain(`Round ${round}`);
    };
    /** Slots from the lowest, then pools. */
    const counts = async () =>
      Object.fromEntries(
        Object.entries((await state()).casters).map(([name, { resources }]) => [
          name,
          Object.values(resources).join(" "),
        ]),
      );
    const running = async () =>
      (await state()).effects.map(({ subject, text }) => `${subject}: ${text}`).sort();
    // A paladin's levels round up in 2024, and Spiritual Weapon needs concentration.
    const thirds = edition === 2024 ? 3 : 2;
    const full = {
      Mira: "4 3 3 1",
      Tobble: `4 3 ${thirds}`,
      Vesna: "2",
      Hild: "4 2 7",
      Perrin: "4 3",
      Osk: "4 3 3 1 7",
    };
    expect(await counts()).toEqual(full);

    await cast("Mira", "Mage Armor");
    await pass("Start a fight");
    await cast("Mira", "Haste");
    await cast("Tobble", "Bless", "wis");
    await cast("Hild", "Web", "Wand of Web");

    await nextRound(2);
    await cast("Tobble", "Spiritual Weapon");
    await cast("Vesna", "Fear");
    await cast("Osk", "Fireball", "4th");
    await act("Osk", "Spend points or charges", "How many: more");
    expect((await running()).includes("Tobble: Bless")).toBe(edition === 2014);

    await nextRound(3);
    await writing(async () => {
      await press("Concentration save: Mira");
      await fill(modal, "Damage taken", "22");
      await answer("Concentration save", 8);
    });
    await cast("Perrin", "Faerie Fire");
    await cast("Hild", "Shield");

    await nextRound(4);
    await act("Osk", "Make a slot from sorcery points", "3");
    await cast("Mira", "Fireball");
    await cast("Tobble", "Bless");

    await nextRound(5);
    await act("Osk", "Turn a slot into sorcery points", "1");
    await cast("Tobble", "Divine Smite");
    await cast("Vesna", "Eldritch Blast");
    const spent = {
      Mira: "3 3 1 1",
      Tobble: `1 2 ${thirds}`,
      Vesna: "1",
      Hild: "3 2 6",
      Perrin: "3 3",
      Osk: "3 3 4 0 1",
    };
    expect(await counts()).toEqual(spent);
    expect(await running()).toEqual([
      "Hild: Web",
      "Mira: Mage Armor",
      "Perrin: Faerie Fire",
      "Tobble: Bless",
      ...(edition === 2014 ? ["Tobble: Spiritual Weapon"] : []),
      "Vesna: Fear",
    ]);

    await pass("End the fight");
    await pass("Short rest");
    await pass("Arcane Recovery: 3rd + 1st: Mira");
    expect(await counts()).toEqual({ ...spent, Mira: "4 3 2 1", Vesna: "2" });
    expect(await running()).toEqual(["Mira: Mage Armor"]);

    await pass("Long rest");
    await writing(async () => {
      await press("Change prepared spells: Mira");
      await modal.getByRole("button", { name: "Haste", pressed: true }).waitFor();
      await answer("Haste", "Fly", "Change prepared spells");
    });
    expect(await counts()).toEqual({ ...full, Hild: "4 2 6" });
    expect(await running()).toEqual([]);

    await cast("Mira", "Fly");
    await writing(async () => {
      await press("Another span…");
      await fill(modal, "How long", "2 days");
      await words(modal).toContain("A long rest on each of 2 nights");
      await answer("Pass time", 1);
    });
    expect(await counts()).toEqual(full);
    expect(await text()).not.toMatch(/anyway|correction/);
    expect((await state()).problems).toEqual([]);
  },
);
