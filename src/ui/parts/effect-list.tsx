import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { timeLeft, type Effect } from "../../core/ledger/effects";
import { DAY, HOUR, MINUTE, MONTH, ROUND, WEEK } from "../../core/ledger/span";
import { unlink } from "../../core/text/links";
import { subjectLabel } from "../party-first";
import { EntryLink } from "./entry-link";
import { LongList } from "./long-list";

const TICKS = { min: MINUTE, hour: HOUR, day: DAY, week: WEEK };

interface Props {
  label: string;
  effects: readonly Effect[];
  snapshot: CampaignSnapshot;
  /** Draws each effect's span, on an axis that they share. */
  timeline?: boolean;
  controls?: (effect: Effect) => VNode;
}

/** What ends soonest comes first, and among the endless, what began last. */
export function EffectList({ label, effects, snapshot, timeline, controls }: Props): VNode {
  const { seconds: now, calendar } = snapshot.ledger;
  const sorted = [...effects].reverse().sort((a, b) => (a.endsAt === b.endsAt ? 0 : a.endsAt - b.endsAt));
  const item = (effect: Effect): VNode => {
    const { name, subject, secret, origin, startsAt, endsAt } = effect;
    const span = {
      left: `${percentOnAxis(startsAt - now)}%`,
      right: `${100 - percentOnAxis(endsAt - now)}%`,
    };
    return (
      <li>
        <div>
          <EntryLink id={origin} snapshot={snapshot}>
            {unlink(name)}
          </EntryLink>
          <div class="magic-cast-hint">
            {[subject && subjectLabel(subject, snapshot), timeLeft(effect, now, calendar), secret && "secret"]
              .filter(Boolean)
              .join(" · ")}
          </div>
        </div>
        {controls?.(effect)}
        {timeline && (
          <div class="magic-cast-track" aria-hidden="true">
            <span data-open={endsAt === Infinity} style={span} />
          </div>
        )}
      </li>
    );
  };
  return (
    <>
      {timeline && (
        <div class="magic-cast-axis" aria-hidden="true">
          {Object.entries(TICKS).map(([name, seconds]) => (
            <span style={{ left: `${percentOnAxis(seconds)}%` }}>{name}</span>
          ))}
        </div>
      )}
      <LongList label={label} items={sorted} item={item} step={20} />
    </>
  );
}

/** Logarithmic, so that ten seconds and a month can share one narrow sidebar. */
function percentOnAxis(seconds: number): number {
  return Math.min(100, (100 * Math.log1p(Math.max(0, seconds) / ROUND)) / Math.log1p(MONTH / ROUND));
}
