import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { timeLeft } from "../../src/core/ledger/effects";
import { openCampaign } from "../support/open-campaign";

// These notes are in people's vaults. If a test here fails, mend the reader and never the fixture.

const FOLDER = new URL("../fixtures/format-1/", import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const names = readdirSync(FOLDER).filter((name) => name.endsWith(".md"));
const open = () => openCampaign(Object.fromEntries(names.map((name) => [name, read(name)])));
const expected = JSON.parse(read("expected.json"));

it("folds to the same clock and counts", async () => {
  const { seconds, casters, problems } = await (await open()).campaign.state();
  expect([seconds, casters, problems]).toEqual([expected.seconds, expected.casters, []]);
});

it("folds to the same effects, secrets and marks", async () => {
  const { ledger, caster } = await (await (await open()).campaigns.of()).snapshot();
  const effects = ledger.effects.map((effect) => [
    effect.name,
    [effect.subject?.name ?? null, timeLeft(effect, ledger.seconds, ledger.calendar)],
  ]);
  expect(effects).toEqual(Object.entries(expected.effects));
  expect(ledger.effects.filter(({ secret }) => secret).map(({ name }) => name)).toEqual([
    "Marked",
    "Extended",
  ]);
  expect(ledger.effects.find(({ name }) => name === "Scene").details).toEqual({
    level: "3",
    "bound to": "a ring",
  });
  expect(ledger.account(caster("Mira")).marked("seen")).toEqual(["Knock"]);
});

it("still undoes to the byte, and amends, from the comment", async () => {
  const { campaign, notes } = await open();
  await campaign.undo();
  expect(notes.get("Session 2.md")).toMatch(/^# Session two\n\n```magic-cast\n[^`]*```\nThe mill burns\.\n$/);
  await campaign.redo();
  const id = /v1-(\S+)/.exec(read("Session 2.md"))[1];
  expect((await campaign.amend(id, { request: "bonus: 2" })).outcome).toBe("clean");
});
