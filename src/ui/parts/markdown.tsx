import { Component, MarkdownRenderer } from "obsidian";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDesk } from "../mount";

/** Markdown as Obsidian draws it. */
export function Markdown({ text, path = "" }: { text: string; path?: string }): VNode {
  const { app } = useDesk();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const owner = new Component();
    const element = holder.current?.createDiv();
    owner.load();
    if (element) void MarkdownRenderer.render(app, text, element, path, owner);
    return () => {
      owner.unload();
      element?.remove();
    };
  }, [text, path]);
  return <div class="markdown-rendered magic-cast-markdown" ref={holder} />;
}
