import { isNote } from "../../core/text/links";
import { asRefusal, Missing, orRefusal, Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { requireClosed } from "../../markdown/blocks";
import { repair } from "../../markdown/entries/edit-entry";
import { outline, type Fence } from "../../markdown/outline";
import { lineOfProperty, readProperties } from "../../markdown/properties";
import { BLOCKS, DISPLAY_KEYS, readBlock } from "../block-kinds";
import type { Campaigns } from "../campaigns";
import { planIn } from "../write/record";
import { tableProblems } from "./check-tables";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import type { Problem } from "../problem";
import { staleLinksIn } from "./stale-links";
import { problemsIn, statusOf } from "./status";

/** Reads every note of the campaign, tagged or not, and lists all that is wrong, by note and line. */
export async function checkCampaign(campaigns: Campaigns, campaign: Campaign): Promise<Problem[]> {
  const inNotes: Problem[] = [];
  for (const [path, text] of await notesOfOurs(campaigns, campaign)) {
    const problems = await noteProblems(campaigns, campaign, text);
    inNotes.push(...problems.map((problem) => ({ ...problem, path })));
    await campaigns.store.yieldIfBusy();
  }

  const snapshot = await campaign.snapshot();
  const all = [
    ...problemsIn(snapshot),
    ...inNotes,
    ...rulingProblems(snapshot),
    ...tableProblems(snapshot),
    ...snapshot.config.spells.problems,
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

/** Counts an entry that was typed by hand, or gives one back its tag. */
export function remedy(campaigns: Campaigns, { path = "", line = 1 }: Problem): Promise<string> {
  return campaigns.enqueue(async () => {
    const campaign = await campaigns.of(path);
    await campaign.snapshot();
    return campaigns.edit(path, (text) => repair(text, line - 1, campaigns.nextId(campaign)));
  });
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
    if (text?.includes("magic-")) texts.set(path, text);
    await store.yieldIfBusy();
  }
  return texts;
}

async function noteProblems(campaigns: Campaigns, campaign: Campaign, text: string): Promise<Problem[]> {
  const properties = orRefusal(() => readProperties(text, campaigns.store.yaml));
  const problems: Problem[] = [];
  if (properties instanceof Refusal)
    problems.push({ line: properties.line, message: capitalised(properties.reason) });
  for (const fence of outline(text).fences) {
    if (BLOCKS.includes(fence.language)) problems.push(...(await blockProblems(campaigns, campaign, fence)));
  }
  return problems;
}

async function blockProblems(campaigns: Campaigns, campaign: Campaign, fence: Fence): Promise<Problem[]> {
  const line = fence.first + 1;
  const problems: Problem[] = [];
  try {
    const request = readBlock(fence.language, requireClosed(fence).body);
    const snapshot = await campaign.snapshot(request);
    for (const { link } of staleLinksIn(request, snapshot, campaigns))
      problems.push({ line, message: `${link} leads to no note.` });
    if (!DISPLAY_KEYS.has(fence.language) && !snapshot.config.fault) planIn(snapshot, request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // What is merely missing gets asked for at the table.
    if (!(error instanceof Missing))
      problems.push({ line: line + (error.line ?? 0), message: capitalised(error.reason) });
  }
  return problems;
}

function sheetProblems(snapshot: CampaignSnapshot): Problem[] {
  return snapshot.casters.flatMap((caster) => {
    const path = snapshot.sheetPath(caster);
    return path ? (statusOf(caster, snapshot).problems ?? []).map((fault) => ({ ...fault, path })) : [];
  });
}

function rulingProblems({ campaign, game, rulings }: CampaignSnapshot): Problem[] {
  return game.rulings.flatMap((ruling) => {
    const value = orRefusal(() => rulings.get(ruling));
    return value instanceof Refusal ? { ...value.fault, path: campaign.path } : [];
  });
}

/** A problem with no line points at its property, else at the top of its note. */
async function withLine({ noteCache }: Campaigns, problem: Problem): Promise<Problem> {
  const { path, line, property } = problem;
  if (!path || line) return problem;
  const text = property && (await noteCache.text(path).catch(asRefusal));
  return { ...problem, line: (property && typeof text === "string" && lineOfProperty(text, property)) || 1 };
}
