import type { Subject } from "../../core/ledger/changes";
import type { Ledger } from "../../core/ledger/ledger";
import { nameOrLink } from "../../core/engine/keys";
import { hasLeft } from "../../core/engine/actions/visitors";
import { hasPlayer } from "../../core/engine/npc";
import { shownName } from "../../core/engine/shown-name";
import { noteName, withoutExtension } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { readSheet, type SheetNote } from "../../markdown/casters/read-sheet";
import { castersAmong } from "../../markdown/casters/stat-blocks";
import { hasCaster, looksLikeCreature } from "../../markdown/casters/recognise";
import type { Campaigns } from "../campaigns";
import { isNamedForSession } from "../index/session-names";
import type { CampaignSnapshot } from "../state/campaign";
import { quotedName } from "../state/quoted-creatures";

/** An exported bestiary has a note on each lair, under the name of its monster. */
const LAIR = /legendary-group\//;

interface Candidate {
  label: string;
  /** The name or link to cast as. */
  name: string;
  /** What a monster or an NPC is called, which a search puts before any other note. */
  creature?: string;
  /** One of their kind has been in the scene, so they come before a note with the same name. */
  isMet?: boolean;
  isBack?: boolean;
}

/**
 * Who could join the scene: the note at `open`, those who left it, then monsters and NPCs, then any other note. Reads
 * no note.
 */
export function otherCasters(
  { store, noteCache }: Campaigns,
  snapshot: CampaignSnapshot,
  open?: string,
): Candidate[] {
  const { index } = noteCache;
  const { ledger, absent, campaign, config } = snapshot;
  const party = new Set(config.party.map((name) => config.casters.pathOf(name)));
  const isFresh = freshIn(ledger);
  const onTiles = new Set(snapshot.casters.map((caster) => foldName(shownName(caster))));

  /** Another of a kind that is here, or has spent something, takes the first free number. A player's has no other. */
  const nextOfKind = (path: string): { name: string; number?: number } | undefined => {
    const link = index.linkTo(path);
    if (isFresh({ kind: "caster", name: link, link })) return { name: `[[${link}]]` };
    const first = snapshot.readableCaster(`[[${link}]]`);
    if (first && hasPlayer(first)) return undefined;
    // The name on its tile comes first, so that a block can use it too.
    const kinds = [first ? shownName(first) : noteName(path), noteName(path), link];
    for (let number = 2; ; number++) {
      const names = kinds.map((kind) => `${kind} ${number}`);
      const name = names.find((each) => config.casters.noteOf(each) === path) ?? `${link} ${number}`;
      const isFree = (each: string): boolean =>
        isFresh({ kind: "caster", name: each }) && !onTiles.has(foldName(each));
      // "Cultist 2" may be another creature, with a note of its own.
      if (names.every(isFree) && config.casters.pathOf(name) === undefined) return { name, number };
    }
  };

  const opened: Candidate[] = [];
  const creatures: Candidate[] = [];
  const others: Candidate[] = [];
  for (const path of store.paths()) {
    if (!index.mayBeSheet(path) || party.has(path) || !index.isVisible(path, campaign.path)) continue;
    if (noteCache.entriesByPath.has(path) && isNamedForSession(path)) continue;
    const { tags = [], properties = {} } = store.metadata(path) ?? {};
    const next = nextOfKind(path);
    if (!next) continue;
    const [alias] = [properties.aliases].flat();
    const label = [
      typeof alias === "string" && alias,
      withoutExtension(path),
      next.number && `another, number ${next.number}`,
    ];
    const isCreature =
      index.roleOf(path) === "caster" || (looksLikeCreature(path, tags, properties) && !LAIR.test(path));
    (path === open ? opened : isCreature ? creatures : others).push({
      label: label.filter(Boolean).join(" · "),
      name: next.name,
      isMet: next.number !== undefined,
      ...(isCreature && { creature: typeof alias === "string" ? alias : noteName(path) }),
    });
  }
  const returning = absent.filter(
    (caster) =>
      !isFresh(caster) ||
      snapshot.isInParty(caster) ||
      config.casters.noteOf(nameOrLink(caster)) === undefined,
  );
  return [
    ...opened,
    ...returning.map((caster) => ({
      // A search for the note's own name must find them too.
      label: [...new Set([shownName(caster), caster.name]), "back, as they left"].join(" · "),
      name: nameOrLink(caster),
      creature: shownName(caster),
      isMet: true,
      isBack: true,
    })),
    ...creatures,
    ...others,
  ];
}

/** Whether someone has not come yet, or has left with nothing spent or running. */
function freshIn(ledger: Ledger): (subject: Subject) => boolean {
  const known = new Set(ledger.accounts.map(({ subject }) => ledger.identify(subject)));
  return (subject) =>
    !known.has(ledger.identify(subject)) ||
    (hasLeft(subject, ledger) &&
      ledger.effectsOn(subject).length === 0 &&
      ledger
        .account(subject)
        .restated()
        .every(({ kind }) => kind === "mark"));
}

/** The casters of a note with several stat blocks. One who is here, or has spent something, is followed by another. */
export function quotedCasters(
  path: string,
  note: SheetNote,
  { campaign, ledger }: CampaignSnapshot,
): Candidate[] {
  const isFresh = freshIn(ledger);
  return castersAmong(note).map(({ name: creature }) => {
    const first = { creature, note: campaign.noteCache.index.linkTo(path) };
    let name = quotedName(first);
    let number: number | undefined;
    while (!isFresh({ kind: "caster", name })) {
      number = (number ?? 1) + 1;
      name = quotedName({ ...first, number: String(number) });
    }
    return { label: [creature, number].filter(Boolean).join(" "), name, creature, isMet: !!number };
  });
}

/** Those of the note on screen, as a search lists them. */
export function quotedCastersIn(
  { store, games, noteCache }: Campaigns,
  snapshot: CampaignSnapshot,
  path: string,
  text: string,
): Candidate[] {
  if (!noteCache.index.mayBeSheet(path)) return [];
  const note = { name: noteName(path), text, properties: store.metadata(path)?.properties ?? {} };
  return games
    .flatMap((game) => (game.readSheet ? quotedCasters(path, readSheet(note, game, store), snapshot) : []))
    .map((each) => ({ ...each, label: `${each.label} · in ${note.name}` }));
}

/** Whether a note has anyone's class or stat block. Loading its sheet would tie the campaign to each edit of it. */
export function holdsCaster({ store, games, noteCache }: Campaigns, path: string, text: string): boolean {
  if (!noteCache.index.mayBeSheet(path)) return false;
  const note = { path, text, properties: store.metadata(path)?.properties ?? {} };
  return games.some((game) => hasCaster(note, game, store));
}
