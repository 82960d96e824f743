import { foldName } from "../../../core/text/names";

/** Each class in German, French, Spanish, Italian, Portuguese and Russian, with its feminine forms and English variants. */
const NAMES: Readonly<Record<string, string>> = {
  artificer:
    "magieschmied magieschmiedin artifizient artificier artificière artífice artificiero изобретатель",
  barbarian: "barbar barbarin barbare bárbaro bárbara варвар",
  bard: "barde bardin bardo barda бард",
  cleric: "kleriker klerikerin clerc clérigo clériga chierico chierica жрец жрица",
  druid: "druide druidin druidesse druida druido друид",
  fighter:
    "kämpfer kämpferin guerrier guerrière guerrero guerrera guerriero guerriera guerreiro guerreira воин",
  monk: "mönch moine monje monja monaco monaca monge монах",
  paladin: "paladinin paladine paladino paladina паладин",
  ranger:
    "waldläufer waldläuferin rôdeur rôdeuse explorador exploradora ramingo patrulheiro patrulheira guardião guardiã следопыт",
  rogue: "schurke schurkin roublard roublarde pícaro pícara ladro ladra ladino ladina плут",
  sorcerer:
    "sorceress sorceror zauberer zauberin ensorceleur ensorceleuse hechicero hechicera stregone feiticeiro feiticeira чародей чародейка",
  warlock: "hexenmeister hexenmeisterin occultiste sorcier sorcière brujo bruja bruxo bruxa колдун колдунья",
  wizard: "magier magierin magicien magicienne mago maga волшебник волшебница",
};

let classes: Map<string, string> | undefined;

/** In lower case. Any other word stays as it is. */
export function englishClass(word: string): string {
  classes ??= new Map(
    Object.entries(NAMES).flatMap(([english, names]) =>
      names.split(" ").map((name) => [foldName(name), english]),
    ),
  );
  return classes.get(foldName(word)) ?? word;
}

const SUBCLASS_NAMES: readonly [RegExp, string][] = [
  [
    /mystischer ritter|chevalier occulte|(?:caballero|cavaleiro) arcano|(?:cavaliere|cavaleiro) m[ií]stico|мистический рыцарь/,
    "eldritch knight",
  ],
  [
    /arkaner betrüger|(?:escroc|arnaqueur) arcanique|(?:embaucador|mistificatore|trapaceiro) arcano|мистический ловкач/,
    "arcane trickster",
  ],
];

/** The two subclasses that cast, in text that is in lower case. */
export function withSubclassesInEnglish(text: string): string {
  return SUBCLASS_NAMES.reduce((rest, [names, english]) => rest.replace(names, english), text);
}
