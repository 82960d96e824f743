/** Groups: all before the box, and the mark in it. */
export const TASK = /^([\s>]*(?:[-*+]|\d+[.)]) +)\[(.)\] /;

/** The text with the task on a line ticked, or unticked. */
export function toggleTask(text, line) {
  const lines = text.split("\n");
  const toggled = lines[line].replace(TASK, (_, start, mark) => `${start}[${mark === " " ? "x" : " "}] `);
  return lines.with(line, toggled).join("\n");
}

/** The line of a checkbox that is drawn in `el`, a section of the text that starts on `lineStart`. */
export function lineOfCheckbox(checkbox, el, { lines, literalLines }, lineStart) {
  const nth = el
    .findAll(".task-list-item-checkbox")
    .filter((box) => isOwn(box, el))
    .indexOf(checkbox);
  const tasks = [...lines.keys()].filter(
    (line) => line >= lineStart && !literalLines.has(line) && TASK.test(lines[line]),
  );
  return tasks[nth];
}

const isOwn = (checkbox, el) => !el.contains(checkbox.closest(".markdown-embed"));
