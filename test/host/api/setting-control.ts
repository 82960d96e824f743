import { AbstractInputSuggest } from "./popover-suggest";

class PathSuggest extends AbstractInputSuggest {
  constructor(
    app,
    input,
    private candidates,
  ) {
    super(app, input);
    this.onSelect((path) => {
      this.setValue(path);
      input.trigger("change");
      this.close();
    });
  }

  getSuggestions(query) {
    return this.candidates()
      .map(({ path }) => path)
      .filter((path) => path.toLowerCase().includes(query.toLowerCase()));
  }

  renderSuggestion(path, el) {
    el.setText(path);
  }
}

/** Draws a declared control in its row, and stores each new value that passes validation. */
export function bindControl(tab, setting, control) {
  const stored = tab.getControlValue(control.key) ?? control.defaultValue;
  const isValid = async (value) => {
    const message = await control.validate?.(value);
    setting.setErrorMessage(message || null);
    return !message;
  };
  const store = async (value) => {
    if (!(await isValid(value))) return;
    await tab.setControlValue(control.key, value);
    tab.refreshDomState();
  };
  const fill = (field) => field.setPlaceholder(control.placeholder ?? "").setValue(stored ?? "");
  const pathField = (candidates) =>
    setting.addText((field) => {
      const { inputEl } = fill(field);
      new PathSuggest(tab.app, inputEl, () => candidates().filter(control.filter ?? Boolean));
      inputEl.addEventListener("change", () => store(inputEl.value));
    });

  const draw = {
    toggle: () => setting.addToggle((toggle) => toggle.setValue(Boolean(stored)).onChange(store)),
    dropdown: () =>
      setting.addDropdown((list) => list.addOptions(control.options).setValue(stored).onChange(store)),
    text: () => setting.addText((field) => fill(field).onChange(store)),
    textarea: () => setting.addTextArea((field) => fill(field).onChange(store)),
    file: () => pathField(() => tab.app.vault.getFiles()),
    folder: () => pathField(() => tab.app.vault.getAllFolders(control.includeRoot)),
    number: () =>
      setting.addText((field) => {
        const { inputEl } = field;
        inputEl.setAttrs({
          type: "number",
          min: control.min ?? null,
          max: control.max ?? null,
          step: control.step ?? null,
        });
        fill(field).onChange((text) => {
          if (!inputEl.validity.valid) setting.setErrorMessage(inputEl.validationMessage);
          else store(text === "" ? (control.defaultValue ?? 0) : Number(text));
        });
      }),
  }[control.type];
  if (!draw) throw new Error(`The browser host has no "${control.type}" control.`);
  draw();
  if (stored !== undefined) isValid(stored);
}
