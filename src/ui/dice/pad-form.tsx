import type { ComponentChildren, VNode } from "preact";
import { Form } from "../parts/controls";

/**
 * A field and the buttons that stand in for typing. A digit goes to the field wherever the keyboard was, since
 * Enter on a button would answer with that button. Until then the field is left alone, so no keyboard rises.
 */
export function PadForm({ submit, children }: { submit: () => void; children: ComponentChildren }): VNode {
  return (
    <div
      class="magic-cast-pad-form"
      tabIndex={-1}
      ref={focusOnceShown}
      onKeyDown={({ key, currentTarget }) =>
        /^\d$/.test(key) && currentTarget.querySelector("input")?.focus()
      }
    >
      <Form submit={submit}>{children}</Form>
    </div>
  );
}

function focusOnceShown(element: HTMLElement | null): void {
  queueMicrotask(() => element?.focus({ preventScroll: true }));
}
