import type { VNode } from "preact";
import type { EffectView } from "../../campaign/players/players-view";
import { plainText } from "../../markdown/plain-text";

/** "9 minutes" is easier to read than "9 minutes 48 seconds". */
const SECOND_UNIT = / \d+ \w+(?= left)/;

interface Props {
  label: string;
  effects: readonly EffectView[];
  /** Leaves out whom they are on, where that is already plain. */
  unowned?: boolean;
}

/** Effects for players' eyes, the latest first. */
export function SeenEffects({ label, effects, unowned }: Props): VNode | null {
  if (effects.length === 0) return null;
  return (
    <ul class="magic-cast-seen" aria-label={label}>
      {[...effects].reverse().map(({ name, subject, left, isPermanent, isSpell }) => (
        <li data-spell={isSpell}>
          <span>{plainText(name)}</span>{" "}
          <small>
            {[!unowned && subject?.shownName, !isPermanent && left?.replace(SECOND_UNIT, "")]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </li>
      ))}
    </ul>
  );
}
