import type { HoverParent } from "obsidian";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useUi } from "../mount";

/** The id under which the Page preview plugin knows our links. */
export const HOVER_SOURCE = "magic-cast";

/** A spell's name. If it has a note, a tap opens it, and a hover previews it. */
export function SpellLink({ spell: { name, path } }: { spell: { name: string; path?: string } }): VNode {
  const ui = useUi();
  const hoverParent = useRef<HoverParent>({ hoverPopover: null }).current;
  if (!path) return <span>{name}</span>;
  const hover = (event: MouseEvent): void =>
    ui.app.workspace.trigger("hover-link", {
      event,
      source: HOVER_SOURCE,
      hoverParent,
      targetEl: event.currentTarget,
      linktext: path,
      sourcePath: "",
    });
  return (
    <button
      type="button"
      class="magic-cast-link"
      onMouseOver={hover}
      onClick={() => ui.act(() => ui.show(path))}
    >
      {name}
    </button>
  );
}
