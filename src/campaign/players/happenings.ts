import { isPlayedByGm, LINED_UP } from "../../core/engine/actions/visitors";
import type { Fields } from "../../core/engine/fields";
import type { Caster } from "../../core/engine/game";
import { CASTER, isCast, NOTE } from "../../core/engine/keys";
import { isNpc } from "../../core/engine/npc";
import type { Tone } from "../../core/engine/report";
import { shownName, withShownName } from "../../core/engine/shown-name";
import { dayOf, formatClock } from "../../core/ledger/calendar";
import { formatTiming } from "../../core/ledger/timing";
import { ROLL_MADE } from "../../core/text/aloud";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { findCallouts } from "../../markdown/entries/find-entries";
import { casterLinkIn } from "../../markdown/entries/header";
import type { Entry } from "../../markdown/entries/read-entries";
import {
  visibleText,
  readProse,
  withoutComments,
  type Prose,
  type ProseLine,
} from "../../markdown/entries/read-prose";
import { outline } from "../../markdown/outline";
import type { Campaigns } from "../campaigns";
import type { CampaignSnapshot } from "../state/campaign";
import { actionIn } from "../state/plan";
import { recordedRequest } from "../replay/recorded";
import type { ClassifiedEntry } from "./players-ledger";
import { mostSecretCallouts } from "./secret-lines";

/** The outcomes of entries that are not casts or rolls. A system in a note may use the same words for a cast. */
const BOOKKEEPING = ["time", "checkpoint", "correction", "noted", "fight", LINED_UP, "dismissed", "spent"];

/** An entry as it is told. Its text is Markdown. */
export interface ToldEntry extends Prose {
  day: number;
  /** "18:00, round 2". */
  time: string;
  /** Whom an added effect is on, which its title does not say. */
  caster?: string;
  outcome: string;
  tone: Tone;
  isSecret: boolean;
  isBookkeeping: boolean;
}

/** A cast or a roll, as opposed to bookkeeping. */
export function isResult(entry: Entry): boolean {
  return entry.tone !== "plain" || recordsCast(entry);
}

export function recordsCast(entry: Entry): boolean {
  const request = recordedRequest(entry)?.request;
  return !!request && isCast(request);
}

/** Entries as the GM reads them, secrets and all. */
export async function gmHistory(
  campaigns: Campaigns,
  { ledger, shownName }: CampaignSnapshot,
  entries: readonly ClassifiedEntry[],
): Promise<ToldEntry[]> {
  const prose = await proseOf(campaigns, entries);
  return entries.map(({ entry, seconds, round, isSecret }) => {
    const [begun] = entry.changes.filter((change) => change.kind === "begin");
    const caster =
      entry.outcome === "effect" && begun?.subject?.kind === "caster" ? shownName(begun.subject) : undefined;
    return {
      ...(prose.get(entry.id) ?? { title: withoutComments(entry.title), isFolded: false, lines: [] }),
      day: dayOf(ledger.calendar, seconds),
      time: formatClock(ledger.calendar, seconds, round),
      caster,
      outcome: entry.outcome,
      tone: entry.tone,
      isSecret,
      isBookkeeping: BOOKKEEPING.includes(entry.outcome) && !isResult(entry),
    };
  });
}

/** Those of the entries that players may know of, as they may read them. */
export async function playersHistory(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  entries: readonly ClassifiedEntry[],
): Promise<ToldEntry[]> {
  const open = entries.filter(
    ({ isSecret, entry }) =>
      !isSecret && (isNoticeable(entry, snapshot) || !makerOf(entry, snapshot).isEnemy),
  );
  const withoutNotes = withoutNoteNames(snapshot);
  return (await gmHistory(campaigns, snapshot, open)).map((told, index) => {
    const { entry, title, tellsSecret } = open[index]!;
    const { isEnemy, caster } = makerOf(entry, snapshot);
    // Unless a phenomenon is on show, the roll for one would tell whether there is a hidden one.
    const isOnShow = told.lines.some(({ kind, secret }) => kind === "phenomenon" && !secret);
    const isShown = ({ kind, text, secret }: ProseLine): boolean =>
      !secret &&
      !tellsSecret(text) &&
      kind !== "change" &&
      (kind !== "working" || !(isEnemy || (!isOnShow && /phenomenon/i.test(text))));
    const worded = (text: string): string =>
      withoutNotes(isEnemy ? withoutNumbers(visibleText(text)) : visibleText(text));
    const lines = told.lines
      .filter(isShown)
      .map((line) => ({ ...line, text: worded(line.text) }))
      .filter(({ text }) => text);
    const { isFolded, tone } = told;
    const unpaid = isEnemy ? (caster?.game ?? snapshot.game).withoutPayment?.(title) : undefined;
    const untimed = isEnemy ? withoutSpan(title, entry) : undefined;
    return {
      ...told,
      title: withShownName(worded(untimed ?? unpaid ?? title), caster),
      // An entry with a phenomenon is written unfolded, which would give a hidden one away.
      isFolded: isFolded || (tone === "good" && told.lines.some(isHiddenPhenomenon)),
      lines,
    };
  });
}

/** "Shaman (The mayor's plot)" is only Shaman to the players, wherever an entry names them. */
function withoutNoteNames({ casters, absent, config }: CampaignSnapshot): (text: string) => string {
  const quoted = [...casters, ...absent].filter(({ name }) => config.casters.isQuoted(name));
  return (text) =>
    quoted.reduce(
      (told, each) => told.replaceAll(`"${each.name}"`, each.name).replaceAll(each.name, shownName(each)),
      text,
    );
}

/** An enemy's words without a die or a DC. Any DC may be their own, from a sheet that has changed since. */
function withoutNumbers(text: string): string {
  return text
    .replace(ROLL_MADE, "")
    .replace(/ \(DC \d+\)/g, "")
    .replace(/\bDC \d+/g, "DC ?");
}

/** For an effect that is added or extended, a title that does not say for how long. */
function withoutSpan(title: string, { outcome, changes }: Entry): string | undefined {
  const [begun] = outcome === "effect" ? changes.filter((change) => change.kind === "begin") : [];
  return (
    begun && title.replace(`, ${formatTiming(begun.timing)}`, "").replace(/ lasts .* more$/, " lasts longer")
  );
}

/** Nobody sees an enemy learn or prepare spells, recover slots or stock up, unless the GM tells of it. */
function isNoticeable(entry: Entry, snapshot: CampaignSnapshot): boolean {
  const changesEffects = entry.changes.some(({ kind }) => kind === "begin" || kind === "end");
  if (changesEffects) return true;
  const request = recordedRequest(entry)?.request;
  return !!request?.has(NOTE.key) || (isResult(entry) && !(request && isStudy(request, snapshot)));
}

function isStudy(request: Fields, snapshot: CampaignSnapshot): boolean {
  const action = isCast(request) ? undefined : orRefusal(() => actionIn(snapshot, request));
  return !(action instanceof Refusal) && !!action?.isStudy;
}

function isHiddenPhenomenon({ kind, secret }: ProseLine): boolean {
  return kind === "phenomenon" && secret;
}

/** Whether an NPC made the entry, and who it was if their note can be read. */
function makerOf(entry: Entry, snapshot: CampaignSnapshot): { isEnemy: boolean; caster?: Caster } {
  const request = recordedRequest(entry)?.request;
  const link = casterLinkIn(entry.title);
  const name = request?.text(CASTER.key) ?? link;
  if (name === undefined) return { isEnemy: isNpc(undefined, request) };
  const caster = snapshot.readableCaster(name);
  // A note that cannot be read, or has gone, may be an enemy's.
  if (!caster || (link && !caster.link && !snapshot.isInParty(caster))) return { isEnemy: true };
  return { caster, isEnemy: isPlayedByGm(caster, snapshot, request) };
}

const readBefore = new WeakMap<ClassifiedEntry, Prose>();

/** By id. A note is read only for entries that have not been read since they were folded. */
async function proseOf(
  campaigns: Campaigns,
  entries: readonly ClassifiedEntry[],
): Promise<Map<string, Prose | undefined>> {
  for (const each of entries) {
    const note = each.lines && !readBefore.has(each) && outline(each.lines.join("\n"));
    if (note) readBefore.set(each, readProse(findCallouts(note)[0]!, note));
  }
  const unread = entries.filter((each) => !readBefore.has(each));
  for (const path of new Set(unread.map((each) => each.path))) {
    const note = outline(await campaigns.readNote(path));
    const callouts = mostSecretCallouts(note);
    for (const each of unread) {
      const callout = each.path === path && callouts.get(each.entry.id);
      if (callout) readBefore.set(each, readProse(callout, note));
    }
    await campaigns.store.yieldIfBusy();
  }
  return new Map(entries.map((each) => [each.entry.id, readBefore.get(each)]));
}
