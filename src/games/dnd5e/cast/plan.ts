import { orRefusal, Refusal } from "../../../core/text/refusal";
import type { Fields, FieldValues } from "../../../core/engine/fields";
import type { Action, Facet, Plan, World } from "../../../core/engine/game";
import type { Input } from "../../../core/engine/inputs";
import { CASTER, casterOf, SPELL } from "../../../core/engine/keys";
import { LONGEST_STEP } from "../../../core/ledger/fight";
import { castContextOf, type CastContext } from "./context";
import { spellbookOf } from "../spells/catalogue";
import { planTest } from "../options/dangerous";
import { castingTimeOf } from "./casting-time";
import { planFreeCheck } from "../options/free";
import { weirdForVisitor } from "../options/weird";
import * as keys from "../keys";
import { offersFor, warningsFor, whereNoteNames } from "./obstacles";
import { resolveCast, TONES } from "./resolve";
import { amendmentsOf, reactionsOf } from "../running/amendments";
import { withRunningSpells } from "../running/preview";
import { rulesOf } from "../rulings";
import { abilitiesOf } from "../caster/spellcasting";
import { totalLevel } from "../caster/classes";
import { sheetOf } from "../caster/sheet";
import { slotsOf } from "../caster/slots";
import { paymentRows } from "../pay/payment-rows";
import { poolsOf } from "../pay/pools";
import { describeCost } from "./costs";
import { nameCast } from "./title";

const OUTCOME: Facet = { name: "outcome", tones: TONES };
const PHENOMENON: Facet = {
  name: "phenomenon",
  tones: { none: "plain", minor: "good", moderate: "odd", major: "bad" },
};

const INPUTS: readonly Input[] = [
  CASTER,
  SPELL,
  keys.SLOT,
  keys.PACT,
  keys.PAY,
  keys.COST,
  keys.STOCK,
  keys.CONCENTRATE,
  keys.RITUAL,
  keys.WITH,
  keys.FREE,
  ...keys.FREE_KEYS,
  keys.BONUS,
  keys.COUNTERED,
  keys.SLOT_KEPT,
  keys.ENDS,
  keys.LEVEL,
  keys.ABILITY,
  keys.MODIFIER,
  keys.PROFICIENCY,
  keys.SAVE_DC,
  keys.RULES,
];

export const cast: Action = {
  id: "cast",
  name: "Cast a spell",
  inputs: INPUTS,
  offered(request, world) {
    const irrelevant = orRefusal(() => irrelevantInputs(request, world));
    // The plan reports the mistake, and the GM may need any field to mend it.
    if (irrelevant instanceof Refusal) return INPUTS;
    return INPUTS.filter((input) => request.has(input.key) || !irrelevant.includes(input));
  },
  suggest(input, request, world) {
    const caster = casterOf(request, world);
    if (input === keys.PAY)
      return ["slot", "scroll", "nothing", ...poolsOf(caster, world).map(({ name }) => name)];
    if (input === keys.ABILITY) return abilitiesOf(sheetOf(caster).classes);
    const pools = input === keys.SLOT ? slotsOf(caster, world) : undefined;
    return [...new Set(pools?.filter(({ value }) => value > 0).map(({ level }) => String(level)))];
  },
  amendments: amendmentsOf,
  reactions: reactionsOf,
  oddsAcross: { key: keys.LEVEL.key, request: { [SPELL.key]: "An unnamed spell" } },
  plan: (request, world) => planCast(castContextOf(request, world)),
};

export function planCast(context: CastContext, castingTime = castingTimeOf(context)): Plan {
  const { caster, rules, route, supply, usedUp, world } = context;
  const check = route === "free" ? planFreeCheck(context) : undefined;
  const test = planTest(context);
  const title = `${caster ? "casts " : ""}${nameCast(context)}`;
  const details = [
    whereNoteNames(context),
    ...(check?.details ?? []),
    test?.detail,
    test?.remark,
    describeCost(context),
    (supply ?? usedUp)?.detail,
    ...castingTime.lines,
    weirdForVisitor(context),
    world.ledger.round && castingTime.seconds > LONGEST_STEP
      ? "Takes so long that the fight ends"
      : undefined,
  ];
  const plan: Plan = {
    level: context.power,
    casterNumbers: { level: totalLevel(context.sheet.classes) || undefined, saveDc: context.numbers.saveDc },
    isVoid: context.request.get(keys.COUNTERED),
    summary: caster ? `${caster.name} ${title}` : title,
    details: details.filter((detail) => detail !== undefined),
    warnings: warningsFor(context),
    offers: offersFor(context),
    rows: () => paymentRows(context),
    present: presentValues(context),
    facets: rules.includes("weird") ? [OUTCOME, PHENOMENON] : [OUTCOME],
    resolve: () => resolveCast({ context, title, castingTime, check, test }),
  };
  return withRunningSpells(plan, context, test);
}

/** What forms show for the keys that the request leaves out. */
function presentValues({ numbers, slot, request, world }: CastContext): FieldValues {
  const { ability, modifier, proficiency, saveDc, save } = numbers;
  const rules = rulesOf(request, world).join(", ") || "none";
  return {
    ability,
    modifier: modifier?.toString(),
    proficiency: proficiency?.toString(),
    "save-dc": saveDc?.toString(),
    save: save?.toString(),
    slot: String(slot.level),
    rules,
  };
}

/** The inputs that would change nothing about this cast. */
function irrelevantInputs(request: Fields, world: World): Input[] {
  const rules = rulesOf(request, world);
  const caster = casterOf(request, world);
  const { pact, classes } = sheetOf(caster);
  const spell = spellbookOf(caster, world).find(request.get(SPELL) ?? "");
  const [free, ritual] = [request.get(keys.FREE), request.get(keys.RITUAL)];
  const isTested = rules.includes("dangerous") && spell?.level !== 0;
  const usefulIf: [unknown, Input[]][] = [
    // The preview's row of payments sets these, except for Free Magic and the level that an item casts at.
    [free || request.has(keys.PAY.key), [keys.SLOT]],
    [free && pact && classes.length > 1, [keys.PACT]],
    [false, [keys.PAY, keys.COST, keys.STOCK]],
    [isTested, [keys.SAVE_DC]],
    [isTested && !/reaction/i.test(spell?.castingTime ?? ""), [keys.CONCENTRATE]],
    // Buttons in the preview and under the result set this.
    [false, [keys.ENDS]],
    [request.get(keys.COUNTERED), [keys.SLOT_KEPT]],
    [isTested || free, [keys.BONUS, keys.MODIFIER, keys.PROFICIENCY]],
    [classes.length > 1, [keys.ABILITY]],
    [!free && !spell, [keys.RITUAL]],
    [ritual, [keys.WITH]],
    [!ritual && rules.includes("free"), [keys.FREE]],
    [free, keys.FREE_KEYS],
    [!spell, [keys.LEVEL]],
  ];
  return usefulIf.flatMap(([useful, inputs]) => (useful ? [] : inputs));
}
