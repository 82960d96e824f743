import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useUi } from "../../mount";

/** Whether any tap has begun that a drawing does not show. `settled` is `Taps.settled` as the drawing was read. */
export function useIsBehind(settled: number | undefined): boolean {
  const { taps } = useUi();
  const [, redraw] = useState({});
  useLayoutEffect(() => taps.onBegin(() => redraw({})), [taps]);
  return settled === undefined || settled !== taps.settled;
}

/** For an element whose buttons would act on the wrong entry meanwhile. `disabled` would drop the keyboard's focus. */
export function disabledWhile(isBehind: boolean): Pick<HTMLAttributes, "aria-disabled" | "onClickCapture"> {
  return isBehind ? { "aria-disabled": true, onClickCapture: (event) => event.stopPropagation() } : {};
}
