import { readingOf } from "../../src/campaign/reports/reading";
import { planIn } from "../../src/campaign/state/plan";
import { Fields } from "../../src/core/engine/fields";
import { openCampaign } from "../support/open-campaign";
import { sample } from "./cases";

export const note = "Session.md";
const CAMP = "---\nmagic-campaign: true\nmagic-rules: []\n---\n";

/** A vault with one caster: a sample by its name, or `text`. */
export async function vault(name: string, text = sample(`misread/${name}.md`).text, others = {}) {
  const { campaign } = await openCampaign({ [note]: "", "Camp.md": CAMP, [`${name}.md`]: text, ...others });
  const cast = (keys: string) =>
    campaign.cast(`caster: [[${name}]]\n${keys.replaceAll("; ", "\n")}`, { note });
  const resources = async () => {
    await campaign.stock(name, "chalk", 1, { note });
    return (await campaign.state()).casters[name].resources;
  };
  return { campaign, cast, resources, caster: await campaign.caster(`[[${name}]]`) };
}

/** What is read in a note: its summary, the items of each fact, the lines that they are on, and its problems. */
export async function read(text: string, name = "Odo") {
  const { campaigns } = await openCampaign({ [`${name}.md`]: text });
  const [{ summary, facts, problems }] = await readingOf(campaigns, `${name}.md`);
  const items = (key: string) => facts.flatMap((fact) => (fact.key === key ? fact.items : []));
  const lines = [...new Set(facts.map(({ line }) => line))];
  return { summary, facts, items, lines, problems: problems.map(({ message }) => message) };
}

/** What the preview says of a spell, when the caster of this note casts it. */
export async function factsOf(text: string, spell: string) {
  const { campaigns } = await openCampaign({ [note]: "", "Odo.md": text });
  const request = Fields.of({ caster: "Odo", spell });
  return planIn(await campaigns.snapshot(note, request), request).spell.facts();
}
