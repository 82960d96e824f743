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
