// Each is the text of a note, from the block on. They stay text until a GM asks for one.

export const ROLL_TO_CAST = `sheet: wits
ask: tier = 1 to 5

roll: check = d20
if: check = 1
  outcome: mishap, bad
  lock: until a long rest
  if: tier <= 2
    table: [[#Lesser mishaps]]
  else if: tier <= 4
    table: [[#Greater mishaps]]
  else:
    table: [[#Dire mishaps]]
else if: check = 20
  outcome: critical, good
  say: The spell comes out twice as strong, twice as far or twice as long.
else if: check + wits >= 10 + tier
  outcome: cast, good
  say: The spell takes hold.
else:
  outcome: lost, odd
  say: The spell fails, and slips from memory.
  lock: until a long rest
---
## Lesser mishaps

| d8 | Mishap |
|---|---|
| 1 | The spell snaps back for 1d4 damage. |
| 2 | It strikes the nearest ally instead. |
| 3 | Your hands are numb for 1d4 rounds. |
| 4 | You trail violet smoke for 10 minutes. |
| 5 | Every torch within a stone's throw goes out. |
| 6 | You hiccup loudly for 1 hour. |
| 7 | Your rations crawl with weevils. |
| 8 | A bell tolls underground, and draws whatever is near. |

## Greater mishaps

| d8 | Mishap |
|---|---|
| 1 | The spell bursts in your grip for 3d6 damage. |
| 2 | It does the reverse of what you meant. |
| 3 | You are blind for 1d6 rounds. |
| 4 | The floor around you turns to tar for 10 minutes. |
| 5 | Iron burns your skin for 1 day. |
| 6 | You and the nearest foe change places. |
| 7 | You age 1d10 years. |
| 8 | Your shadow walks off, and is gone for 3 days. |

## Dire mishaps

| d6 | Mishap |
|---|---|
| 1 | Raw force deals 6d6 damage to everyone in the room. |
| 2 | A rift opens, and something hungry steps through. |
| 3 | You are turned to glass for 1 hour. |
| 4 | The spell is burned from your mind and your book. |
| 5 | The dead of this place sit up and follow you for 1 week. |
| 6 | One of your hands answers to another master, permanently. |
`;

export const MAGIC_DICE = `sheet: rank
track: magic_dice = rank, refills on a long rest
track: dooms = 0
ask: dice = 1 to 6
need: dice <= magic_dice, Too few magic dice are left for that.

roll: pool = (dice)d6
spend: count(pool, 4, 6) magic_dice
say: The spell goes off with a strength of {pool}.
if: matches(pool) >= 3
  outcome: doom, bad
  gain: 1 dooms
  table: [[#Dooms]] at dooms
else if: matches(pool) = 2
  outcome: mishap, odd
  table: [[#Mishaps]]
else:
  outcome: cast, good
---
## Mishaps

| d6 | Mishap |
|---|---|
| 1 | Sparks run up your arms for 1d6 damage. |
| 2 | You float a hand's breadth off the ground for 10 minutes. |
| 3 | You can speak only in questions for 1 hour. |
| 4 | Frost seals your pack shut for 1d6 rounds. |
| 5 | Animals take you for a predator until dawn. |
| 6 | The spell goes off again next round, at whoever is nearest. |

## Dooms

They come in order.

| d3 | Doom |
|---|---|
| 1 | You are as pale and cold as a corpse for 1 day. |
| 2 | Light passes through you, and friends forget your face for 3 days. |
| 3 | You fade to a voice on the wind, permanently. |
`;

export const BURNING_VIGOUR = `sheet: lore, stamina
track: vigour = stamina, refills on a long rest
track: corruption = 0
ask: burn = 0 to 5
need: burn <= vigour, There is not that much vigour left to burn.

spend: burn vigour
roll: check = d20
let: total = check + lore + 2 * burn
// The more that is burned, the more faces corrupt.
if: check <= max(1, burn)
  outcome: corrupted, bad
  gain: 1 corruption
  table: [[#Corruption]] at corruption
else if: total >= 22
  outcome: mighty, good
  say: The spell roars out at twice its strength.
else if: total >= 12
  outcome: cast, good
  say: The spell takes hold.
else:
  outcome: fizzled, odd
  say: The spell gutters and dies.
---
## Corruption

It deepens one row at a time.

| d6 | Corruption |
|---|---|
| 1 | Your veins show black for 1 day. |
| 2 | Food tastes of ash for 1 week. |
| 3 | Your eyes lose their whites, permanently. |
| 4 | Plants wither where you sleep, permanently. |
| 5 | A second mouth mutters under your ribs, permanently. |
| 6 | What you have been feeding takes your body, and the GM takes your sheet. |
`;

export const MAGIC_AT_A_PRICE = `sheet: will
track: debt = 0

roll: move = 2d6
let: total = move + will
if: total >= 10
  outcome: cast, good
  say: It works just as you meant.
else if: total >= 7
  outcome: costly, odd
  choose: It works, at a price. Which?
    option: Weariness
      effect: Weary, until a short rest
    option: Forgetting
      lock: until a long rest
    option: A debt
      gain: 1 debt
      say: Something helped, and it keeps accounts.
else:
  outcome: backlash, bad
  table: [[#Backlash]]
---
## Backlash

| d6 | Backlash |
|---|---|
| 1 | It works, on the wrong target. |
| 2 | It works far too well, and will not stop. |
| 3 | Your enemy learns where you are. |
| 4 | Something that you carry is ruined. |
| 5 | You are deaf for 1 hour. |
| 6 | A power that you owe comes to collect. |
`;

export const BLANK = `sheet: skill = 0

roll: check = d20
if: check + skill >= 11
  outcome: cast, good
else:
  outcome: mishap, bad
  table: [[#Mishaps]]
---
## Mishaps

| d2 | Mishap |
|---|---|
| 1 | Nothing happens. |
| 2 | You glow for 10 minutes. |
`;
