import { FuzzySuggestModal } from "../api/suggest-modal";

/** What running the command would do now, or null where it is not on offer. */
function actionOf({ workspace }, command) {
  const info = workspace.activeEditor;
  if (command.editorCallback || command.editorCheckCallback) {
    if (!info || info.getMode?.() === "preview") return null;
    if (!command.editorCheckCallback) return () => command.editorCallback(info.editor, info);
    return command.editorCheckCallback(true, info.editor, info)
      ? () => command.editorCheckCallback(false, info.editor, info)
      : null;
  }
  if (!command.checkCallback) return () => command.callback();
  return command.checkCallback(true) ? () => command.checkCallback(false) : null;
}

export class CommandPalette extends FuzzySuggestModal {
  #commands = this.app.registry.commands
    .filter((command) => actionOf(this.app, command))
    .sort((a, b) => a.name.localeCompare(b.name));

  constructor(app) {
    super(app);
    this.setPlaceholder("Select a command...");
    this.setInstructions([
      { command: "↑↓", purpose: "to navigate" },
      { command: "↵", purpose: "to use" },
      { command: "esc", purpose: "to dismiss" },
    ]);
  }

  getItems() {
    return this.#commands;
  }
  getItemText(command) {
    return command.name;
  }
  onChooseItem(command) {
    actionOf(this.app, command)?.();
  }
}
