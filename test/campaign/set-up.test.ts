import { expect, it } from "vitest";
import { writeRecap } from "../../src/campaign/reports/recap";
import { copyTable } from "../../src/campaign/write/set-up";
import { SESSION, vault } from "./vault";

// Only a note with no role can become the session note by being opened.

it("marks recaps and copied tables as references, and overwrites none", async () => {
  const { campaigns, campaign, cast, text } = await vault();
  await cast();
  const snapshot = await (await campaigns.of(SESSION)).snapshot();
  const copy = await copyTable(campaigns, snapshot, snapshot.table("miscast"));
  const paths = [
    copy.path,
    await writeRecap(campaigns, snapshot, { kind: "story" }),
    await writeRecap(campaigns, snapshot, { kind: "story" }),
  ];
  expect(paths).toEqual(["Miscast.md", "Recap of the campaign.md", "Recap of the campaign 2.md"]);
  expect(await campaign.table(copy.link)).toEqual(await campaign.table("miscast"));
  for (const path of paths) {
    expect(text(path)).toMatch(/^---\nmagic-reference: true\n---\n/);
    expect(campaigns.noteCache.index.roleOf(path)).toBe("reference");
  }
});

it("lets the GM mark a note as a reference, and take the mark off", async () => {
  const { campaigns, notes } = await vault({ "Lore.md": "---\nMagic Reference: yes\n---\n" });
  const { noteCache } = campaigns;
  expect(noteCache.index.roleOf("Lore.md")).toBe("reference");
  notes.set("Lore.md", "---\nmagic-reference: false\n---\n");
  await noteCache.refresh();
  expect(noteCache.index.roleOf("Lore.md")).toBeUndefined();
});
