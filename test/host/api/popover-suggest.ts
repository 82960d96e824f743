import { Scope } from "./keymap";
import { drawInstructions, SuggestionList } from "./suggestion-list";

const popovers = new WeakMap();

export class PopoverSuggest {
  limit = 100;

  constructor(
    public app,
    scope?,
  ) {
    this.scope = scope ?? new Scope(app.scope);
    const el = createDiv("suggestion-container");
    popovers.set(this, { el, list: new SuggestionList(this, el.createDiv("suggestion")) });
    this.scope.register([], "Escape", () => {
      this.close();
      return false;
    });
  }

  open() {
    const { el } = popovers.get(this);
    if (el.isConnected) return;
    activeDocument.body.append(el);
    this.app.keymap.pushScope(this.scope);
  }

  close() {
    popovers.get(this).el.detach();
    this.app.keymap.popScope(this.scope);
  }
}

/** Shows the values under a rectangle on screen, or above it where there is no room. */
function showSuggestions(popover, values, { left, top, bottom }) {
  if (values.length === 0) return popover.close();
  const { el, list } = popovers.get(popover);
  list.show(values);
  popover.open();
  const fits = bottom + el.offsetHeight < el.win.innerHeight;
  el.style.left = `${Math.max(0, Math.min(left, el.win.innerWidth - el.offsetWidth))}px`;
  el.style.top = `${fits ? bottom + 4 : Math.max(0, top - el.offsetHeight - 4)}px`;
}

export class EditorSuggest extends PopoverSuggest {
  context = null;

  setInstructions(instructions) {
    drawInstructions(popovers.get(this).el, instructions);
  }

  close() {
    this.context = null;
    super.close();
  }
}

/** The first suggester to claim the cursor shuts out the rest, even if it has nothing to offer. */
export async function suggestInEditor(suggesters, { editor, file }, typed) {
  let claimed;
  for (const suggester of suggesters) {
    const asked = !claimed && (typed || suggester.context);
    const trigger = asked && suggester.onTrigger(editor.getCursor(), editor, file);
    if (!trigger) {
      if (suggester.context) suggester.close();
      continue;
    }
    claimed = suggester;
    suggester.context = { ...trigger, editor, file };
  }
  if (!claimed) return;
  const { context } = claimed;
  const values = await claimed.getSuggestions(context);
  const place = claimed.context === context && editor.cm.coordsAtPos(editor.posToOffset(context.start));
  if (place) showSuggestions(claimed, values, place);
}

export class AbstractInputSuggest extends PopoverSuggest {
  #input;
  #onSelect;

  constructor(app, input) {
    super(app);
    this.#input = input;
    const search = async () => {
      const values = await this.getSuggestions(this.getValue());
      if (input.isActiveElement()) showSuggestions(this, values, input.getBoundingClientRect());
    };
    input.addEventListener("input", search);
    input.addEventListener("focus", search);
    input.addEventListener("blur", () => this.close());
  }

  getValue() {
    return this.#input.value;
  }
  setValue(value) {
    this.#input.value = value;
  }
  onSelect(callback) {
    this.#onSelect = callback;
    return this;
  }
  selectSuggestion(value, event) {
    this.#onSelect?.(value, event);
  }
}
