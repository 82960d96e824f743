import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { BLOCKS, COMPONENTS_BLOCK, DISPLAY_KEYS, ODDS_BLOCK, readBlock } from "../src/campaign/block-kinds";
import { record } from "../src/campaign/write/record";
import { chancesOf } from "../src/campaign/reports/chances";
import { checkCampaign } from "../src/campaign/reports/check";
import { stockFor } from "../src/campaign/reports/prep";
import { seededRoller } from "../src/core/dice/seeded";
import { compareOdds } from "../src/campaign/reports/odds-chart";
import { readSystem } from "../src/games/custom/syntax/read-system";
import { SYSTEM_BLOCK } from "../src/games/custom/syntax/system";
import { rolledBy } from "../src/core/procedure/run";
import { inlineCastsIn } from "../src/markdown/inline-casts";
import { outline } from "../src/markdown/outline";
import { readInlineCast } from "../src/markdown/request";
import { exampleVault, notesIn } from "./support/example-vault";
import { openCampaign } from "./support/open-campaign";

const manual = {
  "README.md": readFileSync("README.md", "utf8"),
  ...Object.fromEntries(Object.entries(notesIn("docs")).map(([path, text]) => [`docs/${path}`, text])),
};
const blocksIn = (text) =>
  outline(text).fences.filter(({ language }) => [...BLOCKS, SYSTEM_BLOCK].includes(language));

/** Runs a request as a GM would who presses on through warnings and takes the first of every choice. */
async function play(path, request) {
  const { campaigns, notes } = await openCampaign(exampleVault());
  const roller = seededRoller(path);
  const answer = (question) =>
    question.kind === "roll" ? rolledBy(roller, question) : (question.options?.[0].value ?? "1");
  const { id } = await record(
    campaigns,
    { request: request.with({ force: "yes" }), path, spot: { after: "end" } },
    answer,
  );
  expect(notes.get(path)).toContain(id);
  expect((await campaigns.of(path)).journal.problems()).toEqual([]);
}

async function run(path, { language, body }) {
  if (language === SYSTEM_BLOCK) return expect(readSystem(body).mistakes).toEqual([]);
  const request = readBlock(language, body);
  if (!DISPLAY_KEYS.has(language)) return play(path, request);
  const { campaigns } = await openCampaign(exampleVault());
  const snapshot = await (await campaigns.of(path)).snapshot(request);
  if (language === ODDS_BLOCK) {
    const comparisons = await compareOdds(request, snapshot, (plan) => chancesOf(campaigns, plan));
    for (const { chart } of comparisons.flatMap(({ sides }) => sides))
      expect(chart).toHaveProperty("columns.1");
    return;
  }
  if (language === COMPONENTS_BLOCK) expect(stockFor(request, snapshot).length).toBeGreaterThan(0);
  else expect(snapshot.ledger.effects).toEqual([]);
}

describe("every block runs", () => {
  for (const [path, text] of Object.entries(exampleVault())) {
    for (const block of blocksIn(text))
      test(`example-vault/${path}:${block.first + 1}`, () => run(path, block));
    for (const { line, code } of inlineCastsIn(text))
      test(`example-vault/${path}:${line + 1}`, () => play(path, readInlineCast(code)));
  }
  // The manual's blocks are tried in the example vault's 5e campaign, which has the notes that they name.
  for (const [path, text] of Object.entries(manual)) {
    for (const block of blocksIn(text))
      test(`${path}:${block.first + 1}`, () => run("The Fen Road/Fen session 1.md", block));
  }
});

test("every campaign in the example vault passes its check", async () => {
  const { campaigns } = await openCampaign(exampleVault());
  const notes = ["Start here.md", ...campaigns.noteCache.index.notesThatAre("campaign")];
  expect(notes).toHaveLength(5);
  for (const path of notes) expect(await checkCampaign(campaigns, await campaigns.of(path))).toEqual([]);
});

test("every link in the manual leads somewhere", () => {
  const anchorsIn = (text) =>
    [...text.matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = Object.entries(manual).flatMap(([path, text]) =>
    [...text.replace(/`[^`]*`/g, "").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(path), file) : path;
        return !existsSync(target) || (anchor && !anchorsIn(readFileSync(target, "utf8")).includes(anchor));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});
