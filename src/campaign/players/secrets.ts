import type { Fields } from "../../core/engine/fields";
import { ACTION } from "../../core/engine/keys";
import type { Change, Subject } from "../../core/ledger/changes";
import type { Effect } from "../../core/ledger/effects";
import type { Ledger } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import { plainText } from "../../markdown/plain-text";

// Secrecy follows whatever a secret entry began. The rule is applied as an entry is written, so that it holds
// once the secret entry is archived, and again as it is read, for entries written before something was hidden.

/** An entry that is being written or read. */
export interface Deed {
  title: string;
  changes: readonly Change[];
  /** Costs a parse, so it is asked for only when a secret is at stake. */
  request(): Fields | undefined;
}

/** The campaign just before the deed. */
export interface Before {
  ledger: Ledger;
  secretEffects: readonly Effect[];
  /** Whether only secret entries have named this caster. */
  isStranger: (caster: Subject) => boolean;
}

export interface Secrets {
  /** The deed is about a secret, so even its title would tell. */
  isWhole: boolean;
  changes: ReadonlySet<Change>;
  /** Whether a sentence of the deed names a secret. */
  tells: (sentence: string) => boolean;
}

export function secretsIn(deed: Deed, before: Before): Secrets {
  const { title, changes } = deed;
  const { ledger, secretEffects } = before;
  const touched = secretEffects.filter((effect) => changes.some((each) => touches(each, effect, ledger)));
  const strangers = strangersRefilled(changes, before);
  const hidden = new Set(
    changes.filter(
      (change) =>
        touched.some((effect) => touches(change, effect, ledger)) ||
        strangers.some((stranger) => ledger.isSame(stranger, subjectOf(change)[0])),
    ),
  );

  const isNear = (effect: Effect): boolean =>
    touched.includes(effect) || (effect.subject?.kind === "caster" && title.includes(effect.subject.name));
  const concerned = secretEffects.filter((effect) => isNear(effect) || effect.details.name);
  const unknown = secretEffects.flatMap(({ subject }) =>
    subject?.kind === "caster" && before.isStranger(subject) ? subject : [],
  );
  const tells = (sentence: string): boolean => {
    const open = changes.flatMap((change) => (!hidden.has(change) && "name" in change ? change.name : []));
    const names = [
      ...secretEffects.flatMap((effect) => (isNear(effect) ? namesOf(effect) : effect.name)),
      ...concerned.flatMap(namesOf),
      ...[...strangers, ...unknown].map(({ name }) => name),
    ];
    const said = plainText(`${title} / ${open.join(" / ")}`);
    return names.some((name) => mentions(plainText(sentence), name) && !mentions(said, name));
  };
  return { isWhole: isAbout(deed, concerned, hidden), changes: hidden, tells };
}

/** A cast is a deed of its own, whatever it ends. Another action may have a secret as its very object. */
function isAbout(deed: Deed, effects: readonly Effect[], hidden: ReadonlySet<Change>): boolean {
  const { title, changes } = deed;
  // Merely sharing a spell's name is not enough, unless the deed has nothing else to show for itself.
  const suspects = effects.filter(({ details }) => hidden.size > 0 || changes.length === 0 || details.name);
  const request = suspects.length > 0 ? deed.request() : undefined;
  if (suspects.length === 0 || (request ? isCast(request) : /\bcasts /.test(title))) return false;
  if (hidden.size > 0 && hidden.size === changes.length) return true;
  const said = plainText([title, ...Object.values(request?.values ?? {})].join(" / "));
  return suspects.some((effect) => namesOf(effect).some((name) => mentions(said, name)));
}

export function isCast(request: Fields): boolean {
  return foldName(request.text(ACTION.key) ?? "cast") === "cast";
}

/** Whether a change ends or restates an effect, or counts something of a creature that the effect stands for. */
function touches(change: Change, effect: Effect, ledger: Ledger): boolean {
  const { name: creature } = effect.details;
  if ("counter" in change) {
    return (
      !!creature && ledger.isSame(change.subject, effect.subject) && mentions(change.counter.item, creature)
    );
  }
  if (change.kind !== "end" && change.kind !== "begin") return false;
  const isSame = change.origin
    ? change.origin === effect.origin
    : change.kind === "end" && ledger.isSame(change.subject, effect.subject);
  return isSame && foldName(change.name) === foldName(effect.name);
}

/** A rest refills everyone, and would so name those who have only ever acted in secret. */
function strangersRefilled(changes: readonly Change[], before: Before): Subject[] {
  if (!changes.some(({ kind }) => kind === "pass")) return [];
  const acting = changes.filter((change) => !isRefill(change) && change.kind !== "end").flatMap(subjectOf);
  return changes
    .filter(isRefill)
    .flatMap(subjectOf)
    .filter((each) => before.isStranger(each) && !acting.some((other) => before.ledger.isSame(other, each)));
}

function isRefill(change: Change): boolean {
  return change.kind === "restore" || change.kind === "set" || (change.kind === "adjust" && !!change.capped);
}

export function subjectOf(change: Change): Subject[] {
  return "subject" in change && change.subject ? [change.subject] : [];
}

function namesOf({ name, details }: Effect): string[] {
  return [name, details.name, details.spell].filter((each) => each !== undefined);
}

/** As whole words. "Scintilla 2" is not a mention of "Scintilla". */
function mentions(text: string | undefined, name: string): boolean {
  const words = plainText(name);
  if (!words || !text?.includes(words)) return false;
  const pieces = text.split(words);
  return pieces.some(
    (after, index) => index > 0 && !/[\p{L}\d]$/u.test(pieces[index - 1]!) && !/^(?:\p{L}| ?\d)/u.test(after),
  );
}
