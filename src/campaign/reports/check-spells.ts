import { SPELL } from "../../core/engine/keys";
import { component } from "../../core/ledger/changes";
import { noteName } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import type { Problem } from "../problem";
import type { CampaignSnapshot } from "../state/campaign";
import { recentRequests } from "./recent-casts";

/** Entries name a spell with no link, so they do not follow when its note is renamed. */
export function renamedSpellProblems(snapshot: CampaignSnapshot): Problem[] {
  const { campaign, config, rulings, game, ledger } = snapshot;
  const { renamed } = campaign.noteCache;
  const cast = new Set(
    [...recentRequests(snapshot)].map((request) => foldName(request.text(SPELL.key) ?? "")),
  );
  return [...renamed].flatMap(([old, path]) => {
    const was = noteName(old);
    const found = snapshot.spellbook(game.id).findListed(was);
    const advice = [
      ...(!found && cast.has(foldName(was)) ? [`To amend its earlier casts, give it the alias ${was}.`] : []),
      ...ledger.accounts
        .filter((account) => account.count(component(was)) > 0)
        .map(({ subject }) => `${subject.name}'s materials for it are still stocked under the old name.`),
    ];
    const now = advice.length > 0 && (!found || found.path === path) && config.spells.spellAt(path, rulings);
    if (!now || foldName(now.name) === foldName(was)) return [];
    return { path, message: [`${was} is now ${now.name}.`, ...advice].join(" ") };
  });
}
