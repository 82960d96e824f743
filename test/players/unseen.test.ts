import { expect, test } from "vitest";
import { isByHidden, withSecretKey } from "../../src/campaign/players/unseen";
import { Fields } from "../../src/core/engine/fields";
import { MAGE } from "../readers/cases";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";
const JOIN = "action: join; caster: Mage";
const HIDDEN = "caster: Mage; spell: Shield; secret: yes";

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
  [[JOIN, "caster: Mage; spell: Fire Bolt; force: yes"], { caster: "Mage" }, undefined],
  [[JOIN, "caster: Mira; spell: Hold Person; target: Mage"], { caster: "Mage" }, undefined],
  [[], { caster: "Mira" }, undefined],
  [[], { caster: "Bram", npc: "yes" }, undefined],
])("after %j, a form for %j has the secrecy %s", async (requests, values, secret) => {
  expect(withSecretKey(...(await after(requests, values))).text("secret")).toBe(secret);
});

test.each([
  [[HIDDEN], true],
  [[JOIN], false],
  [[HIDDEN, "caster: Mage; spell: Web"], false],
])("after %j, a cast would show a hidden enemy: %s", async (requests, isHidden) => {
  expect(isByHidden(...(await after(requests, { caster: "Mage" })))).toBe(isHidden);
});
