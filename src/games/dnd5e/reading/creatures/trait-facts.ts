import { isProperty, type Fact, type Labelled } from "../../../../core/engine/reading";
import { capitalised, signed } from "../../../../core/text/words";
import { HIGHEST_LEVEL, isKnownClass, type Ability } from "../../caster/classes";
import { alterationsAfter, alterationsIn } from "./alterations";
import { ABILITY_NAME, abilityIn, modifierIn, scoreFacts } from "../scores";
import { srdSpell, levelOfSpell, nameOf, CLASS_NAMES } from "../lists/spell-names";
import { traitsIn, usesOf, type Group, type Trait } from "./traits";
import { usesAfter, usesIn } from "../lists/uses";

const ABILITY = new RegExp(
  String.raw`(?:casting|spell) ability(?: [^.:]{0,40}?(?:is|being)|:)? (${ABILITY_NAME})\b|(${ABILITY_NAME}) (?:as|is) \w+ (?:innate )?spell`,
  "i",
);
/** A terse trait may only name it: "Innate Spellcasting (Charisma, DC 16)". */
const NAMED_ABILITY = /\b(?:Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?|INT|WIS|CHA)\b(?! [Ss]av)/;
const SAVE_DC = /\bDC(?: \(\w+\))?:? ?(?:is |of |= )?(\d\d?)\b(?! ?\+)/;
const ATTACK = /\+ ?(\d\d?) to hit(?:\)| with spell)|spell attack (?:bonus|modifier):? (?:is )?\+(\d\d?)\b/i;
/** An action that is a spell opens with its own bonus. */
const ACTION_ATTACK = /^[\w ]{0,25}(?:Spell Attack|Attack Roll): (\+\d\d?)\b/i;
/** A coven's DC: "12 + the hag's Intelligence modifier". */
const SUMMED_DC = /(\bDC is )(\d\d) ?\+ ?(?:[\w'’]+ ){1,3}?modifier(?=[,.]|$)/;
const NO_MATERIALS =
  /\b(?:no|neither|without) (?:\w+ ){0,3}?(?:material|components)|\bonly (?:(?:verbal|somatic|and|or) )+comp/i;
const NO_WORDS =
  /\b(?:requir|need)\w* (?:no|neither) (?:(?:spell )?components(?! (?:other|except|but))|(?:\w+ n?or )?verbal)/i;
/** "9th-level spellcaster", "9th-level Marsh spellcaster", "level 9 wizard". */
const LEVEL = new RegExp(
  String.raw`(?:(\d+)\w\w(?:\W{1,2}level|(?= spellcaster))|level (\d+))[- ](?:(${CLASS_NAMES})\b(?! spell(?!caster))|(?:\w+ )?(?:spell ?)?caster)|caster level:? (\d+)`,
  "i",
);
/** The level at which a listed spell is cast. "3rd level or lower" tells what it acts on. */
const CAST_AT = /\(.*?(?:level (\d)\b|\b(\d)\w\w[- ]level|\b(\d)(?:st|nd|rd|th)\))(?! or )/i;

/** Or that of all the spells in a list or a trait. */
const ALL_CAST_AT =
  /(?:^[^(:]*\(|\beach )(?:cast )?(?:at|as an?) (?:level (\d)|(\d)\w\w[- ]level)(?: spells?)?(?=[),.:]| \()/i;
/** After a comma, a bare DC may be that of a check to escape. */
export const OWN_DC = /(?:[(;] ?|[(,;] ?(?:spell )?save )DC (\d\d)[),;]/;

/** What a stat block says of its spells, under the keys of a sheet. Nothing if it casts none. */
export function traitFacts(values: readonly Labelled[], found: readonly Trait[] = traitsIn(values)): Fact[] {
  const traits = found.map((trait) => withDcSummed(trait, values));
  const [main] = [...traits].sort((a, b) => weightOf(b) - weightOf(a));
  if (!main) return [];
  const stated = numbersOf(main);
  // A list that gives no ability of its own is cast as the other traits are.
  const lender = stated.ability ? main : (traits.find((each) => numbersOf(each).ability) ?? main);
  const lent = numbersOf(lender);
  const [ability, saveDc] = [lent.ability, stated.saveDc ?? lent.saveDc];
  const numberFact = (key: string, name: keyof typeof stated): Fact[] =>
    stated[name]
      ? fact(key, stated[name], main.source)
      : fact(key, lent[name], lender.source).map((each) => ({ ...each, isGuess: true }));
  const [, before, after, className, labelled] = LEVEL.exec(main.text) ?? [];
  const level = [before, after, labelled].find((each) => Number(each) <= HIGHEST_LEVEL);
  const name =
    className ??
    main.text
      .toLowerCase()
      .match(/\w+(?=(?:['’]s)? spell)/g)
      ?.find(isKnownClass);
  const groups = traits.flatMap((trait) => trait.groups);
  const [slots, lastSlots] = [slotsIn(groups), slotsIn([...groups].reverse())];
  // The attack bonus follows a DC that the GM has written over the stat block's.
  const isDcCorrected = values.some((each) => isProperty(each) && /^spell(?:save)?dc$/.test(each.key));
  const isAttackCorrected = values.some((each) => isProperty(each) && each.key === "spellattack");
  const atWill = groups.flatMap((each) =>
    !each.isShared && usesOf(each) === "at will" ? each.items.map(nameOf) : [],
  );
  const hasNoSlots =
    // A caster's level gives slots, unless their own lists are counted by the day.
    (!level || main.groups.some(({ label }) => /^\d/.test(usesIn(label) ?? ""))) &&
    groups.length > 0 &&
    !traits.some(({ isGuess, groups }) => isGuess && !groups[0]?.isShared) &&
    groups.every(({ label, isShared }) => isShared ?? usesIn(label) ?? !/\d/.test(label));
  return [
    ...fact("class", level && name && `${capitalised(name)} ${level}`, main.source),
    ...fact("level", level, main.source),
    ...numberFact("spellcasting-ability", "ability"),
    ...numberFact("spell-dc", "saveDc"),
    ...fact("spell-attack", !isDcCorrected && attackIn(main), main.source),
    ...fact("magic-slots", slots ?? (hasNoSlots && "0"), main.groups[0]?.source ?? main.source),
    // Where a level is counted twice, the last count is kept to be reported.
    ...(slots === lastSlots ? [] : fact("magic-slots", lastSlots, groups.at(-1)!.source)),
    ...traits.flatMap((trait) => {
      const own = numbersOf(trait);
      const ownDc = own.saveDc !== saveDc && own.saveDc;
      const attack = ownDc
        ? attackFor(trait, ownDc)
        : !isDcCorrected && actionAttack(trait, attackFor(main, saveDc));
      const manner = [
        own.ability && own.ability !== ability && `ability ${own.ability}`,
        ownDc && `save-dc ${ownDc}`,
        attack && !isAttackCorrected && `attack ${attack}`,
        NO_MATERIALS.test(trait.text) && "no materials",
        NO_WORDS.test(trait.text) && "no words",
        trait.isCoven && "reminder with her coven",
      ];
      // Where there are several spells, a sentence may be about any one of them.
      const facts = trait.groups.flatMap((group) =>
        groupFacts(group, {
          manner: [
            ...manner,
            ...(group.isShared && group.items.length === 1 ? alterationsIn(trait.text) : []),
          ],
          castAt: ALL_CAST_AT.exec(group.isShared ? group.label : `${group.label}:${trait.text}`)
            ?.slice(1)
            .find(Boolean),
          atWill,
        }),
      );
      return trait.isCoven || trait.isGuess ? facts.map((each) => ({ ...each, isGuess: true })) : facts;
    }),
  ];
}

function withDcSummed(trait: Trait, values: readonly Labelled[]): Trait {
  const text = trait.text.replace(SUMMED_DC, (whole, lead: string, base: string) => {
    const sum = Number(base) + modifierIn(scoreFacts(values), abilityIn(whole));
    return sum ? lead + sum : whole;
  });
  return { ...trait, text };
}

interface Terms {
  /** How its trait casts, where that differs from the creature's main way. */
  manner: readonly (string | false | undefined)[];
  /** The level that is given for the whole list. */
  castAt?: string;
  /** The creature's spells that need no pool. */
  atWill: readonly string[];
}

function groupFacts(group: Group, { manner, castAt, atWill }: Terms): Fact[] {
  const { label, items, source, isShared } = group;
  const uses = usesOf(group);
  const isOnePool = isShared && items.length > 1 && uses !== "at will" && !items.some(usesAfter);
  const pool = isOnePool && nameOf(label).replaceAll(":", "");
  const listedAt = /^cantrip/i.test(label)
    ? "0"
    : /^(?:level )?(\d)(?:st|nd|rd|th)?\b(?! ?[-–/] ?(?:\d|day|rest))/i.exec(label)?.[1];
  // A recharge on a die is the GM's to roll.
  const recharge = /recharge \d(?:[-–]\d)?/i.exec(label)?.[0];
  const facts = items.flatMap((item) => {
    const spell = nameOf(item);
    // In prose, "the light cantrip" does not share the uses of the spells beside it.
    const isFree = isShared && source.value.toLowerCase().includes(`${spell.toLowerCase()} cantrip`);
    const own = (listedAt !== "0" && usesAfter(item)) || (isFree ? "at will" : uses);
    const isRaised = !!levelOfSpell(spell) && Number(castAt) > levelOfSpell(spell)!;
    const slot = CAST_AT.exec(item)?.slice(1).find(Boolean) ?? (isRaised ? castAt : undefined);
    if (pool && !slot && atWill.includes(spell)) return [];
    const ownDc = OWN_DC.exec(item)?.[1];
    // The list tells the level of a spell that the SRD lacks.
    const level =
      !srdSpell(spell) &&
      (listedAt ?? levelOfSpell(spell)?.toString() ?? (/level spell/i.test(item) && slot));
    const how = [
      ...manner.filter((term) => !(ownDc && term && term.startsWith("save-dc"))),
      ownDc && `save-dc ${ownDc}`,
      pool && `pay ${pool}`,
      pool && slot && `slot ${slot}`,
      level && `level ${level}`,
      ...alterationsAfter(item),
      recharge && `reminder ${recharge}`,
    ].filter(Boolean);
    return [
      ...(own && !pool
        ? fact("magic-pools", `${spell}${slot ? ` (level ${slot})` : ""}: ${own}`, source)
        : fact(listedAt === "0" ? "cantrips" : "spells", spell, source)),
      ...fact("magic-casts", how.length > 0 && `${spell}: ${[...new Set(how)].join(", ")}`, source),
    ];
  });
  return [...fact("magic-pools", pool && `${pool}: ${uses}`, source), ...facts].map((each) => ({
    ...each,
    isGuess: !!recharge,
  }));
}

/** Where a creature casts in several ways, its numbers are those of the fullest that is its own. */
function weightOf(trait: Trait): number {
  const { ability, saveDc } = numbersOf(trait);
  if (trait.isCoven) return -1;
  return (
    8 * Number(!!slotsIn(trait.groups)) +
    4 * Number(!!saveDc) +
    2 * Number(!!ability) +
    Number(trait.groups[0]?.isShared !== true)
  );
}

function attackIn({ text }: Trait): string | undefined {
  return ATTACK.exec(text)?.slice(1).find(Boolean);
}

function attackFor(trait: Trait, saveDc?: string): string {
  return signed(Number(attackIn(trait) ?? Number(saveDc) - 8));
}

function actionAttack({ source }: Trait, usual: string): string | undefined {
  const bonus = ACTION_ATTACK.exec(source.value)?.[1];
  return bonus === usual ? undefined : bonus;
}

export function numbersOf({ text }: Trait): { ability?: Ability; saveDc?: string } {
  return {
    ability: abilityIn(ABILITY.exec(text)?.slice(1).find(Boolean) ?? NAMED_ABILITY.exec(text)?.[0] ?? ""),
    saveDc: (/spell save (?:DC )?(\d\d?\b(?! ?\+)|\d\d(?= \+\d+ to hit))/i.exec(text) ??
      SAVE_DC.exec(text))?.[1],
  };
}

/** "4, 2". A warlock's "1st-3rd level (2 slots)" are all of the highest level. */
function slotsIn(groups: readonly Group[]): string | undefined {
  const slots: (string | undefined)[] = [];
  for (const { label } of groups) {
    const [, listed, count, stated = listed] =
      /(\d)\D*\( ?(\d+) ?(?:(\d)\w\w[- ]level |spell )?(?:slot|\))/i.exec(label) ?? [];
    if (count && stated !== "0") slots[Number(stated) - 1] ??= count;
  }
  return Array.from(slots, (count) => count ?? "0").join(", ") || undefined;
}

function fact(key: string, item: string | false | undefined, { line }: Labelled): Fact[] {
  return item ? [{ key, items: [item], line }] : [];
}
