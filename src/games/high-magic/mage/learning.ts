import { d } from "../../../core/dice/notation";
import { mark } from "../../../core/ledger/changes";
import { atOnce, choose, rollOpaque } from "../../../core/procedure/procedure";
import { counted, listed } from "../../../core/text/words";
import type { Action, Caster, World } from "../../../core/engine/game";
import { CASTER, needCaster, SPELL } from "../../../core/engine/keys";
import { factFor } from "../../../core/engine/reading";
import { KINDS } from "../elementals/kinds";
import { INT, POW, SHEET_SPELLS } from "../keys";
import { belowMinimum, mageOf, needInt } from "./mage";
import { joinParts } from "../report-parts";
import { allSpells, findSpell, spellOf, suggestSpell, type HighSpell } from "../spells";
import { monthOfStudy } from "./study";

const LEARNED = "learned";
const STARTING = "known from the start";

interface Known {
  spells: HighSpell[];
  /** False while the caster may know others that nobody has written down. */
  isWhole: boolean;
}

/** Other names on the sheet are taken to be Hedge Magic. */
export function knownSpells(caster: Caster, world: World): Known {
  const account = world.ledger.account(caster);
  const onSheet = caster.sheet.get(SHEET_SPELLS);
  const isGuessed = factFor(caster.reading?.facts ?? [], SHEET_SPELLS.key)?.isGuess;
  const starting = account.marked(STARTING);
  const names = [...(onSheet ?? []), ...starting, ...account.marked(LEARNED)];
  return {
    spells: [...new Set(names.flatMap((name) => findSpell(name) ?? []))],
    isWhole: (onSheet !== undefined && !isGuessed) || starting.length > 0,
  };
}

/** Mistakes in a note's own list. A name that is like none of ours is Hedge Magic, and no mistake. */
export function listProblems({ sheet }: Caster): string[] {
  const names = sheet.get(SHEET_SPELLS) ?? [];
  const spells = [...new Set(names.flatMap((name) => findSpell(name) ?? []))];
  const int = sheet.get(INT);
  const clashing = spells.find((spell) => opposedTo(spell, spells));
  return joinParts(
    ...names.map((name) => {
      const hint = !findSpell(name) && suggestSpell(name);
      return hint ? `'${name}' is not a High Magic spell.${hint}` : undefined;
    }),
    int !== undefined &&
      spells.length > spellLimit(int) &&
      `The note lists ${spells.length} High Magic spells, and INT ${int} allows ${spellLimit(int)}.`,
    clashing &&
      `The note lists ${clashing.name} and ${opposedTo(clashing, spells)?.name}, which are opposed.`,
  ).lines;
}

function spellLimit(int: number): number {
  return Math.ceil(int / 2);
}

export function opposedTo({ summons }: HighSpell, spells: readonly HighSpell[]): HighSpell | undefined {
  return summons && spells.find((other) => other.summons === KINDS[summons].opposite);
}

export const learn: Action = {
  id: "learn",
  name: "Learn a High Magic spell",
  isStudy: true,
  inputs: [CASTER, SPELL, POW, INT],
  plan(request, world) {
    const caster = needCaster(request, world);
    const mage = mageOf(caster, world, request);
    const spell = spellOf(request);
    const { spells } = knownSpells(caster, world);
    if (spells.includes(spell))
      throw request.refusal(SPELL.key, `${caster.name} already knows ${spell.name}.`);
    const int = needInt(mage, "limits how many spells can be learned");
    const limit = `INT ${int} ÷ 2 = ${spellLimit(int)}, rounded up`;
    const opposed = opposedTo(spell, spells);
    const month = monthOfStudy(caster, world);
    const lines = [
      "It takes 5 Experience Rolls, and a month with a teacher or a trustworthy text.",
      `That makes ${counted(spells.length + 1, "spell")}, against a limit of ${limit}.`,
      ...month.lines,
    ];
    return {
      summary: `${caster.name} learns ${spell.name}`,
      details: lines,
      warnings: joinParts(
        ...belowMinimum(mage),
        spells.length >= spellLimit(int) &&
          `${caster.name} knows ${counted(spells.length, "spell")}, and the limit is ${limit}.`,
        opposed && `${caster.name} knows ${opposed.name}, whose element is opposed to this one.`,
      ).lines,
      resolve: () =>
        atOnce({
          actor: caster,
          title: `learns ${spell.name}`,
          outcome: "learned",
          tone: "good",
          lines,
          changes: [...month.changes, mark(caster, spell.name, LEARNED)],
        }),
    };
  },
};

export const startingSpells: Action = {
  id: "starting-spells",
  name: "Roll starting High Magic spells",
  isStudy: true,
  inputs: [CASTER, POW, INT],
  plan(request, world) {
    const caster = needCaster(request, world);
    const { spells } = knownSpells(caster, world);
    return {
      summary: `${caster.name} starts with 1d2 + 1 spells`,
      warnings: joinParts(
        ...belowMinimum(mageOf(caster, world, request)),
        spells.length > 0 && `${caster.name} already knows ${counted(spells.length, "spell")}.`,
      ).lines,
      *resolve() {
        const die = yield* rollOpaque("count", "Starting spells", d(2));
        const chosen: HighSpell[] = [];
        while (chosen.length <= die) {
          const had = [...spells, ...chosen];
          const open = allSpells().filter((spell) => !had.includes(spell) && !opposedTo(spell, had));
          if (open.length === 0) break;
          const options = open.map(({ name }) => ({ value: name, label: name }));
          const number = chosen.length + 1;
          const name = yield* choose(`spell.${number}`, `Which is spell ${number} of ${die + 1}?`, options);
          chosen.push(...open.filter((spell) => spell.name === name));
        }
        const names = chosen.map(({ name }) => name);
        return {
          actor: caster,
          title: `starts with ${counted(names.length, "spell")}`,
          outcome: "learned",
          tone: "good",
          lines: [`1d2 (${die}) + 1 = ${die + 1} spells: ${listed(names, "and")}.`],
          changes: names.map((name) => mark(caster, name, STARTING)),
        };
      },
    };
  },
};
