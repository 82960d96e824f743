import { StateEffect, StateField } from "@codemirror/state";
import { outline } from "../markdown/outline";

const constant = () => StateField.define({ create: () => null, update: (value) => value });

export const editorInfoField = constant();
export const editorEditorField = constant();

export const setLivePreview = StateEffect.define();
export const editorLivePreviewField = StateField.define({
  create: () => true,
  update: (value, { effects }) => effects.find((effect) => effect.is(setLivePreview))?.value ?? value,
});

export const outlineField = StateField.define({
  create: (state) => outline(state.doc.toString()),
  update: (value, { docChanged, newDoc }) => (docChanged ? outline(newDoc.toString()) : value),
});

/** A note that has only been opened has no cursor in it yet. */
export const cursorPlacedField = StateField.define({
  create: () => false,
  update: (placed, { selection }) => placed || selection !== undefined,
});

export const cursorTouches = (state, from, to) =>
  state.field(cursorPlacedField) &&
  state.selection.ranges.some((range) => range.from <= to && range.to >= from);
