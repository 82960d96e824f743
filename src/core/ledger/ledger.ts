import { foldName } from "../text/names";
import { Account } from "./account";
import type { Calendar } from "./calendar";
import type { Begin, Change, End, Pass, Rest, Subject } from "./changes";
import { boundsAfter, boundsOf, dependsOnRests, isHeldSpell, PLAIN, type Effect } from "./effects";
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
  /** The last rest in the latest entry that moved the clock. */
  restJustEnded?: Rest;
  private readonly accountsByKey = new Map<string, Account>();
  private readonly all = new Set<Effect>();
  /** Kept apart so that passing time need not visit every permanent mark. */
  private readonly timed = new Set<Effect>();
  private readonly dependingOnRests = new Set<Effect>();
  /** When each effect runs out, the soonest last. One that ends early is left here, and skipped when its time comes. */
  private ends: { at: number; effect: Effect }[] = [];
  private readonly byOrigin = new EffectGroups();
  private readonly byKind = new EffectGroups();
  /** Built on first use, since only a line typed by hand ends an effect by its name alone. */
  private byName?: EffectGroups;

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
    return this.byKind.of(kind);
  }

  effectsFrom(origin: string): readonly Effect[] {
    return this.byOrigin.of(origin);
  }

  isSame(a: Subject | undefined, b: Subject | undefined): boolean {
    return a && b ? this.identify(a) === this.identify(b) : a === b;
  }

  apply(entry: LedgerEntry): void {
    for (const change of entry.changes) {
      if (change.kind === "pass") this.restJustEnded = undefined;
      else if (change.kind === "begin") this.endEarlierHeldSpell(change);
    }
    for (const change of entry.changes) {
      this.fightTime = fightTimeAfter(this.fightTime, change);
      if (change.kind === "fight") continue;
      if (change.kind === "begin") this.begin(change, entry);
      else if (change.kind === "end") this.end(change);
      else if (change.kind === "pass") this.pass(change);
      else if (change.kind === "checkpoint") this.reset(change.seconds);
      else if (change.subject) this.ensureAccount(change.subject).apply(change);
      else for (const account of this.accountsByKey.values()) account.apply(change);
    }
  }

  /** A ledger that can go on from here without changing this one. */
  copy(): Ledger {
    const copy = new Ledger(this.calendar, this.identify);
    copy.seconds = this.seconds;
    copy.fightTime = this.fightTime;
    copy.restJustEnded = this.restJustEnded;
    for (const [key, account] of this.accountsByKey) copy.accountsByKey.set(key, account.copy());
    // Only a rest alters an effect in place, so the others can be shared.
    for (const effect of this.all) copy.add(this.dependingOnRests.has(effect) ? { ...effect } : effect);
    return copy;
  }

  private ensureAccount(subject: Subject): Account {
    const account = this.account(subject);
    this.accountsByKey.set(this.identify(subject), account);
    return account;
  }

  /**
   * A newly cast spell that is held ends the caster's earlier one. Its entry has a line for that too, but an
   * amendment or a late sync can put a spell before it that the line does not name.
   */
  private endEarlierHeldSpell(change: Begin): void {
    if (!change.subject || change.origin || !isHeldSpell(change)) return;
    for (const effect of this.effectsOfKind(change.details?.kind ?? PLAIN))
      if (isHeldSpell(effect) && this.isSame(effect.subject, change.subject)) this.drop(effect);
  }

  private begin(change: Begin, entry: LedgerEntry): void {
    const { name, subject, timing, details = {}, origin = entry.id } = change;
    const secret = entry.secrets?.has(change) ?? false;
    const bounds = boundsOf(timing, this.seconds, this.calendar);
    if (bounds.endsAt <= this.seconds) return;
    const { kind = PLAIN } = details;
    const effect: Effect = { name, kind, subject, timing, details, origin, secret, ...bounds };
    if (subject?.kind === "caster") this.ensureAccount(subject);
    this.add(effect);
  }

  private add(effect: Effect): void {
    const { from, until, unless } = effect.timing;
    this.all.add(effect);
    this.byKind.add(effect.kind, effect);
    this.byOrigin.add(effect.origin, effect);
    this.byName?.add(foldName(effect.name), effect);
    if (from || unless || (until !== "permanent" && until !== "cleared")) this.timed.add(effect);
    if (dependsOnRests(effect)) this.dependingOnRests.add(effect);
    this.scheduleEnd(effect);
  }

  private scheduleEnd(effect: Effect): void {
    const at = effect.endsAt;
    if (at === Infinity) return;
    let [low, high] = [0, this.ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle]!.at >= at) low = middle + 1;
      else high = middle;
    }
    this.ends.splice(low, 0, { at, effect });
  }

  private named(name: string): Effect[] {
    if (!this.byName) {
      this.byName = new EffectGroups();
      for (const effect of this.all) this.byName.add(foldName(effect.name), effect);
    }
    return this.byName.of(name);
  }

  /** Ending what is not there is no error: its entry may have been undone. */
  private end({ name, subject, origin }: End): void {
    const folded = foldName(name);
    const named = origin
      ? this.effectsFrom(origin).filter((effect) => foldName(effect.name) === folded)
      : this.named(folded);
    // The origin alone is enough when a plain name has since become a link.
    const effect =
      named.find((each) => this.isSame(each.subject, subject)) ??
      (origin ? (named[0] ?? this.retargeted(origin, folded)) : undefined);
    if (effect) this.drop(effect);
  }

  /** The held spell that was ended as "Haste", and has since been amended to "Haste on Bram". */
  private retargeted(origin: string, foldedName: string): Effect | undefined {
    return this.effectsFrom(origin).find(
      (effect) => isHeldSpell(effect) && foldedName.startsWith(foldName(effect.details.spell ?? effect.name)),
    );
  }

  private pass(pass: Pass): void {
    const before = this.seconds;
    this.seconds += pass.seconds;
    this.restJustEnded = pass.rest ?? this.restJustEnded;
    for (const effect of pass.rest ? this.dependingOnRests : []) {
      const { endsAt } = effect;
      Object.assign(effect, boundsAfter(effect, pass, before, this.calendar));
      if (effect.endsAt !== endsAt) this.scheduleEnd(effect);
    }
    while ((this.ends.at(-1)?.at ?? Infinity) <= this.seconds) {
      const { effect } = this.ends.pop()!;
      if (effect.endsAt <= this.seconds) this.drop(effect);
    }
  }

  private drop(effect: Effect): void {
    for (const effects of [this.all, this.timed, this.dependingOnRests]) effects.delete(effect);
    this.byKind.remove(effect.kind, effect);
    this.byOrigin.remove(effect.origin, effect);
    this.byName?.remove(foldName(effect.name), effect);
  }

  private reset(seconds: number): void {
    for (const effect of this.all) this.drop(effect);
    this.accountsByKey.clear();
    this.ends = [];
    this.seconds = seconds;
    this.restJustEnded = undefined;
  }
}

/** Effects by a key, oldest first. */
class EffectGroups {
  private readonly groups = new Map<string, Set<Effect>>();

  of(key: string): Effect[] {
    return [...(this.groups.get(key) ?? [])];
  }

  add(key: string, effect: Effect): void {
    this.groups.set(key, (this.groups.get(key) ?? new Set<Effect>()).add(effect));
  }

  remove(key: string, effect: Effect): void {
    const group = this.groups.get(key);
    if (group?.delete(effect) && group.size === 0) this.groups.delete(key);
  }
}
