import { orRefusal, Refusal } from "../../../core/text/refusal";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import { choiceInput } from "../../../core/engine/inputs";

export type Edition = "2014" | "2024";

export const DEFAULT_EDITION = "2014";

/** A property of a campaign's note, and of a caster's, which wins. */
export const EDITION = choiceInput({ key: "magic-edition", label: "Edition", usual: DEFAULT_EDITION }, [
  "2014",
  "2024",
]);

/** Refuses an edition that cannot be read, so that nothing is spent under the wrong rules. */
export function editionOf(caster: Caster | undefined, { rulings }: World): Edition {
  const fields = caster?.sheet.has(EDITION.key) ? caster.sheet : rulings;
  const text = fields.text(EDITION.key)?.trim();
  if (text === undefined) return DEFAULT_EDITION;
  const edition = orRefusal(() => EDITION.parse(text, [text]));
  if (edition instanceof Refusal) throw fields.refusalInNote(EDITION.key, edition.reason);
  return edition;
}

/** For lists and counts, which are still drawn beside the message about an unreadable edition. */
export function editionToShow(rulings: Fields, sheet?: Fields): Edition {
  const edition = orRefusal(() => sheet?.get(EDITION) ?? rulings.get(EDITION));
  return typeof edition === "string" ? edition : DEFAULT_EDITION;
}

/** Whether a note is marked as one from the 2024 Monster Manual, and no property has chosen an edition for it. */
export function isRevisedUnawares({ name, sheet }: Caster, { rulings }: World): boolean {
  const marks = [name, ...sheet.items("source"), ...sheet.items("tags")];
  return !sheet.has(EDITION.key) && !rulings.has(EDITION.key) && marks.some((mark) => /\bxmm\b/i.test(mark));
}
