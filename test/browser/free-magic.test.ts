import { expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import {
  block,
  button,
  campaign,
  choose,
  fill,
  holds,
  properties,
  REAL_DICE,
  roll,
  tap,
  words,
} from "../support/table-talk";

const VESNA = properties(
  "class: Warlock",
  "level: 5",
  "cha: 18",
  "spells: [Shatter]",
  "spells-seen: [Knock]",
);
const KNOCK = block("magic-cast", "caster: Vesna", "spell: Knock");

async function start(text: string, notes = {}) {
  const obsidian = await openObsidian({
    notes: {
      "Campaign.md": campaign("magic-rules: [free]"),
      "Vesna.md": VESNA,
      "Session.md": text,
      ...notes,
    },
    data: REAL_DICE,
  });
  await obsidian.open("Session.md", "reading");
  return obsidian;
}

test("a block offers Free Magic for a spell that its caster does not know", async () => {
  const obsidian = await start(KNOCK);
  await words(obsidian.note).toContain("Vesna does not know Knock");
  await tap(obsidian.note, "Try Free Magic with a level 3 slot");
  await roll(obsidian, 8);
  // 14, less 2 for having seen it, plus 2 as it is not a warlock's spell.
  await words(obsidian.modal).toContain("Surge");
  await roll(obsidian, 3, 2, 4);
  while (await button(obsidian.modal, "Roll for me").isVisible()) await tap(obsidian.modal, "Roll for me");
  const text = await holds(obsidian, "Session.md", 1);
  expect(text).toContain("= 12 against DC 14");
  expect(text).toMatch(/Vesna]] is under ".*" for \d+ minutes?/);
});

test("with no slot, the warlock's Knock is DC 22", async () => {
  const obsidian = await start(KNOCK.replace("Knock", "Knock\nfree: yes\nslot: 0"));
  await words(obsidian.note).toContain("DC 22");
  await tap(obsidian.note, "Cast");
  await roll(obsidian, 18);
  const text = await holds(obsidian, "Session.md", 1);
  expect(text).toContain("= 22 against DC 22");
  expect(text).toContain("[!magic-cast|clean");
});

test("an inline cast offers the route too, and cancelling writes nothing", async () => {
  const obsidian = await start("She tries `cast: Vesna, Knock`.\n");
  await tap(obsidian.note, "Cast: Vesna, Knock");
  await tap(obsidian.modal, /^Try Free Magic/);
  await words(obsidian.modal).toContain("Free Magic check");
  await tap(obsidian.modal, "Cancel");
  await obsidian.modal.waitFor({ state: "detached" });
  expect(await obsidian.writes()).toEqual([]);
});

test("a modifier that the note lacks is asked for once, and saved", async () => {
  const cast = block("magic-cast", "caster: Osk", "spell: Shield", "rules: dangerous");
  const obsidian = await start(cast, {
    "Osk.md": `${properties("class: Wizard", "level: 5")}Clever, they say.\n`,
  });
  const { note, modal } = obsidian;
  await tap(note, "Cast");
  await words(modal).toMatch(/no int score.*modifier is missing\./);
  await modal.getByRole("textbox").fill("4");
  await tap(modal, "Save to Osk's note");
  await roll(obsidian, 10);
  expect(await holds(obsidian, "Session.md", 1)).toContain("d20 (10) + 4 modifier + 3 proficiency");
  expect(await obsidian.read("Osk.md")).toBe(
    `${properties("class: Wizard", "level: 5", "magic-modifier: 4")}Clever, they say.\n`,
  );
  await words(note).toContain("clean 85%");
});

test("a caster's experience of a spell is set from the menu, with nothing to unfold", async () => {
  const obsidian = await start("");
  await tap(await obsidian.openSidebar(), "More actions");
  await choose(obsidian, "What next?", "Set experience with a spell");
  await tap(obsidian.modal, "Vesna");
  await fill(obsidian.modal, "Spell", "Knock");
  await tap(obsidian.modal, "cast");
  await tap(obsidian.modal, "Set experience with a spell");
  expect(await holds(obsidian, "Session.md", 1)).toContain("has experience of Knock: cast");
});
