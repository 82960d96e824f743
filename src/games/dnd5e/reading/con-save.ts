import { factFor, factFrom, textOf, type Fact, type Labelled } from "../../../core/engine/reading";
import { proficiencyAt, totalLevel, type ClassLevel } from "../caster/classes";
import { conSaveOf } from "../caster/sheet";
import { STORY } from "./labels";
import { modifierIn, withMinus, withSign } from "./scores";

const KEY = "magic-con-save";
const SAVES = /^sav(?:es?|ing ?throws?)(?: ?proficiencies)?$/i;
const OWN_LABEL = /^con(?:stitution)?sav(?:e|ingthrow)$|^concentration(?:save|check|bonus)?$/;
/** In "+5 Con, +7 Wis", every figure stands before its ability. */
const AMONG_SAVES =
  /^(?:saves|saving throws): (?=[-+]).*?([-+]\d+) con|\bcon\w*[: (]+([-+]?\d+)\b(?! ?\([-+]?\d\))/i;

/** Their Constitution save: among their saving throws, under its own label, or the third figure in a table of scores. */
export function statedConSave(values: readonly Labelled[]): Fact | undefined {
  for (const each of values) {
    const pattern = isAboutSaves(each)
      ? AMONG_SAVES
      : OWN_LABEL.test(each.key)
        ? /: ([-+]\d+)/
        : /^con(?:stitution)?: \d+ [-+]\d+ ([-+]\d+)$/i;
    const bonus = pattern
      .exec(withMinus(textOf(each)))
      ?.slice(1)
      .find(Boolean);
    if (bonus) return factFrom(each, KEY, bonus);
  }
  return undefined;
}

/** A character's, where a feat or an item has raised it. A figure of 10 or more with no sign is a score. */
export function raisedConSave(
  values: readonly Labelled[],
  facts: readonly Fact[],
  classes: readonly ClassLevel[],
): Fact[] {
  const [level, con] = [totalLevel(classes), modifierIn(facts, "con")];
  if (!level || Number.isNaN(con)) return [];
  const proficiency = Number(factFor(facts, "proficiency-bonus")?.items[0] ?? proficiencyAt(level));
  const sheet = { classes, modifiers: { con, cha: modifierIn(facts, "cha") }, proficiency };
  const usual = conSaveOf(sheet)!;
  const stated = statedConSave(values);
  if (stated) return /^[-+]|^\d$/.test(stated.items[0]!) && Number(stated.items[0]) > usual ? [stated] : [];
  const [trained, bonus] = [values.find(isTrainedInCon), conSaveOf(sheet, true)!];
  return trained && bonus > usual ? [{ ...factFrom(trained, KEY, withSign(bonus)), isGuess: true }] : [];
}

function isAboutSaves({ key, within }: Labelled): boolean {
  return SAVES.test(key) || SAVES.test(within.at(-1) ?? "");
}

/** A ticked box, one of the few saves that a label names, or the feat Resilient. */
function isTrainedInCon(each: Labelled): boolean {
  const { key, value, within, isTicked } = each;
  if (isTicked === false || STORY.test(within.join())) return false;
  if (/feat/i.test(key + within.at(-1)) && /\bResilient\W+Con(?:stitution)?\b/i.test(textOf(each)))
    return true;
  const names = value.split(/\W+/);
  const isNamed = names.length <= 4 && names.some((name) => /^con(?:stitution)?$/i.test(name));
  return isNamed && (SAVES.test(key) || (isAboutSaves(each) && !!isTicked));
}
