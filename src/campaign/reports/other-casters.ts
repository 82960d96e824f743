import type { Subject } from "../../core/ledger/changes";
import { nameOrLink } from "../../core/engine/keys";
import { hasLeft } from "../../core/engine/actions/visitors";
import { hasPlayer } from "../../core/engine/npc";
import { shownName } from "../../core/engine/shown-name";
import { noteName, withoutExtension } from "../../core/text/links";
import { looksLikeCreature } from "../../markdown/casters/recognise";
import type { Campaigns } from "../campaigns";
import type { CampaignSnapshot } from "../state/campaign";

interface Candidate {
  label: string;
  /** The name or link to cast as. */
  name: string;
  /** What a monster or an NPC is called, which a search puts before any other note. */
  creature?: string;
}

/** Who could join the scene: those who left it, then monsters and NPCs, then any other note. Reads no note. */
export function otherCasters({ store, noteCache }: Campaigns, snapshot: CampaignSnapshot): Candidate[] {
  const { index } = noteCache;
  const { ledger, absent, campaign, config } = snapshot;
  const party = new Set(config.party.map((name) => config.casters.pathOf(name)));
  const known = new Set(ledger.accounts.map(({ subject }) => ledger.identify(subject)));
  const isFresh = (subject: Subject): boolean =>
    !known.has(ledger.identify(subject)) ||
    (hasLeft(subject, ledger) &&
      ledger.effectsOn(subject).length === 0 &&
      ledger
        .account(subject)
        .restated()
        .every(({ kind }) => kind === "mark"));

  const creatures: Candidate[] = [];
  const others: Candidate[] = [];
  for (const path of store.paths()) {
    if (!index.mayBeSheet(path) || party.has(path) || noteCache.entriesByPath.has(path)) continue;
    if (!index.isVisible(path, campaign.path)) continue;
    const { tags = [], properties = {} } = store.metadata(path) ?? {};
    const link = index.linkTo(path);
    const first: Subject = { kind: "caster", name: link, link };
    const isPlayed = (): boolean => [snapshot.readableCaster(nameOrLink(first)) ?? []].flat().some(hasPlayer);
    // Another of a kind that is here, or has spent something, takes the first free number.
    const formsOf = (number: number): Subject[] =>
      [noteName(path), link]
        .map((kind): Subject => ({ kind: "caster", name: `${kind} ${number}` }))
        .filter(({ name }, at) => at > 0 || config.casters.noteOf(name) === path);
    let number = isFresh(first) ? 1 : 2;
    if (number > 1 && isPlayed()) continue;
    while (number > 1 && !formsOf(number).every(isFresh)) number++;
    const [alias] = [properties.aliases].flat();
    const label = [
      typeof alias === "string" && alias,
      withoutExtension(path),
      number > 1 && `another, number ${number}`,
    ];
    const isCreature = index.roleOf(path) === "caster" || looksLikeCreature(path, tags, properties);
    (isCreature ? creatures : others).push({
      label: label.filter(Boolean).join(" · "),
      name: nameOrLink(number > 1 ? formsOf(number)[0]! : first),
      ...(isCreature && { creature: typeof alias === "string" ? alias : noteName(path) }),
    });
  }
  const returning = absent.filter(
    (caster) => !isFresh(caster) || config.casters.noteOf(nameOrLink(caster)) === undefined,
  );
  return [
    ...returning.map((caster) => ({
      label: `${shownName(caster)} · back, as they left`,
      name: nameOrLink(caster),
      creature: shownName(caster),
    })),
    ...creatures,
    ...others,
  ];
}
