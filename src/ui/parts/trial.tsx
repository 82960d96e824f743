import type { VNode } from "preact";
import { Markdown } from "./markdown";

/** What "Try it" came to. It is there while empty, so that a screen reader announces the result. */
export function TrialResult({ text, path }: { text: string | undefined; path: string }): VNode {
  return (
    <div class="magic-cast-controls" role="status">
      {text && (
        <>
          <Markdown text={text} path={path} />
          <span class="magic-cast-hint">Only a trial: nothing was written.</span>
        </>
      )}
    </div>
  );
}
