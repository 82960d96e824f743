import { MarkdownRenderChild } from "obsidian";
import { createContext, render, type ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import type { Desk } from "./context";

const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("A view was drawn without mount().");
  return desk;
}

/** Draws a view into an element, and gives the function that takes it down. */
export function mount(desk: Desk, element: HTMLElement, view: ComponentChild): () => void {
  element.addClass("magic-cast");
  render(<DeskContext.Provider value={desk}>{view}</DeskContext.Provider>, element);
  return () => render(null, element);
}

/** A view inside a rendered note, taken down when Obsidian drops its element. */
export class Mounted extends MarkdownRenderChild {
  constructor(
    private readonly desk: Desk,
    element: HTMLElement,
    private readonly view: ComponentChild,
  ) {
    super(element);
  }

  override onload(): void {
    this.register(mount(this.desk, this.containerEl, this.view));
    this.register(this.desk.onUnload(() => this.unload()));
    // In Live Preview a click would also move the cursor in, and swap the view for its source.
    this.registerDomEvent(this.containerEl, "click", (event) => {
      if ((event.target as Element).closest("button, input, select, summary")) event.stopPropagation();
    });
  }
}
