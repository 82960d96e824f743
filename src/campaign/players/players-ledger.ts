import { TIME } from "../../core/engine/actions/time";
import { isNpc } from "../../core/engine/npc";
import { foldNoun, type Change, type Subject } from "../../core/ledger/changes";
import type { Effect } from "../../core/ledger/effects";
import { Ledger } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import type { Entry } from "../../markdown/entries/read-entries";
import { withoutComments } from "../../markdown/entries/read-prose";
import type { CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import { recordedRequest } from "../replay/recorded";
import { secretsIn, thingsIn, type Thing } from "./secrets";

/** An entry, with when it happened and what of it is secret. */
export interface SiftedEntry extends LocatedEntry {
  /** Game time as it began. */
  seconds: number;
  round?: number;
  /** By its header, or because it is about a secret. */
  isSecret: boolean;
  /** As players may read it. */
  title: string;
  /** The changes that players know of. */
  open: readonly Change[];
  tellsSecret: (sentence: string) => boolean;
}

/** A campaign folded twice: as it is, and from what was done in the open. Both keep one clock. */
export class PlayersLedger {
  readonly open: Ledger;
  readonly entries: SiftedEntry[] = [];
  private readonly whole: Ledger;
  private secretEffects: readonly Effect[] = [];
  /** What the entries have named, and whether an open one has. */
  private readonly named = new Map<string, "openly" | "in secret">();

  constructor({ calendar, identify }: Ledger) {
    this.open = new Ledger(calendar, identify);
    this.whole = new Ledger(calendar, identify);
  }

  isKnown = (caster: Subject): boolean => this.named.get(this.keyOf({ subject: caster })) === "openly";

  isUnheardOf = (thing: Thing): boolean => this.named.get(this.keyOf(thing)) === "in secret";

  apply({ entry, path }: LocatedEntry): void {
    const { whole, secretEffects, isUnheardOf, named, keyOf } = this;
    const { id, stamp, title, changes } = entry;
    const isCheckpoint = changes.some(({ kind }) => kind === "checkpoint");
    const secrets = secretsIn(
      { title, changes, request: () => recordedRequest(entry)?.request },
      { ledger: whole, secretEffects, isUnheardOf },
    );
    // Release 1 ended a secret effect under an open title, with every change in the secret callout.
    const isOnlySecrets = entry.outcome === "effect" && entry.secrets?.size === changes.length;
    const isSecret = entry.secret || isOnlySecrets || (secrets.isWhole && !isCheckpoint);
    // The end of an effect that has since been revealed is no secret, though it was written as one.
    const isHidden = (change: Change): boolean =>
      isSecret ||
      secrets.changes.has(change) ||
      (!!entry.secrets?.has(change) && (isCheckpoint || change.kind !== "end"));
    const shown = changes.filter((change) => !isHidden(change));
    const open = isCheckpoint ? shown.flatMap((change) => this.asKnown(change, entry)) : shown;
    this.entries.push({
      entry,
      path,
      seconds: whole.seconds,
      round: whole.round,
      isSecret,
      title: withoutComments(secrets.title).trim(),
      open,
      tellsSecret: secrets.tells,
    });

    const hidden = changes.filter(isHidden);
    whole.apply({ id, stamp, changes, secrets: new Set(hidden) });
    this.open.apply({
      id,
      stamp,
      changes: isSecret ? changes.filter(({ kind }) => kind === "pass" || kind === "fight") : open,
    });
    const lag = whole.seconds - this.open.seconds;
    if (lag > 0) this.open.apply({ id, stamp, changes: [{ kind: "pass", seconds: lag }] });

    for (const key of hidden.flatMap(thingsIn).map(keyOf)) named.set(key, named.get(key) ?? "in secret");
    if (entry.outcome !== TIME) for (const key of open.flatMap(thingsIn).map(keyOf)) named.set(key, "openly");
    const begun = hidden.flatMap((change) =>
      change.kind === "begin" ? whole.effectsFrom(change.origin ?? id) : [],
    );
    this.secretEffects = [...new Set([...secretEffects, ...begun])].filter(
      (effect) => effect.secret && whole.effectsFrom(effect.origin).includes(effect),
    );
  }

  private keyOf = ({ subject, item = "" }: Thing): string =>
    `${this.open.identify(subject)}|${foldName(item)}`;

  /**
   * A checkpoint may restate, in the open, a count that secret entries had a part in: release 1 wrote them so,
   * and an entry can be hidden afterwards. While those entries are still there, the players' share is known.
   */
  private asKnown(change: Change, { secrets = new Set() }: Entry): Change[] {
    if (change.kind !== "mark" && change.kind !== "adjust") return [change];
    const [whole, open] = [this.whole.account(change.subject), this.open.account(change.subject)];
    if (change.kind === "mark") {
      const { item, mark } = change;
      return whole.isMarked(item, mark) && !open.isMarked(item, mark) ? [] : [change];
    }
    const key = countedIn(change, this.whole);
    const isSameCount = (other: Change): boolean => countedIn(other, this.whole) === key;
    const restatesAll = whole
      .restated()
      .some((other) => isSameCount(other) && "by" in other && other.by === change.by);
    return restatesAll && ![...secrets].some(isSameCount) ? open.restated().filter(isSameCount) : [change];
  }
}

/** The same for all changes to one caster's one count. */
export function countedIn(change: Change, { identify }: Ledger): string | undefined {
  if (!("counter" in change)) return undefined;
  const { noun, item = "" } = change.counter;
  return `${identify(change.subject)}|${foldName(item)}|${foldNoun(noun)}`;
}

const folds = { all: new WeakMap<Ledger, PlayersLedger>(), part: new WeakMap<Ledger, PlayersLedger>() };

/** Of the snapshot's first `count` entries. Folded only when it is asked for, and then only what is new. */
export function playersLedger({ ledger, entries }: CampaignSnapshot, count = entries.length): PlayersLedger {
  const cache = count < entries.length ? folds.part : folds.all;
  let fold = cache.get(ledger);
  if (!fold || fold.entries.length > count) cache.set(ledger, (fold = new PlayersLedger(ledger)));
  for (const located of entries.slice(fold.entries.length, count)) fold.apply(located);
  return fold;
}

/** The campaign as players would reckon it: the open entries alone, and no non-player character's numbers. */
export function openSnapshot(snapshot: CampaignSnapshot, count?: number): CampaignSnapshot {
  const { open: ledger, entries, isKnown } = playersLedger(snapshot, count);
  const party = new Set(snapshot.config.party.map((name) => ledger.identify(snapshot.caster(name))));
  return {
    ...snapshot,
    ledger,
    entries: entries.flatMap(({ entry, path, isSecret, title, open }) =>
      isSecret ? [] : { path, entry: { ...entry, title, changes: open } },
    ),
    casters: snapshot.casters.filter(
      (caster) => !isNpc(caster) && (party.has(ledger.identify(caster)) || isKnown(caster)),
    ),
  };
}
