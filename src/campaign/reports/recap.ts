import { formatMoment } from "../../core/ledger/calendar";
import { timeLeft, type Effect } from "../../core/ledger/effects";
import { noteName } from "../../core/text/links";
import { writeSubject } from "../../markdown/entries/change-lines";
import { findCallouts } from "../../markdown/entries/find-entries";
import { TAG } from "../../markdown/entries/header";
import { isMemo } from "../../markdown/entries/memo";
import { changeTextOf, linesIn, type EntryLine } from "../../markdown/entries/read-entries";
import { inert } from "../../markdown/inert";
import { outline } from "../../markdown/outline";
import type { Campaigns } from "../campaigns";
import type { CampaignSnapshot } from "../state/campaign";
import { folderOf } from "../index/note-index";
import { createReference } from "../write/set-up";

export interface RecapOptions {
  /** One session's note. The whole campaign if absent. */
  session?: string;
  forPlayers: boolean;
}

/** Writes a new note of plain Markdown, which holds no entries, and gives its path. */
export async function writeRecap(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  { session, forPlayers }: RecapOptions,
): Promise<string> {
  const { ledger, campaign } = snapshot;
  const isShown = ({ secret }: { secret: boolean }): boolean => !(forPlayers && secret);
  const located = campaign.journal.entries.filter(
    ({ path, entry }) => (session ?? path) === path && isShown(entry),
  );

  const events: string[] = [];
  for (const path of new Set(located.map((each) => each.path))) {
    const note = outline(await campaigns.readNote(path));
    const callouts = new Map(findCallouts(note).map((callout) => [callout.metadata.id, callout]));
    events.push("", `## ${inert(noteName(path))}`, "");
    for (const { entry } of located.filter((each) => each.path === path)) {
      const callout = callouts.get(entry.id);
      const story = callout ? linesIn(callout, note).filter(isShown).flatMap(told) : [];
      events.push(`- **${entry.title}**`, ...story.map((line) => `  - ${line}`));
    }
    await campaigns.store.yieldIfBusy();
  }

  const effects = ledger.effects.filter(isShown);
  const item = (effect: Effect, whose = ""): string =>
    `- ${whose}${inert(effect.name)} (${timeLeft(effect, ledger.seconds, ledger.calendar)})`;
  const onCasters = effects.flatMap((effect) =>
    effect.subject?.kind === "caster" ? item(effect, `${writeSubject(effect.subject)}: `) : [],
  );
  const places = new Map<string, string[]>();
  for (const effect of effects.filter(({ subject }) => subject?.kind !== "caster")) {
    const key = effect.subject ? ledger.identify(effect.subject) : "";
    const heading = ["", `### ${effect.subject ? inert(effect.subject.name) : "No place given"}`, ""];
    places.set(key, [...(places.get(key) ?? heading), item(effect)]);
  }

  const text = [
    `As of ${formatMoment(ledger.calendar, ledger.seconds)}.`,
    ...(events.length > 0 ? events : ["", "Nothing has been recorded yet."]),
    ...(onCasters.length > 0 ? ["", "## Still on the casters", "", ...onCasters] : []),
    ...(places.size > 0 ? ["", "## Marks on the world, for rumours", ...[...places.values()].flat()] : []),
    "",
  ];
  const title = `${forPlayers ? "Players' recap" : "Recap"} of ${session ? noteName(session) : "the campaign"}`;
  return createReference(campaigns, folderOf(campaign.path) + title, text.join("\n"));
}

/** The prose of an entry, without its bookkeeping or anything commented out. */
function told({ text }: EntryLine): string[] {
  if (isMemo(text) || changeTextOf(text) !== undefined || /^\[!magic-secret/i.test(text)) return [];
  const prose = text
    .replace(/^\[![^\]]*\][+-]?|%%.*?%%/g, "")
    .replace(TAG, "")
    .trim();
  return prose ? [prose] : [];
}
