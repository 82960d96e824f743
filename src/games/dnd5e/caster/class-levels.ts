import type { Fault } from "../../../core/text/refusal";
import { capitalised, listed } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import { HIGHEST_LEVEL, isKnownClass, parseClasses, totalLevel, type ClassLevel } from "./classes";
import { CLASS, CLASS_KEYS, SHEET_LEVEL, SLOTS, SUBCLASS } from "./sheet-keys";

export function classKeyOf(fields: Fields): string {
  return CLASS_KEYS.find((key) => fields.has(key)) ?? CLASS.key;
}

export function classesOn(fields: Fields): ClassLevel[] {
  return parseClasses(fields.text(classKeyOf(fields)) ?? "", fields.text(SUBCLASS.key));
}

/** The classes, and the character's level. One class with no level of its own takes what is left. */
export function readClasses(
  fields: Fields,
  level: number | undefined,
  problems: Fault[],
): { classes: ClassLevel[]; level?: number } {
  const classKey = classKeyOf(fields);
  const classes = classesOn(fields);
  const given = totalLevel(classes);
  const unlevelled = classes.filter((each) => !each.level);
  // Beside a class that we know, an unknown one is reported and takes no levels: it is most often a subclass.
  const isKnown = ({ name }: ClassLevel): boolean => isKnownClass(name);
  const open = classes.some(isKnown) ? unlevelled.filter(isKnown) : unlevelled;
  const names = listed(
    classes.map(({ name }) => capitalised(name)),
    "and",
  );
  if (given > HIGHEST_LEVEL) {
    problems.push({
      message: `The class levels come to ${given}, and ${HIGHEST_LEVEL} is the most.`,
      property: classKey,
    });
    return { classes: classes.map(({ name }) => ({ name })), level };
  }
  if (open[0] && open.length === 1 && level && level > given) open[0].level = level - given;
  else if (open.length > 0) {
    // A level that is there but unreadable has been reported already.
    if (!level && fields.has(SHEET_LEVEL.key)) return { classes };
    const where = classes.length === 1 ? "Add the property level" : "Write them as in 'Cleric 3 / Wizard 2'";
    const cost = fields.has(SLOTS.key) ? "" : ", so slots are not tracked";
    problems.push({ message: `The level in ${names} is missing${cost}. ${where}.`, property: classKey });
  } else if (unlevelled.length === 0 && given && level && level !== given) {
    problems.push({
      message: `The class gives level ${given} and the note also gives level ${level}. Using ${given}.`,
      property: SHEET_LEVEL.key,
    });
  }
  const isWhole = given > 0 && (level ? unlevelled : open).length === 0;
  return { classes, level: isWhole ? given : level };
}
