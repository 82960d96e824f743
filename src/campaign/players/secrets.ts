import { SCENE } from "../../core/engine/actions/visitors";
import type { Fields } from "../../core/engine/fields";
import { isCast } from "../../core/engine/keys";
import { subjectOf, type Begin, type Change, type Subject } from "../../core/ledger/changes";
import { isHeldSpell, type Effect } from "../../core/ledger/effects";
import type { Ledger } from "../../core/ledger/ledger";
import { isConcentration } from "../../core/ledger/timing";
import { foldName } from "../../core/text/names";
import { plainText } from "../../markdown/plain-text";

// Secrecy follows whatever a secret entry began. The rule is applied as an entry is written, so that it holds
// once the secret entry is archived, and again as it is read, for entries written before something was hidden.

const UNSEEN = "something unseen";

/** An entry that is being written or read. */
interface EntryContent {
  title: string;
  changes: readonly Change[];
  /** Costs a parse, so it is asked for only when a secret is at stake. */
  request(): Fields | undefined;
}

/** The campaign just before the entry. */
interface StateBefore {
  ledger: Ledger;
  secretEffects: readonly Effect[];
  /** Whether only secret entries have named it. */
  isUnheardOf: (mention: Mention) => boolean;
}

/** A caster or a place, or one of their items. */
export interface Mention {
  subject: Subject;
  item?: string;
}

interface Secrets {
  /** The entry is about a secret, so even its title would tell. */
  isWhole: boolean;
  /** Without the name of a secret that a cast is aimed at. */
  title: string;
  changes: ReadonlySet<Change>;
  /** Whether a sentence of the entry names a secret. */
  tells: (sentence: string) => boolean;
}

export function secretsIn(entry: EntryContent, before: StateBefore): Secrets {
  const { title, changes } = entry;
  const { ledger, secretEffects, isUnheardOf } = before;
  const touched = secretEffects.filter((effect) => changes.some((each) => touches(each, effect, ledger)));
  const incidental = onBystanders(entry, before);
  const hidden = new Set([
    ...changes.filter((change) => touched.some((effect) => touches(change, effect, ledger))),
    ...incidental,
  ]);
  // A creature's name is secret in any entry. A spell's is common, so it is secret only beside its caster's.
  const concerned = secretEffects.filter(
    (effect) =>
      touched.includes(effect) ||
      effect.details.name ||
      (effect.subject?.kind === "caster" && title.includes(effect.subject.name)),
  );
  const owners = secretEffects.flatMap(({ subject }) => (subject?.kind === "caster" ? { subject } : []));
  const unheardOf = [...incidental.flatMap(mentionsIn), ...owners].filter(isUnheardOf);

  const shown = withoutSecretTarget(title, secretEffects);
  const tells = (sentence: string): boolean => {
    const text = plainText(sentence);
    const names = [
      ...secretEffects.map(({ name }) => name),
      ...[...hidden].flatMap((change) => ("name" in change ? change.name : [])),
      ...concerned.flatMap(namesOf),
      ...unheardOf.map((mention: Mention) => mention.item ?? mention.subject.name),
    ].filter((name) => containsName(text, name));
    const open = changes.flatMap((change) =>
      !hidden.has(change) && "name" in change ? openName(change, secretEffects) : [],
    );
    const isSaidOpenly = (name: string): boolean =>
      !touched.some((effect) => effect.name === name) &&
      containsName(plainText([shown, ...open].join(" / ")), name);
    return !names.every(isSaidOpenly);
  };
  return { isWhole: isAbout(entry, concerned, hidden), title: shown, changes: hidden, tells };
}

/** Whom a change names, and what of theirs. A mark may describe its item, after a colon. */
export function mentionsIn(change: Change): Mention[] {
  const subject = subjectOf(change);
  if (!subject) return [];
  const item = "counter" in change ? change.counter.item : "item" in change && change.item.split(":")[0];
  // Their being in the scene is no more secret than they are.
  return item && item !== SCENE ? [{ subject }, { subject, item }] : [{ subject }];
}

/** Whether the entry is an action on a secret, such as extending it. A cast never is, whatever it ends. */
function isAbout(entry: EntryContent, effects: readonly Effect[], hidden: ReadonlySet<Change>): boolean {
  const { title, changes } = entry;
  // Merely sharing a spell's name is not enough, unless the entry does nothing else.
  const suspects = effects.filter(({ details }) => hidden.size > 0 || changes.length === 0 || details.name);
  const request = suspects.length > 0 ? entry.request() : undefined;
  if (suspects.length === 0 || (request ? isCast(request) : /\bcasts /.test(title))) return false;
  if (hidden.size > 0 && hidden.size === changes.length) return true;
  const said = plainText([title, ...Object.values(request?.values ?? {})].join(" / "));
  // A save that keeps a spell changes nothing and names none, but tells that there is one.
  if (changes.length === 0 && containsName(said, "concentration") && suspects.some(isConcentration))
    return true;
  return suspects.some((effect) => namesOf(effect).some((name) => containsName(said, name)));
}

/** A cast's title with any secret target made vague. The spell's own name, before its level, is left alone. */
export function withoutSecretTarget(title: string, effects: readonly Effect[]): string {
  const aim = title.search(/ \(| at level/);
  if (aim < 0) return title;
  const hidden = effects.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const vague = (text: string, name: string): string =>
    containsName(text, name) ? text.replace(name, UNSEEN) : text;
  return title.slice(0, aim) + hidden.reduce(vague, title.slice(aim));
}

/** The name of an open effect, which is vague if it is a spell that runs on a secret. */
export function openName(
  { name, details }: Pick<Begin, "name" | "details">,
  secrets: readonly Effect[],
): string {
  const target = details?.target;
  const isSecret = ({ name, details }: Effect): boolean => containsName(target, details.name ?? name);
  return target && secrets.some(isSecret) ? name.replace(` on ${target}`, ` on ${UNSEEN}`) : name;
}

/** Whether a change ends or restates an effect, or counts something of a creature that the effect stands for. */
function touches(change: Change, effect: Effect, ledger: Ledger): boolean {
  const { name: creature } = effect.details;
  if ("counter" in change) {
    const { subject, counter } = change;
    return !!creature && ledger.isSame(subject, effect.subject) && containsName(counter.item, creature);
  }
  if (change.kind !== "end" && change.kind !== "begin") return false;
  const isSame = change.origin
    ? change.origin === effect.origin
    : change.kind === "end" && ledger.isSame(change.subject, effect.subject);
  // A spell's target may have been amended since.
  const isRetargeted = !!change.origin && containsName(change.name, effect.details.spell ?? "");
  return isSame && (foldName(change.name) === foldName(effect.name) || (isHeldSpell(effect) && isRetargeted));
}

/** The refills and marks that a rest or a scene's end gives to someone whom only secret entries have named. */
function onBystanders({ title, changes }: EntryContent, { ledger, isUnheardOf }: StateBefore): Change[] {
  const passesTime = changes.some(({ kind }) => kind === "pass");
  const isIncidental = (change: Change): boolean =>
    change.kind === "mark" ? !title.includes(change.subject.name) : passesTime && isRefill(change);
  const acting = changes
    .filter((change) => !isIncidental(change) && change.kind !== "end")
    .flatMap(mentionsIn);
  const isActing = ({ subject, item }: Mention): boolean =>
    acting.some((other) => other.item === item && ledger.isSame(other.subject, subject));
  return changes.filter(
    (change) =>
      isIncidental(change) &&
      mentionsIn(change).some((mention) => isUnheardOf(mention) && !isActing(mention)),
  );
}

function isRefill(change: Change): boolean {
  return change.kind === "restore" || change.kind === "set" || (change.kind === "adjust" && !!change.capped);
}

function namesOf({ name, details }: Effect): string[] {
  return [name, details.name, details.spell].filter((each) => each !== undefined);
}

/** As whole words. "Scintilla 2" is not a mention of "Scintilla". */
function containsName(text: string | undefined, name: string): boolean {
  const words = plainText(name);
  if (!words || !text?.includes(words)) return false;
  const pieces = text.split(words);
  return pieces.some(
    (after, index) => index > 0 && !/[\p{L}\d]$/u.test(pieces[index - 1]!) && !/^(?:\p{L}| ?\d)/u.test(after),
  );
}
