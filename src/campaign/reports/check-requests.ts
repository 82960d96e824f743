import { rollOnTable } from "../../core/engine/actions/roll";
import type { Fields } from "../../core/engine/fields";
import { ACTION, casterOf } from "../../core/engine/keys";
import { checkKeys, keysOf } from "../../core/engine/plan/find-action";
import { spellbookFor } from "../../core/engine/world";
import { didYouMean } from "../../core/text/names";
import { asRefusal, Missing, Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { requireClosed } from "../../markdown/blocks";
import { inlineCastsIn } from "../../markdown/inline-casts";
import { outline } from "../../markdown/outline";
import { readInlineCast, writtenIn } from "../../markdown/request";
import { BLOCKS, CAST_BLOCK, DISPLAY_KEYS, ODDS_BLOCK, readBlock, SPELLS } from "../block-kinds";
import type { Problem } from "../problem";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import { actionIn, planIn } from "../state/plan";
import { compareOdds } from "./odds-chart";
import { staleLinksIn } from "./stale-links";

/** The mistakes in a note's blocks and inline casts. */
export async function requestProblems(campaign: Campaign, path: string, text: string): Promise<Problem[]> {
  const problems: Problem[] = [];
  const check = async (line: number, read: () => Fields, language = CAST_BLOCK): Promise<void> => {
    const onlyShows = DISPLAY_KEYS.has(language);
    try {
      const request = writtenIn(read(), path);
      const snapshot = await campaign.snapshot(request);
      const report = (key: string, message: string): number =>
        problems.push({ line: line + (request.lineOf(key) ?? 0), message });
      const stale = staleLinksIn(request, snapshot, onlyShows);
      for (const { key, message } of stale) report(key, message);
      if (onlyShows) for (const message of unknownSpells(request, snapshot)) report(SPELLS.key, message);
      if (snapshot.config.fault) return;
      if (language === ODDS_BLOCK && stale.length === 0) await tryCharting(request, snapshot);
      else if (!onlyShows) tryPlanning(request, snapshot);
    } catch (error) {
      const refusal = asRefusal(error);
      // What is merely missing gets asked for at the table.
      if (!(refusal instanceof Missing))
        problems.push({ line: line + (refusal.line ?? 0), message: capitalised(refusal.reason) });
    }
  };
  for (const fence of outline(text).fences.filter(({ language }) => BLOCKS.includes(language))) {
    const { first, language } = fence;
    await check(first + 1, () => readBlock(language, requireClosed(fence).body), language);
  }
  for (const { line, code } of inlineCastsIn(text)) await check(line + 1, () => readInlineCast(code));
  return problems;
}

/** A correction or the end of an effect is refused once it has been made, and the block is not wrong for that. */
function tryPlanning(request: Fields, snapshot: CampaignSnapshot): void {
  const action = actionIn(snapshot, request);
  if (request.has(ACTION.key) && action !== rollOnTable && action.id !== "cast")
    checkKeys(request, keysOf(action));
  else planIn(snapshot, request);
}

/** Plans each column, and counts none. A chart cannot ask for what is missing, so that is a mistake too. */
async function tryCharting(block: Fields, snapshot: CampaignSnapshot): Promise<void> {
  for (const { sides } of await compareOdds(block, snapshot, () => Promise.resolve(undefined)))
    for (const { chart } of sides) if (chart instanceof Refusal) throw new Refusal(chart.reason, chart.line);
}

function unknownSpells(request: Fields, snapshot: CampaignSnapshot): string[] {
  const caster = casterOf(request, snapshot);
  const book = spellbookFor(caster, snapshot);
  return (request.get(SPELLS) ?? [])
    .filter((name) => book.names.length > 0 && !book.findListed(name))
    .map((name) => `No spell '${name}'.${didYouMean(name, book.names)}`);
}
