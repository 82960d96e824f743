import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { endFight, endingThisRound, startFight } from "../../../core/engine/actions/fight";
import { passTime, SPAN } from "../../../core/engine/actions/time";
import { dayOf, formatMoment, isNight } from "../../../core/ledger/calendar";
import { nameWithSubject, type Effect } from "../../../core/ledger/effects";
import { unlink } from "../../../core/text/links";
import { calendarDate } from "../../../obsidian/calendarium";
import { actInSession } from "../../actions";
import { useUi } from "../../mount";
import { subjectLabel } from "../../party-first";
import { Icon } from "../../parts/controls";
import { briefTimeLeft } from "../time-left";

export const NEXT_ROUND = { action: passTime.id, [SPAN.key]: "1 round" };

/** The time or the round, what ends next, and the buttons that run a fight. */
export function Clock({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const { ledger, rulings } = snapshot;
  const ui = useUi();
  const { calendar, seconds, round } = ledger;
  const date = calendarDate(rulings, dayOf(calendar, seconds));
  const moment = `${formatMoment(calendar, seconds)}${date ? ` · ${date}` : ""}`;
  return (
    <div class="magic-cast-clock" role="group" aria-label="Clock">
      <div class="magic-cast-moment">
        <Icon name={round ? "swords" : isNight(calendar, seconds) ? "moon" : "sun"} />
        <div>
          <strong>{round ? `Round ${round}` : moment}</strong>
          {round && <small>{moment}</small>}
        </div>
      </div>
      {round ? (
        <div class="magic-cast-tools" key="fight">
          <button class="mod-cta" onClick={() => actInSession(ui, NEXT_ROUND)}>
            Next round
          </button>
          <button aria-label={endFight.name} onClick={() => actInSession(ui, { action: endFight.id })}>
            <Icon name="flag" />
          </button>
        </div>
      ) : (
        <button onClick={() => actInSession(ui, { action: startFight.id })}>{startFight.name}</button>
      )}
      <EndingNext snapshot={snapshot} />
      <TrackerOffer />
    </div>
  );
}

function EndingNext({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const { ledger } = snapshot;
  const named = ({ name, subject }: Effect): string =>
    unlink(
      nameWithSubject({ name, subject: subject && { ...subject, name: subjectLabel(subject, snapshot) } }),
    );
  const due = ledger.round ? endingThisRound(ledger) : [];
  const [next] = ledger.timedEffects
    .filter(({ endsAt }) => endsAt < Infinity)
    .sort((a, b) => a.endsAt - b.endsAt);
  return (
    <div class="magic-cast-ending" role="status" data-due={due.length > 0}>
      {due.length > 0 ? (
        `Ends this round: ${due.map(named).join(", ")}`
      ) : next ? (
        <>
          <span>Ends next: {named(next)}</span>, {briefTimeLeft(next, ledger)}
        </>
      ) : (
        "Nothing is running out."
      )}
    </div>
  );
}

/** Asked once. The settings have the switch after that. */
function TrackerOffer(): VNode | null {
  const ui = useUi();
  if (!ui.hasHeardTracker || ui.preferences.values.followsTracker !== undefined) return null;
  const answer = (label: string, followsTracker: boolean): VNode => (
    <button onClick={() => ui.act(() => ui.preferences.set({ followsTracker }))}>{label}</button>
  );
  return (
    <div class="magic-cast-tools magic-cast-offer">
      <span>Follow the Initiative Tracker's rounds?</span>
      {answer("Follow", true)}
      {answer("No", false)}
    </div>
  );
}
