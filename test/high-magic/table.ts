import { statusOf } from "../../src/campaign/reports/status";
import { planIn } from "../../src/campaign/state/plan";
import { readRequest } from "../../src/markdown/request";
import { openCampaign } from "../support/open-campaign";

const properties = (values: object) =>
  `---\n${Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join("")}---\n`;

export function notesFor(sheet = {}, rulings = {}) {
  return {
    "Campaign.md": properties({ "magic-campaign": true, "magic-game": "high-magic", ...rulings }),
    "Sorrel.md": properties({ pow: 18, int: 16, con: 10, "magic-skill": 60, ...sheet }),
    "Burdock.md": properties({ pow: 15, int: 18, con: 13, "magic-skill": 50 }),
    "Session.md": "",
  };
}

/** A campaign of two mice. Requests are Sorrel's unless they say otherwise, and put "; " between keys. */
export async function sitDown(sheet = {}, rulings = {}, more = {}) {
  const { campaign, campaigns, notes } = await openCampaign({ ...notesFor(sheet, rulings), ...more });
  const note = "Session.md";
  const act = (keys: string, dice: number[] = [], choices: string[] = []) => {
    const request = keys.includes("caster:") ? keys : `${keys}; caster: Sorrel`;
    return campaign.cast(request.replaceAll("; ", "\n"), { note, dice, choices });
  };
  const resources = async (name: string) => (await campaign.state()).casters[name].resources;
  return {
    campaign,
    notes,
    plan: async (keys: string) => {
      const request = readRequest(`${keys}; caster: Sorrel`.replaceAll("; ", "\n"));
      return planIn(await (await campaigns.of(note)).snapshot(request), request);
    },
    act,
    text: async (keys: string, dice: number[] = []) => (await act(keys, dice)).markdown,
    advance: (span: string) => campaign.advance(span, { note }),
    points: async (name = "Sorrel") => (await resources(name))["magic points"],
    pow: async (name = "Sorrel") => (await resources(name)).pow,
    effects: async () => (await campaign.state()).effects.map(({ text }) => text),
    status: async (name = "Sorrel") => {
      const snapshot = await (await campaigns.of(note)).snapshot();
      return statusOf(snapshot.caster(name), snapshot);
    },
  };
}
