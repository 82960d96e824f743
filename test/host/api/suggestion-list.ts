/** The rows of a prompt or a completion popup, and the keys that move through them. */
export class SuggestionList {
  #owner;
  #el;
  #values = [];
  #selected = 0;

  constructor(owner, el) {
    this.#owner = owner;
    this.#el = el;
    const onKey = (key, act) =>
      owner.scope.register([], key, (event) => {
        act(event);
        return false;
      });
    onKey("ArrowDown", () => this.#select(this.#selected + 1, true));
    onKey("ArrowUp", () => this.#select(this.#selected - 1, true));
    onKey("Enter", (event) => this.choose(event));
    // The field being typed in keeps the focus.
    el.addEventListener("mousedown", (event) => event.preventDefault());
  }

  show(values) {
    this.#values = this.#owner.limit > 0 ? values.slice(0, this.#owner.limit) : values;
    this.#el.empty();
    this.#values.forEach((value, index) => {
      const row = this.#el.createDiv("suggestion-item");
      this.#owner.renderSuggestion(value, row);
      row.addEventListener("mousemove", () => this.#select(index));
      row.addEventListener("click", (event) => this.#owner.selectSuggestion(value, event));
    });
    this.#select(0);
  }

  choose(event) {
    if (this.#values.length > 0) this.#owner.selectSuggestion(this.#values[this.#selected], event);
  }

  #select(index, scroll = false) {
    const rows = this.#el.findAll(".suggestion-item");
    this.#selected = (index + rows.length) % rows.length;
    rows.forEach((row, at) => row.toggleClass("is-selected", at === this.#selected));
    if (scroll) rows[this.#selected]?.scrollIntoView({ block: "nearest" });
  }
}

export function drawInstructions(parent, instructions) {
  parent.find(".prompt-instructions")?.detach();
  const el = parent.createDiv("prompt-instructions");
  for (const { command, purpose } of instructions) {
    el.createDiv("prompt-instruction").append(
      createSpan({ cls: "prompt-instruction-command", text: command }),
      purpose,
    );
  }
}
