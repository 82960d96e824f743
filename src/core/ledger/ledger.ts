import { foldName } from "../text/names";
import { Account } from "./account";
import type { Calendar } from "./calendar";
import type { Begin, Change, End, Pass, Rest, Subject } from "./changes";
import { boundsAfter, boundsOf, PLAIN, type Effect } from "./effects";
import { fightTimeAfter, roundAt, type FightTime } from "./fight";

/** What the fold needs of an entry. */
export interface LedgerEntry {
  id: string;
  stamp: number;
  changes: readonly Change[];
  /** Those of the changes that players may not see. */
  secrets?: ReadonlySet<Change>;
}

/** Gives one key to all spellings of a subject, such as "mira" and `[[Party/Mira]]`. */
export type Identify = (subject: Subject) => string;

/** Never by path or file time, so that every device agrees. */
export function inOrder(a: LedgerEntry, b: LedgerEntry): number {
  return a.stamp - b.stamp || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0);
}

/** The state of a campaign: its entries, applied in order. To take one back, fold again without it. */
export class Ledger {
  seconds = 0;
  private fightTime: FightTime;
  /** Set by a rest, until the clock next moves. */
  restJustEnded?: Rest;
  private readonly accountsByKey = new Map<string, Account>();
  private readonly all = new Set<Effect>();
  /** Kept apart so that passing time need not visit every permanent mark. */
  private readonly timed = new Set<Effect>();
  /** Without a rest, no effect ends before this. */
  private soonestEnd = Infinity;
  private readonly byOrigin = new Map<string, Effect[]>();
  private readonly byKind = new Map<string, Set<Effect>>();

  constructor(
    readonly calendar: Calendar,
    readonly identify: Identify,
  ) {}

  /** The round of the fight, if one is on. */
  get round(): number | undefined {
    return roundAt(this.fightTime);
  }

  roundAfter(changes: readonly Change[]): number | undefined {
    return roundAt(changes.reduce(fightTimeAfter, this.fightTime));
  }

  /** Running or yet to start, oldest first. */
  get effects(): Effect[] {
    return [...this.all];
  }

  /** Those effects that time or a rest can start or end. */
  get timedEffects(): Effect[] {
    return [...this.timed];
  }

  get accounts(): Account[] {
    return [...this.accountsByKey.values()];
  }

  account(subject: Subject): Account {
    return this.accountsByKey.get(this.identify(subject)) ?? new Account(subject);
  }

  effectsOn(subject: Subject): Effect[] {
    return this.effects.filter((effect) => this.isSame(effect.subject, subject));
  }

  effectsOfKind(kind: string): Effect[] {
    return [...(this.byKind.get(kind) ?? [])];
  }

  effectsFrom(origin: string): readonly Effect[] {
    return this.byOrigin.get(origin) ?? [];
  }

  isSame(a: Subject | undefined, b: Subject | undefined): boolean {
    return a && b ? this.identify(a) === this.identify(b) : a === b;
  }

  apply(entry: LedgerEntry): void {
    for (const change of entry.changes) {
      this.fightTime = fightTimeAfter(this.fightTime, change);
      if (change.kind === "fight") continue;
      if (change.kind === "begin") this.begin(change, entry);
      else if (change.kind === "end") this.end(change);
      else if (change.kind === "pass") this.pass(change);
      else if (change.kind === "checkpoint") this.reset(change.seconds);
      else if (change.subject) this.open(change.subject).apply(change);
      else for (const account of this.accountsByKey.values()) account.apply(change);
    }
  }

  private open(subject: Subject): Account {
    const account = this.account(subject);
    this.accountsByKey.set(this.identify(subject), account);
    return account;
  }

  private begin(change: Begin, entry: LedgerEntry): void {
    const { name, subject, timing, details = {}, origin = entry.id } = change;
    const secret = entry.secrets?.has(change) ?? false;
    const bounds = boundsOf(timing, this.seconds, this.calendar);
    if (bounds.endsAt <= this.seconds) return;
    const { kind = PLAIN } = details;
    const effect: Effect = { name, kind, subject, timing, details, origin, secret, ...bounds };
    if (subject?.kind === "caster") this.open(subject);
    this.all.add(effect);
    this.soonestEnd = Math.min(this.soonestEnd, effect.endsAt);
    this.byKind.set(kind, (this.byKind.get(kind) ?? new Set<Effect>()).add(effect));
    if (timing.from || timing.unless || (timing.until !== "permanent" && timing.until !== "cleared"))
      this.timed.add(effect);
    this.byOrigin.set(origin, [...this.effectsFrom(origin), effect]);
  }

  /** Ending what is not there is no error: its entry may have been undone. */
  private end({ name, subject, origin }: End): void {
    const named = (origin ? this.effectsFrom(origin) : this.effects).filter(
      (effect) => foldName(effect.name) === foldName(name),
    );
    // The origin alone is enough when a plain name has since become a link.
    const effect =
      named.find((each) => this.isSame(each.subject, subject)) ?? (origin ? named[0] : undefined);
    if (effect) this.drop(effect);
  }

  private pass(pass: Pass): void {
    const before = this.seconds;
    this.seconds += pass.seconds;
    this.restJustEnded = pass.rest;
    if (!pass.rest && this.seconds < this.soonestEnd) return;
    this.soonestEnd = Infinity;
    for (const effect of this.timed) {
      Object.assign(effect, boundsAfter(effect, pass, before, this.calendar));
      if (effect.endsAt <= this.seconds) this.drop(effect);
      else this.soonestEnd = Math.min(this.soonestEnd, effect.endsAt);
    }
  }

  private drop(effect: Effect): void {
    this.all.delete(effect);
    this.timed.delete(effect);
    this.byKind.get(effect.kind)?.delete(effect);
    const rest = this.effectsFrom(effect.origin).filter((other) => other !== effect);
    if (rest.length > 0) this.byOrigin.set(effect.origin, rest);
    else this.byOrigin.delete(effect.origin);
  }

  private reset(seconds: number): void {
    for (const store of [this.accountsByKey, this.all, this.timed, this.byOrigin, this.byKind]) store.clear();
    this.seconds = seconds;
    this.restJustEnded = undefined;
  }
}
