import { sidesOf } from "../../core/dice/faces";
import { formatDice } from "../../core/dice/notation";
import { HOUSE_RULES_KEY } from "../../core/engine/addition";
import { Fields } from "../../core/engine/fields";
import { CASTER, GAME, nameOrLink, SECRET } from "../../core/engine/keys";
import { FOLLOWED, PLAYED } from "../../core/engine/named-systems";
import { subjectOf } from "../../core/ledger/changes";
import type { Question } from "../../core/procedure/procedure";
import { recalled, type Answerer, type Answers, type Exchange } from "../../core/procedure/run";
import { noteName, splitList, unlink, withoutExtension } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { casterLinkIn } from "../../markdown/entries/header";
import { readMemo, type Facts } from "../../markdown/entries/memo";
import type { Entry } from "../../markdown/entries/read-entries";
import type { Campaign } from "../state/campaign";
import { numberedCreatureIn } from "../state/numbered-creatures";
import { quotedCreaturesIn } from "../state/quoted-creatures";

/** What an entry's comment keeps of how it was made. */
export interface Recording {
  request: Fields;
  answers: Answers;
  /** Answers that an earlier version of the entry had, and this one has no question for. */
  spare: Answers;
  /** Absent from the entries of release 1. */
  facts?: Facts;
}

/** The id of a roll on a table in the vault holds its path. In a memo, any "#" after it is an escape. */
const TABLE_PATH = /\[\[([^[\]|#]+\.(?:md|txt|csv|tsv))(?=[#\]\\])/gi;

const LINK = /\[\[([^[\]|#^\\]+)/g;

/** Nothing if the comment is gone, or the entry was made by no request. */
export function recordedRequest(entry: Entry): Recording | undefined {
  const memo = readMemo(entry.memo);
  if (!memo?.request) return undefined;
  // The header says whether it is secret, since the GM can type the word there.
  const asked = Fields.of({ ...memo.request, [SECRET.key]: entry.secret ? "yes" : undefined });
  const request = withPresentSystems(entry, asked.with({ [CASTER.key]: presentCaster(entry, asked) }));
  return { request, answers: memo.answers ?? {}, spare: memo.spare ?? {}, facts: memo.facts };
}

/** The same, for playing it again: Obsidian may leave the links in a comment behind when a note is renamed. */
export function recordingIn(campaign: Campaign, entry: Entry): Recording | undefined {
  const memo = entry.memo?.replace(TABLE_PATH, (_, path: string) => `[[${movedTo(campaign, path)}`);
  const changes = entry.changes.map((change) =>
    change.kind === "mark" ? { ...change, item: relinked(campaign, change.item) } : change,
  );
  const recording = recordedRequest({ ...entry, changes, memo: memo && relinked(campaign, memo) });
  if (!recording) return undefined;
  const [answers, spare] = [
    withTablePaths(campaign, recording.answers),
    withTablePaths(campaign, recording.spare),
  ];
  return { ...recording, answers, spare };
}

/** Where Obsidian did update a link in an id, it shortened the path. The id stays too, since its link may be a caster's. */
function withTablePaths({ noteCache, path }: Campaign, answers: Answers): Answers {
  const inFull = (id: string): string =>
    id.replace(LINK, (_, target: string) => `[[${noteCache.index.resolve(target, path) ?? target}`);
  const renamed = Object.entries(answers).map(([id, answer]) => [inFull(id), answer] as const);
  return { ...Object.fromEntries(renamed), ...answers };
}

/** The marks that link to a request's systems follow a rename. */
function withPresentSystems({ changes }: Entry, request: Fields): Fields {
  const present = (key: string, mark: string): string | undefined => {
    const links = changes.flatMap((each) => (each.kind === "mark" && each.mark === mark ? each.item : []));
    const names = (texts: readonly string[]): string => texts.map((text) => foldName(unlink(text))).join();
    const asked = request.items(key).flatMap(splitList);
    return links.length === asked.length && names(links) !== names(asked) ? links.join(", ") : undefined;
  };
  const [game, rules] = [present(GAME.key, PLAYED), present(HOUSE_RULES_KEY.key, FOLLOWED)];
  if (!game && !rules) return request;
  return request.with({ ...(game && { [GAME.key]: game }), ...(rules && { [HOUSE_RULES_KEY.key]: rules }) });
}

function movedTo({ noteCache, path: campaignPath }: Campaign, path: string): string {
  const now = noteCache.currentPath(path);
  return noteCache.index.has(now) ? now : (noteCache.index.resolve(noteName(path), campaignPath) ?? path);
}

/** With each link to a note that has been renamed pointing at its new name. */
export function relinked({ noteCache: { renamed, index }, path }: Campaign, text: string): string {
  return text.replace(LINK, (link, target: string) => {
    const isIt = (old: string): boolean => `/${withoutExtension(old)}`.endsWith(`/${target}`);
    const now = [...renamed].find(([old]) => isIt(old))?.[1];
    return now && index.has(now) && !index.resolve(target, path) ? `[[${index.linkTo(now)}` : link;
  });
}

/** A link in the title or a change line follows a rename, which the comment may not. */
function presentCaster({ title, changes }: Entry, asked: Fields): string | undefined {
  const name = asked.text(CASTER.key);
  if (name === undefined) return undefined;
  const link = casterLinkIn(title);
  if (link && !Object.values(asked.values).some((value) => value.includes(link))) return link;
  const subjects = changes
    .flatMap((change) => subjectOf(change) ?? [])
    .filter(({ kind }) => kind === "caster");
  // A link to a heading may mean another creature by now, or none.
  if (name.includes("[") && quotedCreaturesIn(name).length > 0) {
    const numbered = numberedCreatureIn(name)?.name;
    const names = [/^"([^"]+)" /.exec(title)?.[1], ...subjects.map(nameOrLink)];
    const then = names.find((each) => each && (each === numbered || quotedCreaturesIn(each).length > 0));
    if (then ?? title.startsWith(`${numbered} `)) return then ?? numbered;
  }
  const isNamed = [title, ...subjects.map((each) => each.name)].some((text) =>
    `${foldName(unlink(text))} `.startsWith(`${foldName(unlink(name))} `),
  );
  return !isNamed && subjects[0]?.link ? nameOrLink(subjects[0]) : name;
}

/** Answers as the entry did, or as any earlier version of it did. `before` holds the questions that it had, if known. */
export function remembered(
  { answers, spare }: Pick<Recording, "answers" | "spare">,
  before: readonly Exchange[] = [],
  otherwise: Answerer = () => undefined,
): Answerer {
  return (question) => {
    // A mistaken die keeps its face, but the total of 1d4 is no roll of 3d4.
    const asked = before.find((each) => each.question.id === question.id)?.question ?? question;
    const own = diceIn(asked) === diceIn(question) ? answers[question.id] : undefined;
    const answer = spare[spareKey(question)] ?? own ?? spare[question.id];
    return recalled(answer === undefined ? {} : { [question.id]: answer }, otherwise)(question);
  };
}

function diceIn(question: Question): number {
  return question.kind === "roll" ? sidesOf(question.dice).length : 0;
}

/** The answers that an amendment leaves unused. `before` holds the questions that they were for, if known. */
export function spareAfter(
  { answers, spare }: Recording,
  before: readonly Exchange[],
  after: readonly Exchange[],
): Answers | undefined {
  const kept = { ...spare };
  for (const [id, answer] of Object.entries(answers)) {
    const asked = before.find(({ question }) => question.id === id);
    kept[asked ? spareKey(asked.question) : id] = answer;
  }
  for (const { question } of after) for (const key of [question.id, spareKey(question)]) delete kept[key];
  return Object.keys(kept).length > 0 ? kept : undefined;
}

/** With its dice, so that a bardic d8 is still there after the entry has had a d6. */
export function spareKey(question: Question): string {
  return question.kind === "roll" ? `${question.id} ${formatDice(question.dice)}` : question.id;
}
