import { factFor, factFrom, NOT_READ, type Fact, type Labelled } from "../../../../core/engine/reading";
import { signed } from "../../../../core/text/words";
import { castingOf, totalLevel, type Ability, type ClassLevel } from "../../caster/classes";
import { abilitiesOf } from "../../caster/spellcasting";
import { singleFacts } from "../labels";
import { isList } from "../lists/spell-lists";
import { usesIn } from "../lists/uses";
import { abilityIn, modifierIn, proficiencyIn } from "../scores";

// A feat, a species or a second class casts its spells with an ability and a DC of its own.

const FEAT_OR_SPECIES =
  /^\W*(?:(?:feat|spells)\W+)?(?:magic initiate|(?:fey|shadow)[- ]touched|ritual caster|racial)\b/i;
const CASTING_ABILITY = /\b(?:int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b(?! sav)/i;
export const SAVE_DC = /\bDC:? (\d\d)\b/;

interface Character {
  values: readonly Labelled[];
  facts: readonly Fact[];
  classes: readonly ClassLevel[];
}

/** The heading, such as Magic Initiate, under which a value stands. */
export function featOver({ form, within }: Labelled): string | undefined {
  return form === "yaml" ? undefined : within.find((step) => FEAT_OR_SPECIES.test(step));
}

/** Their facts, with a line of `magic-casts` for each listed spell that has numbers of its own. */
export function withOwnNumbers(character: Character): Fact[] {
  const { values, facts } = character;
  const ways = new Map<string, { source: Labelled; terms: string }>();
  for (const { key, items, line } of facts.filter(isList)) {
    const source =
      !key.startsWith("magic") && values.find((each) => each.line === line && each.form !== "yaml");
    if (!source) continue;
    const spell = items[0]!;
    const terms = termsFor(source, spell, character).join(", ");
    // A spell that is listed in two ways may be cast in either.
    ways.set(spell, { source, terms: (ways.get(spell)?.terms ?? terms) === terms ? terms : "" });
  }
  const all = [...facts];
  for (const [spell, { source, terms }] of ways) {
    if (!terms) continue;
    // Only a spell's first line counts, so one that gives its level takes these terms too.
    const at = all.findIndex(({ key, items }) => key === "magic-casts" && items[0]!.startsWith(`${spell}:`));
    const text = at < 0 ? `${spell}: ${terms}` : `${all[at]!.items[0]}, ${terms}`;
    all.splice(at < 0 ? all.length : at, 1, { ...factFrom(source, "magic-casts", text), isGuess: true });
  }
  return [...all, ...unusedDc(values, all)];
}

/** A feat's DC has no spells to go with if the properties list them, or say how they are cast. */
function unusedDc(values: readonly Labelled[], facts: readonly Fact[]): Fact[] {
  const { line } = factFor(singleFacts(values.filter(featOver)).facts, "spell-dc") ?? {};
  const isUsed =
    facts.some((each) => each.key === "spell-dc" && each.line === line) ||
    (facts.some(({ items }) => items[0]?.includes("save-dc")) &&
      !values.some(({ key }) => key === "magiccasts"));
  const words = "The save DC of a feat or a species. Give it to its spells in the property magic-casts";
  return line && !isUsed ? [{ key: NOT_READ, items: [words], line }] : [];
}

function termsFor(source: Labelled, spell: string, character: Character): string[] {
  const { values, facts, classes } = character;
  const heading = featOver(source);
  const feat = FEAT_OR_SPECIES.test(source.label) ? source.label : heading;
  const below = heading ? singleFacts(values.filter((each) => featOver(each) === heading)).facts : [];
  const named = feat
    ? abilityIn(CASTING_ABILITY.exec(feat)?.[0] ?? factFor(below, "spellcasting-ability")?.items[0] ?? "")
    : abilityOfClassOver(source, character);
  // Without its score, a cast by that ability would be refused.
  const ability = named && factFor(facts, named) ? named : undefined;
  // Beside a spell that takes a slot, a DC is their usual one, and may be out of date.
  const remark = source.value.startsWith(`${spell} (`) ? source.value.split(")")[0]! : "";
  const written = [usesIn(remark) ? remark : "", feat ?? ""]
    .map((text) => SAVE_DC.exec(text)?.[1])
    .find(Boolean);
  // The DC that their sheet states is their class's, and would otherwise stand.
  const isOverStated =
    feat && ability && factFor(facts, "spell-dc") && !abilitiesOf(classes).includes(ability);
  const worked = isOverStated
    ? 8 + proficiencyIn(facts, totalLevel(classes) || NaN) + modifierIn(facts, ability)
    : NaN;
  const saveDc = Number(written ?? factFor(below, "spell-dc")?.items[0] ?? worked);
  return [
    ...(ability ? [`ability ${ability}`] : []),
    ...(saveDc ? [`save-dc ${saveDc}`, `attack ${signed(saveDc - 8)}`] : []),
  ];
}

/** That of the one class which a heading or a label such as "Wizard spells" names. */
function abilityOfClassOver({ within, label }: Labelled, { facts, classes }: Character): Ability | undefined {
  if (abilitiesOf(classes).length < 2 || factFor(facts, "spellcasting-ability")) return undefined;
  const words = [...within, label]
    .filter((step) => /\b(?:spells|cantrips)\b/i.test(step))
    .join(" ")
    .toLowerCase()
    .split(/\W+/);
  const [only, other] = classes.filter(({ name }) => words.includes(name));
  return only && !other ? castingOf(only)?.ability : undefined;
}
