import { Modal } from "./modal";
import { prepareFuzzySearch, renderResults, sortSearchResults } from "./search";
import { drawInstructions, SuggestionList } from "./suggestion-list";

export class SuggestModal extends Modal {
  limit = 100;
  emptyStateText = "No results found.";
  #list;

  constructor(app) {
    super(app);
    this.modalEl.className = "prompt";
    this.modalEl.empty();
    this.inputEl = this.modalEl
      .createDiv("prompt-input-container")
      .createEl("input", { cls: "prompt-input", type: "text" });
    this.resultContainerEl = this.modalEl.createDiv("prompt-results");
    this.#list = new SuggestionList(this, this.resultContainerEl);
    this.inputEl.addEventListener("input", () => this.#search());
  }

  onOpen() {
    this.inputEl.value = "";
    this.inputEl.focus();
    this.#search();
  }

  async #search() {
    const query = this.inputEl.value;
    const values = await this.getSuggestions(query);
    if (query !== this.inputEl.value) return;
    this.#list.show(values);
    if (values.length === 0) this.onNoSuggestion();
  }

  onNoSuggestion() {
    this.resultContainerEl.createDiv({ cls: "suggestion-empty", text: this.emptyStateText });
  }

  /** The prompt closes before it reports the choice, so onClose cannot tell a choice from Escape. */
  selectSuggestion(value, event) {
    this.close();
    this.onChooseSuggestion(value, event);
  }

  selectActiveSuggestion(event) {
    this.#list.choose(event);
  }
  setPlaceholder(text) {
    this.inputEl.placeholder = text;
  }
  setInstructions(instructions) {
    drawInstructions(this.modalEl, instructions);
  }
}

export class FuzzySuggestModal extends SuggestModal {
  getSuggestions(query) {
    const search = prepareFuzzySearch(query);
    const results = this.getItems()
      .map((item) => ({ item, match: search(this.getItemText(item)) }))
      .filter(({ match }) => match);
    if (query.trim()) sortSearchResults(results);
    return results;
  }

  renderSuggestion({ item, match }, el) {
    renderResults(el, this.getItemText(item), match);
  }
  onChooseSuggestion({ item }, event) {
    this.onChooseItem(item, event);
  }
}
