import { HOUSE_RULES } from "../../core/engine/addition";
import { Fields, type Field, type FieldValues } from "../../core/engine/fields";
import type { Caster } from "../../core/engine/game";
import type { Input } from "../../core/engine/inputs";
import { casterOf, nameOrLink } from "../../core/engine/keys";
import { changesOf, type Report } from "../../core/engine/report";
import { subjectOf } from "../../core/ledger/changes";
import { splitList, unlink } from "../../core/text/links";
import { foldKey, foldName } from "../../core/text/names";
import type { Facts } from "../../markdown/entries/memo";
import type { CampaignSnapshot } from "../state/campaign";

// The facts of an entry are the properties that its plan read, from the campaign's note and from sheets.
// They are found by watching the plan, so a game need not say which they are.

/** Plays one request with fixed answers. Gives nothing if it is refused. */
export type Play = (snapshot: CampaignSnapshot) => Report | undefined;

const CAMPAIGN = "campaign";
/** The key for the request's own caster, so that it survives a rename. Other casters are keyed by their links. */
const CASTER = "caster";
/** A longer value, such as a wizard's spellbook, is cut to the items that the request names, if they are enough. */
const LONGEST_FACT = 120;
const AND_MORE = "…";
/** With fewer facts, two sheets may agree by chance. */
const FEWEST_TO_MATCH = 5;

/** Fields that remember which keys were asked for. */
class WatchedFields extends Fields {
  readonly asked = new Set<string>();

  override get all(): Field[] {
    const all = super.all;
    for (const { key } of all) this.noteAsked(key);
    return all;
  }

  override has(key: string): boolean {
    return super.has(this.noteAsked(key));
  }

  override items(key: string): readonly string[] {
    return super.items(this.noteAsked(key));
  }

  override text(key: string): string | undefined {
    return super.text(this.noteAsked(key));
  }

  override get<Value>(input: Input<Value>): Value | undefined {
    this.noteAsked(input.key);
    return super.get(input);
  }

  override with(values: FieldValues): Fields {
    return new Fields(this.all, this.source).with(values);
  }

  private noteAsked(key: string): string {
    this.asked.add(foldKey(key));
    return key;
  }
}

/** What an entry must keep so that `play` can give the same report again. */
export function factsBehind(snapshot: CampaignSnapshot, request: Fields, play: Play): Facts {
  const { report, reads, named } = watch(snapshot, request, play);
  const touched = (report ? changesOf(report) : [])
    .flatMap((change) => subjectOf(change) ?? [])
    .map(nameOrLink);
  const facts: Facts = {};
  for (const [owner, fields] of reads) {
    const read = fields.filter(({ items }) => items.length > 0);
    // A rest looks at the whole party, and only those whom it changes are worth keeping.
    if (owner === CAMPAIGN ? read.length === 0 : !named.has(owner) && !touched.includes(owner)) continue;
    facts[owner] = Object.fromEntries(read.map(({ key, items }) => [key, valueOf(items)]));
  }
  const asked = new Set(Object.values(request.values).map((value) => foldName(unlink(value))));
  for (const values of Object.values(facts)) {
    for (const [key, value] of Object.entries(values).filter(([, each]) => isLong([each].flat()))) {
      const items = [value].flat().flatMap(splitList);
      values[key] = [...items.filter((item) => asked.has(foldName(unlink(item)))), AND_MORE];
      if (!isSameReport(report, play(onFacts(snapshot, request, facts)))) values[key] = value;
    }
  }
  return facts;
}

/**
 * Gives a function that takes a snapshot back to the facts of an entry. A property that the entry's plan
 * read and did not keep was absent then. One that it never read is as it is today.
 */
export function rewinder(
  snapshot: CampaignSnapshot,
  request: Fields,
  facts: Facts,
  play: Play,
): (today: CampaignSnapshot) => CampaignSnapshot {
  const { report, reads } = watch(onFacts(snapshot, request, facts), request, play);
  const rewind = (today: CampaignSnapshot, fillsLists: boolean): CampaignSnapshot =>
    overlaid(today, request, (owner, fields) => {
      const kept = fieldsIn(facts, owner, fillsLists ? fields : undefined);
      if (!kept) return fields;
      const read = new Set(reads.get(owner)?.map(({ key }) => foldKey(key)));
      return new Fields([...fields.all.filter(({ key }) => !read.has(foldKey(key))), ...kept], fields.source);
    });
  const fillsLists = isSameReport(report, play(rewind(snapshot, true)));
  return (today) => rewind(today, fillsLists);
}

/** The facts, with the house rules that they name read in, under the links that lead to them today. */
export async function withHouseRules(facts: Facts, request: Fields, today: CampaignSnapshot): Promise<Facts> {
  const live = { ...facts };
  for (const [owner, fields] of [
    [CAMPAIGN, today.rulings],
    [CASTER, casterOf(request, today)?.sheet],
  ] as const) {
    const kept = fieldsIn(facts, owner)?.find(({ key }) => foldKey(key) === foldKey(HOUSE_RULES.key));
    if (!kept) continue;
    const links = await today.config.systems.recall(
      kept.items.flatMap(splitList),
      fields?.get(HOUSE_RULES) ?? [],
    );
    live[owner] = { ...facts[owner], [kept.key]: valueOf(links) };
  }
  return live;
}

/** Guesses at the caster's sheet before they gained a level: the facts with one number lowered, then with two. */
export function* earlierFacts(facts: Facts, most = 20, twice = true): Generator<Facts> {
  const steps: Facts[] = [];
  for (let by = 1; by <= most; by++) {
    for (const [key, value] of Object.entries(facts[CASTER] ?? {})) {
      const text = [value].flat().join("\n");
      for (const { 0: number, index } of text.matchAll(/\d+/g)) {
        if (Number(number) <= by) continue;
        const lowered = text.slice(0, index) + (Number(number) - by) + text.slice(index + number.length);
        const earlier = { ...facts, [CASTER]: { ...facts[CASTER], [key]: valueOf(lowered.split("\n")) } };
        if (twice && by <= 4) steps.push(earlier);
        yield earlier;
      }
    }
  }
  for (const step of steps) yield* earlierFacts(step, 4, false);
}

/** Whether a sheet says all that an entry read from its caster's. */
export function isSheetBehind(facts: Facts, sheet: Fields): boolean {
  const read = Object.entries(facts[CASTER] ?? {});
  const says = ([key, value]: (typeof read)[number]): boolean => {
    const [kept, now] = [[value].flat(), sheet.items(key)];
    return kept.includes(AND_MORE)
      ? kept.every((item) => item === AND_MORE || now.flatMap(splitList).includes(item))
      : kept.join() === now.join();
  };
  return read.length >= FEWEST_TO_MATCH && read.every(says);
}

export function isSameReport(a: Report | undefined, b: Report | undefined): boolean {
  const [first, second] = [a, b].map((report) =>
    JSON.stringify(report, (_, value?: Caster) => (value?.kind === "caster" ? value.name : value)),
  );
  return first === second;
}

function valueOf(items: readonly string[]): string | string[] {
  return items.length === 1 ? items[0]! : [...items];
}

function isLong(items: readonly string[]): boolean {
  return items.join().length > LONGEST_FACT;
}

/** A list that was cut short is filled out from `today`, if that is given. */
function fieldsIn(facts: Facts, owner: string, today?: Fields): Field[] | undefined {
  const values = facts[owner] ?? (owner === CAMPAIGN ? {} : undefined);
  if (!values) return undefined;
  return Object.entries(values).map(([key, value]) => {
    const items = [value].flat().flatMap((item) => (item === AND_MORE ? (today?.items(key) ?? []) : item));
    return { key, items: value.includes(AND_MORE) ? [...new Set(items)] : items };
  });
}

/** A snapshot with the properties that an entry kept. */
export function onFacts(snapshot: CampaignSnapshot, request: Fields, facts: Facts): CampaignSnapshot {
  return overlaid(snapshot, request, (owner, fields) => {
    const kept = fieldsIn(facts, owner);
    return kept ? new Fields(kept, fields.source) : fields;
  });
}

/** `reads` has each key that was asked for, with no items if it was absent. */
function watch(
  snapshot: CampaignSnapshot,
  request: Fields,
  play: Play,
): { report?: Report; reads: Map<string, Field[]>; named: Set<string> } {
  const watched = new Map<string, WatchedFields>();
  const named = new Set([CASTER]);
  const world = overlaid(snapshot, request, (owner, fields) => {
    watched.set(owner, new WatchedFields(fields.all, fields.source));
    return watched.get(owner)!;
  });
  const report = play({
    ...world,
    caster(name) {
      const caster = world.caster(name);
      named.add(nameOrLink(caster));
      return caster;
    },
  });
  const reads = new Map<string, Field[]>();
  for (const [owner, fields] of watched) {
    const asked = [...fields.asked];
    const present = new Map(fields.all.map((field) => [foldKey(field.key), field]));
    if (asked.length > 0)
      reads.set(
        owner,
        asked.map((key) => present.get(key) ?? { key, items: [] }),
      );
  }
  return { report, reads, named };
}

/** A snapshot with other properties for its campaign and its casters. */
function overlaid(
  snapshot: CampaignSnapshot,
  request: Fields,
  fieldsFor: (owner: string, fields: Fields) => Fields,
): CampaignSnapshot {
  const main = casterOf(request, snapshot);
  const casters = new Map<string, Caster>();
  const overlay = (caster: Caster): Caster => {
    const owner = snapshot.ledger.isSame(caster, main) ? CASTER : nameOrLink(caster);
    if (!casters.has(owner)) casters.set(owner, { ...caster, sheet: fieldsFor(owner, caster.sheet) });
    return casters.get(owner)!;
  };
  return {
    ...snapshot,
    rulings: fieldsFor(CAMPAIGN, snapshot.rulings),
    casters: snapshot.casters.map(overlay),
    caster: (name) => overlay(snapshot.caster(name)),
  };
}
