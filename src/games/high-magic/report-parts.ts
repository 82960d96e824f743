import type { Passage } from "../../core/engine/report";

/** Passages one after another. A string is a line, and what did not happen is left out. */
export function joined(...parts: (Partial<Passage> | string | false | undefined)[]): Passage {
  const passages = parts.map((part) =>
    typeof part === "string" ? { lines: [part], changes: [] } : part || {},
  );
  return {
    lines: passages.flatMap(({ lines = [] }) => lines),
    changes: passages.flatMap(({ changes = [] }) => changes),
  };
}
