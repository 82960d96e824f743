import type { ComponentChildren, VNode } from "preact";
import { Form } from "../parts/controls";

/**
 * A field and the buttons that stand in for typing. Typing a digit focuses the field, since Enter on a button
 * would answer with that button. Until then it is not focused, so that no on-screen keyboard opens.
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
