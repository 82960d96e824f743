import { d } from "../../../core/dice/notation";
import { CONDITION } from "../../../core/ledger/effect-kinds";
import { ending, restated, type Effect } from "../../../core/ledger/effects";
import { formatSpan, ROUND, YEAR } from "../../../core/ledger/span";
import { rollOpaque, settle, type Procedure } from "../../../core/procedure/procedure";
import { unlink } from "../../../core/text/links";
import { Missing, Refusal } from "../../../core/text/refusal";
import { counted } from "../../../core/text/words";
import { forbiddenBy, INCAPACITATED } from "../../../core/engine/conditions";
import { Fields } from "../../../core/engine/fields";
import type { Facet, Plan, World } from "../../../core/engine/game";
import { numberInput, spanInput, textInput } from "../../../core/engine/inputs";
import { rollContextOf, PLACE, nameOrLink } from "../../../core/engine/keys";
import { working, type Report } from "../../../core/engine/report";
import { check, powTimes, raised, succeeds } from "../checks";
import { numberIn } from "../effect-names";
import { fumble } from "../cast/fumble";
import { SUMMONING_FUMBLES } from "../cast/fumble-tables";
import { BONUS, INT, POW } from "../keys";
import { mageOf, needInt, stopAtZero, belowMinimum, fallenBelowMinimum, type Mage } from "../mage/mage";
import { joinParts } from "../report-parts";
import { elementalAction } from "./action";
import { partingFumble } from "./parting";
import {
  commanderOf,
  departure,
  ELEMENTAL_KIND,
  servicesUnderWay,
  summonerOf,
  type Elemental,
} from "./roster";

const OBJECT = textInput({
  key: "object",
  label: "Into the object",
  hint: "Or leave blank, and give a place.",
});
const TERM = spanInput({ key: "for", label: "For", hint: "A year if blank." });
const RECIPIENT = textInput({ key: "recipient", label: "Recipient" }, "caster");
const RECIPIENT_POW = numberInput({ key: "recipient-pow", label: "Recipient's POW" }, 0, 200);

const OUTCOME: Facet = { name: "outcome", tones: { success: "good", failure: "bad" } };

export const bind = elementalAction(
  "bind",
  "Bind an elemental",
  [OBJECT, PLACE, TERM, BONUS, POW, INT],
  planBinding,
);

export const transfer = elementalAction(
  "transfer",
  "Transfer an elemental",
  [RECIPIENT, RECIPIENT_POW, BONUS],
  planTransfer,
);

export function bindingLimit(int: number): number {
  return Math.ceil(int / 5);
}

/** The year is counted from the binding, which an extension or a checkpoint would otherwise forget. */
export function overlongBinding(effect: Effect, longer: number): string[] {
  if (effect.kind !== ELEMENTAL_KIND) return [];
  const since = numberIn(effect, "since") ?? effect.startsAt;
  return overAYear((effect.endsAt === Infinity ? 0 : effect.endsAt - since) + longer);
}

function overAYear(term: number): string[] {
  return term > YEAR ? [`A binding lasts at most 1 year, not ${formatSpan(term)}.`] : [];
}

function planBinding(elemental: Elemental, request: Fields, world: World): Plan {
  const { name, effect, summoner } = elemental;
  if (elemental.vessel) throw new Refusal(`${name} is already bound, into ${elemental.vessel}.`);
  const mage = mageOf(summonerOf(elemental, world), world, request);
  const limit = mage.bound > 0 ? bindingLimit(needInt(mage, "limits how many can be bound")) : 1;
  if (mage.bound >= limit) return planOverreach(elemental, mage, limit, request, world);

  const home = request.has(OBJECT.key) ? OBJECT : PLACE;
  const vessel = unlink(request.get(home) ?? "");
  if (!vessel) throw new Missing("Bind it into what?", OBJECT.key, undefined, "'object: …' or 'place: …'");
  const until = request.get(TERM) ?? YEAR;
  if (until === 0) throw request.refusal(TERM.key, "a binding must last for some time.");
  const skill = raised(powTimes(mage.pow ?? elemental.pow, 4), request.get(BONUS));
  const title = `binds ${name} into ${vessel}`;
  const underWay = servicesUnderWay(elemental, world);
  const onceBound = { ...mage, bound: mage.bound + 1 };

  function* resolve(): Procedure<Report> {
    const die = yield* rollOpaque("negotiation", "Rounds of negotiation", d(4));
    const { degree, line } = yield* check("binding", skill);
    const outcome = succeeds(degree) ? "success" : "failure";
    yield* settle({ outcome });

    const talks = joinParts(`The negotiation takes 1d4 (${die}) + 2 = ${die + 2} rounds.`, line, {
      changes: [{ kind: "pass", seconds: (die + 2) * ROUND }],
    });
    const heading = { actor: summoner, title: `${title}: ${outcome}`, outcome };
    if (outcome === "failure") {
      return {
        ...heading,
        tone: "odd",
        ...joinParts(talks, `${name} refuses, but still owes its one service.`),
      };
    }
    const details = {
      ...effect.details,
      [home.key]: vessel,
      since: String(world.ledger.seconds + (die + 2) * ROUND),
    };
    const part = joinParts(talks, `${name} is bound for ${formatSpan(until)}, which ties up 1 Magic Point.`, {
      lines: fallenBelowMinimum(onceBound),
      changes: [
        ending(effect),
        { kind: "begin", subject: summoner, name: effect.name, timing: { until }, details },
        ...stopAtZero(mage, 1),
      ],
    });
    return { ...heading, tone: "good", ...part };
  }

  return {
    summary: `${mage.name} ${title}`,
    details: [
      skill.working,
      `Ties up 1 Magic Point for ${formatSpan(until)}`,
      ...belowMinimum(onceBound).map((sentence) => `Once it is bound: ${sentence}`),
    ],
    warnings: joinParts(
      ...forbiddenBy(request, world, INCAPACITATED, "negotiate"),
      ...overAYear(until),
      mage.points && mage.points.value < 1 && `${mage.name} has no Magic Point, and a binding ties up 1.`,
      underWay.length > 0 && `${name} owes 1 service, and is already giving it.`,
    ).lines,
    facets: [OUTCOME],
    resolve,
  };
}

/** One binding too many is punished at once: there is no negotiation. */
function planOverreach(elemental: Elemental, mage: Mage, limit: number, request: Fields, world: World): Plan {
  const atLimit = `${mage.name} holds ${counted(mage.bound, "bound elemental")}, and the limit is INT ${mage.int} ÷ 5 = ${limit}, rounded up.`;
  const subject = elemental.summoner;
  return {
    summary: `${mage.name} binds ${elemental.name}`,
    warnings: [`${atLimit} Trying for another means a summoning fumble, and falling unconscious.`],
    *resolve() {
      const part = joinParts(
        working(atLimit, "It is one binding too many."),
        yield* fumble(SUMMONING_FUMBLES, mage, rollContextOf(request, world)),
        `${mage.name} falls unconscious, and ${elemental.name} is not bound.`,
        {
          changes: [
            {
              kind: "begin",
              subject,
              name: "Unconscious",
              timing: { until: "cleared" },
              details: { kind: CONDITION, rule: INCAPACITATED },
            },
          ],
        },
      );
      return {
        ...part,
        actor: subject,
        title: `binds ${elemental.name}: fumble`,
        outcome: "fumble",
        tone: "bad",
      };
    },
  };
}

function planTransfer(elemental: Elemental, request: Fields, world: World): Plan {
  const { name, effect, vessel, inPlace } = elemental;
  if (!vessel || inPlace)
    throw new Refusal(`${name} is not bound into an object, so it cannot be given away.`);
  const giver = commanderOf(elemental, world);
  const recipient = world.caster(request.need(RECIPIENT));
  if (world.ledger.isSame(giver, recipient)) {
    throw request.refusal(RECIPIENT.key, `${recipient.name} already commands ${name}.`);
  }
  const taker = mageOf(recipient, world, Fields.of({ pow: request.get(RECIPIENT_POW)?.toString() }));
  if (taker.pow === undefined) {
    throw new Missing(`${recipient.name}'s POW is missing`, RECIPIENT_POW.key);
  }
  const skill = raised(powTimes(taker.pow, 4), request.get(BONUS));
  const title = `gives ${name} to ${recipient.name}`;

  function* resolve(): Procedure<Report> {
    const { degree, line } = yield* check("transfer", skill);
    const outcome = succeeds(degree) ? "success" : "failure";
    yield* settle({ outcome });

    const heading = { actor: giver, title: `${title}: ${outcome}`, outcome };
    if (outcome === "failure") {
      const fumbled = yield* partingFumble(elemental, taker, request, world);
      return { ...heading, tone: "bad", ...joinParts(line, fumbled, departure(elemental, world)) };
    }
    const details = { ...effect.details, holder: nameOrLink(recipient) };
    return {
      ...heading,
      tone: "good",
      lines: [
        line,
        `${recipient.name} now commands ${name}. It still counts against ${elemental.summoner.name}.`,
      ],
      changes: [ending(effect), { ...restated(effect, world.ledger.seconds), details }],
    };
  }

  return {
    summary: `${giver.name} ${title}`,
    details: [skill.working, `On a failure ${recipient.name} rolls a summoning fumble, and ${name} leaves`],
    facets: [OUTCOME],
    resolve,
  };
}
