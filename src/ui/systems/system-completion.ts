import { EditorSuggest, type Editor, type EditorPosition, type EditorSuggestTriggerInfo } from "obsidian";
import { completeLine } from "../../games/custom/syntax/completions";
import { LIMITS } from "../../games/custom/syntax/lines";
import { SYSTEM_BLOCK } from "../../games/custom/syntax/system";
import type { UiContext } from "../context";
import { drawCompletion, type Completion } from "../editor/vocabulary";

const FENCE = /^[\s>]*(?:```|~~~)/;

/** Completes keywords and names inside a `magic-system` block. */
export class SystemCompletion extends EditorSuggest<Completion> {
  private matches: Completion[] = [];

  constructor(private readonly ui: UiContext) {
    super(ui.app);
  }

  /** A trigger shuts out other plugins' suggestions, so there is none unless something matches. */
  onTrigger(cursor: EditorPosition, editor: Editor): EditorSuggestTriggerInfo | null {
    const before = editor.getLine(cursor.line).slice(0, cursor.ch);
    // Most typing is prose, which is told apart without looking for a fence.
    if (!/^[\s>]*[a-z]+(?: if?)?(?::.*\w)?$/i.test(before)) return null;
    const body = systemAround(editor, cursor.line);
    if (body === undefined) return null;
    const tables = this.ui.campaigns.games.flatMap((game) => game.tables.map(({ id }) => id));
    const { typed, options } = completeLine(before, body, tables);
    const query = typed.toLowerCase();
    this.matches = options.filter(({ text }) => text.toLowerCase().startsWith(query));
    // With the word complete, Enter should make a new line.
    const isDone = this.matches.some(({ text }) => text.toLowerCase() === query);
    if (!query || isDone || this.matches.length === 0) return null;
    return { start: { line: cursor.line, ch: cursor.ch - typed.length }, end: cursor, query };
  }

  getSuggestions(): Completion[] {
    return this.matches;
  }

  renderSuggestion = drawCompletion;

  selectSuggestion({ text }: Completion): void {
    if (!this.context) return;
    const { editor, start, end } = this.context;
    editor.replaceRange(text, start, end);
    editor.setCursor({ line: start.line, ch: start.ch + text.length });
  }
}

/** The other lines of the system that a line is in, if it is in one. */
function systemAround(editor: Editor, line: number): string | undefined {
  const lines: string[] = [];
  const fenceFrom = (step: number): string | undefined => {
    for (
      let at = line + step;
      at >= 0 && at < editor.lineCount() && Math.abs(at - line) < 2 * LIMITS.lines;
      at += step
    ) {
      const text = editor.getLine(at);
      if (FENCE.test(text)) return text;
      lines.push(text.replace(/^[\s>]+/, ""));
    }
    return undefined;
  };
  if (!fenceFrom(-1)?.trimEnd().endsWith(SYSTEM_BLOCK)) return undefined;
  fenceFrom(1);
  return lines.slice(0, LIMITS.lines).join("\n");
}
