import { isCheckpoint } from "../../core/ledger/changes";
import { inOrder } from "../../core/ledger/ledger";
import { noteName, unlink } from "../../core/text/links";
import { excerpt } from "../../core/text/words";
import { outdatedCheckpoints } from "../players/outdated-checkpoints";
import type { Problem } from "../problem";
import type { CampaignSnapshot } from "../state/campaign";
import {
  countLost,
  coverageOf,
  missedByCheckpoints,
  revisedSince,
  sinceCheckpoint,
} from "../state/checkpoints";
import type { LocatedEntry } from "../state/journal";
import { campaignLinkedFrom, missedByOldCheckpoint } from "../state/old-checkpoints";

const TELLS_SECRET =
  "This checkpoint restates in the open what has since been hidden. Write a new checkpoint before you archive earlier notes, or the players will see it.";

/** Checkpoints that are out of place, entries that came after one was written, and notes archived too soon. */
export function checkpointProblems(snapshot: CampaignSnapshot): Problem[] {
  const { campaign, entries } = snapshot;
  const { noteCache } = campaign;
  const { index, entriesByPath } = noteCache;
  const moves = [...noteCache.renamed].filter(([, now]) => entriesByPath.has(now));
  const [first] = sinceCheckpoint(entries);
  const latest = first && isCheckpoint(first.entry) ? first : undefined;

  const cameFrom = moves.find(([, now]) => now === latest?.path)?.[0];
  const home =
    latest &&
    (coverageOf(latest.entry)?.campaign ??
      (cameFrom ? index.campaignOf(cameFrom) : campaignLinkedFrom(latest.path, snapshot)));
  if (latest && home && home !== campaign.path && index.roleOf(home) === "campaign") {
    const message = `This checkpoint was written for ${noteName(home)}. Here it sets the clock, and no earlier entry counts. Move its note back, or write a new checkpoint to keep it.`;
    return [{ ...at(latest), message }];
  }

  const strayed = [...entriesByPath]
    .filter(([path]) => campaign.path !== "" && index.campaignOf(path) !== campaign.path)
    .flatMap(([path, note]) => note.entries.filter(isCheckpoint).map((entry) => ({ path, entry })))
    .filter(
      ({ entry }) =>
        (!latest || inOrder(entry, latest.entry) > 0) && coverageOf(entry)?.campaign === campaign.path,
    );
  const movedOut = moves.filter(
    ([old, now]) =>
      campaign.path !== "" &&
      index.campaignOf(old) === campaign.path &&
      countLost(noteCache, old, entriesByPath.get(now)?.entries ?? []) > 0,
  );
  const outside = new Set([...strayed.map(({ path }) => path), ...movedOut.map(([, now]) => now)]);
  return [
    ...[...outside].map((path) => ({
      path,
      message: `This note has entries that ${campaign.name} still needs, and is outside its folder. Move it back to count them.`,
    })),
    ...(latest ? missedIn(snapshot) : []).map((located): Problem => {
      const title = excerpt(unlink(located.entry.title));
      const message = `'${title}' is older than a checkpoint that was written without it, so it is not counted.`;
      return isCheckpoint(located.entry)
        ? { ...at(located), message: `${message} Delete whichever checkpoint is wrong.` }
        : { ...at(located), message, remedy: "restamp" };
    }),
    ...(latest ? revisionProblems(latest, snapshot) : []),
  ];
}

/** This folds the players' ledger, which is too slow for each drawing of a long log. */
export function checkpointSecrecyProblems(snapshot: CampaignSnapshot): Problem[] {
  return outdatedCheckpoints(snapshot)
    .filter(({ tellsSecret }) => tellsSecret)
    .map((located) => ({ ...at(located), message: TELLS_SECRET }));
}

function revisionProblems(checkpoint: LocatedEntry, { campaign, entries }: CampaignSnapshot): Problem[] {
  const { amended, undoneIn } = revisedSince(checkpoint, entries, campaign.noteCache);
  const advice = "Correct the counts, then write a new checkpoint.";
  return [
    ...amended.map((located) => ({
      ...at(located),
      message: `'${excerpt(unlink(located.entry.title))}' has changed, and a later checkpoint still counts it as it was. ${advice}`,
    })),
    ...undoneIn.map((path) => ({
      ...at(checkpoint),
      message: `This checkpoint still counts an entry that has been undone or deleted in ${noteName(path)}. ${advice}`,
    })),
  ];
}

/** The notes that are no longer needed, because the latest checkpoint restates all of their entries. */
export function safeToArchive(snapshot: CampaignSnapshot): string[] {
  const { campaign, entries } = snapshot;
  const needed = new Set([...sinceCheckpoint(entries), ...missedIn(snapshot)].map(({ path }) => path));
  for (const { path = "" } of campaign.journal.problems()) needed.add(path);
  // A sheet or the campaign's own note holds more than its entries.
  const isSpare = (path: string): boolean =>
    !needed.has(path) && (campaign.noteCache.index.roleOf(path) ?? "reference") === "reference";
  return [...new Set(entries.map(({ path }) => path))].filter(isSpare);
}

function missedIn(snapshot: CampaignSnapshot): LocatedEntry[] {
  return [...new Set([...missedByOldCheckpoint(snapshot), ...missedByCheckpoints(snapshot.entries)])];
}

function at({ path, entry }: LocatedEntry): Pick<Problem, "path" | "line"> {
  return { path, line: entry.line + 1 };
}
