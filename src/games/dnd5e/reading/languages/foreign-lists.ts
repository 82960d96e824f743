import { textOf, NOT_READ, type Fact, type Labelled } from "../../../../core/engine/reading";
import { capitalised } from "../../../../core/text/words";
import { isList } from "../lists/spell-lists";
import { isKnownSpell } from "../lists/spell-names";

const UNKNOWN =
  "The concentration and components of a spell that is not named in English, unless it has a note. Some such spells may be missed";

/**
 * A list in another language may call any spell by a name that we do not know, so it forbids none. `listed` are the
 * values in such lists.
 */
export function withForeignLists(facts: readonly Fact[], listed: readonly Labelled[]): Fact[] {
  let unknown: Fact | undefined;
  const loosened = facts.map((fact) => {
    const text = isList(fact) && textOn(fact.line, listed);
    if (!text) return fact;
    const items = fact.items.map((item) => item.replace(/^[^:]+/, (name) => asWritten(name, text)));
    // Uses and levels limit nothing.
    if (fact.key.startsWith("magic")) return { ...fact, items };
    if (!items.every(isKnownSpell)) unknown ??= fact;
    return { ...fact, key: "always-prepared", items, isGuess: true };
  });
  return unknown ? [...loosened, { key: NOT_READ, items: [UNKNOWN], line: unknown.line }] : loosened;
}

function textOn(line: number | undefined, values: readonly Labelled[]): string {
  return values.flatMap((each) => (each.line === line ? textOf(each) : [])).join();
}

/** Other languages have no title case. */
function asWritten(name: string, text: string): string {
  const at = text.toLowerCase().indexOf(name.toLowerCase());
  return at < 0 ? name : capitalised(text.slice(at, at + name.length));
}
