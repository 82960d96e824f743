import type { Subject } from "../../core/ledger/changes";
import { runningSpells } from "../../core/ledger/effect-kinds";
import { ending, type Effect } from "../../core/ledger/effects";
import { settle } from "../../core/procedure/procedure";
import { didYouMean, foldName } from "../../core/text/names";
import { Missing, Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import type { Fields } from "../../core/engine/fields";
import type { Action, Card, Caster, World } from "../../core/engine/game";
import { choiceInput, textInput } from "../../core/engine/inputs";
import { CASTER, casterOf, needCaster } from "../../core/engine/keys";
import { button } from "./buttons";
import { check, DEGREE_TONES, graded, raised, skillOf, succeeds } from "./checks";
import { numberIn } from "./effect-names";
import { BONUS, RESIST, WILLPOWER } from "./keys";

const ORDERS = { objectionable: "hard", "wholly objectionable": "easy", suicidal: "very easy" } as const;
const ORDER_NAMES = ["objectionable", "wholly objectionable", "suicidal"] as const;

const ORDER = choiceInput({ key: "order", label: "The order is" }, ORDER_NAMES);
const CONTROLLED = textInput({ key: "controlled", label: "Controlled" });

export function controlledBy(caster: Subject, world: World): Effect[] {
  return runningSpells(world.ledger, caster).filter(({ details }) => details.spell === "Control");
}

export const coordinate: Action = {
  id: "coordinate",
  name: "Coordinate the controlled",
  hidden: true,
  inputs: [CASTER, WILLPOWER, BONUS],
  plan(request, world) {
    const caster = needCaster(request, world);
    needControlled(caster, world);
    const willpower = request.get(WILLPOWER) ?? caster.sheet.get(WILLPOWER);
    if (willpower === undefined) {
      throw new Missing(`${caster.name}'s Willpower is missing`, WILLPOWER.key, WILLPOWER.key);
    }
    const skill = raised(skillOf("Willpower", willpower), request.get(BONUS));
    return {
      summary: `${caster.name} coordinates the controlled`,
      details: [skill.working],
      facets: [{ name: "outcome", tones: DEGREE_TONES }],
      *resolve() {
        const { degree: outcome, line } = yield* check("coordinate", skill);
        yield* settle({ outcome });
        return {
          actor: caster,
          title: `coordinates the controlled: ${outcome}`,
          outcome,
          tone: DEGREE_TONES[outcome],
          lines: [
            line,
            succeeds(outcome) ? "Each does its own task this round." : "They all stand idle this round.",
          ],
          changes: [],
        };
      },
    };
  },
};

const REACTIONS = {
  obeys: "does as it is told",
  balks: "idles for one turn, after which the order can be given again",
  "breaks free": "is its own master again",
};
const REACTION_TONES = { obeys: "good", balks: "odd", "breaks free": "bad" } as const;

export const balk: Action = {
  id: "balk",
  name: "Give an objectionable order",
  isRemote: true,
  hidden: true,
  inputs: [CASTER, CONTROLLED, ORDER, RESIST, BONUS],
  suggest(input, request, world) {
    const caster = casterOf(request, world);
    return caster && input === CONTROLLED ? controlledBy(caster, world).map(({ name }) => name) : [];
  },
  plan(request, world) {
    const caster = needCaster(request, world);
    const effect = controlledOf(request, caster, world);
    const willpower = request.get(RESIST)?.[0] ?? numberIn(effect, "willpower");
    if (willpower === undefined) throw new Missing("The target's Willpower is missing", RESIST.key);
    const order = request.get(ORDER) ?? "objectionable";
    const skill = raised(graded(skillOf("Willpower", willpower), ORDERS[order], world), request.get(BONUS));
    const title = `gives ${targetOf(effect) ?? "the target"} an order that is ${order}`;
    return {
      summary: `${caster.name} ${title}`,
      details: [skill.working],
      facets: [{ name: "outcome", tones: REACTION_TONES }],
      *resolve() {
        const { degree, line } = yield* check("balk", skill, false);
        const outcome = degree === "critical" ? "breaks free" : degree === "success" ? "balks" : "obeys";
        yield* settle({ outcome });
        return {
          actor: caster,
          title: `${title}: ${outcome}`,
          outcome,
          tone: REACTION_TONES[outcome],
          lines: [line, `The target ${REACTIONS[outcome]}.`],
          changes: outcome === "breaks free" ? [ending(effect)] : [],
        };
      },
    };
  },
};

export function controlCards(caster: Caster, world: World): Card[] {
  const controlled = controlledBy(caster, world);
  return controlled.map((effect) => {
    const { level = "?", willpower } = effect.details;
    const orders = ORDER_NAMES.map((order) =>
      button(caster, `Balk: ${order}`, "balk", { controlled: effect.name, order }),
    );
    return {
      title: effect.name,
      lines: [`Level ${level}${willpower ? ` · Willpower ${willpower}` : ""}`],
      buttons:
        controlled.length > 1 || level !== "1"
          ? [button(caster, "Coordinate", "coordinate"), ...orders]
          : orders,
    };
  });
}

function needControlled(caster: Caster, world: World): Effect[] {
  const controlled = controlledBy(caster, world);
  if (controlled.length === 0) throw new Refusal(`${caster.name} has nobody under Control.`);
  return controlled;
}

function controlledOf(request: Fields, caster: Caster, world: World): Effect {
  const controlled = needControlled(caster, world);
  if (controlled[0] && controlled.length === 1 && !request.has(CONTROLLED.key)) return controlled[0];
  const typed = request.need(CONTROLLED);
  const found = controlled.find((each) =>
    [each.name, targetOf(each) ?? ""].some((name) => foldName(name) === foldName(typed)),
  );
  if (found) return found;
  const hint = didYouMean(
    typed,
    controlled.map((each) => targetOf(each) ?? each.name),
  );
  throw request.refusal(CONTROLLED.key, `${caster.name} does not control '${excerpt(typed)}'.${hint}`);
}

function targetOf({ details }: Effect): string | undefined {
  return details.target;
}
