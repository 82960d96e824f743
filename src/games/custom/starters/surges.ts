// House rules for 5e. Each note ends with a copy of our surge table, to edit, unless the campaign has its own.

export const WILD_SURGE = `if: level = 0
  outcome: calm
else:
  roll: wild = d20
  if: wild = 1
    outcome: surge, bad
    table: [[#^surge]]
  else:
    outcome: calm`;

export const RISING_SURGE = `track: pressure = 1

if: level = 0
  outcome: calm
else:
  roll: wild = d20
  if: wild > pressure
    outcome: calm
    gain: 1 pressure
  else:
    outcome: surge, bad
    table: [[#^surge]]
    set: pressure = 1`;

export const SHRINKING_DIE = `track: wild_die = 12, resets on a long rest

if: level = 0
  outcome: calm
else:
  roll: wild = d(wild_die)
  if: wild = 1
    outcome: surge, bad
    table: [[#^surge]]
    set: wild_die = 12
  else:
    outcome: calm
    set: wild_die = max(4, wild_die - 2)`;
