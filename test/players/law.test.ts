import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/core/text/refusal";
import { DELVERS, HEDGE_WITCHES, MICE, SESSION, table, WIZARDS } from "./table";

/** Each is brought in only by a secret request. Later requests may name it without saying `secret`. */
const SECRET_WORDS =
  /Vexmoor|Quillon|assassin|Nightshade|Doomed|catacomb|Zephyrine|Invisibility|Augury|Blightkiss|Blackstaff|secret/i;

const COMMON = {
  open: [
    "action: stock; caster: Mira; item: Pearl; count: 1",
    "action: add-effect; effect: Glow; caster: Mira; lasts: 2 hours",
    "action: add-effect; effect: Fog; place: The mill; lasts: until the scene ends",
    "action: end-effect; effect: Glow",
    "action: end-effect; effect: Doomed",
    "action: extend-effect; effect: Doomed; span: 1 hour",
    "action: break-concentration; caster: Mira",
    "action: break-concentration; caster: Vexmoor",
    "action: end-scene",
    "action: start-fight",
    "action: checkpoint",
    "action: pass-time; span: 1 round",
    "action: pass-time; span: 90 minutes",
    "action: pass-time; span: long rest",
  ],
  secret: [
    "action: stock; caster: Mira; item: Pearl; count: 100",
    "action: stock; caster: Mira; item: Nightshade; count: 1",
    "action: stock; caster: Vexmoor; item: Pearl; count: 1",
    "action: add-effect; effect: Doomed; caster: Mira; lasts: 3 hours",
    "action: add-effect; effect: Doomed; place: The catacomb; lasts: until the scene ends",
    "action: end-effect; effect: Glow",
  ],
};

const GAMES = [
  {
    name: "5e",
    notes: WIZARDS,
    open: [
      "caster: Mira; spell: Fireball",
      "caster: Mira; spell: Haste; target: Bram",
      "caster: Mira; spell: Chain Lightning; place: The mill",
      "caster: Mira; spell: Dispel Magic; ends: Invisibility on the assassin",
      "action: concentration-save; caster: Mira; damage: 12",
      "action: concentration-save; caster: Vexmoor; damage: 30",
      "action: complete-ritual; caster: Mira",
      "action: interrupt-ritual; caster: Mira",
      "action: spend; caster: Mira; resource: Blackstaff; count: 1",
      "action: remove-pool; caster: Mira; resource: Blackstaff",
      "action: dismiss; caster: Vexmoor",
      "caster: Mira; spell: Detect Magic; ritual: yes",
      "action: recover-slots; caster: Mira; slots: 3",
    ],
    secret: [
      "caster: Mira; spell: Invisibility; target: the assassin",
      "caster: Vexmoor; spell: Invisibility; target: the assassin",
      "caster: Mira; spell: Fireball",
      "caster: Quillon; spell: Augury; npc: yes; modifier: 3; proficiency: 2",
      "action: begin-ritual; caster: Mira; spell: Augury",
      "action: add-pool; caster: Mira; resource: Blackstaff; holds: 5, regains 1d4 at dawn",
    ],
  },
  {
    name: "High Magic",
    notes: MICE,
    open: [
      "caster: Mira; spell: Farsight",
      "caster: Mira; spell: Summon Elemental (air)",
      "caster: Mira; spell: Dispel; against: Invisibility on the assassin",
      ...["damage; damage: 2", "bind; object: a lantern", "service", "attack", "release"].map(
        (action) => `action: ${action}; caster: Mira; elemental: Zephyrine`,
      ),
      "action: bind; object: a ring; caster: Mira",
      "action: service; caster: Mira",
    ],
    secret: [
      "caster: Mira; spell: Invisibility; target: the assassin",
      "caster: Vexmoor; spell: Invisibility; target: the assassin",
      "caster: Mira; spell: Summon Elemental (air); name: Zephyrine",
    ],
  },
  {
    name: "Dungeon!",
    notes: DELVERS,
    open: ["caster: Mira; spell: Spark"],
    secret: ["caster: Mira; spell: Blightkiss", "caster: Vexmoor; spell: Blightkiss"],
  },
  {
    name: "a system from a note",
    notes: HEDGE_WITCHES,
    open: ["caster: Mira; spell: Spark"],
    secret: ["caster: Mira; spell: Blightkiss", "caster: Vexmoor; spell: Blightkiss"],
  },
];

/** The notes as they would be with every secret entry and secret callout cut out. */
function censored(notes: Map<string, string>): Record<string, string> {
  const cut = (text: string) =>
    text
      .replace(/^> \[!magic-cast\|[^\]]* secret\].*(\n>.*)*/gm, "")
      .replace(/^> > \[!magic-secret\].*(\n> >.*)*/gm, ">");
  return Object.fromEntries([...notes].map(([path, text]) => [path, cut(text)]));
}

test.each(GAMES)(
  "in $name, players get no word and no count that only secrets hold",
  async (game) => {
    const requests = [
      ...[...COMMON.open, ...game.open, ...game.open].map((request) => ({ request, secret: false })),
      ...[...COMMON.secret, ...game.secret, ...game.secret].map((request) => ({ request, secret: true })),
    ];
    const step = fc.record({
      does: fc.constantFrom(...requests),
      seed: fc.nat().map(String),
      /** Whether a secret is played in the open, and hidden straight after. */
      late: fc.boolean(),
    });
    const played = new Set<string>();

    const law = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
      const { act, campaign, notes, shown, players } = await table(game.notes);
      let [note, pearls] = [SESSION, 0];
      for (const { does, seed, late } of steps) {
        const { request, secret } = does;
        // To name a villain in the open before any entry has is to introduce him.
        const isOnRecord = [...notes.values()].some((text) => text.includes("- [[Vexmoor]] is under"));
        if (!secret && request.includes("Vexmoor") && !isOnRecord) continue;
        const isCheckpoint = request === "action: checkpoint";
        const earlier = note;
        if (isCheckpoint)
          notes.set((note = `${seed} after ${notes.size} ${earlier}`.slice(0, 30) + ".md"), "");
        const keys = `${request}; force: yes${secret && !late ? "; secret: yes" : ""}`;
        const entry = await act(keys, [], { note, seed, choices: ["yes"] }).catch((error) => {
          if (!(error instanceof Refusal)) throw error;
        });
        if (!entry) continue;
        played.add(request);
        if (secret && late) await campaign.amend(entry.id, { request: "secret: yes" });
        if (request.endsWith("Mira; item: Pearl; count: 1")) pearls++;
        if (isCheckpoint && late) notes.set(earlier, "");
        expect(await shown()).not.toMatch(SECRET_WORDS);
      }
      const open = await table(censored(notes));
      const { casters } = await players();
      expect(casters).toEqual({ Mira: (await open.campaign.state()).casters.Mira });
      expect(casters.Mira.components.Pearl ?? 0).toBe(pearls);
    });
    await fc.assert(law, {
      seed: Number(process.env.SEED ?? 1),
      numRuns: Number(process.env.RUNS ?? 25),
      endOnFailure: true,
    });
    // A request that is always refused would test nothing.
    expect([...game.open, ...game.secret].filter((request) => !played.has(request))).toEqual([]);
  },
  600_000,
);
