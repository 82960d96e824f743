import { factFrom, keyOf, type Fact, type Labelled } from "../../../../core/engine/reading";
import { signed } from "../../../../core/text/words";
import { castingOf, type ClassLevel } from "../../caster/classes";
import { abilitiesOf } from "../../caster/spellcasting";
import { singleFacts } from "../labels";
import { abilityIn } from "../scores";

// A feat, a species or a second class casts its spells with an ability and a DC of its own.

const FEAT_OR_SPECIES =
  /^feats?\b|\b(?:magic initiate|(?:fey|shadow)[- ]touched|ritual caster|racial|innate)\b/i;
const SAVE_DC = /\bDC:? (\d\d)\b/;

/** Whether a value stands right under a heading such as Magic Initiate. */
export function isUnderFeat({ form, within }: Labelled): boolean {
  return form !== "yaml" && FEAT_OR_SPECIES.test(within.at(-1) ?? "");
}

/** The facts, with a line of `magic-casts` for each listed spell that has numbers of its own. */
export function withOwnNumbers(
  values: readonly Labelled[],
  facts: readonly Fact[],
  classes: readonly ClassLevel[],
): Fact[] {
  const all = [...facts];
  for (const { key, items, line } of facts) {
    const source =
      /^(?:spells|cantrips|(?:always-)?prepared)$/.test(key) &&
      values.find((each) => each.line === line && each.form !== "yaml");
    const terms = source ? termsFor(source, items[0]!, values, classes) : [];
    if (!source || terms.length === 0) continue;
    // Only a spell's first line counts, so one that gives its level takes these terms too.
    const at = all.findIndex(
      (each) => each.key === "magic-casts" && each.items[0]!.startsWith(`${items[0]}:`),
    );
    const known = all[at]?.items[0];
    if (known && /ability|save-dc/.test(known)) continue;
    const text = `${known ? `${known},` : `${items[0]}:`} ${terms.join(", ")}`;
    all.splice(known ? at : all.length, 1, { ...factFrom(source, "magic-casts", text), isGuess: true });
  }
  return all;
}

function termsFor(
  source: Labelled,
  spell: string,
  values: readonly Labelled[],
  classes: readonly ClassLevel[],
): string[] {
  const { label, value, within } = source;
  const steps = [...within, label];
  const owners = classes.filter(({ name }) =>
    steps.slice(-3).some((step) => keyOf(step).startsWith(name) && !/\d/.test(step.split("(")[0]!)),
  );
  const feat = steps.slice(-2).find((step) => FEAT_OR_SPECIES.test(step));
  const below = isUnderFeat(source)
    ? singleFacts(values.filter((each) => each.within.join() === within.join())).facts
    : [];
  const stated = (key: string): string | undefined => below.find((each) => each.key === key)?.items[0];
  // Beside a spell that takes a slot, a DC is their usual one, and may be out of date.
  const remark = value.startsWith(`${spell} (`) ? /^[^(]*(\([^()]*\d\/[^()]*\))/.exec(value)?.[1] : undefined;
  const saveDc = SAVE_DC.exec(remark ?? "")?.[1] ?? SAVE_DC.exec(feat ?? "")?.[1] ?? stated("spell-dc");
  const ability = feat
    ? (abilityIn(feat) ?? stated("spellcasting-ability"))
    : abilitiesOf(classes).length > 1 && owners.length === 1 && castingOf(owners[0]!)?.ability;
  return [
    ...(ability ? [`ability ${ability}`] : []),
    ...(saveDc ? [`save-dc ${saveDc}`, `attack ${signed(Number(saveDc) - 8)}`] : []),
  ];
}
