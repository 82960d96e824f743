import { useLayoutEffect } from "preact/hooks";

/** For a block whose odds take time to count. */
export interface CountedProps {
  path: string;
  body: string;
  onDrawn: () => void;
}

export function useDrawn(result: unknown, onDrawn: () => void): void {
  useLayoutEffect(() => void (result && onDrawn()), [result]);
}
