import type { Fields } from "../../core/engine/fields";
import type { Caster } from "../../core/engine/game";
import { CASTER, meansParty, nameOrLink, SPELL } from "../../core/engine/keys";
import { shownName } from "../../core/engine/shown-name";
import { isPresent } from "../../core/engine/world";
import { noteName, parseLink, withoutExtension } from "../../core/text/links";
import { closestTo, foldName } from "../../core/text/names";
import { listed } from "../../core/text/words";
import { castersAmong } from "../../markdown/casters/stat-blocks";
import { PLAYERS } from "../block-kinds";
import type { CampaignSnapshot } from "../state/campaign";
import { quotedCreaturesIn } from "../state/quoted-creatures";
import { casterNotes, MOST_CHOICES } from "./check-casters";
import { renamedTo } from "./renamed-casters";

/** A link or a name in a block that does not lead where it did. Obsidian updates neither on a rename. */
interface StaleLink {
  key: string;
  message: string;
  /** The links that it might be changed to. */
  replacements: string[];
  /** Set when the block names a caster, and there is little doubt that another was meant. */
  misleads: boolean;
}

/** An unknown caster is no mistake in a cast, since anyone may cast. It is one in a block that `onlyShows` things. */
export function staleLinksIn(request: Fields, snapshot: CampaignSnapshot, onlyShows: boolean): StaleLink[] {
  const { noteCache, path: campaignPath } = snapshot.campaign;
  const { index } = noteCache;
  return request.all.flatMap(({ key, items: [text = ""] }): StaleLink | [] => {
    const { target, part } = parseLink(text) ?? {};
    const isCaster = request.text(CASTER.key) === text;
    const stale = (message: string, notes: string[], isSure = false): StaleLink => ({
      key,
      message,
      misleads: isCaster && isSure,
      replacements: notes.map((note) => `[[${index.linkTo(note)}${part ? `#${part}` : ""}]]`),
    });
    const namesakes = isCaster ? noteCache.namesakes(target ?? text, campaignPath) : [];
    if (namesakes.length > 1)
      return stale(`${text} could be ${listed(namesakes.map(withoutExtension), "or")}.`, namesakes);
    // The others' names may be secret.
    const namesOthers = isCaster && !request.get(PLAYERS);
    const onTile = namesOthers && !target && tileCalled(text, snapshot);
    if (onTile) {
      const message = `The ${text} in the scene is ${onTile.name}, and this name means someone else.`;
      return { key, message, misleads: false, replacements: [nameOrLink(onTile)] };
    }
    const others = namesOthers ? casterNotes(snapshot) : [];

    if (target) {
      if (index.resolve(target, campaignPath))
        return (namesOthers && missingStatBlock(key, text, snapshot)) || [];
      if (request.text(SPELL.key) === text && snapshot.spellbook(snapshot.game.id).find(text)) return [];
      const renamed = renamedTo(target, snapshot);
      return stale(`${text} leads to no note.`, renamed ? [renamed] : others, !!renamed);
    }
    if (!isCaster || meansParty(text) || snapshot.config.casters.noteOf(text)) return [];
    const renamed = renamedTo(text, snapshot);
    if (renamed) return stale(`${text} is now ${noteName(renamed)}.`, [renamed], true);
    const notes = casterNotes(snapshot, Infinity);
    const isKnown = isPresent({ kind: "caster", name: text }, snapshot);
    if (isKnown || notes.length === 0) return [];
    const meant = closestTo(text, notes.map(noteName));
    const likely = notes.filter((note) => noteName(note) === meant);
    if (meant) return stale(`No caster is called ${text}. Did you mean ${meant}?`, likely, true);
    return onlyShows ? stale(`No caster is called ${text}.`, others) : [];
  });
}

/** A link to a heading that is no creature's, in a note with several, would cast as the first of them. */
function missingStatBlock(
  key: string,
  link: string,
  { config: { casters } }: CampaignSnapshot,
): StaleLink | undefined {
  const [asked] = quotedCreaturesIn(link);
  const note = casters.readingAt(casters.pathOf(link) ?? "");
  if (!asked || !note || casters.isQuoted(link) || note.statBlocks().some((each) => each.isOwn))
    return undefined;
  const names = castersAmong(note).map(({ name }) => name);
  const meant = closestTo(asked.creature, names);
  const replacements = (meant ? [meant] : names.slice(0, MOST_CHOICES)).map(
    (name) => `[[${asked.note}#${name}]]`,
  );
  const message = `${noteName(asked.note)} has no stat block called ${asked.creature}.`;
  return replacements.length > 0 ? { key, message, replacements, misleads: true } : undefined;
}

/** Who goes by this name in the sidebar, where the name leads to another note, as it may in a vault with two bestiaries. */
function tileCalled(name: string, snapshot: CampaignSnapshot): Caster | undefined {
  if (isPresent({ kind: "caster", name }, snapshot)) return undefined;
  return snapshot.casters.find((caster) => foldName(shownName(caster)) === foldName(name));
}
