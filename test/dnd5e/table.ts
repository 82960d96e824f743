import { readFileSync } from "node:fs";
import { statusOf } from "../../src/campaign/reports/status";
import { planIn } from "../../src/campaign/state/plan";
import { readRequest } from "../../src/markdown/request";
import { propertiesOf } from "../support/notes";
import { openCampaign } from "../support/open-campaign";

export const note = propertiesOf;
export const readCase = (path) => readFileSync(new URL(`../cases/${path}`, import.meta.url), "utf8");

/** +3 modifier, +3 proficiency, save DC 14, slots 4/3/2. */
export const MIRA = { class: "Wizard", level: 5, int: 16 };

/** A 5e campaign with these casters. Requests are written on one line, with "; " between keys. */
export async function table(casters = {}, rulings = {}, others = {}) {
  const { campaign, campaigns, notes } = await openCampaign({
    "Campaign.md": note({ "magic-campaign": true, "magic-game": "5e", ...rulings }),
    "Session.md": "# Session\n",
    ...Object.fromEntries(Object.entries(casters).map(([name, sheet]) => [`${name}.md`, note(sheet)])),
    ...others,
  });
  const session = { note: "Session.md" };
  const lines = (request) => request.replaceAll("; ", "\n");
  const snapshot = async (request) => (await campaigns.of(session.note)).snapshot(request);
  return {
    campaign,
    notes,
    snapshot,
    cast: (request, dice = [], choices = []) => campaign.cast(lines(request), { ...session, dice, choices }),
    roll: (id, dice) => campaign.roll(id, { ...session, dice }),
    stock: (caster, item, count) => campaign.stock(caster, item, count, session),
    advance: (span) => campaign.advance(span, session),
    odds: (request) => campaign.odds(lines(request)),
    state: () => campaign.state(),
    slots: async (name = "Mira") => (await campaign.state()).casters[name].resources,
    components: async (name = "Mira") => (await campaign.state()).casters[name].components,
    effects: async () => (await campaign.state()).effects,
    async plan(text) {
      const request = readRequest(lines(text));
      return planIn(await snapshot(request), request);
    },
    async status(name) {
      const world = await snapshot(readRequest(`caster: ${name}`));
      const status = statusOf(world.caster(name), world);
      return { ...status, problems: status.problems.map(({ message }) => message) };
    },
  };
}
