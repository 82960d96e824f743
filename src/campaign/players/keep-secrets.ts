import type { Fields } from "../../core/engine/fields";
import type { Plan } from "../../core/engine/game";
import { secretAside, textOf, type Line, type Report, type ReportPart } from "../../core/engine/report";
import type { Change } from "../../core/ledger/changes";
import type { Ledger } from "../../core/ledger/ledger";
import type { Procedure } from "../../core/procedure/procedure";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { writeChange } from "../../markdown/entries/change-lines";
import { titleOf } from "../../markdown/entries/write-entry";
import type { CampaignSnapshot } from "../state/campaign";
import { countedIn, openSnapshot, playersLedger } from "./players-ledger";
import { isCast, secretsIn, thingsIn, withoutAim, type Thing } from "./secrets";

type Planner = (snapshot: CampaignSnapshot) => Plan;

/** A plan whose entry sets apart all that follows from a secret, so that no action need think about it. */
export function keepingSecrets(planIn: Planner, snapshot: CampaignSnapshot, request: Fields): Plan {
  const plan = planIn(snapshot);
  function* resolve(): Procedure<Report> {
    const report = yield* plan.resolve();
    if (!snapshot.entries.some(({ entry }) => entry.secret || entry.secrets)) return report;
    if (report.changes.some(({ kind }) => kind === "checkpoint")) {
      const open = yield* planIn(openSnapshot(snapshot)).resolve();
      const changes = differences(open.changes, report.changes, snapshot.ledger);
      return withSecrets({ ...report, changes: open.changes }, { lines: [], changes });
    }

    const { ledger } = snapshot;
    const secretEffects = ledger.effects.filter(({ secret }) => secret);
    const isUnheardOf = (thing: Thing): boolean => playersLedger(snapshot).isUnheardOf(thing);
    const { lines, changes } = report;
    const secrets = secretsIn(
      { title: titleOf(report), changes, request: () => request },
      { ledger, secretEffects, isUnheardOf },
    );
    // What the open entries alone would not allow is about a secret, as is a save to keep a secret spell.
    const isSuspect =
      !isCast(request) && (changes.length === 0 || changes.flatMap(thingsIn).some(isUnheardOf));
    if (secrets.isWhole || (isSuspect && orRefusal(() => planIn(openSnapshot(snapshot))) instanceof Refusal))
      return { ...report, secret: true };

    const title = withoutAim(report.title, secretEffects);
    const tells = (line: Line): boolean => secrets.tells(textOf(line));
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
  return { ...plan, resolve };
}

/** An entry has one callout for the GM, however many steps add to it. */
function withSecrets(report: Report, { lines, changes }: ReportPart): Report {
  if (lines.length + changes.length === 0) return report;
  const { asides = [] } = report;
  const begun = asides.find(({ kind }) => kind === "secret") ?? secretAside([]);
  const secret = secretAside([...begun.lines, ...lines], [...begun.changes, ...changes]);
  return { ...report, asides: [...asides.filter((aside) => aside !== begun), secret] };
}

/** The changes that take a campaign from the players' checkpoint to the true one. */
function differences(open: readonly Change[], whole: readonly Change[], ledger: Ledger): Change[] {
  const lacking = without(whole, open);
  const undone = without(open, whole).flatMap((change): Change[] => {
    if (change.kind === "mark") return [{ ...change, on: false }];
    if (change.kind === "adjust") return [{ ...change, by: -change.by }];
    if (change.kind !== "begin") return [];
    const { subject, name, origin } = change;
    return [{ kind: "end", subject, name, origin }];
  });
  const sums = new Map<unknown, Change>();
  for (const change of [...undone, ...lacking]) {
    const key = change.kind === "adjust" ? `${countedIn(change, ledger)}|${change.sheet}` : change;
    const earlier = sums.get(key);
    sums.set(
      key,
      earlier && "by" in earlier && "by" in change ? { ...change, by: earlier.by + change.by } : change,
    );
  }
  return [...sums.values()];
}

/** Each of `others` takes out one change that reads the same. */
function without(changes: readonly Change[], others: readonly Change[]): Change[] {
  const left = new Map<string, number>();
  for (const line of others.map(writeChange)) left.set(line, (left.get(line) ?? 0) + 1);
  return changes.filter((change) => {
    const line = writeChange(change);
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}
