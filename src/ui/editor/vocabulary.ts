import { prepareFuzzySearch } from "obsidian";
import { ACROSS, DISPLAY_KEYS, ODDS_BLOCK, ROLL_BLOCK, VERSUS } from "../../campaign/block-kinds";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { actionIn } from "../../campaign/state/plan";
import { rollOnTable } from "../../core/engine/actions/roll";
import type { Fields } from "../../core/engine/fields";
import type { Input } from "../../core/engine/inputs";
import { ACTION, GAME } from "../../core/engine/keys";
import { COMMON_ACTIONS, gameFor, keysOf } from "../../core/engine/plan/find-action";
import { foldKey, foldName } from "../../core/text/names";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { optionsOf } from "../parts/field";

export interface Completion {
  text: string;
  label?: string;
}

/** A block with the cursor in it. */
export interface OpenBlock {
  language: string;
  /** Its other lines. */
  request: Fields;
  /** The key whose value is being typed. Absent while a key is. */
  key?: string;
}

/** What could be meant by `query`, the best match first. */
export function completionsFor(block: OpenBlock, query: string, snapshot: CampaignSnapshot): Completion[] {
  const all = orRefusal(() => wordsFor(block, snapshot));
  // With the value complete, Enter should make a new line.
  if (all instanceof Refusal || all.some(({ text }) => foldName(text) === foldName(query))) return [];
  const search = prepareFuzzySearch(query.trim());
  return all
    .flatMap((completion) => {
      const match = search(completion.text);
      return match ? [{ completion, score: match.score }] : [];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ completion }) => completion);
}

function wordsFor({ language, request, key }: OpenBlock, snapshot: CampaignSnapshot): Completion[] {
  const inputs =
    language === ODDS_BLOCK
      ? [ACROSS, VERSUS, ...keysOf(actionIn(snapshot, request))]
      : (DISPLAY_KEYS.get(language) ??
        keysOf(language === ROLL_BLOCK ? rollOnTable : actionIn(snapshot, request)));
  if (key === undefined) {
    return inputs
      .filter((input) => !request.has(input.key))
      .map((input) => ({ text: `${input.key}: `, label: input.label }));
  }
  const input = inputs.find((each) => foldKey(each.key) === foldKey(key));
  if (input === ACROSS)
    return inputs.flatMap(({ key: text, label, control }) =>
      control.kind === "number" ? { text, label } : [],
    );
  return input ? valuesOf(input, request, snapshot).map((text) => ({ text })) : [];
}

function valuesOf(input: Input, request: Fields, snapshot: CampaignSnapshot): readonly string[] {
  const { games } = snapshot;
  const game = gameFor(request, snapshot, games);
  const { kind } = input.control;
  if (input === GAME || input === VERSUS) return games.map(({ id }) => id);
  if (input === ACTION)
    return [...game.actions, ...COMMON_ACTIONS].filter(({ hidden }) => !hidden).map(({ id }) => id);
  if (kind.startsWith("caster")) return snapshot.casters.map(({ name }) => name);
  if (kind.startsWith("spell")) return snapshot.spellbook(game.id).names;
  return kind === "table" ? game.tables.map(({ id }) => id) : (optionsOf(input) ?? []);
}

export function drawCompletion({ text, label }: Completion, element: HTMLElement): void {
  element.createDiv({ text });
  if (label) element.createDiv({ text: label, cls: "magic-cast-hint" });
}
