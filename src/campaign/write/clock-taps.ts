import { seededRoller } from "../../core/dice/seeded";
import { RESTS, SPAN } from "../../core/engine/actions/time";
import type { Fields } from "../../core/engine/fields";
import { passesIn, secondsIn } from "../../core/ledger/changes";
import { formatSpan, MINUTE } from "../../core/ledger/span";
import { dictated } from "../../core/procedure/run";
import { isBlank } from "../../markdown/lines";
import type { Campaigns } from "../campaigns";
import { resolve } from "../replay/play";
import { recordedRequest } from "../replay/recorded";
import { planIn } from "../state/plan";
import { amend } from "./amend";
import { historyOf } from "./history";

/**
 * Adds a tap on the clock to the entry that the last tap wrote, and tells whether it could.
 * It cannot if either is a rest, or if anything has been played or written in the note since.
 */
export async function addToLastTap(
  campaigns: Campaigns,
  id: string,
  path: string,
  request: Fields,
): Promise<boolean> {
  const campaign = await campaigns.of(path);
  const snapshot = await campaign.snapshot(request);
  const last = snapshot.entries.at(-1);
  if (last?.entry.id !== id || last.path !== path || campaign.copiesOf(id).length > 1) return false;
  const { note, callout } = await campaigns.readEntry(path, id);
  if (!note.lines.slice(callout.last + 1).every(isBlank)) return false;

  const answerer = dictated([], [], seededRoller(campaigns.newSeed()));
  const { report, memo } = resolve(planIn(snapshot, request), request, answerer);
  const passes = passesIn([...last.entry.changes, ...report.changes]);
  // Days with their nights' rests add up, and so do spans with none.
  const sleeps = [recordedRequest(last.entry)?.request, request].map((each) => !!each?.get(RESTS));
  const isAlike = sleeps.every(Boolean) || !(sleeps.includes(true) || passes.some(({ rest }) => rest));
  // A tap that rolls dice takes the usual route, which may ask for real ones.
  if (!isAlike || memo.answers) return false;
  const seconds = secondsIn(passes);
  // More than a minute in one entry would end a fight.
  if (snapshot.ledger.round !== undefined && seconds > MINUTE) return false;
  const longer = (present: Fields): Fields => present.with({ [SPAN.key]: formatSpan(seconds) });
  await amend(campaigns, campaign, { id, request: longer, answerer, force: true });
  // One Undo takes back the whole run, but only one round of a fight.
  const { amendments } = historyOf(campaign);
  const tap = amendments.pop();
  if (tap && snapshot.ledger.round !== undefined) amendments.push({ ...tap, isRound: true });
  return true;
}
