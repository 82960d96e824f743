import { changesOf, secretAside, type Aside, type Report, type ReportPart } from "../../core/engine/report";
import { foldNoun, type Adjust, type Begin, type Change, type SetCount } from "../../core/ledger/changes";
import { foldName } from "../../core/text/names";
import { writeChange } from "../../markdown/entries/change-lines";
import type { Original } from "./original";

/**
 * An amended report, in which each change that the amendment did not alter is as the GM left it:
 * corrected, deleted, or moved into a secret callout.
 */
export function withCorrections(amended: Report, original: Original): Report {
  const { replay, changes: own, isFaithful, hasSameWorking } = original;
  const report = { ...amended, asides: amended.asides?.map((aside) => asLeft(aside, original)) };
  if (!replay) return report;
  const before = changesOf(replay.draft.report);
  const hidden: Change[] = [];
  const corrected = <Part extends ReportPart>(part: Part, isSecret = false): Part => ({
    ...part,
    changes: part.changes.flatMap((change) => {
      const at = before.findIndex((each) => writeChange(each) === writeChange(change));
      const [unaltered] = at < 0 ? [] : before.splice(at, 1);
      const line = unaltered && own.find(({ written }) => written === unaltered);
      // Where the replay is in doubt, a line that differs from it may be no correction.
      const stands = unaltered && (change.kind === "begin" ? isFaithful : hasSameWorking);
      const kept = stands ? line?.change : change;
      if (!kept) return [];
      if (isSecret || !(line?.secret ?? replacesHidden(change, original))) return kept;
      hidden.push(kept);
      return [];
    }),
  });
  const main = corrected(report);
  const asides = (report.asides ?? []).map((aside) =>
    corrected(aside, aside.kind === "secret" || aside.hidden),
  );
  // A mark that today's rules would not write is kept, unless the outcome has changed.
  const marks =
    hasSameWorking && report.outcome === replay.draft.report.outcome
      ? own.filter(({ written }) => !written)
      : [];
  for (const { change, secret } of marks) (secret ? hidden : main.changes).push(change);
  return { ...main, asides: hidden.length > 0 ? [...asides, secretAside([], hidden)] : asides };
}

/** Whether a cost is a hidden one with another count, or an effect one with another span, target or wording. */
function replacesHidden(effect: Change, { changes }: Original): boolean {
  if ("counter" in effect)
    return changes.some(({ change, secret }) => secret && "counter" in change && isLike(change, effect));
  if (effect.kind !== "begin") return false;
  const nameOf = ({ name, details }: Begin): string => details?.spell ?? name;
  return changes.some(
    ({ change, secret, written }) =>
      secret && change.kind === "begin" && (written?.kind !== "begin" || nameOf(written) === nameOf(effect)),
  );
}

/** A slot of another level is still their slot. */
function isLike(...costs: [Adjust | SetCount, Adjust | SetCount]): boolean {
  const [first, second] = costs.map(({ subject, counter }) =>
    [subject.name, counter.item, foldNoun(counter.noun).split(" ").at(-1)].join(),
  );
  return foldName(first!) === foldName(second!);
}

/** A phenomenon that the GM hid stays hidden. One that they revealed stays so, unless another is rolled. */
function asLeft(aside: Aside, { replay, isPhenomenonHidden: hidden }: Original): Aside {
  const isSame = replay?.draft.report.asides?.some(({ title }) => title === aside.title);
  return aside.kind === "phenomenon" && (hidden || (isSame && hidden === false))
    ? { ...aside, hidden }
    : aside;
}
