import fc from "fast-check";
import { expect, it } from "vitest";
import { openCampaign } from "../support/open-campaign";
import { threeGames } from "./three-games";

// Two devices play all three games at random, and after each step must agree with a model of plain sums.

const RUNS = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 25) };

const FULL = {
  "Mira/slot 1": 4,
  "Mira/slot 2": 3,
  "Mira/slot 3": 2,
  "Vesna/pact slot": 2,
  "Oren/magic points": 18,
  "Odo/spell points": 4,
};
const START = { ...FULL, "Mira/Pearl": 0, "Odo/Pearl": 0, hours: 0 };

/** Each takes a number from 1 to 3, which an amendment can change. `cost` is what it takes from which count. */
const DEEDS = {
  wizard: {
    who: "Mira",
    keys: (n) => `spell: Magic Missile\nslot: ${n}`,
    dice: [20, 10],
    cost: (n) => [`slot ${n}`, 1],
  },
  warlock: {
    who: "Vesna",
    keys: (n) => `spell: Hellish Rebuke\nbonus: ${n}`,
    dice: [20, 10],
    cost: () => ["pact slot", 1],
  },
  // A failure pays in full: 2 Magic Points for each level.
  mage: {
    who: "Oren",
    keys: (n) => `spell: Fire Blast\nlevel: ${n}`,
    dice: [90],
    cost: (n) => ["magic points", 2 * n],
  },
  delver: {
    who: "Odo",
    keys: (n) => `spell: Light\nnote: Try ${n}`,
    dice: [1],
    cost: () => ["spell points", 1],
  },
  find: { who: "Mira", keys: (n) => `action: stock\nitem: Pearl\ncount: ${n}`, cost: (n) => ["Pearl", -n] },
  sell: { who: "Mira", keys: (n) => `action: stock\nitem: Pearl\ncount: ${-n}`, cost: (n) => ["Pearl", n] },
  loot: { who: "Odo", keys: (n) => `action: stock\nitem: Pearl\ncount: ${n}`, cost: (n) => ["Pearl", -n] },
  rest: { keys: (n) => `action: pass-time\nspan: ${["1 hour", "short rest", "long rest"][n - 1]}` },
};

function after(counts, { deed, n, restated }) {
  if (restated) return restated;
  const { who, cost } = DEEDS[deed];
  if (cost) return { ...counts, [`${who}/${cost(n)[0]}`]: counts[`${who}/${cost(n)[0]}`] - cost(n)[1] };
  const hours = n === 3 ? 8 : 1;
  const refilled = [{}, { "Vesna/pact slot": 2 }, FULL][n - 1];
  // CON 12 gives a Healing Rate of 2 for each hour of rest.
  const points = Math.min(18, counts["Oren/magic points"] + (n > 1 ? 2 * hours : 0));
  return { ...counts, ...refilled, "Oren/magic points": points, hours: counts.hours + hours };
}

const inOrder = (events) =>
  [...events].sort((a, b) => parseInt(a.id, 36) - parseInt(b.id, 36) || (a.id < b.id ? -1 : 1));
const fold = (events) => inOrder(events).reduce(after, START);
/** Only a cast is refused for want of what it costs. Stock may be taken below zero, which is reported. */
const isPayable = (counts, event) =>
  !DEEDS[event.deed].dice ||
  Object.keys(FULL).every((key) => after(counts, event)[key] >= Math.min(0, counts[key]));

async function twoDevices() {
  let [clock, suffix] = [1_000_000, 0];
  const names = { Mira: "Mira", Vesna: "Vesna", Oren: "Oren", Odo: "Odo" };
  const devices = [];
  for (const [mark, lag] of [
    ["aa", 0],
    ["bb", 25],
  ]) {
    const device = {
      mark,
      now: () => (clock += 10) - lag,
      random: () => String(suffix++).padStart(4, "0") + "same",
    };
    const opened = await openCampaign({ ...threeGames(), "aa.md": "", "bb.md": "" }, { device });
    devices.push({ ...opened, note: `${mark}.md`, events: [], amendments: [], undone: [] });
  }
  const [a, b] = devices;
  return {
    devices,
    names,
    /** Apart, each device only adds to its own note. */
    sync() {
      a.notes.set(b.note, b.notes.get(b.note));
      b.notes.set(a.note, a.notes.get(a.note));
      a.events = b.events = [
        ...new Map([...a.events, ...b.events].map((event) => [event.id, event])).values(),
      ];
    },
    publish(from) {
      const to = from === a ? b : a;
      for (const { note } of devices) to.notes.set(note, from.notes.get(note));
      to.events = from.events;
    },
    /** As Obsidian may do it: links follow, but not those in a comment. */
    rename(who) {
      const [from, to] = [names[who], (names[who] += "a")];
      for (const { notes } of devices) {
        notes.rename(`${from}.md`, `${to}.md`);
        const relinked = (line) =>
          line.includes("%%{") ? line : line.replaceAll(`[[${from}]]`, `[[${to}]]`);
        for (const { note } of devices) notes.set(note, notes.get(note).split("\n").map(relinked).join("\n"));
      }
    },
  };
}

/** Gives nothing if it is refused. */
const attempt = (promise) =>
  promise.then(
    (result) => result ?? true,
    (error) => void expect(error.name, error.stack).toBe("Refusal"),
  );

const OPERATIONS = {
  async act(device, { names }, { deed, n }) {
    const { who, keys, dice } = DEEDS[deed];
    const request = `${who ? `caster: ${names[who]}\n` : ""}${keys(n)}`;
    const result = await attempt(device.campaign.cast(request, { note: device.note, dice }));
    expect(!!result, request).toBe(isPayable(fold(device.events), { deed, n }));
    if (result) device.events = [...device.events, { id: result.id, deed, n }];
  },

  async checkpoint(device) {
    const { id } = await device.campaign.cast("action: checkpoint", { note: device.note });
    device.events = [...device.events, { id, restated: fold(device.events) }];
  },

  async amend(device, _, { pick, n }) {
    const events = inOrder(device.events);
    const at = pick % events.length;
    const was = events[at];
    if (!was?.deed || was.n === n) return;
    const now = { ...was, n };
    const result = await attempt(
      device.campaign.amend(was.id, { request: DEEDS[was.deed].keys(n), force: true }),
    );
    expect(!!result, `amending ${JSON.stringify(was)}`).toBe(isPayable(fold(events.slice(0, at)), now));
    if (!result) return;
    device.events = events.map((event) => (event === was ? now : event));
    device.amendments.push({ was, after: events.at(-1) });
  },

  async undo(device) {
    const events = inOrder(device.events);
    const latest = events.at(-1);
    const amendment = device.amendments.findLast(
      ({ was, after }) =>
        events.some(({ id }) => id === was.id) && inOrder([latest, after])[1].id === after.id,
    );
    expect(!!(await attempt(device.campaign.undo()))).toBe(!!latest);
    if (!latest) return;
    const taken = amendment ? events.find(({ id }) => id === amendment.was.id) : latest;
    device.amendments = device.amendments.filter((each) => each !== amendment);
    device.events = [...events.filter((event) => event !== taken), ...(amendment ? [amendment.was] : [])];
    device.undone.push({ taken, isAmendment: !!amendment, left: JSON.stringify(inOrder(device.events)) });
  },

  async redo(device) {
    const { taken, isAmendment, left } = device.undone.pop() ?? {};
    const events = inOrder(device.events);
    const isRedone = await attempt(device.campaign.redo());
    // After other entries it may be refused. It must never overdraw a caster.
    if (!taken || left === JSON.stringify(events)) expect(!!isRedone).toBe(!!taken);
    else if (isRedone && taken.deed && !isAmendment) expect(isPayable(fold(events), taken)).toBe(true);
    if (!isRedone) return;
    device.events = [...events.filter(({ id }) => id !== taken.id), taken];
    if (isAmendment)
      device.amendments.push({ was: events.find(({ id }) => id === taken.id), after: events.at(-1) });
  },

  rename: (_, table, { pick }) => table.rename(Object.keys(table.names)[pick % 4]),
  sync() {},
};

async function countsOn(campaign, names) {
  const { casters, seconds } = await campaign.state();
  const counts = Object.keys(START).map((key) => {
    const [who, what] = key.split("/");
    const { resources, components } = casters[names[who]] ?? {};
    return [key, what ? (resources?.[what] ?? components?.[what] ?? START[key]) : seconds / 3600];
  });
  expect(Object.values(names)).toEqual(expect.arrayContaining(Object.keys(casters)));
  return Object.fromEntries(counts);
}

const step = fc.record({
  operation: fc.constantFrom(...Array(7).fill("act"), "amend", "undo", "redo", ...Object.keys(OPERATIONS)),
  on: fc.constantFrom(0, 0, 1),
  deed: fc.constantFrom("wizard", "mage", ...Object.keys(DEEDS)),
  n: fc.integer({ min: 1, max: 3 }),
  pick: fc.nat(50),
});

it("slots, points, stock and the clock follow a simple model through any play", async () => {
  const law = fc.asyncProperty(fc.array(fc.noBias(step), { maxLength: 50, size: "max" }), async (steps) => {
    const table = await twoDevices();
    for (const each of steps) {
      const device = table.devices[each.on];
      // Only new entries are made apart. The rest edit notes that both devices hold.
      const isApart = each.operation === "act" || (each.operation === "checkpoint" && each.n === 1);
      if (!isApart) table.sync();
      await OPERATIONS[each.operation](device, table, each);
      if (!isApart) table.publish(device);
      for (const { campaign, events } of table.devices)
        expect(await countsOn(campaign, table.names)).toEqual(fold(events));
    }
    const { notes, events } = table.devices[0];
    const reopened = await openCampaign(Object.fromEntries(notes));
    expect(await countsOn(reopened.campaign, table.names)).toEqual(fold(events));
  });
  await fc.assert(law, RUNS);
}, 600_000);
