import type { Desk } from "../context";
import { AnswerControl } from "../parts/answer-control";
import { openDialog } from "./dialog";

export function askText(desk: Desk, label: string): Promise<string | undefined> {
  return openDialog<string>(desk, label, (close) => (
    <AnswerControl
      question={{ kind: "ask", id: label, label, hints: [] }}
      answer={(text) => close(String(text))}
    />
  ));
}
