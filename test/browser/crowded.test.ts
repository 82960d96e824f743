import { expect, test } from "vitest";
import { isInSight, openCockpit, SESSION, sheet } from "../support/cockpit";
import { block } from "../support/notes";

const NAMES = [
  "Ida",
  "Odo",
  "Mira",
  "Bram",
  "Cora",
  "Dov",
  "Edda",
  "Finn",
  "Gale",
  "Hob",
  "Jory",
  "Kit",
  "Lark",
].map((name) => `${name} Stonemantle`);
const [IDA] = NAMES;
const ON_ITS_SIDE = { width: 740, height: 360 };
const WIZARD = sheet(
  "class: Wizard 18",
  "int: 20",
  "prepared: [Fireball, Haste, Fly, Dispel Magic, Mage Armor, Water Breathing]",
  'magic-pools: ["Staff of Power: 20, dawn", "Wand of Fireballs: 7, dawn"]',
);

/** Thirteen casters in a fight. The first `running` of them concentrate on `spell`. */
async function fight({
  viewport,
  running = 7,
  spell = "Fly",
  session = SESSION,
  text = "",
  rules = "dangerous",
} = {}) {
  const cockpit = await openCockpit(session, {
    touch: true,
    viewport: viewport ?? "tablet",
    notes: {
      [session]: text,
      "Camp.md": sheet("magic-campaign: true", `magic-rules: ${rules}`),
      ...Object.fromEntries(NAMES.map((name) => [`${name}.md`, WIZARD])),
    },
  });
  await cockpit.cast("action: start-fight", []);
  for (const name of NAMES.slice(0, running))
    await cockpit.cast(`caster: ${name}\nspell: ${spell}\nforce: yes`, [20]);
  await cockpit.pause();
  return cockpit;
}

const seen = (part) => expect.poll(() => isInSight(part), { message: String(part) }).toBe(true);

test("Cast stays in sight beside a dozen spells that end this round, and each can be dispelled", async () => {
  const { obsidian, cast, choose, button } = await fight({ spell: "Haste", running: 13 });
  await cast("action: pass-time\nspan: 9 rounds", []);
  await choose(IDA, "Dispel Magic");
  await seen(button("Cast"));
  const last = button(`Haste (${NAMES.at(-1)})`);
  await last.scrollIntoViewIfNeeded();
  await seen(last);
  await seen(button("Cast"));
  await obsidian.screenshot("dispel-in-a-big-fight");
});

test("Cast stays in sight with the problems open", async () => {
  const text = [1, 2, 3, 4].map((number) => `> [!magic-cast|clean] Old cast ${number}\n`).join("\n");
  const { sidebar, tap, choose, button } = await fight({ text });
  await tap(sidebar.getByText("4 problems"));
  await choose(IDA, "Dispel Magic");
  await seen(button("Cast"));
});

test("the reason for Cast anyway stays in sight, and so does what a cast would end", async () => {
  const { sidebar, cast, choose, button } = await fight({ rules: "dangerous, rare" });
  await choose(IDA, "Haste");
  await seen(sidebar.getByText("Casting it ends Fly"));
  await cast(`action: add-effect\neffect: Gagged\ncaster: ${NAMES[3]}\nlasts: 1 minute\nrule: no speech`, []);
  await choose(NAMES[3], "Dispel Magic");
  await seen(button("Cast anyway"));
  await seen(sidebar.getByText("cannot speak the words"));
});

test("on a phone on its side, Cast is in sight once a spell is chosen, and makes way for typing", async () => {
  const { sidebar, choose, press, button } = await fight({ viewport: ON_ITS_SIDE });
  await choose(IDA, "Fireball");
  await seen(button("Cast"));
  await press("Options");
  const field = sidebar.getByRole("textbox").last();
  await field.focus();
  await field.evaluate((input) => input.scrollIntoView({ block: "end" }));
  await seen(field);
});

test("Cast stays in sight on a phone under six rows of a house system", async () => {
  const asks = ["power", "range", "duration", "area", "targets", "speed"];
  const { choose, button } = await openCockpit(SESSION, {
    touch: true,
    viewport: "phone",
    notes: {
      [SESSION]: "",
      "Camp.md": sheet("magic-campaign: true", 'magic-game: "[[Weave]]"'),
      "Weave.md": block(
        "magic-system",
        "sheet: lore",
        ...asks.map((ask) => `ask: ${ask} = 1 to 5`),
        "roll: check = 2d6",
        `if: check + lore >= ${asks.join(" + ")}`,
        "  outcome: cast, good",
        "else:",
        "  outcome: ebb, odd",
      ),
      "Ann.md": sheet("lore: 3", "spells: [Fog]"),
    },
  });
  await choose("Ann", "Fog");
  await seen(button("Cast"));
});

test("on a phone, a dialog's long preview does not cover the field that is typed in", async () => {
  const { obsidian, press, tap, pause, button } = await fight({
    viewport: "phone",
    rules: "weird, dangerous, rare",
    running: 0,
  });
  const { modal, page, suggestions } = obsidian;
  await press("More actions");
  await tap(suggestions.filter({ hasText: "Begin a ritual" }));
  await pause();
  await tap(button(IDA, modal).first());
  for (const name of NAMES.slice(1, 4)) await tap(button(name, modal).last());
  const field = modal.getByRole("textbox", { name: "Spell", exact: true });
  await field.tap();
  await page.keyboard.type("Water Breathing");
  await modal.getByText("A ritual of 3 hours").waitFor();
  await seen(field);
});

test("on a phone, the cast dialog shows the spells once a caster is tapped", async () => {
  const { obsidian, tap, pause, button } = await fight({ viewport: "phone", running: 13 });
  await obsidian.runCommand("Cast a spell");
  await pause();
  await tap(obsidian.modal.getByRole("group", { name: "Casters" }).getByRole("button", { name: "Bram" }));
  await seen(button("Mage Armor", obsidian.modal));
});

test("a long name of a session is cut, and not dropped", async () => {
  const { sidebar } = await fight({ session: "Session 12 - The Sunken Keep.md", running: 0 });
  const right = (selector) =>
    sidebar.locator(selector).evaluate((part) => part.getBoundingClientRect().right);
  expect(await right(".magic-cast-session-note > button")).toBeLessThanOrEqual(
    await right(".magic-cast-session-note"),
  );
});

test("the result of a dispelling stays in sight, and its many choices are behind one button", async () => {
  const { obsidian, latest, choose, commit, tap, button, state } = await fight({ rules: "none" });
  await choose(IDA, "Dispel Magic");
  await commit();
  await seen(latest.getByText("The spell goes off as intended."));
  await obsidian.screenshot("after-a-dispel");
  await tap(button("Dispel…", latest));
  await tap(obsidian.suggestions.filter({ hasText: "Fly (Odo" }));
  await expect.poll(async () => (await state()).effects).toHaveLength(6);
});

test("on a phone, a dozen concentration saves leave the result in sight", async () => {
  const { obsidian, latest, press, tap } = await fight({ viewport: "phone", running: 13 });
  await seen(latest.getByText("The spell goes off as intended."));
  await obsidian.screenshot("many-saves");
  await press("Concentration save: choose a caster");
  await tap(obsidian.suggestions.filter({ hasText: "Odo" }));
  await obsidian.modal.getByText("Concentration save: Odo Stonemantle").waitFor();
});
