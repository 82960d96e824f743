import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { UiContext } from "../context";
import { Form, Stepper } from "../parts/controls";
import { openDialog } from "./dialog";

export function askCount(ui: UiContext, item: string, count: number): Promise<number | undefined> {
  return openDialog<number>(ui, item, (close) => <CountForm count={count} close={close} />);
}

function CountForm({ count, close }: { count: number; close: (count: number) => void }): VNode {
  const [text, setText] = useState(String(Math.max(0, count)));
  return (
    <Form class="magic-cast-row" submit={() => close(Number(text))}>
      <Stepper label="In stock" min={0} max={999_999} text={text} change={setText} />
      <button class="mod-cta" disabled={!/^\d{1,6}$/.test(text.trim())}>
        Set
      </button>
    </Form>
  );
}
