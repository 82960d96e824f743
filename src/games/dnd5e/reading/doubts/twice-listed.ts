import { factFor, keyOf, type Fact, type Labelled } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { listed } from "../../../../core/text/words";
import { pactFor } from "../../caster/slot-tables";
import { readPoolLine } from "../../pay/pool-lines";
import { classesOf } from "../characters/character-facts";
import { isWrittenForUs, NOT_GRANTED } from "../labels";
import { listedSpells } from "../lists/spell-lists";
import { nameOf } from "../lists/spell-names";
import { numbersOf, OWN_DC } from "../creatures/trait-facts";
import { namedIn, type Trait } from "../creatures/traits";

// A note may give one spell in two places, on different terms. A cast can follow only one of them.

interface ListedPool {
  name: string;
  uses: string;
  line?: number;
}

export function twiceListed(
  values: readonly Labelled[],
  traits: readonly Trait[],
  facts: readonly Fact[],
): Fault[] {
  const pools = poolsIn(facts);
  return [
    ...twoCounts(pools),
    ...soonerRest(traits, pools),
    ...pactAsPools(values, facts, pools),
    ...(traits.length > 0 ? twoDcs(values, traits, facts) : []),
  ];
}

/** A later pool replaces an earlier one of its name. */
function twoCounts(pools: readonly ListedPool[]): Fault[] {
  return pools.flatMap((last, at) => {
    const isLast = !pools.slice(at + 1).some(({ name }) => name === last.name);
    const other = isLast && pools.find(({ name, uses }) => name === last.name && uses !== last.uses);
    if (!other) return [];
    const message = `It gives ${last.name} as '${other.uses}', and also as '${last.uses}', which stands. If it has both, keep the other count yourself.`;
    return { message, line: other.line };
  });
}

/** "2/day: Hex, Web" may be how a warlock's sheet writes their two pact slots. */
function pactAsPools(
  values: readonly Labelled[],
  facts: readonly Fact[],
  pools: readonly ListedPool[],
): Fault[] {
  const { count = 0 } = pactFor(classesOf(facts)) ?? {};
  const [first, ...others] = pools.filter(({ uses }) => count > 1 && parseInt(uses) === count);
  const isOneList = first && others.some(({ line }) => line === first.line);
  if (!isOneList || factFor(facts, "magic-slots") || isWrittenForUs(values)) return [];
  const message = `Each spell here has ${count} uses, beside their ${count} pact slots. If those are the same, label the list Spells.`;
  return [{ message, line: first.line }];
}

/** An export lists under "1/day" what the trait's own sentence gives back on a short rest. */
function soonerRest(traits: readonly Trait[], pools: readonly ListedPool[]): Fault[] {
  const daily = new Set(pools.filter(({ uses }) => uses.endsWith("long rest")).map(({ name }) => name));
  return traits.flatMap(({ text, source: { line } }) => {
    const sentences = text.split(". ").filter((each) => /short (?:or long )?rest/i.test(each));
    const said = ` ${wordsOf(sentences.join())} `;
    const names = [...daily].filter((name) => said.includes(` ${wordsOf(name)} `));
    const message = `A sentence gives back ${listed(names, "and")} on a short rest, and a list by the day. The list stands.`;
    return names.length > 0 ? { message, line } : [];
  });
}

/** An action or a second trait may cast a listed spell with a DC of its own. */
function twoDcs(values: readonly Labelled[], traits: readonly Trait[], facts: readonly Fact[]): Fault[] {
  const spells = listedSpells(facts);
  const dcOf = (spell: string): string | undefined => {
    const [terms = ""] =
      facts.find(({ key, items }) => key === "magic-casts" && items[0]?.startsWith(`${spell}: `))?.items ??
      [];
    return /save-dc (\d+)/.exec(terms)?.[1] ?? factFor(facts, "spell-dc")?.items[0];
  };
  const inSentences = values.flatMap(({ value, line }) => {
    const dc = /\((?:spell )?(?:save )?DC (\d+)\)/.exec(value)?.[1];
    return dc && !NOT_GRANTED.test(value) ? { dc, items: namedIn(value), line } : [];
  });
  const inLists = traits.flatMap((trait) =>
    trait.groups.flatMap(({ items, isShared, source: { line } }) =>
      isShared
        ? []
        : { dc: numbersOf(trait).saveDc, items: items.filter((item) => !OWN_DC.test(item)), line },
    ),
  );
  return [...inSentences, ...inLists].flatMap(({ dc, items, line }) => {
    const names = items
      .map(nameOf)
      .filter((name) => dc && spells.has(keyOf(name)) && dcOf(name) && dcOf(name) !== dc);
    const message = `This line casts ${listed(names, "and")} with DC ${dc}. A cast shows DC ${dcOf(names[0] ?? "")}, from another line.`;
    return names.length > 0 ? { message, line } : [];
  });
}

function wordsOf(text: string): string {
  return text.toLowerCase().replace(/\P{L}+/gu, " ");
}

function poolsIn(facts: readonly Fact[]): ListedPool[] {
  return facts.flatMap(({ key, items: [text = ""], line }) => {
    const { name, level } = (key === "magic-pools" && readPoolLine(text)) || {};
    const uses = `${level ? `level ${level}: ` : ""}${text.slice(text.lastIndexOf(":") + 2)}`;
    return name ? { name, uses, line } : [];
  });
}
