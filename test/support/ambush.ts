const SCORES = "| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|";

export const SHAMAN = `## Shaman

**Armor Class** 12

${SCORES}
| 8 (-1) | 14 (+2) | 10 (+0) | 10 (+0) | 16 (+3) | 8 (-1) |

**Challenge** 1 (200 XP)

***Spellcasting.*** The shaman is a 3rd-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 13).

- 1st level (4 slots): bless, entangle
- 2nd level (2 slots): hold person
`;

export const HEXER = `## NPC: Hexer (CR 3)

**Armor Class** 13

${SCORES}
| 9 (-1) | 12 (+1) | 12 (+1) | 11 (+0) | 10 (+0) | 18 (+4) |

**Challenge** 3 (700 XP)

## Actions

***Spellcasting.*** The hexer casts one of these spells, using Charisma as the spellcasting ability (spell save DC 14):

- 2/day each: sleep, web
`;

export const BRUTE = `## Brute

**Armor Class** 15

${SCORES}
| 18 (+4) | 10 (+0) | 14 (+2) | 6 (-2) | 9 (-1) | 7 (-2) |

**Challenge** 2 (450 XP)
`;

/** An encounter with two casters and a brute. Its level is the party's, and its treasure is nobody's spells. */
export const AMBUSH = `---
level: 7
---
# At the ford

They wait in the reeds.

${BRUTE}
${SHAMAN}
${HEXER}
## Treasure

- Fireball
- Fly
- Haste
`;
