import { d } from "../../../core/dice/notation";
import { choose, converge, roll, type Procedure } from "../../../core/procedure/procedure";
import { signed, term } from "../../../core/text/words";
import { FORCE } from "../../../core/engine/keys";
import { secretAside, working } from "../../../core/engine/report";
import { fromTheirSheet, type CastContext, type CastLog } from "../cast/context";
import { experienceOf, type Experience } from "../caster/experience";
import {
  ADJUST,
  BARDIC,
  BONUS,
  EXPERIENCE,
  INSPIRATION,
  NO_MATERIALS,
  ON_LIST,
  SECRET_ADJUST,
} from "../keys";
import { isOnClassList } from "../caster/repertoire";
import { needModifier } from "../caster/spellcasting";
import { nameD20 } from "./d20";

const BASE_DC = 14;
const PER_LEVEL_SHORT = 4;
const OFF_LIST = 2;
const EASED_BY: Record<Experience, number> = {
  none: 0,
  seen: 2,
  cast: 3,
  prepared: 4,
  "prepared and cast": 5,
};

export interface FreeCheck {
  dc: number;
  /** "Free Magic DC 22 = 14 + 8 …", term by term. */
  working: string;
  secret: boolean;
  modifier: number;
  bonus: number;
  inspiration: boolean;
  /** The sides of the bardic die, or 0. */
  bardic: number;
  /** For the preview. */
  details: string[];
}

export function planFreeCheck({
  request,
  world,
  caster,
  sheet,
  numbers,
  spell,
  slot,
}: CastContext): FreeCheck {
  const modifier = needModifier(numbers, caster);
  const experience = request.get(EXPERIENCE) ?? experienceOf(caster, spell, world);
  const onList = request.get(ON_LIST) ?? isOnClassList(sheet, spell, world);
  const hidden = request.get(SECRET_ADJUST) ?? 0;
  const terms: [number, string][] = [
    [
      PER_LEVEL_SHORT * Math.max(0, spell.level - slot.level),
      `for level ${spell.level} from slot ${slot.level}`,
    ],
    [-EASED_BY[experience], `experience (${experience})`],
    [onList === false ? OFF_LIST : 0, "off the class list"],
    [request.get(ADJUST) ?? 0, "GM's adjustment"],
    [hidden, "secret adjustment"],
  ];
  const dc = terms.reduce((sum, [value]) => sum + value, BASE_DC);
  const sum = terms.map(([value, label]) => (value ? term(value, label) : "")).join("");
  const assumed = onList === undefined ? " (taking the spell to be on the class list)" : "";
  const dcWorking = `Free Magic DC ${dc}${sum && ` = ${BASE_DC}${sum}`}${assumed}`;
  const bonus = request.get(BONUS) ?? 0;
  const inspiration = request.get(INSPIRATION) ?? false;
  const bardic = Number(request.get(BARDIC)?.slice(1) ?? 0);
  const d20 = nameD20(inspiration ? { keeps: "better" } : undefined);
  const dice = `${d20} ${signed(modifier + bonus)}${bardic ? ` +d${bardic}` : ""}`;
  const secret = hidden !== 0;
  const details = [`Free Magic check: ${dice} against ${secret ? "a secret DC" : `DC ${dc}`}`];
  if (!secret) details.push(dcWorking);
  return { dc, working: dcWorking, secret, modifier, bonus, inspiration, bardic, details };
}

/** Whether it passes. No proficiency is added, and nothing rescues a natural 1. */
export function* rollFreeCheck(check: FreeCheck, log: CastLog): Procedure<boolean> {
  const { dc, secret, modifier, bonus, inspiration, bardic } = check;
  /** What the bardic die must show to pass. Every roll that cannot pass gives `bardic + 1`. */
  const needed = (face: number): number =>
    face === 1 ? bardic + 1 : Math.min(bardic + 1, Math.max(0, dc - face - modifier - bonus));

  const first = yield* roll("free", "Free Magic check", d(20), { byPlayer: true, alike: needed });
  const second = inspiration
    ? yield* roll("free.inspiration", "Inspiration", d(20), {
        byPlayer: true,
        alike: (face) => needed(Math.max(first, face)),
      })
    : 0;
  const best = Math.max(first, second);
  yield* converge(`free needs ${needed(best)}`);
  const passes = (face: number): boolean => face >= needed(best);
  const boost = bardic
    ? yield* roll("free.bardic", "Bardic die", d(bardic), { byPlayer: true, alike: passes })
    : 0;

  const sum =
    (inspiration ? `d20 (${best}, the better of ${first} and ${second})` : `d20 (${best})`) +
    term(modifier, "modifier") +
    (bardic ? ` + bardic d${bardic} (${boost})` : "") +
    (bonus ? term(bonus, "bonus") : "");
  if (secret) log.asides.push(secretAside([working(`${check.working}.`)]));
  else log.lines.push(working(`${check.working}.`));
  const against = secret ? "a secret DC" : `DC ${dc}`;
  const natural = best === 1 ? " A natural 1 always fails." : "";
  log.lines.push(
    working(`Free Magic check: ${sum} = ${best + modifier + bonus + boost} against ${against}.${natural}`),
  );
  return passes(boost);
}

/** Free Magic leaves a costly material that is missing to the GM, where any other cast is warned. */
export function lacksCostlyMaterial({ request, route, supply }: CastContext): boolean {
  if (route !== "free") return false;
  if (!supply) return request.has(NO_MATERIALS.key);
  return supply.lack !== undefined && (supply.material.gp !== undefined || request.has(NO_MATERIALS.key));
}

/** Whether the check may be rolled at all. */
export function* ruleOnMaterials(context: CastContext, log: CastLog): Procedure<boolean> {
  const { request, supply } = context;
  const lack = supply?.lack ?? "The costly materials are missing.";
  const options = [
    { value: "allow", label: "The GM allows it" },
    { value: "fail", label: "The check fails automatically" },
    { value: "valuables", label: "The Weave takes the caster's valuables instead" },
  ];
  const ruling =
    request.get(NO_MATERIALS) ??
    (request.get(FORCE) ? "allow" : yield* choose("materials", `${lack} What happens?`, options));
  log.lines.push(fromTheirSheet(context, `${lack} ${options.find(({ value }) => value === ruling)?.label}.`));
  return ruling !== "fail";
}
