import { isProperty, type Fact, type Labelled, type Reading } from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { capitalised } from "../../../core/text/words";
import { castingOf, parseClasses, type ClassLevel } from "../caster/classes";
import { bylineIn, classFact, titledClassIn } from "./classes";
import { looseFacts } from "./loose-spells";
import { hasLevel } from "./slots";
import { isList, listFacts } from "./spell-lists";

/** A character's spells and doubts. `labelled` are the facts that have labels, and `traits` those of any trait. */
export function readCharacter(
  values: readonly Labelled[],
  labelled: readonly Fact[],
  traits: readonly Fact[],
): Reading {
  const stated = labelled.find(({ key }) => key === "class");
  const classes = parseClasses(stated?.items.join() ?? "");
  const level = labelled.find(({ key }) => key === "level")?.items[0];
  const levelled = classes.length === 1 && level ? [{ ...classes[0]!, level: Number(level) }] : classes;
  const byline = bylineIn(values);
  const isLevelled = !!byline || hasLevel([...labelled, ...traits]);
  const facts = [...labelled, ...spellFacts(values, traits, levelled, isLevelled)];
  // A note on a class or an item names spells too, and has no scores.
  if (labelled.some(({ key }) => key === "wis")) facts.push(...looseFacts(values, facts));
  const problems = [...classDoubts(values), ...abilityDoubts(values, labelled, classes)];

  const [titled, ...others] = parseClasses(byline?.classes ?? "");
  const unlabelled = !stated && (byline ?? (labelled.length > 1 && !traits[0] && titledClassIn(values)));
  if (unlabelled) {
    const message = `Its class has no label, so it is not read. If this line is right, add the property 'class: ${unlabelled.classes}'.`;
    problems.push({ message, line: unlabelled.line });
  } else if (titled && others.length === 0 && titled.name === classes[0]?.name && !classes[0].level) {
    facts.push({ key: "level", items: [String(titled.level)], line: byline?.line, isGuess: true });
  }
  return { facts, problems };
}

/** Lists in the properties stand alone, since the body often shows the same again. */
function spellFacts(
  values: readonly Labelled[],
  traits: readonly Fact[],
  classes: readonly ClassLevel[],
  isLevelled: boolean,
): Fact[] {
  const inProperties = listFacts(values.filter(isProperty));
  if (inProperties.length > 0 || values.some((each) => isProperty(each) && each.key === "spells"))
    return inProperties;
  const listed = listFacts(values, classes);
  const abilities: string[] = classes.flatMap((each) => castingOf(each)?.ability ?? []);
  const ability = traits.find(({ key }) => key === "spellcasting-ability")?.items[0];
  const counts = (fact: Fact): boolean => {
    if (isList(fact)) return !listed.some(({ key }) => key === fact.key || fact.key === "spells");
    // A character has the slots of their class and level, whatever number a sheet shows as left.
    if (fact.key === "magic-slots") return !(classes[0] && isLevelled) && fact.items[0] !== "0";
    // A trait with another ability is their species' or a feat's, and its numbers are not those of their class.
    return abilities.length === 0 || (abilities.length === 1 && abilities[0] === (ability ?? abilities[0]));
  };
  return [...listed, ...traits.filter(counts)];
}

/** Properties may still hold a template's class, above the sheet of somebody who has another. */
function classDoubts(values: readonly Labelled[]): Fault[] {
  const stated = classFact(values.filter(isProperty));
  const other = stated && classFact(values.filter((each) => !isProperty(each)));
  if (!stated || !other) return [];
  const names = parseClasses(stated.items.join()).map(({ name }) => name);
  const lost = parseClasses(other.items.join()).find((each) => castingOf(each) && !names.includes(each.name));
  if (!lost) return [];
  const message = `Its properties give the class as ${stated.items.join(", ")}, and this line says ${capitalised(lost.name)}. The properties stand.`;
  return [{ message, line: other.line }];
}

/** A label in the body may give the ability of a feat's spells, and not of their class. */
function abilityDoubts(
  values: readonly Labelled[],
  labelled: readonly Fact[],
  classes: readonly ClassLevel[],
): Fault[] {
  const { items: [ability] = [], line } = labelled.find(({ key }) => key === "spellcasting-ability") ?? {};
  const usual: string[] = classes.flatMap((each) => castingOf(each)?.ability ?? []);
  const isInBody = !values.some((each) => each.line === line && isProperty(each));
  if (!ability || !isInBody || usual.length === 0 || usual.includes(ability)) return [];
  const message = `It casts with ${ability}, as this line says, though its class uses ${usual[0]}. Add the property spellcasting-ability to be sure.`;
  return [{ message, line }];
}
