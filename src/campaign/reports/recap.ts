import { NOTE, PLACE, remarkPrefix, TARGET } from "../../core/engine/keys";
import { AS_INTENDED } from "../../core/engine/report";
import { noteName, unlink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { inert } from "../../markdown/inert";
import type { Campaigns } from "../campaigns";
import { folderOf } from "../index/note-index";
import { gmHistory, playersHistory, type ToldEntry } from "../players/happenings";
import { playersLedger } from "../players/players-ledger";
import { playersView, viewOf, type EffectView } from "../players/players-view";
import type { CampaignSnapshot } from "../state/campaign";
import { createReference } from "../write/notes";

interface RecapOptions {
  /** One session's note. The whole campaign if absent. */
  session?: string;
  /** The story, for the GM or for players, or the GM's ledger of every line. */
  kind: "story" | "players" | "ledger";
}

const PLACE_LINE = remarkPrefix(PLACE);
const TARGET_LINE = remarkPrefix(TARGET);
const NOTE_LINE = remarkPrefix(NOTE);
const ROUTINE_LINES = ["The spell goes off", TARGET_LINE, PLACE_LINE];
const TITLES = { story: "Recap", players: "Players' recap", ledger: "Ledger" };

/** Writes a new note, and gives its path. */
export async function writeRecap(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  options: RecapOptions,
): Promise<string> {
  const title = `${TITLES[options.kind]} of ${options.session ? noteName(options.session) : "the campaign"}`;
  const text = await recapOf(campaigns, snapshot, options);
  return createReference(campaigns, folderOf(snapshot.campaign.path) + title, text);
}

/** Plain Markdown, which holds no entries. */
export async function recapOf(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  { session, kind }: RecapOptions,
): Promise<string> {
  const entries = playersLedger(snapshot).entries.filter(({ path }) => (session ?? path) === path);
  const { moment, effects } = kind === "players" ? playersView(snapshot) : viewOf(snapshot);
  const history = await (kind === "players" ? playersHistory : gmHistory)(campaigns, snapshot, entries);
  const days = byDay(
    kind === "ledger" ? history : history.flatMap((entry) => asStory(entry, snapshot)),
    kind === "ledger" ? ledgerOf : storyOf,
  );
  const marks = effects.filter(({ isPermanent, subject }) => isPermanent && subject?.kind !== "caster");
  const lingering = effects.filter((effect) => !marks.includes(effect));
  const blocks = [
    `As of ${moment}.`,
    ...(days.length > 0 ? days : ["Nothing has been recorded yet."]),
    ...(lingering.length > 0 ? ["## What still lingers", lingering.map(effectLine).join("\n")] : []),
    ...(marks.length > 0 ? ["## Marks on the world, for rumours"] : []),
    ...groupsOf(marks, ({ subject }) => subject?.key ?? "").flatMap((group) => [
      `### ${inert(group[0].subject?.name ?? "No place given")}`,
      group.map(({ name }) => `- ${inert(name)}`).join("\n"),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** An entry without its arithmetic. One that is not a cast or a roll is kept only for its remark. */
function asStory(entry: ToldEntry, { games }: CampaignSnapshot): ToldEntry[] {
  const { outcome, title, isFolded, isSecret } = entry;
  const isBookkeeping = entry.isBookkeeping || (outcome === "effect" && title.endsWith(" ends"));
  const lines = entry.lines.filter(({ kind, text }) =>
    isBookkeeping ? text.startsWith(NOTE_LINE) : kind === "story" || kind === "phenomenon",
  );
  const isRoutine =
    isFolded && !isSecret && lines.every(({ text }) => ROUTINE_LINES.some((start) => text.startsWith(start)));
  const isEmpty = lines.length === 0 && (isBookkeeping || /^(?:minor|moderate|major)$/.test(outcome));
  const isTrivial = isRoutine && lines.length < 2 && games.some((game) => game.isTrivial?.(title));
  if (isEmpty || isTrivial) return [];
  return [{ ...entry, lines, isFolded: isRoutine }];
}

function byDay(history: readonly ToldEntry[], write: (day: readonly ToldEntry[]) => string[]): string[] {
  const days = groupsOf(history, ({ day }) => `${day}`);
  return days.flatMap((entries) => [`## Day ${entries[0].day}`, ...write(entries)]);
}

/** What has no place comes first, so that it falls under no place's heading. */
function storyOf(day: readonly ToldEntry[]): string[] {
  const placed = [...day].sort((a, b) => Number(!!placeOf(a)) - Number(!!placeOf(b)));
  return groupsOf(placed, (each) => foldName(unlink(placeOf(each)))).flatMap((group) => {
    const routine = groupsOf(group.filter(({ isFolded }) => isFolded).map(inBrief), (brief) => brief);
    const rest = routine.map(
      (same) => `${same[0]}${same.length > 1 && / casts /.test(same[0]) ? ` × ${same.length}` : ""}`,
    );
    const told = group.filter(({ isFolded }) => !isFolded).map(paragraphOf);
    const place = placeOf(group[0]);
    return [
      ...(place ? [`### ${place}`] : []),
      ...told,
      ...(rest.length > 0 ? [`*Without incident:* ${rest.join("; ")}.`] : []),
    ];
  });
}

/** As the entry now reads, since the GM may have changed or hidden it. */
function placeOf({ lines }: ToldEntry): string {
  return remarkIn(lines, PLACE_LINE);
}

function remarkIn(lines: ToldEntry["lines"], prefix: string): string {
  return lines.find(({ text }) => text.startsWith(prefix))?.text.slice(prefix.length) ?? "";
}

function inBrief({ title, lines }: ToldEntry): string {
  const target = remarkIn(lines, TARGET_LINE);
  return title.replace(/(?: \([^()]*\))?: clean$/, "") + (target && ` on ${target}`);
}

function paragraphOf(entry: ToldEntry): string {
  const sentences = entry.lines
    .filter(({ text }) => !text.startsWith(PLACE_LINE) && text !== AS_INTENDED)
    .map(({ text, secret }) => {
      const sentence = /[\p{L}\d\]]$/u.test(text) ? `${text}.` : text;
      return secret && !entry.isSecret ? `${sentence} *(secret)*` : sentence;
    });
  const title = entry.title.replace(/: clean$/, "").replace(/^Rolled on (?=\w+ phenomenon$)/, "");
  return [headingOf({ ...entry, title }), sentences.join(" ")].filter(Boolean).join("\n");
}

function ledgerOf(day: readonly ToldEntry[]): string[] {
  const lines = day.flatMap((entry) => [
    `- ${headingOf(entry)}`,
    ...entry.lines.map(({ text }) => `  - ${text.replace(/ \(from [\w-]+\)$/, "")}`),
  ]);
  return [lines.join("\n")];
}

function headingOf({ time, title, isSecret, caster }: ToldEntry): string {
  const whose = caster ? `${inert(caster)}: ` : "";
  return `${time} · **${whose}${title}**${isSecret ? " *(secret)*" : ""}`;
}

function effectLine({ name, subject, left }: EffectView): string {
  return `- ${subject ? `**${inert(subject.shownName)}:** ` : ""}${inert(name)}${left ? ` (${left})` : ""}`;
}

/** In the order in which each key first comes. */
function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
