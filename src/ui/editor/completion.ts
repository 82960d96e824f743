import {
  EditorSuggest,
  prepareFuzzySearch,
  type Editor,
  type EditorPosition,
  type EditorSuggestContext,
  type EditorSuggestTriggerInfo,
} from "obsidian";
import { BLOCKS, DISPLAY_KEYS, ROLL_BLOCK } from "../../campaign/block-kinds";
import { actionIn } from "../../campaign/casting";
import type { Scene } from "../../campaign/chronicle";
import { rollOnTable } from "../../core/games/common/roll";
import { Fields } from "../../core/games/fields";
import type { Input } from "../../core/games/inputs";
import { ACTION, GAME } from "../../core/games/keys";
import { COMMON_ACTIONS, gameFor, keysOf } from "../../core/games/perform";
import { foldKey, foldName } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { outline } from "../../markdown/outline";
import type { Desk } from "../desk";
import { orRefusal } from "../hooks";
import { optionsOf } from "../parts/field";

interface Completion {
  text: string;
  label?: string;
}

/** Before the cursor: a key being typed, or a key and the last item of its value. */
const TYPED = /^[\s>]*(?:([\w-]+)|([\w -]+):\s*(?:[^,]*,\s*)*([^,[]*))$/;
const LONGEST_BLOCK_LINES = 40;

/** Completes keys, casters, spells and other values inside our blocks. */
export class BlockCompletion extends EditorSuggest<Completion> {
  private block?: { language: string; request: Fields; key?: string };

  constructor(private readonly desk: Desk) {
    super(desk.app);
  }

  /** Runs on every keystroke, and a trigger shuts out other plugins' suggestions, so it says no early. */
  onTrigger(cursor: EditorPosition, editor: Editor): EditorSuggestTriggerInfo | null {
    const line = editor.getLine(cursor.line);
    const typed =
      line.length < 300 && cursor.ch >= line.trimEnd().length && TYPED.exec(line.slice(0, cursor.ch));
    if (!typed || !isUnderOurFence(editor, cursor.line)) return null;
    const fence = outline(editor.getValue()).fences.find(
      ({ first, last, closed }) => first < cursor.line && cursor.line < last + Number(!closed),
    );
    if (!fence || !BLOCKS.includes(fence.language)) return null;

    // The block is half written, so take what it has rather than refuse it.
    const others = fence.body.split("\n").filter((_, index) => fence.first + 1 + index !== cursor.line);
    const pairs = others
      .map((each) => /^([^:]+):(.*)$/.exec(each))
      .flatMap((pair) => (pair ? [[pair[1]?.trim(), pair[2]?.trim()]] : []));
    this.block = {
      language: fence.language,
      request: Fields.of(Object.fromEntries(pairs) as Record<string, string>),
      key: typed[2],
    };
    const query = typed[1] ?? typed[3] ?? "";
    return { start: { line: cursor.line, ch: cursor.ch - query.length }, end: cursor, query };
  }

  async getSuggestions({ query, file }: EditorSuggestContext): Promise<Completion[]> {
    if (!this.block) return [];
    const { language, request, key } = this.block;
    // A canvas card has no file.
    const scene = await (await this.desk.campaigns.of((file as typeof file | null)?.path)).scene(request);
    const all = orRefusal(() => completions(language, request, key, scene));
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

  renderSuggestion({ text, label }: Completion, element: HTMLElement): void {
    element.createDiv({ text });
    if (label) element.createDiv({ text: label, cls: "magic-cast-hint" });
  }

  selectSuggestion({ text }: Completion): void {
    if (!this.context) return;
    const { editor, start } = this.context;
    const insert = editor.getLine(start.line)[start.ch - 1] === ":" ? ` ${text}` : text;
    editor.replaceRange(insert, start, editor.getCursor());
    editor.setCursor({ line: start.line, ch: start.ch + insert.length });
  }
}

function isUnderOurFence(editor: Editor, line: number): boolean {
  for (let above = line - 1; above >= Math.max(0, line - LONGEST_BLOCK_LINES); above--) {
    const text = editor.getLine(above);
    if (text.includes("```") || text.includes("~~~")) return text.includes("magic-");
  }
  return false;
}

function completions(language: string, request: Fields, key: string | undefined, scene: Scene): Completion[] {
  const inputs =
    DISPLAY_KEYS.get(language) ?? keysOf(language === ROLL_BLOCK ? rollOnTable : actionIn(scene, request));
  if (key === undefined) {
    return inputs
      .filter((input) => !request.has(input.key))
      .map((input) => ({ text: `${input.key}: `, label: input.label }));
  }
  const input = inputs.find((each) => foldKey(each.key) === foldKey(key));
  return input ? valuesOf(input, request, scene).map((text) => ({ text })) : [];
}

function valuesOf(input: Input, request: Fields, scene: Scene): readonly string[] {
  const { games } = scene.chronicle;
  const game = gameFor(request, scene, games);
  const { kind } = input.control;
  if (input === GAME) return games.map(({ id }) => id);
  if (input === ACTION)
    return [...game.actions, ...COMMON_ACTIONS].filter(({ hidden }) => !hidden).map(({ id }) => id);
  if (kind.startsWith("caster")) return scene.casters.map(({ name }) => name);
  if (kind.startsWith("spell")) return scene.spellbook(game.id).names;
  return kind === "table" ? game.tables.map(({ id }) => id) : (optionsOf(input) ?? []);
}
