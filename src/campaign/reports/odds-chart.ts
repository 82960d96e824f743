import { casterStatus } from "../../core/engine/caster-status";
import { Fields, type FieldValues } from "../../core/engine/fields";
import type { Action, Caster, FullDay, Plan } from "../../core/engine/game";
import type { Input } from "../../core/engine/inputs";
import { CASTER, casterOf, GAME, meansParty, nameOrLink } from "../../core/engine/keys";
import { isNpc } from "../../core/engine/npc";
import { gameFor, keysOf } from "../../core/engine/plan/find-action";
import { Ledger } from "../../core/ledger/ledger";
import {
  ALWAYS,
  formatFraction,
  minus,
  parseFraction,
  percentOf,
  times,
} from "../../core/procedure/fraction";
import { TooManyWays } from "../../core/procedure/odds";
import { capitalised } from "../../core/text/words";
import { unlink } from "../../core/text/links";
import { didYouMean, foldKey } from "../../core/text/names";
import { asRefusal, orRefusal, Refusal } from "../../core/text/refusal";
import { readRequest } from "../../markdown/request";
import { ACROSS, VERSUS } from "../block-kinds";
import type { CampaignSnapshot } from "../state/campaign";
import { actionIn, planIn } from "../state/plan";
import type { FacetChances } from "./chances";

const USUAL_COLUMNS = 10;
const MOST_COLUMNS = 21;

/** One caster's odds under one set of rules. */
export interface Chart {
  /** What the columns count: "Spell level". Absent where there is only one. */
  across?: string;
  columns: { value?: number; facets: FacetChances[] }[];
  /** Why a value has no column. */
  leftOut?: string;
  day?: { risks: { name: string; percent: number; exact: string }[]; assumes: string };
}

/** A row of an odds block: one caster, under each set of rules. */
interface Comparison {
  caster?: string;
  sides: { rules: string; chart: Chart | Refusal }[];
}

/** Gives a plan's odds, or nothing if they are not wanted. */
type OddsCounter = (plan: Plan) => Promise<FacetChances[] | undefined>;

/** What a `magic-odds` block draws. */
export async function compareOdds(
  block: Fields,
  snapshot: CampaignSnapshot,
  countOdds: OddsCounter,
): Promise<Comparison[]> {
  const base = block.with({ [ACROSS.key]: undefined, [VERSUS.key]: undefined, [CASTER.key]: undefined });
  const versus = block.get(VERSUS);
  const other = versus === undefined ? undefined : readVersus(versus, block);
  const comparisons: Comparison[] = [];
  for (const caster of castersIn(block, snapshot)) {
    const own = base.with({ [CASTER.key]: caster && nameOrLink(caster) });
    const sides: Comparison["sides"] = [];
    for (const changes of other ? [undefined, other] : [undefined]) {
      const request = new Fields([...own.all, ...(changes?.all ?? [])]);
      const world = await snapshot.campaign.snapshot(request);
      const chart = await sideOf(block, request, changes, world, countOdds).catch(asRefusal);
      sides.push({ rules: nameRules(changes ?? base, request, world), chart });
    }
    comparisons.push({ caster: caster?.name, sides });
  }
  return comparisons;
}

/** The odds across one number, which `block` may name, for a caster who is rested and under no effect. */
export async function chartOf(
  action: Action,
  asked: Fields,
  snapshot: CampaignSnapshot,
  countOdds: OddsCounter,
  block = new Fields(),
): Promise<Chart> {
  const world = { ...snapshot, ledger: new Ledger(snapshot.ledger.calendar, snapshot.ledger.identify) };
  const standIn = Object.entries(action.oddsAcross?.request ?? {}).filter(([key]) => !asked.has(key));
  const request = asked.with(Object.fromEntries(standIn));
  const facetsFor = async (values: FieldValues): Promise<FacetChances[]> =>
    (await countOdds(planIn(world, request.with(values), action))) ?? [];
  const caster = casterOf(request, world);
  const axis = axisOf(action, block, caster && highestSlot(caster, world));
  const columns: Chart["columns"] = [];
  let refusal: Refusal | undefined;
  for (const value of axis?.values ?? [undefined]) {
    const facets = await facetsFor(axis ? { [axis.input.key]: String(value) } : {}).catch(asRefusal);
    if (facets instanceof Refusal) refusal ??= facets;
    else columns.push({ value, facets });
    if (facets instanceof TooManyWays) break;
  }
  if (refusal && columns.length === 0) throw refusal;
  const day = caster && standIn.length > 0 && gameFor(request, world, world.games).fullDay?.(caster, world);
  return {
    across: axis?.input.label,
    columns,
    leftOut: refusal && `Not every value is drawn. ${capitalised(refusal.reason)}`,
    day: day ? await risksOf(day, facetsFor) : undefined,
  };
}

/** The second set of rules may be another game's, which takes only those of the block's keys that it knows. */
async function sideOf(
  block: Fields,
  request: Fields,
  changes: Fields | undefined,
  world: CampaignSnapshot,
  countOdds: OddsCounter,
): Promise<Chart> {
  const action = actionIn(world, request);
  const knows = (key: string): boolean => keysOf(action).some((input) => foldKey(input.key) === foldKey(key));
  const known = new Fields(request.all.filter(({ key }) => !changes || changes.has(key) || knows(key)));
  const isOwnAxis = changes && !knows(readAcross(block.get(ACROSS) ?? "").key);
  return chartOf(action, known, world, countOdds, isOwnAxis ? undefined : block);
}

/** Keys with `;` between them, or a game's name alone. A mistake in any is on the block's `versus` line. */
function readVersus(text: string, block: Fields): Fields {
  const keys = orRefusal(() => readRequest(text.replaceAll(";", "\n"), GAME.key));
  if (keys instanceof Refusal) throw block.refusal(VERSUS.key, keys.reason);
  const line = block.lineOf(VERSUS.key);
  return new Fields(keys.all.map((field) => ({ ...field, line })));
}

function castersIn(block: Fields, snapshot: CampaignSnapshot): (Caster | undefined)[] {
  const name = block.get(CASTER);
  if (name !== undefined && !meansParty(name)) return [snapshot.caster(name)];
  const party = snapshot.casters.filter((caster) => !isNpc(caster));
  return party.length > 0 ? party : [undefined];
}

/** "5e, rules: weird". */
function nameRules(given: Fields, request: Fields, world: CampaignSnapshot): string {
  const game = orRefusal(() => gameFor(request, world, world.games));
  const keys = given
    .with({ [GAME.key]: undefined })
    .all.map(({ key, items }) => `${key}: ${items.join(", ")}`);
  return unlink([...(game instanceof Refusal ? [] : [game.name]), ...keys].join(" · "));
}

/** "tier", or "bonus 0 to 5". */
function readAcross(text: string): { key: string; from?: number; to?: number } {
  const [, key = text, from, to] = /^(.+?)[,=:]? (?:= |from )?(-?\d+) to (-?\d+)$/i.exec(text) ?? [];
  return from === undefined ? { key } : { key, from: Number(from), to: Number(to) };
}

function axisOf(
  action: Action,
  block: Fields,
  highest: number | undefined,
): { input: Input; values: number[] } | undefined {
  const across = block.get(ACROSS) ?? action.oddsAcross?.key;
  if (across === undefined) return undefined;
  const { key, from, to } = readAcross(across);
  const numbers = action.inputs.filter(({ control }) => control.kind === "number");
  const input = numbers.find((each) => foldKey(each.key) === foldKey(key));
  if (input?.control.kind !== "number") {
    const keys = numbers.map((each) => each.key);
    const hint = didYouMean(key, keys) || (keys.length > 0 ? ` Try ${keys.join(", ")}.` : "");
    throw block.refusal(ACROSS.key, `across must name a number of the cast, found '${key}'.${hint}`);
  }
  const { min, max } = input.control;
  // A range that is too wide to draw is shown from as near 0 as it comes.
  const fitsWhole = max - min < MOST_COLUMNS;
  const first = from ?? (fitsWhole ? min : Math.max(min, Math.min(0, max)));
  const usualLast = fitsWhole ? max : Math.min(max, first + USUAL_COLUMNS - 1);
  const isLevel = input.key === action.oddsAcross?.key && action.oddsAcross.request;
  const last = to ?? (isLevel && highest ? highest : usualLast);
  if (last < first || last - first >= MOST_COLUMNS)
    throw block.refusal(
      ACROSS.key,
      `across can show 1 to ${MOST_COLUMNS} values, from the lowest up, found ${first} to ${last}.`,
    );
  return { input, values: Array.from({ length: last - first + 1 }, (_, index) => first + index) };
}

function highestSlot(caster: Caster, world: CampaignSnapshot): number {
  return Math.max(0, ...casterStatus(caster, world).resources.map(({ spellLevel = 0 }) => spellLevel));
}

/** Each cast is independent of the others, so the chance of none is a product. */
async function risksOf(
  { casts, risks, assumes }: FullDay,
  facetsFor: (values: FieldValues) => Promise<FacetChances[]>,
): Promise<Chart["day"]> {
  const none = risks.map(() => ALWAYS);
  for (const { request, times: count } of casts) {
    const facets = await facetsFor(request);
    for (const [index, { facet, values }] of risks.entries()) {
      const chances = facets.find(({ name }) => name === facet)?.chances ?? [];
      const spared = chances
        .filter(({ value }) => values.includes(value))
        .reduce((left, { exact }) => minus(left, parseFraction(exact)), ALWAYS);
      for (let cast = 0; cast < count; cast++) none[index] = times(none[index]!, spared);
    }
  }
  const atLeastOne = none.map((chance) => minus(ALWAYS, chance));
  return {
    risks: risks.map(({ name }, index) => ({
      name,
      percent: percentOf(atLeastOne[index]!),
      exact: formatFraction(atLeastOne[index]!),
    })),
    assumes,
  };
}
