import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { describeBug, Refusal } from "../../core/text/refusal";
import { ErrorText } from "./error-text";

/** Keeps an error in one part of a view from blanking the rest, and shows it in that part's place. */
export function Guarded({ children }: { children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary((cause) => {
    if (!(cause instanceof Refusal)) console.error(cause);
  }) as [unknown, () => void];
  if (!error) return <>{children}</>;
  return (
    <div class="magic-cast-failed">
      {error instanceof Refusal ? (
        <ErrorText error={error} />
      ) : (
        <p class="magic-cast-error" role="alert">
          {describeBug(error)}
        </p>
      )}
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
