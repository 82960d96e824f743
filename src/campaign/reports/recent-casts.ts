import { isPlayedByGm, isRecruited } from "../../core/engine/actions/visitors";
import type { Fields, FieldValues } from "../../core/engine/fields";
import type { Caster } from "../../core/engine/game";
import { ACTION, BONUS_KEY, CASTER, FORCE, nameOrLink, NOTE, NPC, SEED, SPELL } from "../../core/engine/keys";
import { unlink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { Missing, orRefusal, Refusal } from "../../core/text/refusal";
import { onFacts } from "../replay/facts";
import { recordedRequest, type Recording } from "../replay/recorded";
import { actionIn, planIn } from "../state/plan";
import { casterIn, type CampaignSnapshot } from "../state/campaign";
import { statusOf } from "./status";

// What the casters have been casting, so that the next cast needs no keyboard.

const RECENT_ENTRIES = 200;
/** Sorts after every real spell level. */
const UNLISTED = 10;

/** The latest cast, without what belonged to that one roll. */
export function lastCast(snapshot: CampaignSnapshot): Fields | undefined {
  const [recording] = recentCasts(snapshot);
  if (!recording) return undefined;
  const latest = recording.request;
  const action = orRefusal(() => actionIn(snapshot, latest));
  const inputs = action instanceof Refusal ? [] : action.inputs.filter(({ oneRoll }) => oneRoll);
  const keys = [FORCE.key, SEED.key, NOTE.key, BONUS_KEY, ...inputs.map(({ key }) => key)];
  const caster = casterIn(latest, snapshot);
  if (caster && isRecruited(caster, snapshot)) keys.push(NPC.key);
  return latest.with(Object.fromEntries(keys.map((key) => [key, undefined])));
}

/** The latest cast's request, without any answer that stood in for a property which the sheet has gained since. */
export function withoutOutdatedAnswers(snapshot: CampaignSnapshot, request: Fields): Fields {
  const [latest] = recentCasts(snapshot);
  if (!latest?.facts) return request;
  const then = onFacts(snapshot, request, latest.facts);
  const outdated = request.all.filter(({ key }) => {
    const without = request.with({ [key]: undefined });
    return missingKey(then, without) === key && missingKey(snapshot, without) !== key;
  });
  return request.with(Object.fromEntries(outdated.map(({ key }) => [key, undefined])));
}

/** Known and recent spells, in an order that does not shift under the GM's finger. */
export function likelySpells(
  snapshot: CampaignSnapshot,
  caster: Caster | undefined,
  chosen?: string,
): string[] {
  const book = snapshot.spellbook((caster?.game ?? snapshot.game).id);
  const known = caster ? statusOf(caster, snapshot).spells : [];
  const recent = castsBy(snapshot, caster).map((request) => request.text(SPELL.key));
  const spells = [...known, ...recent, chosen].flatMap((name) =>
    name ? (book.find(name) ?? { name: unlink(name), level: UNLISTED }) : [],
  );
  return [...new Map(spells.map((spell) => [foldName(spell.name), spell])).values()]
    .sort((a, b) => a.level - b.level || a.name.localeCompare(b.name))
    .map(({ name }) => name);
}

/** What no note says but an earlier cast did: a modifier for a caster with no sheet, an unlisted spell's level. */
export function withEarlierValues(
  snapshot: CampaignSnapshot,
  caster: Caster | undefined,
  request: Fields,
): FieldValues {
  const earlier = castsBy(snapshot, caster);
  const spell = foldName(request.text(SPELL.key) ?? "");
  const game = caster?.link ? undefined : earlier[0]?.text("game");
  const isUnlisted = !snapshot.spellbook(game ?? (caster?.game ?? snapshot.game).id).find(spell);
  const sameSpell = earlier.find((each) => foldName(unlink(each.text(SPELL.key) ?? "")) === spell);
  let filled = request.with({ game, level: isUnlisted ? sameSpell?.text("level") : undefined });
  // A player's answer belongs on their sheet. An NPC's note is never written to, and others of its kind share it.
  if (caster?.link && !isPlayedByGm(caster, snapshot)) return filled.values;
  for (let key = missingKey(snapshot, filled); key; key = missingKey(snapshot, filled)) {
    const wanted = key;
    const text = [...earlier, ...castsByKind(snapshot, caster)].find((each) => each.has(wanted))?.text(key);
    if (text === undefined || filled.has(key)) break;
    filled = filled.with({ [key]: text });
  }
  return filled.values;
}

function missingKey(snapshot: CampaignSnapshot, request: Fields): string | undefined {
  const plan = orRefusal(() => planIn(snapshot, request));
  return plan instanceof Missing && plan.property ? plan.key : undefined;
}

/** The latest first. */
export function* recentRequests(snapshot: CampaignSnapshot): Generator<Fields> {
  for (const { request } of recentRecordings(snapshot)) yield request;
}

function* recentRecordings({ campaign }: CampaignSnapshot): Generator<Recording> {
  for (const { entry } of campaign.journal.entries.slice(-RECENT_ENTRIES).reverse()) {
    const recording = recordedRequest(entry);
    if (recording) yield recording;
  }
}

function* recentCasts(snapshot: CampaignSnapshot): Generator<Recording> {
  for (const recording of recentRecordings(snapshot))
    if (recording.request.has(SPELL.key) && !recording.request.has(ACTION.key)) yield recording;
}

function castsBy(snapshot: CampaignSnapshot, caster: Caster | undefined): Fields[] {
  return castsWhere(snapshot, (request) => snapshot.ledger.isSame(casterIn(request, snapshot), caster));
}

/** The casts of all who have this caster's sheet. */
function castsByKind(snapshot: CampaignSnapshot, caster: Caster | undefined): Fields[] {
  const { casters } = snapshot.config;
  const note = caster && casters.noteOf(nameOrLink(caster));
  const isOfKind = (request: Fields): boolean =>
    casters.noteOf(request.text(CASTER.key) ?? "") === note &&
    casterIn(request, snapshot)?.sheet.source === caster?.sheet.source;
  return note ? castsWhere(snapshot, isOfKind) : [];
}

function castsWhere(snapshot: CampaignSnapshot, fits: (request: Fields) => boolean): Fields[] {
  return [...recentCasts(snapshot)].map(({ request }) => request).filter(fits);
}
