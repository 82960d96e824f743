import { working } from "../../../core/engine/report";
import { mark, type Change } from "../../../core/ledger/changes";
import { WEEK } from "../../../core/ledger/span";
import { settle } from "../../../core/procedure/procedure";
import { Missing } from "../../../core/text/refusal";
import { signed, term } from "../../../core/text/words";
import { planWithoutDice } from "../../../core/engine/actions/without-dice";
import type { Action } from "../../../core/engine/game";
import { CASTER, casterOf, needCaster, SPELL } from "../../../core/engine/keys";
import { spellOf } from "../spells/catalogue";
import { ARCANA, BONUS, LEVEL } from "../keys";
import { hasStocked, materialOf, UNRESEARCHED } from "../spells/materials";
import { sheetOf } from "../caster/sheet";
import { SHEET_ARCANA } from "../caster/sheet-keys";
import { edgeOnChecks, explain, nameD20, rollD20 } from "./d20";

const TONES = { success: "good", failure: "bad" } as const;

export const copyScroll: Action = {
  id: "copy-scroll",
  name: "Copy a spell from a scroll",
  inputs: [CASTER, SPELL, LEVEL],
  plan(request, world) {
    const caster = needCaster(request, world);
    const spell = spellOf(request, world);
    const title = `copies ${spell.name} from a scroll`;
    const lines = ["Its materials are unknown until they are researched."];
    const changes = [mark(caster, spell.name, UNRESEARCHED)];
    return { ...planWithoutDice({ actor: caster, title, outcome: "noted", lines, changes }), details: lines };
  },
};

export const research: Action = {
  id: "research",
  name: "Research a scroll's materials",
  isStudy: true,
  inputs: [CASTER, SPELL, ARCANA, BONUS, LEVEL],
  plan(request, world) {
    const caster = casterOf(request, world);
    const spell = spellOf(request, world);
    const arcana = request.get(ARCANA) ?? sheetOf(caster).arcana;
    if (arcana === undefined) {
      throw new Missing("The Arcana bonus is missing", ARCANA.key, SHEET_ARCANA.key, "like 'arcana: 5'");
    }
    const bonus = request.get(BONUS) ?? 0;
    const dc = 15 + spell.level;
    const edge = edgeOnChecks(request, world, "int");
    const passes = (face: number): boolean => face + arcana + bonus >= dc;
    const title = `${caster ? "researches" : "Research into"} the materials for ${spell.name}`;
    return {
      summary: caster ? `${caster.name} ${title}` : title,
      details: [
        `Arcana: ${nameD20(edge)} ${signed(arcana + bonus)} against DC ${dc}`,
        "Takes 1 week in a laboratory",
      ],
      facets: [{ name: "outcome", tones: TONES }],
      *resolve() {
        const { face, shown } = yield* rollD20("arcana", "Arcana check", edge, passes);
        const outcome = passes(face) ? "success" : "failure";
        yield* settle({ outcome });
        const sum = `${shown}${term(arcana, "Arcana")}${bonus ? term(bonus, "bonus") : ""}`;
        const lines = [
          working(
            `Arcana check: ${sum} = ${face + arcana + bonus} against DC ${dc} (15 + spell level ${spell.level}).`,
          ),
          ...explain(edge).map((line) => working(line)),
          passes(face)
            ? `Materials: ${materialOf(spell, caster, world)?.text ?? "none are needed"}.`
            : "The materials are still unknown. Another week allows another try.",
        ];
        const changes: Change[] = [{ kind: "pass", seconds: WEEK }];
        if (caster && (passes(face) || !hasStocked(caster, spell, world)))
          changes.push(mark(caster, spell.name, UNRESEARCHED, !passes(face)));
        return {
          actor: caster,
          title: `${title}: ${outcome}`,
          outcome,
          tone: TONES[outcome],
          lines,
          changes,
        };
      },
    };
  },
};
