import { TIME } from "../../core/engine/actions/time";
import { isPlayedByGm, SCENE } from "../../core/engine/actions/visitors";
import { CASTER, SPELL, TARGET } from "../../core/engine/keys";
import { isCheckpoint, type Change, type Subject } from "../../core/ledger/changes";
import type { Effect } from "../../core/ledger/effects";
import { Ledger, type Identify } from "../../core/ledger/ledger";
import { noteName, splitList } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { withoutComments } from "../../markdown/entries/read-prose";
import { plainText } from "../../markdown/plain-text";
import type { CampaignSnapshot } from "../state/campaign";
import { coverageOf } from "../state/checkpoints";
import { recordedRequest } from "../replay/recorded";
import { knownFrom } from "./checkpoint-secrets";
import { entriesShown, type ShownEntry } from "./held-back";
import { secretsIn, mentionsIn, type Mention } from "./secrets";

/** An entry, with when it happened and what of it is secret. */
export interface ClassifiedEntry extends ShownEntry {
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
class PlayersLedger {
  readonly open: Ledger;
  readonly entries: ClassifiedEntry[] = [];
  private readonly whole: Ledger;
  private secretEffects: readonly Effect[] = [];
  /** What the entries have named, and whether an open one has. */
  private readonly named = new Map<string, "openly" | "in secret">();
  /** For each caster, how many entries have been searched for a cast that names them. */
  private readonly searched = new Map<string, number>();

  constructor(
    { calendar, identify }: Ledger,
    private readonly casterNamed: (name: string) => Subject | undefined,
  ) {
    this.open = new Ledger(calendar, identify);
    this.whole = new Ledger(calendar, identify);
  }

  /** Whether an open entry has named them. A cantrip changes no count, and nor does being a target. */
  isKnown = (subject: Subject): boolean => {
    const key = this.keyOf({ subject });
    if (this.named.get(key) === "openly") return true;
    const unsearched = this.entries.slice(this.searched.get(key));
    this.searched.set(key, this.entries.length);
    const isNamed = unsearched.some((each) => this.isOpenCastNaming(each, subject));
    if (isNamed) this.named.set(key, "openly");
    return isNamed;
  };

  /** Whether only secret entries have named it. */
  isUnheardOf = (mention: Mention): boolean =>
    this.named.get(this.keyOf(mention)) === "in secret" && (!!mention.item || !this.isKnown(mention.subject));

  apply({ entry, path, lines }: ShownEntry): void {
    const { whole, secretEffects, isUnheardOf, named, keyOf } = this;
    const { id, stamp, title, changes } = entry;
    const restates = isCheckpoint(entry);
    const secrets = secretsIn(
      { title, changes, request: () => recordedRequest(entry)?.request },
      { ledger: whole, secretEffects, isUnheardOf },
    );
    // Release 1 ended a secret effect under an open title, with every change in the secret callout.
    const isOnlySecrets = entry.outcome === "effect" && entry.secrets?.size === changes.length;
    const isSecret = entry.secret || isOnlySecrets || (secrets.isWhole && !restates);
    // The end of an effect that has since been revealed is no secret, though it was written as one.
    const isOpen = (change: Change): boolean =>
      !secrets.changes.has(change) && (change.kind === "end" || !entry.secrets?.has(change));
    // A hidden checkpoint still carries the players' counts, unless it is release 1's, which mixed in the secret ones.
    const isClosed = isSecret && !coverageOf(entry);
    const open = isClosed
      ? []
      : restates
        ? knownFrom(entry, this.entries, whole, this.open)
        : changes.filter(isOpen);
    this.entries.push({
      entry,
      path,
      lines,
      seconds: whole.seconds,
      round: whole.round,
      isSecret,
      title: withoutComments(secrets.title).trim(),
      open,
      tellsSecret: secrets.tells,
    });

    const shown = new Set(open);
    const hidden = changes.filter((change) => !shown.has(change));
    whole.apply({ id, stamp, changes, secrets: new Set(hidden) });
    this.open.apply({
      id,
      stamp,
      changes: isClosed ? changes.filter(({ kind }) => kind === "pass" || kind === "fight") : open,
    });
    const lag = whole.seconds - this.open.seconds;
    if (lag > 0) this.open.apply({ id, stamp, changes: [{ kind: "pass", seconds: lag }] });

    for (const key of hidden.flatMap(mentionsIn).map(keyOf)) named.set(key, named.get(key) ?? "in secret");
    // Players are not told of an enemy who is only lined up, or leaves again.
    const isTold = (change: Change): boolean =>
      entry.tone !== "plain" || change.kind !== "mark" || change.item !== SCENE;
    const told = entry.outcome === TIME ? [] : open.filter(isTold);
    for (const key of told.flatMap(mentionsIn).map(keyOf)) named.set(key, "openly");
    const begun = hidden.flatMap((change) =>
      change.kind === "begin" ? whole.effectsFrom(change.origin ?? id) : [],
    );
    this.secretEffects = [...new Set([...secretEffects, ...begun])].filter(
      (effect) => effect.secret && whole.effectsFrom(effect.origin).includes(effect),
    );
  }

  private isOpenCastNaming({ entry, isSecret, tellsSecret }: ClassifiedEntry, subject: Subject): boolean {
    // The search for the name saves parsing most entries.
    const request =
      !isSecret && entry.memo?.includes(noteName(subject.name)) && recordedRequest(entry)?.request;
    if (!request || !request.has(SPELL.key)) return false;
    // Of a link, players get only its words.
    const targets = request.items(TARGET.key).filter((line) => !tellsSecret(line));
    return [...request.items(CASTER.key), ...targets.flatMap(splitList).map(plainText)].some((name) =>
      this.open.isSame(this.casterNamed(name), subject),
    );
  }

  private keyOf = ({ subject, item = "" }: Mention): string =>
    `${this.open.identify(subject)}|${foldName(item)}`;
}

/** One for the whole campaign, and one for the part that is not held back. */
const KEPT_FOLDS = 2;
const folds = new WeakMap<Identify, PlayersLedger[]>();

/** Of the snapshot's first `count` entries. Folded only when it is asked for, and then only what is new. */
export function playersLedger(snapshot: CampaignSnapshot, count?: number): PlayersLedger {
  const { ledger } = snapshot;
  const entries = entriesShown(snapshot, count);
  const kept = folds.get(ledger.identify) ?? [];
  const [fold = new PlayersLedger(ledger, snapshot.readableCaster)] = kept
    .filter((each) => each.entries.every(({ entry }, at) => entry === entries[at]?.entry))
    .sort((a, b) => b.entries.length - a.entries.length);
  for (const located of entries.slice(fold.entries.length)) fold.apply(located);
  folds.set(ledger.identify, [...new Set([fold, ...kept])].slice(0, KEPT_FOLDS));
  return fold;
}

/** The campaign as players would reckon it: the open entries alone, and no non-player character's numbers. */
export function openSnapshot(snapshot: CampaignSnapshot, count?: number): CampaignSnapshot {
  const { open: ledger, entries, isKnown } = playersLedger(snapshot, count);

  return {
    ...snapshot,
    ledger,
    entries: entries.flatMap(({ entry, path, isSecret, title, open }) =>
      isSecret ? [] : { path, entry: { ...entry, title, changes: open } },
    ),
    casters: snapshot.casters.filter(
      (caster) => !isPlayedByGm(caster, snapshot) && (snapshot.isInParty(caster) || isKnown(caster)),
    ),
  };
}
