import { factFor, isProperty, type Fact, type Labelled, type Reading } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { capitalised } from "../../../../core/text/words";
import {
  ABILITIES,
  castingOf,
  HIGHEST_LEVEL,
  isKnownClass,
  parseClasses,
  totalLevel,
  type ClassLevel,
} from "../../caster/classes";
import { classFact, isOtherClass, namesAClass, otherClasses } from "./classes";
import { featCasts } from "./free-casts";
import { hasLevel } from "../labels";
import { attackFacts, grantedFacts, looseFacts, strayFacts } from "./loose-spells";
import { isList, listFacts } from "../lists/spell-lists";
import { raisedConSave } from "../con-save";
import { withOwnNumbers } from "./own-numbers";
import { readTitle } from "./titles";

/** A character's spells and doubts. `labelled` are the facts that have labels, and `traits` those of any trait. */
export function readCharacter(
  values: readonly Labelled[],
  labelled: readonly Fact[],
  traits: readonly Fact[],
): Reading {
  const titled = readTitle(values, labelled, traits.length > 0);
  const own = [...labelled, ...titled.facts];
  const classes = classesOf(own);
  const facts = [...own, ...spellFacts(values, traits, classes, hasLevel([...own, ...traits]))];
  // A note on a class or an item names spells too, and has neither scores nor a class with its level.
  if (factFor(labelled, ...ABILITIES) || (factFor(labelled, "class") && hasLevel(labelled)))
    facts.push(...looseFacts(values, facts, classes));
  // A caster whose level is not stated may have a spell of any.
  const level = totalLevel(classes) || (classes.some(castingOf) && HIGHEST_LEVEL);
  if (level) facts.push(...grantedFacts(values, facts, level));
  if (classes.length > 0) facts.push(...strayFacts(values, facts));
  if (level) facts.push(...attackFacts(values, facts), ...featCasts(values, facts));
  return {
    facts: [...withOwnNumbers({ values, facts, classes }), ...raisedConSave(values, facts, classes)],
    problems: [
      ...classDoubts(values),
      ...struckClass(values, own),
      ...abilityDoubts(values, labelled, classes),
      ...titled.problems,
    ],
  };
}

export function classesOf(facts: readonly Fact[]): ClassLevel[] {
  const classes = parseClasses(factFor(facts, "class")?.items.join() ?? "");
  const level = Number(factFor(facts, "level")?.items[0]);
  return classes.length === 1 && level ? [{ ...classes[0]!, level: classes[0]!.level ?? level }] : classes;
}

export function castingAbility(facts: readonly Fact[]): string | undefined {
  return (
    factFor(facts, "spellcasting-ability")?.items[0] ?? classesOf(facts).map(castingOf).find(Boolean)?.ability
  );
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
  const ability = factFor(traits, "spellcasting-ability")?.items[0];
  const counts = (fact: Fact): boolean => {
    if (isList(fact)) return !listed.some(({ key }) => key === fact.key || fact.key === "spells");
    // A character has the slots of their class and level, whatever number a sheet shows as left.
    if (fact.key === "magic-slots") return !(classes[0] && isLevelled) && fact.items[0] !== "0";
    // A trait with another ability is their species' or a feat's, and its numbers are not those of their class.
    return abilities.every((each) => each === (ability ?? abilities[0]));
  };
  return [...listed, ...traits.filter(counts)];
}

/** Properties may still hold a template's class, above the sheet of somebody who has another. */
function classDoubts(values: readonly Labelled[]): Fault[] {
  // The property class stands alone. Under any other key, a second class is added to it.
  const standsAlone = values.some((each) => isProperty(each) && each.key === "class");
  const stated = classFact(values.filter((each) => (isOtherClass(each) ? !standsAlone : isProperty(each))));
  const other = stated && (otherClasses(values) ?? classFact(values.filter((each) => !isProperty(each))));
  if (!stated || !other || !values.some((each) => isProperty(each) && each.line === stated.line)) return [];
  const names = parseClasses(stated.items.join()).map(({ name }) => name);
  // Levels in a class that does not cast are levels that give no slots.
  const matters = (each: ClassLevel): boolean =>
    !!castingOf(each) || (isKnownClass(each.name) && !!each.level);
  const lost = parseClasses(other.items.join()).find((each) => matters(each) && !names.includes(each.name));
  if (!lost) return [];
  const message = `Its properties give the class as ${stated.items.join(", ")}, and this line says ${capitalised(lost.name)}. The properties stand.`;
  return [{ message, line: other.line }];
}

/** A class that is struck out still gives its slots. */
function struckClass(values: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  const { line } = factFor(facts, "class") ?? {};
  const struck = values.find((each) => each.line === line)?.struck ?? "";
  if (!namesAClass(struck)) return [];
  return [{ message: `${struck} is struck out, and is still read. Delete it if it is given up.`, line }];
}

/** A label in the body may give the ability of a feat's spells, and not of their class. */
function abilityDoubts(
  values: readonly Labelled[],
  labelled: readonly Fact[],
  classes: readonly ClassLevel[],
): Fault[] {
  const { items: [ability] = [], line } = factFor(labelled, "spellcasting-ability") ?? {};
  const usual: string[] = classes.flatMap((each) => castingOf(each)?.ability ?? []);
  const isInBody = !values.some((each) => each.line === line && isProperty(each));
  if (!ability || !isInBody || usual.length === 0 || usual.includes(ability)) return [];
  const message = `It casts with ${ability}, as this line says, though its class uses ${usual[0]}. Add the property spellcasting-ability to be sure.`;
  return [{ message, line }];
}
