/** Stands for a figure in the glossary's order of words. */
export const FIGURE = "#";

/**
 * The words of a sheet's labels in German, French, Spanish, Italian, Portuguese and Russian. The rows are in the order
 * that English puts them in, so "sorts de niveau 1" comes out as "level 1 spells".
 */
export const GLOSSARY: Readonly<Record<string, string>> = {
  always: "immer, toujours, siempre, sempre, всегда",
  prepared: "vorbereitet, vorbereitete, préparés, preparados, preparadas, preparati, подготовленные",
  known: "bekannt, bekannte, connus, conocidos, conosciuti, conhecidos, conhecidas, известные",
  character: "charakter, personnage, personaje, personaggio, personagem, персонажа",
  total: "gesamt, gesamtwert, global, totale, finale, общий, итого",
  class: "klasse, klassen, classe, classi, clase, clases, класс",
  subclass: "unterklasse, subklasse, sous-classe, subclase, sottoclasse, subclasse, подкласс",
  and: "und, et, y, e, и",
  level: "stufe, charakterstufe, niveau, niv, nv, nivel, livello, liv, уровень, уровня, ур",
  "spell level": "grad, grades, zaubergrad, círculo, круг, круга",
  [FIGURE]: "",
  spellcasting: "zauberwirken, lanzamiento, conjuração, incantatore",
  cantrips:
    "zaubertrick, zaubertricks, sorts mineurs, tours de magie, truco, trucos, trucchetto, trucchetti, truque, truques, заговор, заговоры, фокусы",
  spells:
    "zauber, zaubersprüche, sorts, sortilèges, conjuros, hechizos, incantesimi, magias, feitiços, заклинания, заклинаний",
  spell: "sort, conjuro, hechizo, incantesimo, magia, заклинание",
  spellbook:
    "zauberbuch, grimoire, livre de sorts, grimorio, libro de conjuros, libro degli incantesimi, livro de magias, книга заклинаний",
  "spell save": "zauberrettungswurf, zauberrettungswürfe",
  save: "rettungswurf, sauvegarde, jet de sauvegarde, salvación, tiro salvezza, resistência, спасброска",
  saves:
    "rettungswürfe, sauvegardes, jets de sauvegarde, tiradas de salvación, salvaciones, tiri salvezza, salvaguardas, спасброски",
  DC: "sg, dd, cd, сл, сложность",
  attack: "angriff, attaque, ataque, attacco, атаки",
  proficiency: "maîtrise, competencia, competenza, proficiência, мастерства",
  "proficiency bonus": "übungsbonus, бм",
  strength: "stärke, stä, force, for, fuerza, fue, forza, força, сила, сил",
  dexterity: "geschicklichkeit, ges, dextérité, destreza, des, destrezza, ловкость, лов",
  constitution: "konstitution, kon, constitución, costituzione, cos, constituição, телосложение, тел",
  intelligence: "intelligenz, inteligencia, intelligenza, интеллект, инт",
  wisdom: "weisheit, wei, sagesse, sag, sabiduría, sab, saggezza, sabedoria, мудрость, мдр, муд",
  charisma: "charisme, carisma, car, харизма, хар",
  bonus: "bonificador, bono, бонус",
  modifier: "modifikator, modificateur, modificador, modificatore, модификатор",
  score: "wert, valeur, puntuación, punteggio, valor, значение",
  ability: "attribut, caractéristique, característica, caratteristica, atributo, характеристика",
  "spellcasting ability":
    "zauberattribut, caractéristique d incantation, aptitud mágica, habilidade de conjuração",
  abilities: "caractéristiques, características, caratteristiche, atributos, характеристики",
  "spell slots": "zauberplätze",
  slots: "plätze, emplacement, emplacements, espacios, ranuras, espaços, ячейки, ячеек",
  list: "liste, lista, список",
  magic: "magische, magiques, mágicos, magici, магические",
  items: "gegenstände, objets, objetos, oggetti, itens, предметы",
  features: "merkmale, klassenmerkmale, capacités, aptitudes, rasgos, privilegi, умения",
  exhaustion: "erschöpfung, épuisement, agotamiento, cansancio, indebolimento, exaustão, истощение",
  challenge: "herausforderungsgrad, herausforderung, puissance, desafío, sfida, grado di sfida, опасность",
  none: "keine, aucun, ninguno, nessuno, nenhum, nenhuma, нет",
  background: "hintergrund",
  familiar: "vertrauter, familier, famiglio, фамильяр",
  inventory:
    "inventar, ausrüstung, inventaire, équipement, inventario, equipo, equipaggiamento, equipamento, инвентарь",
  scrolls: "schriftrollen, parchemins, pergaminos, pergamene, pergaminhos, свитки",
  name: "nom, nombre, nome, название",
};

/** Words that only join others, without their accents. */
export const JOINING = "de d du des la le les del da di degli dell do dos das der fur por".split(" ");

/** The labels of a spell's note, in the same languages. */
export const SPELL_LABELS: Readonly<Record<string, string>> = {
  "casting time":
    "zeitaufwand, zauberdauer, wirkzeit, temps d'incantation, tiempo de lanzamiento, tiempo de casteo, tempo di lancio, tempo de conjuração, время накладывания, время сотворения",
  range: "reichweite, portée, alcance, rango, gittata, distanza, дистанция",
  components: "komponenten, composantes, composants, componentes, componenti, компоненты",
  duration: "wirkungsdauer, dauer, durée, duración, durata, duração, длительность",
  level: "grad, zaubergrad, stufe, niveau, nivel, livello, círculo, уровень, круг",
  school: "schule, zauberschule, école, escuela, scuola, escola, школа",
  classes: "klassen, classe, clases, classi, классы",
  description:
    "beschreibung, allgemeines, effekt, wirkung, effet, descripción, efecto, descrizione, effetto, descrição, efeito, описание",
  ritual: "rituel, rituale, ритуал",
  concentration: "konzentration, concentración, concentrazione, concentração, концентрация",
};

export const SCHOOLS: Readonly<Record<string, string>> = {
  abjuration: "bann, bannmagie, abjuración, abiurazione, abjuração, ограждение",
  // Italian and French name these two schools the other way round from each other.
  conjuration: "beschwörung, invocation, conjuración, evocazione, conjuração, вызов",
  evocation: "hervorrufung, évocation, evocación, invocazione, evocação, воплощение",
  divination: "erkenntnis, erkenntnismagie, weissagung, adivinación, divinazione, adivinhação, прорицание",
  enchantment: "verzauberung, enchantement, encantamiento, ammaliamento, encantamento, очарование",
  illusion: "ilusión, ilusionismo, illusione, ilusão, иллюзия",
  necromancy: "nekromantie, nécromancie, nigromancia, necromancia, necromanzia, некромантия",
  transmutation: "verwandlung, transmutación, trasmutazione, transmutação, преобразование",
};

/** The words of a spell's level, casting time, range and duration. */
export const SPELL_TERMS: Readonly<Record<string, string>> = {
  level: `${SPELL_LABELS.level}, grades, уровня, круга`,
  cantrip: "zaubertrick, tour de magie, sort mineur, truco, trucchetto, truque, заговор",
  ritual: SPELL_LABELS.ritual!,
  concentration: `${SPELL_LABELS.concentration}, концентрации`,
  "bonus action":
    "bonusaktion, action bonus, acción adicional, acción bonus, azione bonus, ação bônus, бонусное действие",
  action: "aktion, acción, azione, ação, действие",
  reaction: "reaktion, réaction, reacción, reazione, reação, реакция",
  self: "selbst, personnelle, lanzador, personal, incantatore, pessoal, на себя",
  touch: "berührung, contact, toque, contatto, касание",
  instantaneous:
    "unmittelbar, sofort, instantané, instantanée, instantáneo, instantánea, istantanea, istantaneo, мгновенно, мгновенная",
  "until dispelled":
    "bis der zauber gebannt wird, jusqu'à dissipation, hasta que sea disipado, finché non viene dissolto, até ser dissipada, пока не рассеяно, пока не рассеется",
  special: "speziell, spéciale, especial, speciale, особая",
  "up to": "bis zu, jusqu'à, hasta, fino a, até, вплоть до, до",
  or: "oder, ou, o, или",
  round: "runde, asalto, ronda, rodada, раунд",
  rounds: "runden, asaltos, rondas, rodadas, раунда, раундов",
  minute: "minuto, минута",
  minutes: "minuten, minutos, minuti, минуты, минут",
  hour: "stunde, heure, hora, ora, час",
  hours: "stunden, heures, horas, ore, часа, часов",
  day: "tag, jour, día, giorno, день",
  days: "tage, jours, días, giorni, дня, дней",
  yes: "ja, oui, sí, sim, да",
  no: "nein, nicht, keine, ohne, non, pas, sans, sin, senza, não, sem, нет, без",
  1: "ein, eine, einer, einem, un, une, una, um, uma",
  8: "acht, huit, ocho, otto, oito",
  10: "zehn, dix, diez, dieci, dez",
};

export const COMPONENTS: Readonly<Record<string, string>> = {
  V: "verbale, в, вербальный",
  S: "g, gestik, gestisch, somatique, somático, somatica, gestual, с, соматический",
  M: "matérielle, materiale, м, материальный",
};

/** The words over a stat block's lists, besides those of a sheet. */
export const TRAIT_TERMS: Readonly<Record<string, string>> = {
  "at will":
    "beliebig oft, willentlich, nach belieben, à volonté, a voluntad, a volontà, à vontade, неограниченно, по желанию",
  day: `${SPELL_TERMS.day}, täglich, diario, diaria`,
  cantrip: `${SPELL_TERMS.cantrip}, sorts mineur`,
  level: `${GLOSSARY.level}, ${GLOSSARY["spell level"]}, niveaux, niveles, livelli, níveis`,
  no: `${SPELL_TERMS.no}, aucune, ningún, не`,
};
