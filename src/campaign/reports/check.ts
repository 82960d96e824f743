import { isNote } from "../../core/text/links";
import { asRefusal, orRefusal, Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { lineOfProperty, readProperties } from "../../markdown/properties";
import type { Campaigns } from "../campaigns";
import { checkpointSecrecyProblems } from "./check-checkpoints";
import { renamedSpellProblems } from "./check-spells";
import { systemProblems } from "./check-systems";
import { tableProblems } from "./check-tables";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import type { Problem } from "../problem";
import { requestProblems } from "./check-requests";
import { problemsIn } from "./problems";
import { statusOf } from "./status";

/** Reads every note of the campaign, tagged or not, and lists all that is wrong, by note and line. */
export async function checkCampaign(campaigns: Campaigns, campaign: Campaign): Promise<Problem[]> {
  const inNotes: Problem[] = [];
  for (const [path, text] of await notesOfOurs(campaigns, campaign)) {
    const problems = await noteProblems(campaigns, campaign, path, text);
    problems.push(...(await systemProblems(campaign, path, text)));
    inNotes.push(...problems.map((problem) => ({ ...problem, path })));
    await campaigns.store.yieldIfBusy();
  }

  const snapshot = await campaign.snapshot();
  const all = [
    ...problemsIn(snapshot),
    ...checkpointSecrecyProblems(snapshot),
    ...inNotes,
    ...tableProblems(snapshot),
    ...snapshot.config.spells.problems(snapshot.rulings),
    ...renamedSpellProblems(snapshot),
    ...sheetProblems(snapshot),
  ];
  const placed = await Promise.all(all.map((problem) => withLine(campaigns, problem)));
  const unique = new Map(
    placed.map((problem) => [JSON.stringify([problem.path, problem.line, problem.message]), problem]),
  );
  return [...unique.values()].sort(
    (a, b) => (a.path ?? "").localeCompare(b.path ?? "") || (a.line ?? 0) - (b.line ?? 0),
  );
}

/** The campaign's notes that have a property, block or entry of ours. Has the cache read any that it missed. */
async function notesOfOurs(
  { store, noteCache }: Campaigns,
  campaign: Campaign,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const path of store.paths()) {
    if (!isNote(path) || noteCache.index.campaignOf(path) !== campaign.path) continue;
    // A note that cannot be read is left to the cache, which reports it.
    const text = await store.read(path).catch(() => undefined);
    if (text === undefined || /\[!magic-cast/i.test(text)) noteCache.markStale(path);
    if (text && /magic-|`\s*cast:/i.test(text)) texts.set(path, text);
    await store.yieldIfBusy();
  }
  return texts;
}

async function noteProblems(
  campaigns: Campaigns,
  campaign: Campaign,
  path: string,
  text: string,
): Promise<Problem[]> {
  const properties = orRefusal(() => readProperties(text, campaigns.store.yaml));
  const problems: Problem[] = [];
  if (properties instanceof Refusal)
    problems.push({ line: properties.line, message: capitalised(properties.reason) });
  return [...problems, ...(await requestProblems(campaign, path, text))];
}

function sheetProblems(snapshot: CampaignSnapshot): Problem[] {
  return snapshot.casters.flatMap((caster) => {
    const path = snapshot.sheetPath(caster);
    return path ? (statusOf(caster, snapshot).problems ?? []).map((fault) => ({ ...fault, path })) : [];
  });
}

/** A problem with no line points at its property, else at the top of its note. */
async function withLine({ noteCache }: Campaigns, problem: Problem): Promise<Problem> {
  const { path, line, property } = problem;
  if (!path || line) return problem;
  if (!property) return { ...problem, line: 1 };
  const text = await noteCache.text(path).catch(asRefusal);
  return { ...problem, line: text instanceof Refusal ? 1 : lineOfProperty(text, property) || 1 };
}
