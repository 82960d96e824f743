import { ALSO_NAMED, type Fact, type Reading } from "../../core/engine/reading";
import { shownName } from "../../core/engine/shown-name";
import { formatDie, linksOf, nameOfLink, withRolls, type Row, type Table } from "../../core/tables/table";
import { isNote, unlink, withoutExtension } from "../../core/text/links";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { listed } from "../../core/text/words";
import { castersAmong, casts, mayCast } from "../../markdown/casters/stat-blocks";
import { formatLasts } from "../../markdown/tables/lasts-column";
import { hasRows, tablePartsIn } from "../../markdown/tables/read-table";
import type { Campaigns } from "../campaigns";
import type { CampaignSnapshot } from "../state/campaign";
import { quotedName } from "../state/quoted-creatures";
import { chainFaults } from "./check-tables";
import { tableAt } from "./own-tables";
import { statusOf } from "./status";

const MOST_STRAY_LABELS = 3;
const PACK = /^\W*(?:inventory|equipment|gear|backpack)\W*$/i;
const MARKDOWN_LINK = /\[([^[\]]*)\]\([^()]*\)/g;

/** A caster, a spell or a table, as it is understood. */
export interface NoteReading extends Reading {
  title: string;
  /** What follows from the facts, or how to link to it. */
  summary?: string;
  table?: Table;
  /** To that table. */
  link?: string;
  /** The link or name by which to cast as them. */
  caster?: string;
}

/** All that is read in one file: its spell or else its caster, and its tables. */
export async function readingOf(campaigns: Campaigns, path: string): Promise<NoteReading[]> {
  const campaign = await campaigns.of(path);
  const link = (part = ""): string => `[[${withoutExtension(path)}${part && `#${part}`}]]`;
  const own = isNote(path) ? await campaign.snapshot() : undefined;
  const { index } = campaigns.noteCache;
  const spell = own && (await spellIn(own, path));
  const caster = own && !spell && index.mayBeSheet(path) ? await casterIn(own, link()) : undefined;
  const note = { path, text: await campaigns.readNote(path) };
  const parts = (withLists: boolean): (string | Refusal)[] => tablePartsIn(note, campaigns.store, withLists);
  const isStray = caster && !index.roleOf(path) && isSlight(caster) && parts(true).length > 0;
  const subject = isStray ? undefined : (spell ?? caster);
  // A stat block that could not be read is told of, whatever else the note holds.
  const first = caster?.hasUnreadStatBlock ? caster : subject;
  const quoted = own && caster ? await quotedIn(own, path) : undefined;
  const found = [...(first && !quoted?.isAll ? [first] : []), ...(quoted?.readings ?? [])];
  const tables = parts(!subject);
  // With nothing else to show, any list will do.
  if (!subject && tables.length === 0 && hasRows(note, campaigns.store)) tables.push("");
  for (const part of tables) {
    if (part instanceof Refusal) {
      found.push(unreadable("Table", part));
      continue;
    }
    const { table, snapshot } = await tableAt(campaign, link(part));
    if (table instanceof Refusal) found.push(unreadable("Table", table));
    else if (!subject || hasItsDie(table)) found.push(tableReading(table, link(part), snapshot));
  }
  return found;
}

/** The casters of a note with several stat blocks. They are all there is to it, unless it is somebody's own. */
async function quotedIn(
  snapshot: CampaignSnapshot,
  path: string,
): Promise<{ readings: NoteReading[]; isAll: boolean } | undefined> {
  const { index } = snapshot.campaign.noteCache;
  const note = snapshot.config.casters.readingAt(path);
  if (!note) return undefined;
  const casters = castersAmong(note);
  const readings: NoteReading[] = [];
  for (const { name: creature } of casters) {
    const reading = await casterIn(snapshot, quotedName({ creature, note: index.linkTo(path) }));
    // A block that only recalls a creature may turn out to have no spells.
    if (reading && (casts(reading) || reading.problems.length > 0)) readings.push(reading);
  }
  const isAll =
    readings.length > 0 &&
    !(index.roleOf(path) ?? note.hasUnreadStatBlock) &&
    !note.isTheirNote?.() &&
    note.statBlocks().every((each) => casters.includes(each) || !mayCast(each));
  return { readings, isAll };
}

/** A few labels among tables, with too little to cast by, make nobody a caster. */
function isSlight({ facts, problems }: NoteReading): boolean {
  const keys = new Set(facts.flatMap(({ key }) => (key === ALSO_NAMED ? [] : key)));
  return keys.size > 0 && problems.length > 0 && keys.size <= MOST_STRAY_LABELS;
}

/** On a sheet, numbers that fit no die are coins, slots, scores or attacks, and the weights in a pack are no odds. */
function hasItsDie(table: Table): boolean {
  const { name, source, rows, problems = [] } = table;
  if (PACK.test(name) && !/^d(?:[468]|1[02]|20|100)$/.test(formatDie(table))) return false;
  if (source?.isDieGuessed && /\bslots\b/i.test(name)) return false;
  const startsAtOne = rows[0]?.from === 1;
  return (
    !source?.isDieGuessed ||
    problems.every(({ kind }) => kind === "no die" || (startsAtOne && kind !== "other die"))
  );
}

async function spellIn({ config }: CampaignSnapshot, path: string): Promise<NoteReading | undefined> {
  const { spell, used } = await config.spells.preview(path, config.rulings);
  if (!spell) return undefined;
  const { name, facts = [], problems = [] } = spell;
  const message = used
    ? `A cast of ${name} uses ${withoutExtension(used)}. To use this note, tag it #spell, and keep it as the only one for ${name} in the campaign's folder.`
    : `A cast of ${name} does not find this note by that name. Tag it #spell, or link to it.`;
  return { title: `Spell: ${name}`, facts, problems: used === path ? problems : [{ message }, ...problems] };
}

async function casterIn(snapshot: CampaignSnapshot, link: string): Promise<NoteReading | undefined> {
  await snapshot.config.casters.load(link);
  const caster = orRefusal(() => snapshot.caster(link));
  if (caster instanceof Refusal) return unreadable("Properties", caster);
  const { facts = [], problems: doubts = [], hasUnreadStatBlock } = caster.reading ?? {};
  if (facts.length + doubts.length === 0) return undefined;
  const { summary, resources, problems = [] } = statusOf(caster, snapshot);
  const counts = resources.map(({ label, base }) => `${label}: ${base}`);
  return {
    title: `Caster: ${shownName(caster)}`,
    summary: [summary, ...counts].filter(Boolean).join(" · "),
    facts: byLine([...facts, ...(caster.reading?.alsoNamed?.() ?? [])]),
    problems,
    hasUnreadStatBlock,
    caster: link,
  };
}

function tableReading(table: Table, link: string, snapshot: CampaignSnapshot): NoteReading {
  const { source, rows, problems = [] } = table;
  const die: Fact = {
    key: "die",
    items: [formatDie(table)],
    line: source?.line,
    isGuess: source?.isDieGuessed,
  };
  const ofRow = (row: Row, index: number): Fact[] => {
    const line = source?.rowLines[index];
    const text = withRolls(
      row.text,
      row.rolls ?? [],
      ({ link, count }) => `(${count ? `${count} from ` : ""}${nameOfLink(link)})`,
    );
    const more = {
      lasts: formatLasts(row.lasts ?? []),
      rule: row.rule,
      rolls: linksOf(row).map(nameOfLink).join(", "),
    };
    return [
      {
        key: row.from === row.to ? String(row.from) : `${row.from} to ${row.to}`,
        items: [unlink(text).replace(MARKDOWN_LINK, "$1")],
        line,
      },
      ...Object.entries(more).flatMap(([key, item]) =>
        item ? { key, items: [item], line, isGuess: key === "lasts" && source?.areEffectsGuessed } : [],
      ),
    ];
  };
  return {
    title: `Table: ${table.name}`,
    summary: link,
    facts: [die, ...joinedColumns(table, link), ...rows.flatMap(ofRow)],
    problems: [...problems, ...chainFaults(table, snapshot)],
    table,
    link,
  };
}

function joinedColumns({ source }: Table, link: string): Fact[] {
  const { joined = [], line } = source ?? {};
  if (joined.length < 2) return [];
  // The first may have the table's own name, and a link to that is to all of it.
  const toOne = `${link.slice(0, -2)}#${joined.at(-1)}]]`;
  const words = `${listed(joined, "and")} make one result. To roll on one alone, link to it: ${toOne}`;
  return [{ key: "columns", items: [words], line, isGuess: true }];
}

/** A list that stands on one line is one fact. */
function byLine(facts: readonly Fact[]): Fact[] {
  const joined = new Map<string, Fact>();
  for (const fact of facts) {
    const place = `${fact.key} ${fact.line}`;
    joined.set(place, { ...fact, items: [...(joined.get(place)?.items ?? []), ...fact.items.map(unlink)] });
  }
  return [...joined.values()].map((fact) => ({ ...fact, items: byTerms(fact.items) }));
}

/** "Fly: at will" and "Light: at will" are "Fly, Light: at will". */
function byTerms(items: readonly string[]): string[] {
  const names = new Map<string, string[]>();
  for (const item of items) {
    const [, name = item, terms = ""] = /^(.*)(: .*)$/.exec(item) ?? [];
    names.set(terms, [...(names.get(terms) ?? []), name]);
  }
  return [...names].flatMap(([terms, each]) => (terms ? each.join(", ") + terms : each));
}

function unreadable(title: string, { fault }: Refusal): NoteReading {
  return { title, facts: [], problems: [fault] };
}
