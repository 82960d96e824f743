import { factFor, factFrom, textOf, type Fact, type Labelled } from "../../../core/engine/reading";
import { levelIn, totalLevel, type ClassLevel } from "../caster/classes";
import { conSaveOf } from "../caster/sheet";
import { SHEET_CON_SAVE, WAR_CASTER } from "../caster/sheet-keys";
import { isTheirs } from "./characters/loose-spells";
import { STORY } from "./labels";
import { abilityIn, modifierIn, proficiencyIn, withMinus, withSign } from "./scores";

const KEY = SHEET_CON_SAVE.key;
const SAVES = /^sav(?:es|ing ?throws|(?:e|ing ?throw) ?proficiencies)$/i;
const AURA_LEVEL = 6;
const OWN_LABEL = /^con(?:stitution)?sav(?:e|ingthrow)$|^concentration(?:save|check|bonus)?$/;
/** In "+5 Con, +7 Wis", every figure stands before its ability. */
const AMONG_SAVES =
  /^(?:saves|saving throws): (?=[-+]).*?([-+]\d+) con|\bcon\w*[: (]+([-+]?\d+)\b(?! ?\([-+]?\d\))/i;

/** An item of a list, a label or a heading that opens with the feat, or with the invocation that does the same. */
const WAR_CASTER_FEAT =
  /(?:^|[:,;] )(?:war[ -]?caster|eldritch mind)(?![\p{L}?]| \p{L}|, or )( \([^()]*\)| [-–—] .{1,20}$)?/imu;
const AMONG_FEATS = /feat|trait|invocation/i;
const AT_LEVEL = /\b(?:level |L)(\d\d?)\b|\b(\d\d?)\w\w[- ]level|,(\d\d?),/i;

/** Their Constitution save: among their saving throws, under its own label, or the third figure in a table of scores. */
export function statedConSave(values: readonly Labelled[]): Fact | undefined {
  /** In "**Saves** Dex +5, **Con** +7", the second save is a label too. */
  let savesLine = 0;
  for (const each of values) {
    if (SAVES.test(each.key)) savesLine = each.line;
    const pattern = OWN_LABEL.test(each.key)
      ? /: ([-+]\d+)/
      : isAboutSaves(each) || (each.line === savesLine && /^[-+]\d+,?$/.test(each.value))
        ? AMONG_SAVES
        : /^con(?:stitution)?: \d+ [-+]\d+ ([-+]\d+)$/i;
    const bonus = pattern
      .exec(withMinus(textOf(each)))
      ?.slice(1)
      .find(Boolean);
    if (bonus) return factFrom(each, KEY, bonus);
  }
  return undefined;
}

/** A character's, where a feat, an item or a paladin's aura has raised it. A figure of 10 or more with no sign is a score. */
export function raisedConSave(
  values: readonly Labelled[],
  facts: readonly Fact[],
  classes: readonly ClassLevel[],
): Fact[] {
  const [level, con] = [totalLevel(classes), modifierIn(facts, "con")];
  if (!level || Number.isNaN(con)) return [];
  const proficiency = proficiencyIn(facts, level);
  const usual = conSaveOf({ classes, modifiers: { con }, proficiency })!;
  const stated = statedConSave(values);
  const figure = /^(?:[-+]\d+|\d)$/.exec(stated?.items[0] ?? "")?.[0];
  if (stated && Number(figure) > usual) return [stated];
  const trained = stated ? undefined : values.find(isTrainedInCon);
  const aura = levelIn(classes, "paladin") >= AURA_LEVEL ? Math.max(1, modifierIn(facts, "cha")) || 0 : 0;
  const bonus = (trained ? con + proficiency : usual) + aura;
  const line = (trained ?? factFor(facts, "class"))?.line;
  return bonus > usual ? [{ key: KEY, items: [withSign(bonus)], line, isGuess: true }] : [];
}

/** It must stand among their feats, or be a heading or a label itself. One under a level is theirs once they reach it. */
export function warCasterFacts(values: readonly Labelled[], level: number): Fact[] {
  const source = values.find((each) => {
    const { form, label, value, within, struck } = each;
    const [found, remark = ""] = WAR_CASTER_FEAT.exec(textOf(each)) ?? [];
    if (!found || struck || !isTheirs(each) || /^(?:no|false)$/i.test(value)) return false;
    // "Feats (next at level 8)" heads those that they have.
    const words = [...within.map((heading) => heading.replace(/\(next \w.*\d.*/i, "")), label, remark].join();
    const isAmongFeats = form === "heading" || WAR_CASTER_FEAT.test(label) || AMONG_FEATS.test(words);
    const gainedAt = Number(AT_LEVEL.exec(words)?.slice(1).find(Boolean));
    return isAmongFeats && !isPlanned(words) && !(gainedAt > level);
  });
  return source ? [{ ...factFrom(source, WAR_CASTER.key, "true"), isGuess: true }] : [];
}

function isPlanned(words: string): boolean {
  return STORY.test(words) || /plan|consider|goal|\b(?:next|ideas?|to take)\b/i.test(words);
}

function isAboutSaves({ key, within }: Labelled): boolean {
  return SAVES.test(key) || SAVES.test(within.at(-1) ?? "");
}

/** A ticked box, one of the few saves that a label names, or the feat Resilient. */
export function isTrainedInCon(each: Labelled): boolean {
  const { key, value, within, isTicked } = each;
  const text = textOf(each);
  if (isTicked === false || isPlanned(within.join()) || /\d|plan/i.test(text)) return false;
  if (/feat/i.test(key + within.at(-1)) && /\bResilient\W+Con(?:stitution)?\b/i.test(text)) return true;
  const names = value
    .split(/\W+/)
    .filter((word) => word && word !== "and")
    .map(abilityIn);
  const isNamed = names.length <= 4 && names.every(Boolean) && names.includes("con");
  return isNamed && (SAVES.test(key) || (isAboutSaves(each) && !!isTicked));
}
