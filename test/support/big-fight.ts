import { openCockpit, sheet } from "./cockpit";

export const SESSION = "The Fen Road/Session 4.md";
export const WIZARDS_SPELLS = [
  ...["Fire Bolt", "Light", "Mage Hand", "Ray of Frost"],
  ...["Detect Magic", "Identify", "Mage Armor", "Magic Missile", "Shield"],
  ...["Invisibility", "Misty Step", "Shatter", "Web"],
  ...["Counterspell", "Fireball", "Fly", "Haste"],
  ...["Banishment", "Ice Storm", "Polymorph"],
];

const caster = (kind: string, score: string, spells: string, ...more: string[]) =>
  sheet(`class: ${kind}`, "level: 7", score, "con: 14", `prepared: [${spells}]`, ...more);
const enemy = (kind: string, score: string, spells: string) => caster(kind, score, spells, "magic-npc: true");

const NOTES = {
  "The Fen Road.md": sheet("magic-campaign: true", "magic-game: 5e", "magic-start: '16:00'"),
  "Mira.md": caster(
    "Wizard",
    "int: 18",
    WIZARDS_SPELLS.join(", "),
    'magic-pools: ["Wand of Web: 7, regains 1d6+1 at dawn"]',
  ),
  "Tobble.md": caster(
    "Cleric",
    "wis: 16",
    "Guidance, Bless, Cure Wounds, Augury, Spiritual Weapon, Revivify",
  ),
  "Vesna.md": caster("Warlock", "cha: 18", "Eldritch Blast, Hold Person, Fear, Blight"),
  "Osk.md": caster("Sorcerer", "cha: 18", "Fire Bolt, Shield, Blur, Lightning Bolt"),
  "Ysolde.md": caster("Paladin", "cha: 16", "Shield of Faith, Cure Wounds, Aid"),
  "Perrin.md": caster("Druid", "wis: 18", "Cure Wounds, Entangle, Faerie Fire, Moonbeam, Call Lightning"),
  "Wight priest.md": enemy("Cleric", "wis: 16", "Bane, Inflict Wounds, Spirit Guardians"),
  "Yellow hag.md": enemy("Wizard", "int: 16", "Ray of Enfeeblement, Mirror Image, Slow"),
  "Session 4.md":
    "## The drowned mill\n\nBog wights rise from the millpond, and the wheel starts to turn by itself.\n",
};

/** Six casters, two enemies, a wizard of twenty spells and eight effects, in the third round of a fight. */
export async function openBigFight(options = {}) {
  const notes = Object.fromEntries(
    Object.entries(NOTES).map(([name, text]) => [`The Fen Road/${name}`, text]),
  );
  const cockpit = await openCockpit(SESSION, { notes, touch: true, ...options });
  const spell = (who, name, dice = [19, 10]) => [`caster: ${who}\nspell: ${name}`, dice];
  const round = ["action: pass-time\nspan: 1 round", []];
  const play = [
    spell("Mira", "Mage Armor"),
    ["action: start-fight", []],
    spell("Mira", "Haste"),
    spell("Tobble", "Bless"),
    spell("Ysolde", "Shield of Faith"),
    spell("Yellow hag", "Mirror Image", [19]),
    round,
    spell("Wight priest", "Spirit Guardians", [19]),
    spell("Osk", "Lightning Bolt"),
    spell("Vesna", "Blight"),
    spell("Mira", "Shatter"),
    round,
    spell("Osk", "Shield"),
    spell("Perrin", "Cure Wounds", [19, 1, 1]),
  ];
  await cockpit.obsidian.page.evaluate(async (play) => {
    const campaign = app.plugins.plugins["magic-cast"].api.campaign();
    for (const [request, dice] of play) await campaign.cast(request, { dice });
  }, play);
  return cockpit;
}
