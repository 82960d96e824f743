import { expect, test } from "vitest";
import { unseenEnemyIn, withSecretKey } from "../../src/campaign/players/unseen";
import { Fields } from "../../src/core/engine/fields";
import { MAGE } from "../readers/cases";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";
const JOIN = "action: join; caster: Mage";
const HIDDEN = "caster: Mage; spell: Shield; secret: yes";
const CANTRIP = "caster: Mage; spell: Fire Bolt; force: yes";

async function after(requests: string[], values: Record<string, string>) {
  const { campaign, campaigns } = await openCampaign({
    [note]: "",
    "Camp.md": "---\nmagic-campaign: true\nmagic-rules: []\n---\n",
    "Mira.md": "---\nclass: Wizard 5\nint: 16\n---\n",
    "Bram.md": "Class: Fighter 5\nSTR 17",
    "Bestiary/Mage.md": MAGE,
  });
  for (const keys of requests) await campaign.cast(keys.replaceAll("; ", "\n"), { note });
  const request = Fields.of(values);
  return [request, await campaigns.snapshot(note, request)] as const;
}

test.each([
  [[], { caster: "Mage" }, "yes"],
  [[JOIN], { caster: "Mage" }, "yes"],
  [[HIDDEN, "caster: Mira; spell: Mage Armor"], { caster: "Mage" }, "yes"],
  [["caster: Mage; spell: Shield"], { caster: "Mage 2" }, "yes"],
  [[JOIN], { caster: "Mage", secret: "no" }, "no"],
  [["caster: Mage; spell: Shield"], { caster: "Mage" }, undefined],
  [[JOIN, CANTRIP], { caster: "Mage" }, undefined],
  [[JOIN, "caster: Mira; spell: Hold Person; target: Mage"], { caster: "Mage" }, undefined],
  [[], { caster: "Mira" }, undefined],
  [[HIDDEN], { action: "begin-ritual", caster: "Mira", with: "Mage" }, undefined],
  [[], { caster: "Bram", npc: "yes" }, undefined],
])("after %j, a form for %j has the secrecy %s", async (requests, values, secret) => {
  expect(withSecretKey(...(await after(requests, values))).text("secret")).toBe(secret);
});

const RITUAL = { action: "begin-ritual", caster: "Mira", spell: "Alarm", with: "Bram, Mage" };

test.each([
  [[HIDDEN], { caster: "Mage" }, "Mage"],
  [[JOIN], { caster: "Mage" }, undefined],
  [[JOIN], { caster: "Mage", secret: "yes" }, "Mage"],
  [[HIDDEN, "caster: Mage; spell: Web"], { caster: "Mage" }, undefined],
  [[HIDDEN, CANTRIP], { caster: "Mage" }, undefined],
  [[HIDDEN, "caster: Mira; spell: Magic Missile; target: Mage"], { caster: "Mage" }, "Mage"],
  [[HIDDEN], RITUAL, "Mage"],
  [[HIDDEN], { caster: "Mira", spell: "Alarm", ritual: "yes", with: "Mage" }, "Mage"],
  [[JOIN], RITUAL, undefined],
])("after %j, %j speaks of the secrecy of %s", async (requests, values, name) => {
  expect(unseenEnemyIn(...(await after(requests, values)))?.name).toBe(name);
});

test.each([
  [[HIDDEN], true],
  [[HIDDEN, CANTRIP], false],
  [[HIDDEN, "caster: Mira; spell: Sleep; target: [a shadow](Bestiary/Mage.md)"], true],
  [[HIDDEN, "caster: Mira; spell: Hold Person; target: [[Mage|a shadow]]"], true],
  [[HIDDEN, "caster: Mira; spell: Hold Person; target: Mage"], false],
])("after %j, an enemy leaves in secret: %s", async (requests, isSecret) => {
  const [, { entries }] = await after([...requests, "action: dismiss; caster: Mage"], {});
  expect(entries.at(-1).entry.secret).toBe(isSecret);
});
