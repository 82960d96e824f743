import { Refusal } from "../../../core/text/refusal";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import { choiceInput } from "../../../core/engine/inputs";

export type Edition = "2014" | "2024";

export const DEFAULT_EDITION = "2014";

/** A property of a campaign's note, and of a caster's, which wins. */
export const EDITION = choiceInput(
  { key: "magic-edition", label: "Edition", hint: "2014, unless you say otherwise." },
  ["2014", "2024"],
);

/** Refuses an edition that cannot be read, so that nothing is spent under the wrong rules. */
export function editionOf(caster: Caster | undefined, { rulings }: World): Edition {
  return caster?.sheet.get(EDITION) ?? rulings.get(EDITION) ?? DEFAULT_EDITION;
}

/** For lists and counts, which are still drawn beside the message about an unreadable edition. */
export function editionToShow(rulings: Fields, sheet?: Fields): Edition {
  try {
    return sheet?.get(EDITION) ?? rulings.get(EDITION) ?? DEFAULT_EDITION;
  } catch (error) {
    if (error instanceof Refusal) return DEFAULT_EDITION;
    throw error;
  }
}
