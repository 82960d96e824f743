import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openCampaign } from "../support/open-campaign";

// These notes are in people's vaults. If a test here fails, mend the reader and never the fixture.

const read = (path) => readFileSync(new URL(`../fixtures/merge-marks/${path}`, import.meta.url), "utf8");
const PATHS = ["Mira.md", "Party/Mira.md", "Session.md", "Checkpoint 1.md"];
const open = () => openCampaign(Object.fromEntries(PATHS.map((path) => [path, read(path)])));

it("reads entries with merge marks, and links that tell namesakes apart", async () => {
  const { campaign } = await open();
  const { casters, problems } = await campaign.state();
  expect(casters["Party/Mira"].components).toEqual({ Diamond: 2, Pearl: 2, Ruby: 2, "#spell ink": 2 });
  expect([casters.Mira.resources["slot 3"], problems]).toEqual([1, []]);
  await campaign.undo();
  expect((await campaign.state()).casters.Mira.resources["slot 3"]).toBe(2);
});

it("reads what a checkpoint had seen", async () => {
  const { campaign, notes } = await open();
  notes.set("Late.md", "> [!magic-cast|time v1-1-late plain] Late\n> - Time passes: 1 hour\n> #magic-cast\n");
  expect((await campaign.state()).problems).toEqual([expect.stringContaining("Late.md")]);
});
