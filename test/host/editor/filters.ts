// What the app does to a change on its way into the editor. Changes that come from the file are not filtered.
import { EditorState } from "@codemirror/state";
import { openCellField } from "./table-cell";

const NUMBERED = /^([\s>]*)(\d+)[.)] /;
/** A line that ends a list, unlike a blank or an indented one. */
const UNINDENTED = /^\S/;

/** The changes that put each numbered list in or beside these lines into sequence. */
function renumbering(doc, first, last) {
  const isInList = (number) =>
    NUMBERED.test(doc.line(number).text) || !UNINDENTED.test(doc.line(number).text);
  while (first > 1 && isInList(first - 1)) first -= 1;
  while (last < doc.lines && isInList(last + 1)) last += 1;
  const changes = [];
  const latest = new Map();
  for (let number = first; number <= last; number += 1) {
    const { from, text } = doc.line(number);
    const [, indent, digits] = NUMBERED.exec(text) ?? [];
    if (!isInList(number)) latest.clear();
    if (digits === undefined) continue;
    const wanted = latest.has(indent) ? latest.get(indent) + 1 : Number(digits);
    for (const deeper of latest.keys()) if (deeper.length > indent.length) latest.delete(deeper);
    latest.set(indent, wanted);
    const start = from + indent.length;
    if (wanted !== Number(digits))
      changes.push({ from: start, to: start + digits.length, insert: `${wanted}` });
  }
  return changes;
}

const renumberLists = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.docChanged) return transaction;
  const { newDoc } = transaction;
  const changes = new Map();
  transaction.changes.iterChangedRanges((_fromA, _toA, from, to) => {
    for (const change of renumbering(newDoc, newDoc.lineAt(from).number, newDoc.lineAt(to).number))
      changes.set(change.from, change);
  });
  return [transaction, { changes: [...changes.values()], sequential: true }];
});

/** An open table cell may clip a change. Here nothing of it gets through. */
const clipToCell = EditorState.changeFilter.of(({ startState }) => !startState.field(openCellField));

export const filters = [renumberLists, clipToCell, openCellField];
