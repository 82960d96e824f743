// Live Preview's text styling. Inline code is only styled: post-processors never see it here.
import { Decoration, ViewPlugin, WidgetType } from "@codemirror/view";
import { TAG, WIKILINK } from "../markdown/syntax";
import { TASK, toggleTask } from "../markdown/tasks";
import { difference } from "./difference";
import { cursorTouches, editorLivePreviewField, outlineField } from "./fields";

const LONGEST_STYLED_LINE = 10_000;

/** A pattern, its class, and how many characters of markup stand before and after its text. */
const SPANS = [
  [/(`+)[^`]+\1/g, "cm-inline-code", ([, ticks]) => [ticks.length, ticks.length]],
  [/%%.*?%%/g, "cm-comment", () => [0, 0]],
  [
    new RegExp(WIKILINK, "g"),
    "cm-hmd-internal-link",
    ([all, bang, , alias]) => [alias ? all.length - alias.length - 2 : bang.length + 2, 2],
  ],
  [/\*\*[^*]+\*\*/g, "cm-strong", () => [2, 2]],
  [/\*[^*\s][^*]*\*|\b_[^_]+_\b/g, "cm-em", () => [1, 1]],
  [/==[^=]+==/g, "cm-highlight", () => [2, 2]],
  [new RegExp(`(?<=^|\\s)${TAG}`, "gu"), "cm-hashtag", () => [0, 0]],
  [/(?<=^|\s)\^[A-Za-z0-9-]+$/g, "cm-blockid", () => [0, 0]],
];

export function toggleTaskIn(view, line) {
  const text = view.state.doc.toString();
  view.dispatch({ changes: difference(text, toggleTask(text, line)) });
}

class Checkbox extends WidgetType {
  constructor(private isTicked) {
    super();
  }

  eq(other) {
    return other.isTicked === this.isTicked;
  }

  toDOM(view) {
    const box = createEl("input", { type: "checkbox", cls: "task-list-item-checkbox" });
    box.checked = this.isTicked;
    box.addEventListener("mousedown", (event) => event.preventDefault());
    box.addEventListener("click", () =>
      toggleTaskIn(view, view.state.doc.lineAt(view.posAtDOM(box)).number - 1),
    );
    return box;
  }
}

function styleLine(state, line, ranges) {
  const mark = (from, to, cls, attributes?) => {
    if (to > from)
      ranges.push(Decoration.mark({ class: cls, attributes }).range(line.from + from, line.from + to));
  };
  const lineClass = (cls) => ranges.push(Decoration.line({ class: cls }).range(line.from));
  const isDrawn = (from, to) =>
    state.field(editorLivePreviewField) && !cursorTouches(state, line.from + from, line.from + to);
  const markup = (from, to) => (isDrawn(from, to) ? "cm-formatting is-hidden" : "cm-formatting");

  if (state.field(outlineField).literalLines.has(line.number - 1)) return lineClass("HyperMD-codeblock");
  if (line.length > LONGEST_STYLED_LINE) return;
  const heading = /^(#{1,6}) /.exec(line.text);
  if (heading) {
    lineClass(`HyperMD-header HyperMD-header-${heading[1].length}`);
    mark(0, heading[0].length, markup(0, line.length));
  }
  if (line.text.startsWith(">")) {
    lineClass("HyperMD-quote");
    mark(0, 1, markup(0, line.length));
  }
  const bullet = /^(\s*)[-*+] /.exec(line.text)?.[1].length;
  if (bullet !== undefined) {
    lineClass("HyperMD-list-line");
    mark(bullet, bullet + 1, isDrawn(bullet, bullet + 1) ? "list-bullet" : "cm-formatting");
  }
  const task = TASK.exec(line.text);
  if (task && isDrawn(0, task[0].length - 1)) {
    const widget = new Checkbox(task[2] !== " ");
    ranges.push(
      Decoration.replace({ widget }).range(
        line.from + (bullet ?? task[1].length),
        line.from + task[0].length,
      ),
    );
  }

  let text = line.text;
  for (const [pattern, cls, markupOf] of SPANS) {
    for (const match of text.matchAll(pattern)) {
      const [from, to] = [match.index, match.index + match[0].length];
      const [before, after] = markupOf(match);
      const link =
        cls === "cm-hmd-internal-link" && isDrawn(from, to) ? { "data-href": match[2] } : undefined;
      mark(from, from + before, markup(from, to));
      mark(from + before, to - after, cls, link);
      mark(to - after, to, markup(from, to));
    }
    text = text.replace(pattern, (found) => "x".repeat(found.length));
  }
}

function decorate({ state, viewport }) {
  const ranges = [];
  for (
    let number = state.doc.lineAt(viewport.from).number;
    number <= state.doc.lineAt(viewport.to).number;
    number += 1
  ) {
    styleLine(state, state.doc.line(number), ranges);
  }
  return Decoration.set(ranges, true);
}

export const inlineMarks = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update() {
      this.decorations = decorate(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
