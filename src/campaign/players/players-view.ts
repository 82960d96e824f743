import type { Fields } from "../../core/engine/fields";
import type { Caster, Resource } from "../../core/engine/game";
import { distinctName } from "../../core/engine/keys";
import { formatMoment, isNight } from "../../core/ledger/calendar";
import { COMPONENT, type Subject } from "../../core/ledger/changes";
import { RUNNING_SPELL } from "../../core/ledger/effect-kinds";
import { isActive, timeLeft, type Effect } from "../../core/ledger/effects";
import { visibleText } from "../../markdown/entries/read-prose";
import { statusOf } from "../reports/status";
import { stockFor, type Holding } from "../reports/prep";
import type { CampaignSnapshot } from "../state/campaign";
import { openSnapshot } from "./players-ledger";
import { openName } from "./secrets";
import { isEnemy } from "./unseen";

/** A campaign as it stands, in plain values. Nothing in it leads back to a note. */
export interface View {
  campaign: string;
  seconds: number;
  /** "Day 3, 18:00". */
  moment: string;
  /** Of the fight, if one is on. */
  round?: number;
  isNight: boolean;
  casters: CasterView[];
  /** Oldest first. */
  effects: EffectView[];
}

export interface CasterView {
  key: string;
  /** With its folder, if two share it. */
  name: string;
  hasNote: boolean;
  resources: Resource[];
  components: Record<string, number>;
}

export interface EffectView {
  name: string;
  /** `key` is the same for every spelling of a name. */
  subject?: { key: string; name: string; shownName: string; kind: Subject["kind"] };
  /** "2 hours left". Players are not told how long an enemy's has. */
  left?: string;
  /** Begun, and within its daily hours. */
  isActive: boolean;
  isPermanent: boolean;
  isSpell: boolean;
}

export interface PlayersView extends View {
  stocks: StockView[];
}

export interface StockView {
  caster?: string;
  holdings: Holding[];
}

interface ViewOptions {
  /** How many entries to show, while the GM holds later ones back. All of them, if absent. */
  count?: number;
  /** The keys of a components block, which say whose stock to list, and for which spells. */
  components?: Fields;
}

/** What the players may know. Every view for players is drawn from it. */
export function playersView(
  snapshot: CampaignSnapshot,
  { count, components }: ViewOptions = {},
): PlayersView {
  const open = openSnapshot(snapshot, count);
  const secrets = snapshot.ledger.effects.filter(({ secret }) => secret);
  const view = viewOf(open, visibleText, secrets);
  const isOnEnemy = ({ subject }: EffectView): boolean =>
    subject?.kind === "caster" && !view.casters.some(({ key }) => key === subject.key);
  const stocks = (components ? stockFor(components, open) : []).filter(
    ({ caster }) => !isEnemy(caster, snapshot),
  );
  // One caster's row must not tell what another has yet to research.
  const unknown = stocks.flatMap(({ rows }) =>
    rows.flatMap(({ item, material }) => (material?.unknown ? item : [])),
  );
  return {
    ...view,
    effects: view.effects.map((effect) => (isOnEnemy(effect) ? { ...effect, left: undefined } : effect)),
    stocks: stocks.map(({ caster, rows }) => ({
      caster: caster?.name,
      holdings: rows.map((row) => knownOf(row, unknown)),
    })),
  };
}

function knownOf({ item, spells, material, stock }: Holding, unknown: readonly string[]): Holding {
  return {
    item: visibleText(item),
    spells,
    material:
      material && !unknown.includes(item) ? { ...material, text: visibleText(material.text) } : undefined,
    // Below zero, it would tell of stock that was added in secret.
    stock: Math.max(0, stock),
  };
}

/** `worded` is applied to every name. No spell is said to run on one of the `secrets`. */
export function viewOf(
  snapshot: CampaignSnapshot,
  worded = (name: string): string => name,
  secrets: readonly Effect[] = [],
): View {
  const { ledger } = snapshot;
  const { calendar, seconds, identify } = ledger;
  const casterView = (caster: Caster): CasterView => {
    const items = ledger.account(caster).items(COMPONENT);
    return {
      key: identify(caster),
      name: worded(distinctName(caster, snapshot)),
      hasNote: caster.link !== undefined,
      resources: [...statusOf(caster, snapshot).resources],
      components: Object.fromEntries(items.map(({ item, count }) => [worded(item), count])),
    };
  };
  const effectView = (effect: Effect): EffectView => {
    const { subject, kind, timing } = effect;
    return {
      name: worded(openName(effect, secrets)),
      subject: subject && {
        key: identify(subject),
        name: worded(subject.name),
        shownName: worded(snapshot.shownName(subject)),
        kind: subject.kind,
      },
      left: timeLeft(effect, seconds, calendar),
      isActive: isActive(effect, seconds, calendar),
      isPermanent: timing.until === "permanent",
      isSpell: kind === RUNNING_SPELL,
    };
  };
  return {
    campaign: snapshot.campaign.name,
    seconds,
    moment: formatMoment(calendar, seconds),
    round: ledger.round,
    isNight: isNight(calendar, seconds),
    casters: snapshot.casters.map(casterView),
    effects: ledger.effects.map(effectView),
  };
}
