import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { planIn } from "../../src/campaign/state/plan";
import { oddsProcedure } from "../../src/core/engine/addition";
import { seededRoller } from "../../src/core/dice/seeded";
import { enumerate, oddsOf } from "../../src/core/procedure/odds";
import { run } from "../../src/core/procedure/run";
import { readRequest } from "../../src/markdown/request";
import { openCampaign } from "../support/open-campaign";
import { inTurns, median, milliseconds, report, round } from "./measure";

const BATCH = 5000;

async function planner(text: string, notes = {}) {
  const request = readRequest(text);
  const snapshot = await (await (await openCampaign(notes)).campaigns.of()).snapshot(request);
  return () => planIn(snapshot, request);
}

export async function core() {
  const plan = await planner("caster: Mira\nspell: Fireball\nmodifier: 3\nproficiency: 3");
  const roller = seededRoller("bench");
  const answer = (question) => (question.kind === "roll" ? roller(question.dice) : "yes");
  const each = (work) => async () =>
    (1000 / BATCH) *
    (await milliseconds(() => {
      for (let turn = 0; turn < BATCH; turn++) work();
    }));
  const [ours, peer] = await inTurns(
    15,
    each(() => run(plan().resolve(), answer)),
    each(() => new DiceRoll("1d20+5").total),
  );
  report(
    "A whole cast against rpg-dice-roller's 1d20+5",
    ours / peer,
    1,
    "×",
    `${round(ours)} µs and ${round(peer)} µs`,
  );
}

export async function odds() {
  const requests = [
    "spell: Wish\nrules: weird, dangerous, free\nfree: yes\nslot: 8\nmodifier: 3\nproficiency: 3\ninspiration: yes\nbardic: d12",
    "game: high-magic\nspell: Fire Blast\nskill: 130\nresist: 105",
    "game: high-magic\nspell: Control\nskill: 90\npow: 18\nint: 16\nresist: 70",
    "game: dungeon\nskill: 3\ncaster-level: 4",
  ];
  const [firsts, usual] = [[], []];
  for (const request of requests) {
    const plan = (await planner(request))();
    const times = [];
    for (let turn = 0; turn < 21; turn++) times.push(await milliseconds(() => oddsOf(() => plan.resolve())));
    firsts.push(times[0]);
    usual.push(median(times));
  }
  report(
    "Odds for the heaviest request",
    Math.max(...usual),
    16,
    " ms",
    `${round(Math.max(...firsts))} ms the first time`,
  );
}

/** The app redraws between steps, so the odds block a frame only if one step outlasts it. */
export async function pool() {
  const conditions = {
    "their matches": "matches(pool) > 2",
    "all that can be asked of them":
      "matches(pool) > 2 and pool > 30 or highest(pool) - lowest(pool) < 3 or count(pool, 7, 10) > 3",
  };
  for (const [what, condition] of Object.entries(conditions)) {
    const note = `\`\`\`magic-system\nroll: pool = 6d10\nif: ${condition}\n  outcome: mishap\n\`\`\``;
    const plan = (await planner("game: [[Pool]]", { "Pool.md": note }))();
    const [wholes, longest] = [[], []];
    for (let turn = 0; turn < 21; turn++) {
      const steps = [];
      const work = enumerate(() => oddsProcedure(plan));
      for (let isDone = false; !isDone;) steps.push(await milliseconds(() => (isDone = work.next().done)));
      wholes.push(steps.reduce((sum, step) => sum + step));
      longest.push(Math.max(...steps));
    }
    const detail = `${round(median(wholes))} ms in all; the first time, ${round(longest[0])} ms of ${round(wholes[0])} ms`;
    report(`The longest step in the odds of six d10, for ${what}`, median(longest), 16, " ms", detail);
  }
}

export async function table() {
  const rows = Array.from(
    { length: 10_000 },
    (_, row) =>
      `${String((row + 1) % 10_000).padStart(4, "0")} The caster's ${row}th hair turns to wire for 1d4 days`,
  );
  const { campaign } = await openCampaign({ "Surges.txt": rows.join("\n"), "Session.md": "" });
  const roll = () => milliseconds(() => campaign.roll("[[Surges.txt]]", { note: "Session.md" }));
  const first = await roll();
  const [later] = await inTurns(21, roll);
  report(
    "A roll on a 10,000-row table",
    later,
    16,
    " ms",
    `${round(first)} ms the first time, which reads it`,
  );
}
