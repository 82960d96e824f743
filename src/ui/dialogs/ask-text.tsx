import type { UiContext } from "../context";
import { AnswerControl } from "../dice/answer-control";
import { openDialog } from "./dialog";

export function askText(ui: UiContext, label: string): Promise<string | undefined> {
  return openDialog<string>(ui, label, (close) => (
    <AnswerControl
      question={{ kind: "ask", id: label, label, hints: [] }}
      answer={(text) => close(String(text))}
    />
  ));
}
