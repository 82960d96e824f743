import { didYouMean, foldName } from "../../core/text/names";
import { capitalised, counted, excerpt, listed } from "../../core/text/words";
import type { Fields } from "../../core/engine/fields";
import { SPELL } from "../../core/engine/keys";
import { Spellbook, type Spell } from "../../core/engine/spell";
import { ELEMENTS, KINDS, type Element } from "./elementals/kinds";

export const SIZ_PER_LEVEL = 3;

export interface HighSpell extends Spell {
  /** The name without its type: "Elemental Blast". */
  heading: string;
  /** Magic Points for each level. */
  cost: number;
  lasts: "instant" | "concentration" | "scene";
  /** "ranged" is the casting skill in metres. Absent where the effect gives the range. */
  reach?: "ranged" | "touch";
  /** The skill that opposes it. */
  resist?: string;
  /** How many may resist. One if absent. */
  targets?: "one per level" | "any";
  topLevel?: number;
  /** Whether its level is measured against the target's SIZ. */
  bySize?: boolean;
  summons?: Element;
  /** What it does at a level. Dice in the text are rolled when it takes effect. */
  effect(level: number, pow: number | undefined): string;
}

type Rules = Omit<HighSpell, keyof Spell | "heading">;

function spell(heading: string, rules: Rules, type?: string, aliases: string[] = []): HighSpell {
  return {
    ...rules,
    heading,
    name: type ? `${heading} (${capitalised(type)})` : heading,
    aliases: type
      ? [`${heading} ${type}`, `${heading}: ${type}`, `${heading}(${type})`, ...aliases]
      : aliases,
    level: 1,
    school: "",
    ritual: false,
    concentration: rules.lasts === "concentration",
    material: null,
    classes: [],
  };
}

function skillSpell(heading: string, way: string): HighSpell {
  return spell(heading, {
    cost: 3,
    lasts: "scene",
    reach: "ranged",
    resist: "Willpower",
    topLevel: 2,
    effect: (level) => `One of the target's skills is ${counted(level, "grade")} ${way}.`,
  });
}

function blast(element: Element): HighSpell {
  const rules: Rules = {
    cost: 2,
    lasts: "instant",
    reach: "ranged",
    resist: "Evade",
    effect: (level) => `The target takes ${level}d4 ${element} damage, less armour or a parrying shield.`,
  };
  return spell("Elemental Blast", rules, element, [
    `${element} blast`,
    `${element} elemental blast`,
    `blast (${element})`,
  ]);
}

function illusion(type: string, sense: string, effect: HighSpell["effect"]): HighSpell {
  const rules: Rules = {
    cost: 2,
    lasts: "scene",
    reach: "ranged",
    resist: "Perception",
    targets: "any",
    bySize: type === "visual",
    effect: (level, pow) => `${effect(level, pow)} It moves only while the caster does nothing else.`,
  };
  return spell("Illusion", rules, type, [`${type} illusion`, `${type} illusions`, `illusion (${sense})`]);
}

function summoning(element: Element): HighSpell {
  const { name } = KINDS[element];
  const rules: Rules = {
    cost: 4,
    lasts: "scene",
    summons: element,
    effect: (_, pow) => `A ${name} comes, with ${pow} Hit Points and 2 Action Points, and owes one service.`,
  };
  return spell("Summon Elemental", rules, element, [
    `summon ${element} elemental`,
    `summon ${element}`,
    `summon ${name}`,
    `summon elemental (${name})`,
  ]);
}

function catalogue(): HighSpell[] {
  const size = (level: number): string => `SIZ ${SIZ_PER_LEVEL} × ${level} = ${SIZ_PER_LEVEL * level}`;
  return [
    spell("Control", {
      cost: 4,
      lasts: "concentration",
      reach: "ranged",
      resist: "Willpower",
      targets: "one per level",
      effect: (level) =>
        `The caster directs up to ${counted(level, "intelligent being")}, each won by POW × 5 against Willpower.`,
    }),
    skillSpell("Diminish Skill", "harder"),
    spell("Dispel", {
      cost: 3,
      lasts: "instant",
      reach: "ranged",
      resist: "High Magic",
      effect: (level) =>
        `It ends Hedge Magic outright, and High Magic up to level ${level} by winning a contest of skill.`,
    }),
    ...ELEMENTS.map(blast),
    skillSpell("Enhance Skill", "easier"),
    spell("Farsight", {
      cost: 3,
      lasts: "concentration",
      effect: (level) =>
        `The caster sees and hears at up to ${100 * level} metres in a familiar area, or ${10 * level} metres in a strange one.`,
    }),
    illusion("auditory", "sound", (level) => `A sound of loudness ${level} is made or hidden.`),
    illusion("scent", "smell", (level) => `A smell of strength ${level} is made or hidden.`),
    illusion("visual", "sight", (level) => `A silent, bodiless image of up to ${size(level)} appears.`),
    spell("Invisibility", {
      cost: 2,
      lasts: "concentration",
      reach: "ranged",
      resist: "Willpower",
      bySize: true,
      effect: (level) =>
        `A target of up to ${size(level)} vanishes. Attacking or parrying it is Formidable, or Hard after a Perception success.`,
    }),
    spell("Mindspeech", {
      cost: 2,
      lasts: "scene",
      reach: "ranged",
      resist: "Willpower",
      targets: "one per level",
      effect: (level) => `Surface thoughts pass to and from ${counted(level, "mind")}, in any language.`,
    }),
    spell("Restore Health", {
      cost: 4,
      lasts: "instant",
      reach: "touch",
      effect: (level) =>
        `It heals ${level}d6 + ${3 * level} Hit Points, and one Major Wound no older than 6 hours. ` +
        "Someone who died this round or last returns instead, unconscious, with 1 Hit Point.",
    }),
    ...ELEMENTS.map(summoning),
    spell("Teleport", {
      cost: 2,
      lasts: "instant",
      resist: "Willpower",
      bySize: true,
      effect: (level, pow) =>
        pow === undefined
          ? `A target of up to ${size(level)}, within POW metres, moves up to POW × ${10 * level} metres.`
          : `A target of up to ${size(level)}, within ${pow} metres, moves up to ${pow} × 10 × ${level} = ${pow * 10 * level} metres.`,
    }),
    spell("Vision of the Past", {
      cost: 4,
      lasts: "concentration",
      effect: (level) =>
        `The caster sees and hears what happened within 100 metres, up to ${counted(level, "day")} ago.`,
    }),
  ];
}

let built: { spells: HighSpell[]; book: Spellbook } | undefined;

/** Built on first use, so that loading the plugin does no work. */
function loaded(): NonNullable<typeof built> {
  if (!built) {
    const spells = catalogue();
    built = { spells, book: new Spellbook(spells) };
  }
  return built;
}

export function allSpells(): readonly HighSpell[] {
  return loaded().spells;
}

export function findSpell(nameOrLink: string): HighSpell | undefined {
  const found = loaded().book.find(nameOrLink);
  return allSpells().find((each) => each === found);
}

export function spellOf(request: Fields): HighSpell {
  const typed = request.need(SPELL);
  const found = findSpell(typed);
  if (found) return found;
  throw request.refusal(SPELL.key, `no spell '${excerpt(typed)}'.${suggestSpell(typed)}`);
}

export function suggestSpell(typed: string): string {
  const types = allSpells().filter(({ heading }) => foldName(heading) === foldName(typed));
  const names = (types.length > 0 ? types : allSpells()).map(({ name }) => name);
  return types.length > 0 ? ` Did you mean ${listed(names, "or")}?` : didYouMean(typed, names);
}
