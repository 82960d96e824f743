import { COUNT_NOUNS } from "../../core/engine/named-counts";
import type { Caster, Resource } from "../../core/engine/game";
import { COMPONENT, foldNoun, nounEndsIn } from "../../core/ledger/changes";
import { didYouMean } from "../../core/text/names";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { counted, excerpt } from "../../core/text/words";
import type { CampaignSnapshot } from "../state/campaign";
import type { Problem } from "../problem";
import { copyProblems, identityProblems, partyProblems } from "./check-casters";
import { checkpointProblems } from "./check-checkpoints";
import { tableLinkProblems } from "./check-tables";
import { unsyncedProblems } from "./check-unsynced";
import { statusOf } from "./status";

/** What makes the campaign's state doubtful. "Check campaign" looks further. */
export function problemsIn(snapshot: CampaignSnapshot): Problem[] {
  const { campaign, config } = snapshot;
  const statuses = snapshot.casters.map((caster) => statusOf(caster, snapshot));
  const resources = statuses.map((status) => status.resources);
  return [
    ...(config.fault ? [{ path: campaign.path, ...config.fault.fault }] : []),
    ...rulingProblems(snapshot),
    ...config.casters.problems,
    ...config.systems.problems,
    ...partyProblems(snapshot),
    ...snapshot.casters.flatMap((caster, index) =>
      (statuses[index]?.miscounts ?? []).map((fault) => ({ ...fault, path: snapshot.sheetPath(caster) })),
    ),
    ...tableLinkProblems(snapshot),
    ...copyProblems(snapshot),
    ...campaign.journal.problems(),
    ...checkpointProblems(snapshot),
    ...unsyncedProblems(snapshot, resources),
    ...identityProblems(snapshot),
    ...strayNouns(resources.flat(), snapshot),
    ...snapshot.casters.flatMap((caster, index) => overdraftsOf(caster, resources[index]!, snapshot)),
  ];
}

function rulingProblems({ campaign, game, rulings }: CampaignSnapshot): Problem[] {
  return game.rulings.flatMap((ruling) => {
    const value = orRefusal(() => rulings.get(ruling));
    if (!(value instanceof Refusal)) return [];
    return { ...value.fault, path: campaign.path, line: rulings.lineInNote(ruling.key) };
  });
}

/** A misspelt noun makes a count of its own, which nothing shows. */
function strayNouns(resources: readonly Resource[], { campaign, games }: CampaignSnapshot): Problem[] {
  const declared = games.flatMap(({ nouns = [] }) => nouns);
  const known = [
    ...new Set([...resources.map(({ counter }) => counter.noun), ...declared, ...COUNT_NOUNS, COMPONENT]),
  ];
  const folded = new Set(known.map(foldNoun));
  return campaign.journal.nouns
    .filter(({ noun, refills }) =>
      refills ? !known.some((each) => nounEndsIn(each, noun)) : !folded.has(foldNoun(noun)),
    )
    .map(({ noun, path, line }) => {
      const hint = nounEndsIn(noun, COMPONENT)
        ? " Put the item's name in quotation marks."
        : didYouMean(excerpt(noun), known) || " If it is a remark, remove its dash.";
      return {
        path,
        line,
        message: `No game counts '${excerpt(noun)}', so this line changes nothing.${hint}`,
      };
    });
}

function overdraftsOf(caster: Caster, resources: readonly Resource[], snapshot: CampaignSnapshot): Problem[] {
  const components = snapshot.ledger.account(caster).items(COMPONENT);
  const held = [
    ...resources.map(({ counter, value }) => ({ noun: counter.noun, count: value })),
    ...components.map(({ item, count }) => ({ noun: `${item} ${COMPONENT}`, count })),
  ];
  return held
    .filter(({ count }) => count < 0)
    .map(({ noun, count }) => ({
      path: snapshot.sheetPath(caster),
      message: `${caster.name} is overdrawn by ${counted(-count, noun)}. Undo an entry, or correct the count.`,
    }));
}
