import { TIME } from "../../core/engine/actions/time";
import type { Fields } from "../../core/engine/fields";
import type { Plan } from "../../core/engine/game";
import { isCast } from "../../core/engine/keys";
import { secretAside, lineText, type Line, type Report, type ReportPart } from "../../core/engine/report";
import { isPresent } from "../../core/engine/world";
import { isCheckpoint, type Change } from "../../core/ledger/changes";
import type { Procedure } from "../../core/procedure/procedure";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { titleOf } from "../../markdown/entries/write-entry";
import type { CampaignSnapshot } from "../state/campaign";
import { differences } from "./checkpoint-secrets";
import { openSnapshot, playersLedger } from "./players-ledger";
import { secretsIn, mentionsIn, withoutSecretTarget, type Mention } from "./secrets";

const RECENT_ENTRIES = 100;

type Planner = (snapshot: CampaignSnapshot) => Plan;

/** A plan whose entry sets apart all that follows from a secret, so that no action need think about it. */
export function keepingSecrets(planIn: Planner, snapshot: CampaignSnapshot, request: Fields): Plan {
  const plan = planIn(snapshot);
  if (!snapshot.entries.some(({ entry }) => entry.secret || entry.secrets)) return plan;
  return { ...plan, resolve: () => settingSecretsApart(plan, planIn, snapshot, request) };
}

function* settingSecretsApart(
  plan: Plan,
  planIn: Planner,
  snapshot: CampaignSnapshot,
  request: Fields,
): Procedure<Report> {
  const report = yield* plan.resolve();
  if (isCheckpoint(report)) {
    const open = yield* planIn(openSnapshot(snapshot)).resolve();
    const changes = differences(open.changes, report.changes, snapshot.ledger);
    return withSecrets({ ...report, changes: open.changes }, { lines: [], changes });
  }

  const { ledger } = snapshot;
  const secretEffects = ledger.effects.filter(({ secret }) => secret);
  // Recent entries usually answer this, which saves folding the players' ledger.
  const isUnheardOf = (mention: Mention): boolean =>
    !wasNamedLately(mention, snapshot) && playersLedger(snapshot).isUnheardOf(mention);
  const { lines, changes } = report;
  const secrets = secretsIn(
    { title: titleOf(report), changes, request: () => request },
    { ledger, secretEffects, isUnheardOf },
  );
  if (secrets.isWhole || (!isCast(request) && dependsOnSecrets(report, snapshot, planIn, isUnheardOf)))
    return { ...report, secret: true };

  const title = withoutSecretTarget(report.title, secretEffects);
  const tells = (line: Line): boolean => secrets.tells(lineText(line));
  const isHidden = (change: Change): boolean => secrets.changes.has(change);
  return withSecrets(
    {
      ...report,
      title,
      lines: lines.filter((line) => !tells(line)),
      changes: changes.filter((each) => !isHidden(each)),
    },
    {
      lines: [...(title === report.title ? [] : [`${titleOf(report)}.`]), ...lines.filter(tells)],
      changes: changes.filter(isHidden),
    },
  );
}

/**
 * Whether only secret entries make an action possible, or have introduced whoever does it: a save to keep a secret
 * spell, a charge from a secret wand, the dismissal of an enemy who was never seen.
 */
function dependsOnSecrets(
  { actor, changes }: Report,
  snapshot: CampaignSnapshot,
  planIn: Planner,
  isUnheardOf: (mention: Mention) => boolean,
): boolean {
  if (changes.length > 0 && !changes.flatMap(mentionsIn).some(isUnheardOf)) return false;
  const open = openSnapshot(snapshot);
  const isUnseen = actor && isUnheardOf({ subject: actor }) && !isPresent(actor, open);
  return isUnseen || orRefusal(() => planIn(open)) instanceof Refusal;
}

function wasNamedLately({ subject, item }: Mention, { entries, ledger }: CampaignSnapshot): boolean {
  const isIt = (other: Mention): boolean => other.item === item && ledger.isSame(other.subject, subject);
  return entries
    .slice(-RECENT_ENTRIES)
    .some(
      ({ entry }) => !entry.secrets && entry.outcome !== TIME && entry.changes.flatMap(mentionsIn).some(isIt),
    );
}

/** An entry has one callout for the GM, however many steps add to it. */
function withSecrets(report: Report, { lines, changes }: ReportPart): Report {
  if (lines.length + changes.length === 0) return report;
  const { asides = [] } = report;
  const begun = asides.find(({ kind }) => kind === "secret") ?? secretAside([]);
  const secret = secretAside([...begun.lines, ...lines], [...begun.changes, ...changes]);
  return { ...report, asides: [...asides.filter((aside) => aside !== begun), secret] };
}
