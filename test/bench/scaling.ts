import { stockFor } from "../../src/campaign/reports/prep";
import { problemsIn } from "../../src/campaign/reports/problems";
import { Fields } from "../../src/core/engine/fields";
import { entry, MIRA } from "../campaign/vault";
import { openCampaign } from "../support/open-campaign";
import { inTurns, milliseconds, report, round } from "./measure";

const note = "Session.md";
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The first roll in a note whose every table is linked from a row of the first. */
function linkedTables(count: number) {
  const table = (name, rows) =>
    [
      `## ${name}`,
      "",
      `| d${rows.length} | Result |`,
      "|--|--|",
      ...rows.map((row, at) => `| ${at + 1} | ${row} |`),
      "",
    ].join("\n");
  const first = table(
    "First",
    times(count, (index) => `Roll on [[Omens#Table ${index}]]`),
  );
  const others = times(count, (index) =>
    table(
      `Table ${index}`,
      times(20, (row) => `Omen ${index}.${row}`),
    ),
  );
  let turn = 0;
  return async () => {
    const { campaign } = await openCampaign({
      "Omens.md": [first, ...others, turn++].join("\n"),
      [note]: "",
    });
    return milliseconds(() => campaign.roll("[[Omens#First]]", { note }));
  };
}

/** Undoing one entry, and then the first of all, when each of the others began an effect that is still running. */
async function undoUnderEffects(count: number) {
  const effects = times(count, (index) =>
    entry(
      index + 1,
      `Mira is under "Omen ${index}" for ${count + index} hours`,
      "Time passes: 1 minute (short rest)",
      `Mira is free of "Omen"`,
    ),
  );
  const { campaign, notes } = await openCampaign({
    "Mira.md": MIRA,
    "Old.md": effects.join("\n"),
    [note]: "",
  });
  return async () => {
    await campaign.advance("1 hour", { note });
    notes.set("First.md", entry(0, "Time passes: 1 hour"));
    await campaign.state();
    return milliseconds(async () => {
      await campaign.undo();
      await campaign.state();
      notes.delete("First.md");
      await campaign.state();
    });
  };
}

/** What the party's `magic-components` block shows, when each caster has stocked three spells. */
async function partyPrep(count: number) {
  const sheets = times(count, (index) => [`Mage ${index}.md`, MIRA]);
  const stock = times(count, (index) =>
    entry(
      index + 1,
      ...["Fireball", "Identify", "Web"].map((spell) => `[[Mage ${index}]] gains 2 "${spell}" components`),
    ),
  );
  const { campaigns } = await openCampaign({ ...Object.fromEntries(sheets), [note]: stock.join("\n") });
  const campaign = await campaigns.of(note);
  return () => milliseconds(async () => stockFor(new Fields(), await campaign.snapshot()));
}

/** The sidebar's list of problems, when each numbered creature has a hundred entries and no note of its own. */
async function numberedCreatures(count: number) {
  const log = times(100 * count, (index) =>
    entry(index + 1, `Mage ${2 + (index % count)} gains 1 "Web" component`),
  );
  const { campaigns } = await openCampaign({
    "Mage.md": "Challenge 2\nClass: Wizard 3\nINT 16",
    [note]: log.join("\n"),
  });
  const campaign = await campaigns.of(note);
  return () => milliseconds(async () => problemsIn(await campaign.snapshot()));
}

export async function scaling() {
  for (const [what, sampler, count] of [
    ["linked tables in one note", linkedTables, 15],
    ["effects under an undo", undoUnderEffects, 300],
    ["casters in the party's prep block", partyPrep, 30],
    ["numbered creatures in the list of problems", numberedCreatures, 5],
  ] as const) {
    const [few, many] = await inTurns(9, await sampler(count), await sampler(10 * count));
    report(
      `${10 * count} ${what} against ${count}`,
      many / few,
      15,
      "×",
      `${round(many)} ms and ${round(few)} ms`,
    );
  }
}
