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
  const { renamed, index } = campaign.noteCache;
  return [...renamed].flatMap(([old, path]) => {
    const was = noteName(old);
    const now =
      index.roleOf(path) === "spell" && was !== noteName(path) && config.spells.spellAt(path, rulings);
    const found = now && snapshot.spellbook(game.id).findListed(was);
    if (!now || foldName(now.name) === foldName(was) || (found && found.path !== path)) return [];
    const isCast = (spell = ""): boolean => foldName(spell) === foldName(was);
    const advice = [
      ...(!found && [...recentRequests(snapshot)].some((request) => isCast(request.text(SPELL.key)))
        ? [`To amend its earlier casts, give it the alias ${was}.`]
        : []),
      ...ledger.accounts
        .filter((account) => account.count(component(was)) > 0)
        .map(({ subject }) => `${subject.name}'s materials for it are still stocked under the old name.`),
    ];
    return advice.length > 0 ? { path, message: [`${was} is now ${now.name}.`, ...advice].join(" ") } : [];
  });
}
