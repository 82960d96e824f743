import { Component, MarkdownRenderer } from "obsidian";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useUi } from "../mount";

/** Markdown as Obsidian draws it. */
export function Markdown({ text, path = "" }: { text: string; path?: string }): VNode {
  const ui = useUi();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const owner = new Component();
    const element = holder.current?.createDiv();
    owner.load();
    if (element) void MarkdownRenderer.render(ui.app, text, element, path, owner);
    return () => {
      owner.unload();
      element?.remove();
    };
  }, [text, path]);
  // Obsidian follows links only in its own views.
  const follow = (event: MouseEvent): void => {
    const link = (event.target as Element).closest("a.internal-link")?.getAttribute("data-href");
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    ui.act(() => ui.follow(link, path));
  };
  return <div class="markdown-rendered magic-cast-markdown" ref={holder} onClick={follow} />;
}
