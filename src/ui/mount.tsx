import { MarkdownRenderChild } from "obsidian";
import { createContext, render, type ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import type { UiContext } from "./context";
import { Guarded } from "./parts/guarded";
import { dropSecondTap } from "./stray-taps";

const Provided = createContext<UiContext | undefined>(undefined);

export function useUi(): UiContext {
  const ui = useContext(Provided);
  if (!ui) throw new Error("A view was drawn without mount().");
  return ui;
}

/** Draws a view into an element, and gives the function that takes it down. */
export function mount(ui: UiContext, element: HTMLElement, view: ComponentChild): () => void {
  element.addClass("magic-cast");
  element.addEventListener("click", dropSecondTap, true);
  render(
    <Provided.Provider value={ui}>
      <Guarded>{view}</Guarded>
    </Provided.Provider>,
    element,
  );
  return () => render(null, element);
}

/** A view inside a rendered note, taken down when Obsidian drops its element. */
export class Mounted extends MarkdownRenderChild {
  constructor(
    private readonly ui: UiContext,
    element: HTMLElement,
    private readonly view: ComponentChild,
  ) {
    super(element);
  }

  override onload(): void {
    this.register(mount(this.ui, this.containerEl, this.view));
    this.register(this.ui.onUnload(() => this.unload()));
    // In Live Preview a click would also move the cursor in, and swap the view for its source.
    this.registerDomEvent(this.containerEl, "click", (event) => {
      if ((event.target as Element).closest("button, input, select, summary")) event.stopPropagation();
    });
  }
}
