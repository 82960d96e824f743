import { remindersFor } from "../../../core/engine/conditions";
import type { Action, Caster, Shortcut, World } from "../../../core/engine/game";
import { flagInput, numberInput } from "../../../core/engine/inputs";
import { CASTER, nameOrLink, needCaster } from "../../../core/engine/keys";
import { working } from "../../../core/engine/report";
import { concentrationOf } from "../../../core/ledger/effect-kinds";
import { ending } from "../../../core/ledger/effects";
import { settle } from "../../../core/procedure/procedure";
import { Missing, Refusal } from "../../../core/text/refusal";
import { signed, term } from "../../../core/text/words";
import { sheetOf } from "../caster/sheet";
import { SHEET_CON_SAVE } from "../caster/sheet-keys";
import { BONUS } from "../keys";
import { edgeOnSaves, explain, nameD20, rollD20, type Edge } from "../options/d20";
import { editionOf } from "../spells/edition";

const LOWEST_DC = 10;
const HIGHEST_DC_2024 = 30;
const TONES = { kept: "good", broken: "bad" } as const;

const DAMAGE = numberInput({ key: "damage", label: "Damage taken", oneRoll: true }, 1, 9999);
const CON_SAVE = numberInput(
  { key: "con-save", label: "Constitution save bonus", placement: "override" },
  -10,
  50,
);
const ADVANTAGE = flagInput({ key: "advantage", label: "Advantage", hint: "As with War Caster." });

export const concentrationSave: Action = {
  id: "concentration-save",
  name: "Concentration save",
  hidden: true,
  inputs: [DAMAGE, CASTER, BONUS, ADVANTAGE, CON_SAVE],
  offered: () => [DAMAGE, BONUS, ADVANTAGE, CON_SAVE],
  plan(request, world) {
    const caster = needCaster(request, world);
    const held = concentrationOf(caster, world.ledger);
    if (held.length === 0) throw new Refusal(`${caster.name} is not concentrating on anything.`);
    const damage = request.need(DAMAGE);
    const { conSave, isWarCaster = false } = sheetOf(caster);
    const save = request.get(CON_SAVE) ?? conSave;
    if (save === undefined) {
      throw new Missing(
        `${caster.name}'s Constitution save bonus is missing`,
        CON_SAVE.key,
        SHEET_CON_SAVE.key,
        "like 'con-save: 2'",
      );
    }
    const bonus = request.get(BONUS) ?? 0;
    const highest = editionOf(caster, world) === "2024" ? HIGHEST_DC_2024 : Infinity;
    const dc = Math.min(highest, Math.max(LOWEST_DC, Math.floor(damage / 2)));
    const edge = netEdge(request.get(ADVANTAGE) ?? isWarCaster, edgeOnSaves(request, world));
    const remarks = [...explain(edge), ...remindersFor(request, world)];
    const outcomeOf = (face: number): keyof typeof TONES => (face + save + bonus >= dc ? "kept" : "broken");

    return {
      summary: `${caster.name} takes ${damage} damage`,
      details: [
        `Constitution save: ${nameD20(edge)} ${signed(save + bonus)} against DC ${dc}`,
        ...held.map(({ name }) => `A failure ends ${name}`),
        ...remarks,
      ],
      present: { [CON_SAVE.key]: String(save), [ADVANTAGE.key]: isWarCaster ? "yes" : "no" },
      facets: [{ name: "outcome", tones: TONES }],
      *resolve() {
        const { face, shown } = yield* rollD20("save", "Concentration save", edge, outcomeOf);
        const outcome = outcomeOf(face);
        yield* settle({ outcome });
        const sum = `${shown}${term(save, "CON save")}${bonus ? term(bonus, "bonus") : ""} = ${face + save + bonus}`;
        return {
          actor: caster,
          title: `takes ${damage} damage: concentration ${outcome}`,
          outcome,
          tone: TONES[outcome],
          folded: outcome === "kept",
          lines: [
            ...held.map(({ name }) => `${name} ${outcome === "kept" ? "holds" : "ends"}.`),
            ...[`Concentration save: ${sum} against DC ${dc}.`, ...remarks].map((line) => working(line)),
          ],
          changes: outcome === "broken" ? held.map(ending) : [],
        };
      },
    };
  },
};

/** The button for a caster who is concentrating. */
export function concentrationShortcuts(caster: Caster, { ledger }: World): Shortcut[] {
  const request = { action: concentrationSave.id, caster: nameOrLink(caster) };
  return concentrationOf(caster, ledger).length > 0 ? [{ label: concentrationSave.name, request }] : [];
}

/** Advantage and disadvantage cancel. */
function netEdge(hasAdvantage: boolean, disadvantage: Edge | undefined): Edge | undefined {
  if (!hasAdvantage) return disadvantage;
  return disadvantage ? undefined : { keeps: "better" };
}
