import type { Fields } from "../fields";
import { isCast } from "../keys";

/** What going ahead in spite of a warning is called: on the button, in a refusal and in the entry. */
export function overruling(request: Fields): { label: string; advice: string; done: string } {
  return isCast(request)
    ? { label: "Cast anyway", advice: "To cast anyway, add 'force: yes'.", done: "Cast anyway" }
    : { label: "Do it anyway", advice: "To do it anyway, add 'force: yes'.", done: "Done anyway" };
}
