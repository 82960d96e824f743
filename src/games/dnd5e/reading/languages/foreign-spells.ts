import { keyOf, type Labelled } from "../../../../core/engine/reading";
import { foldName } from "../../../../core/text/names";
import { COMPONENTS, SCHOOLS, SPELL_LABELS, SPELL_TERMS } from "./glossary";
import { classesInEnglish, levelAmong, meaningsIn, withMeanings } from "./languages";

// A spell's note in another language has its facts put into English. Its name and its material stay as they are.

const LONGEST_RANK = 80;
/** The labels that every language's books print. Two of them mark a note as a spell's. */
const MAIN_LABEL = /^(?:casting time|range|components|duration)$/;
/** "no requiere concentración", once its first word and its last are in English. */
const DENIED = /\bno [^,()]{0,15}concentration/i;

const labelOf = meaningsIn(SPELL_LABELS);
const termOf = meaningsIn({ ...SPELL_TERMS, ...SCHOOLS });
const componentOf = meaningsIn(COMPONENTS);

export function spellInEnglish(values: readonly Labelled[]): readonly Labelled[] {
  const main = new Set(
    values.map(({ label }) => labelOf(label) ?? "").filter((each) => MAIN_LABEL.test(each)),
  );
  if (main.size < 2) return values;
  return values.map((each) => {
    const label = labelOf(each.label) ?? each.label;
    const key = keyOf(label);
    return { ...each, label, key, value: valueInEnglish({ ...each, key }) };
  });
}

function valueInEnglish({ key, value, form }: Labelled): string {
  const section = form === "heading" && labelOf(value);
  if (section === "description" || section === "ritual") return section;
  if (key === "classes") return classesInEnglish(value);
  if (key === "components") return value.replace(/^[^(]*/, (words) => withMeanings(words, componentOf));
  // What follows is a trigger or a shape, in a sentence.
  if (key === "castingtime" || key === "range") return value.replace(/^[^,(]*/, (words) => translated(words));
  if (key === "duration")
    return translated(value)
      .replace(DENIED, "no concentration")
      .replace(/(\d)['’]/, "$1 ");
  if (/^(?:ritual|concentration|school)$/.test(key)) return translated(value);
  if (key === "level") return rankIn(value) ?? rankIn(`level ${value}`) ?? value;
  // A title may have any of these words in it.
  const isRank = !key && (form !== "heading" || /\d/.test(value)) && !value.endsWith(".");
  const rank = isRank ? rankIn(value) : undefined;
  return rank?.includes(",") ? rank : value;
}

/** "Adivinación de nivel 1 (ritual)" as "level 1, divination (ritual)". */
function rankIn(text: string): string | undefined {
  // German runs the school into the word for a spell.
  const english =
    text.length < LONGEST_RANK ? translated(text.replace(/([gn])szauber\b|(\p{L})zauber\b/u, "$1$2")) : "";
  const level = levelAmong(english);
  if (!level && !/\bcantrip\b/i.test(english)) return undefined;
  const school = Object.keys(SCHOOLS).find((name) => foldName(english).includes(name));
  const parts = [level ? `level ${level}` : "cantrip", ...(school ? [school] : [])];
  return parts.join(", ") + (/ritual/i.test(english) ? " (ritual)" : "");
}

function translated(text: string): string {
  return withMeanings(text, termOf);
}
