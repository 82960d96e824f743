import { expect, test } from "vitest";
import { openCockpit, sheet } from "../support/cockpit";

const SESSION = "Session.md";
const warlock = (level) => sheet("class: Warlock", `level: ${level}`, "cha: 16");

test("an old cast is amended as it was, what builds on it is asked about, and Undo and Redo say what they do", async () => {
  const { obsidian, sidebar, button, answer, cast, text, entries, undo, pause } = await openCockpit(SESSION, {
    notes: { [SESSION]: "", "Vesna.md": warlock(5) },
  });
  const { modal, note } = obsidian;
  await cast("caster: Vesna\nspell: Hellish Rebuke", [7, 2, 1]);
  await cast("action: extend-effect\neffect: Glowing eyes\nspan: 1 hour", []);
  await obsidian.sync("Vesna.md", warlock(7));
  const before = await text();

  await button("Amend", note).first().click();
  await modal.locator(".callout-title", { hasText: "(3rd level): clean" }).waitFor();
  await modal.getByLabel("Use today's sheet").check();
  await modal.getByText("(4th level)").waitFor();
  await modal.getByLabel("Use today's sheet").uncheck();
  await modal.getByRole("textbox", { name: "Weird Magic" }).fill("10");
  await modal.getByText("no phenomenon").waitFor();
  await answer("Amend the entry");
  await modal.getByText("'Glowing eyes lasts 1 hour more' builds on this entry").waitFor();
  await answer("Amend anyway");
  await expect.poll(entries).toBe(1);

  await sidebar.getByRole("button", { name: /^Undo the amendment to Vesna casts/ }).waitFor();
  await pause();
  await undo();
  await expect.poll(text).toBe(before);
  await button("Undo Glowing eyes lasts 1 hour more").waitFor();
  await sidebar.getByRole("button", { name: /^Redo the amendment to Vesna casts/ }).click();
  await expect.poll(entries).toBe(1);

  await cast("action: checkpoint", []);
  await button("Undo Checkpoint").waitFor();
  await note.locator(".callout-title").first().click();
  await button("Undo", note).first().click();
  await modal.getByText("this changes no count").waitFor();
});

test("an amendment asks before it takes a slot that has been spent since", async () => {
  const { obsidian, button, answer, cast, state } = await openCockpit(SESSION, {
    notes: { [SESSION]: "", "Vesna.md": warlock(1) },
  });
  const rebuke = "caster: Vesna\nspell: Hellish Rebuke\nrules: none";
  await cast(`${rebuke}\ncountered: yes\nslot-kept: yes`, []);
  await cast(rebuke, []);
  await button("Amend", obsidian.note).first().click();
  await button("Not countered", obsidian.modal).click();
  await answer("Amend the entry");
  await obsidian.modal.getByText("It would leave Vesna short of 1").waitFor();
  await answer("Amend anyway");
  await expect.poll(async () => Object.values((await state()).casters.Vesna.resources)).toEqual([-1]);
});
