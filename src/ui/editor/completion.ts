import {
  EditorSuggest,
  type Editor,
  type EditorPosition,
  type EditorSuggestContext,
  type EditorSuggestTriggerInfo,
} from "obsidian";
import { BLOCKS } from "../../campaign/block-kinds";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { Fields } from "../../core/engine/fields";
import { outline } from "../../markdown/outline";
import type { UiContext } from "../context";
import { completionsFor, drawCompletion, type Completion, type OpenBlock } from "./vocabulary";

/** Before the cursor: a key being typed, or a key and the last item of its value. */
const TYPED = /^[\s>]*(?:([\w-]+)|([\w -]+):\s*(?:[^,]*,\s*)*([^,[]*))$/;
const LONGEST_BLOCK_LINES = 40;

/** Completes keys, casters, spells and other values inside our blocks. */
export class BlockCompletion extends EditorSuggest<Completion> {
  private block?: OpenBlock;
  private known?: { path?: string; snapshot: CampaignSnapshot };

  constructor(private readonly ui: UiContext) {
    super(ui.app);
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

    const otherLines = fence.body.split("\n").filter((_, index) => fence.first + 1 + index !== cursor.line);
    this.block = { language: fence.language, request: draftOf(otherLines), key: typed[2] };
    const query = typed[1] ?? typed[3] ?? "";
    return { start: { line: cursor.line, ch: cursor.ch - query.length }, end: cursor, query };
  }

  /** Answers from the campaign as last read. While it waited for a fresh one, Enter would take a stale suggestion. */
  getSuggestions({ query, file }: EditorSuggestContext): Completion[] | Promise<Completion[]> {
    const { block, known } = this;
    if (!block) return [];
    // A canvas card has no file.
    const path = (file as typeof file | null)?.path;
    const fresh = this.read(path, block.request);
    return known && known.path === path
      ? completionsFor(block, query, known.snapshot)
      : fresh.then((snapshot) => completionsFor(block, query, snapshot));
  }

  renderSuggestion = drawCompletion;

  selectSuggestion({ text }: Completion): void {
    if (!this.context) return;
    const { editor, start } = this.context;
    const insert = editor.getLine(start.line)[start.ch - 1] === ":" ? ` ${text}` : text;
    editor.replaceRange(insert, start, editor.getCursor());
    editor.setCursor({ line: start.line, ch: start.ch + insert.length });
  }

  private async read(path: string | undefined, request: Fields): Promise<CampaignSnapshot> {
    const snapshot = await this.ui.campaigns.snapshot(path, request);
    this.known = { path, snapshot };
    return snapshot;
  }
}

function isUnderOurFence(editor: Editor, line: number): boolean {
  for (let above = line - 1; above >= Math.max(0, line - LONGEST_BLOCK_LINES); above--) {
    const text = editor.getLine(above);
    if (text.includes("```") || text.includes("~~~")) return text.includes("magic-");
  }
  return false;
}

/** A half-written block is taken for what it has, where reading it properly would refuse it. */
function draftOf(lines: readonly string[]): Fields {
  return new Fields(
    lines.map((line) => {
      const [key = "", ...rest] = line.split(":");
      return { key: key.trim(), items: [rest.join(":").trim()] };
    }),
  );
}
