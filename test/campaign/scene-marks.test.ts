import { expect, test } from "vitest";
import { planUndo, undo } from "../../src/campaign/write/undo";
import { MAGE } from "../readers/cases";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";
const ODO = "caster: Odo; npc: yes; spell:";
const REST = "action: pass-time; span: long rest";

/** Plays each request in turn. */
async function scene(...requests: string[]) {
  const { campaign, campaigns } = await openCampaign({
    [note]: "",
    "Camp.md": "---\nmagic-campaign: true\nmagic-rules: []\n---\n",
    "Mira.md": "---\nclass: Wizard 5\nint: 16\n---\n",
    "World/Odo.md": "Class: Wizard 7\nINT 18\n",
    "Bestiary/Mage.md": MAGE,
  });
  const ids: string[] = [];
  for (const keys of requests) ids.push((await campaign.cast(keys.replaceAll("; ", "\n"), { note })).id);
  return {
    campaign,
    ids,
    text: () => campaigns.readNote(note),
    present: async (players = false) => Object.keys((await campaign.state({ players })).casters),
    async takeBack(id: string) {
      const played = await campaigns.of(note);
      await undo(campaigns, played, await planUndo(campaigns, played, id));
    },
  };
}

test.each([`${ODO} Sleep`, "action: join; caster: Odo"])(
  "an NPC stays one when '%s' is undone",
  async (first) => {
    const { campaign, ids, present, takeBack, text } = await scene(first, `${ODO} Fireball`);
    const before = await text();
    await takeBack(ids[0]);
    expect([await present(), await present(true)]).toEqual([["Mira", "Odo"], ["Mira"]]);
    await campaign.redo();
    expect((await text()).match(/as joined/g)).toEqual(before.match(/as joined/g));
  },
);

test("an NPC stays one when their first cast is given to another", async () => {
  const { campaign, ids, present, text } = await scene(`${ODO} Shield`, `${ODO} Fireball`);
  const before = await text();
  await campaign.amend(ids[0], { request: "caster: Mage" });
  expect(await present(true)).toEqual(["Mira"]);
  await campaign.undo();
  expect(await text()).toBe(before);
});

test("someone is a player's again when their only cast as an NPC is amended", async () => {
  const { campaign, ids, present } = await scene(`${ODO} Sleep`, "caster: Odo; spell: Fireball");
  await campaign.amend(ids[0], { request: "npc: no" });
  expect(await present(true)).toEqual(["Mira", "Odo"]);
});

test("an enemy who came back stays when the first cast since is undone", async () => {
  const SHIELD = "caster: Mage; spell: Shield";
  const { ids, present, takeBack } = await scene(SHIELD, "action: end-scene", SHIELD, SHIELD);
  await takeBack(ids[2]);
  expect(await present()).toEqual(["Mira", "Mage"]);
});

test.each([REST, "action: end-scene"])(
  "an enemy whom an amendment brings in has left at '%s'",
  async (end) => {
    const { campaign, ids, present, text } = await scene("caster: Mage; spell: Shield", end);
    const before = await text();
    await campaign.amend(ids[0], { request: "caster: Mage 2" });
    expect(await present()).toEqual(["Mira"]);
    await campaign.undo();
    expect(await text()).toBe(before);
  },
);

test("such an enemy stays if they have cast since", async () => {
  const { campaign, ids, present } = await scene(
    "caster: Mage; spell: Shield",
    REST,
    "caster: Mage 2; spell: Shield",
  );
  await campaign.amend(ids[0], { request: "caster: Mage 2" });
  expect(await present()).toEqual(["Mira", "Mage 2"]);
});

test("a hidden enemy whom an amendment brings in leaves unseen", async () => {
  const { campaign, ids } = await scene(
    "caster: Mage; spell: Shield",
    "caster: Mira; spell: Sleep",
    "action: end-scene",
  );
  await campaign.amend(ids[1], { request: "caster: Mage 3\nspell: Shield\nsecret: yes" });
  for (const keys of ["spell: Web\nsecret: yes", "action: dismiss\nend-concentration: yes"])
    await campaign.cast(`caster: Mage 3\n${keys}`, { note });
  expect(JSON.stringify(await campaign.recap({ players: true }))).not.toContain("Mage 3");
});

test("a guest whom an amendment brings back is no visitor, and stays after a rest", async () => {
  const { campaign, ids, present } = await scene(
    "caster: Odo; spell: Sleep",
    "action: dismiss; caster: Odo",
    "caster: Mira; spell: Sleep",
    REST,
  );
  await campaign.amend(ids[2], { request: "caster: Odo" });
  expect(await present()).toEqual(["Mira", "Odo"]);
});
