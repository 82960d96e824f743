import fc from "fast-check";
import { expect, it } from "vitest";
import { CLEAN, entry, SESSION, vault } from "./vault";

const RUNS = { seed: 1, numRuns: 40 };

const change = fc.constantFrom(
  "Mira spends 1 level 1 slot",
  "[[Mira]] regains 1 level 1 slot",
  "Mira has 2 of 4 level 1 slots",
  "Everyone regains all slots",
  'Bob gains 2 "Pearl" components',
  'Mira is under "Glow" for 2 hours',
  'The world is under "Fog" from the next sleep until dawn',
  'Mira is free of "Glow"',
  "Time passes: 90 minutes",
  "Time passes: 8 hours (long rest)",
  "Checkpoint: 1 day since the start",
);
const entries = fc
  .uniqueArray(fc.tuple(fc.integer({ min: 1, max: 50 }), change), {
    selector: ([stamp]) => stamp,
    maxLength: 8,
    size: "max",
  })
  .map((pairs) => pairs.sort(([a], [b]) => a - b).map((pair) => entry(...pair)));

it("the fold ignores which note an entry is in, where in it, and how often", async () => {
  const scattered = entries.chain((all) =>
    fc.tuple(
      fc.constant(all),
      fc.shuffledSubarray(all, { minLength: all.length }),
      fc.shuffledSubarray(all),
      fc.nat(8),
    ),
  );
  const law = fc.asyncProperty(scattered, async ([all, shuffled, copies, cut]) => {
    const tidy = await vault({ "A.md": all.join("\n") });
    const untidy = await vault({
      "Z.md": shuffled.slice(0, cut).join("\n"),
      "Copies.md": copies.join("\n"),
      "A/B.md": shuffled.slice(cut).join("\n"),
    });
    expect(await untidy.state()).toEqual(await tidy.state());
  });
  await fc.assert(law, RUNS);
});

it("the fold that keeps up with each edit equals a fresh one", async () => {
  const path = fc.constantFrom("A.md", "B.md", "Bob.md");
  const step = fc.record({
    does: fc.constantFrom("add", "add", "add", "copy", "correct", "type", "cut", "rename", "delete"),
    path,
    other: path,
    stamp: fc.integer({ min: 1, max: 12 }),
    change,
  });
  const law = fc.asyncProperty(fc.array(step, { maxLength: 12, size: "max" }), async (steps) => {
    const { notes, state, reopen } = await vault();
    const sorted = ({ problems, ...rest }) => ({ ...rest, problems: problems.sort() });
    for (const { does, path, other, stamp, change } of steps) {
      const text = notes.get(path) ?? "";
      if (does === "add") notes.set(path, `${text}\n${entry(stamp, change)}`);
      if (does === "copy") notes.set(other, `${notes.get(other) ?? ""}\n${text}`);
      if (does === "correct") notes.set(path, text.replace(/^> - .*/m, `> - ${change}`));
      if (does === "type") notes.set(path, `Words\n\n${text}`);
      if (does === "cut") notes.set(path, text.replace(/(^>.*\n)+/m, ""));
      if (does === "rename" && notes.has(path) && !notes.has(other)) notes.rename(path, other);
      if (does === "delete") notes.delete(path);
      expect(sorted(await state())).toEqual(sorted(await (await reopen()).state()));
    }
  });
  await fc.assert(law, RUNS);
});

it("two devices' entries merge with no spend lost", async () => {
  const device = fc.record({ casts: fc.nat(4), clock: fc.nat(3) });
  const law = fc.asyncProperty(device, device, async (...devices) => {
    const texts = [];
    for (const [index, { casts, clock }] of devices.entries()) {
      const { cast, text } = await vault(
        {},
        { device: { mark: `d${index}`, now: () => clock, random: () => "samesame" } },
      );
      for (let count = 0; count < casts; count++) await cast("caster: Mira\nspell: Shield", CLEAN);
      texts.push(text());
    }
    const merged = await vault({ [SESSION]: texts.join("\n"), "Session (conflicted copy).md": texts[1] });
    expect(await merged.slots(1)).toBe(4 - devices[0].casts - devices[1].casts);
  });
  await fc.assert(law, RUNS);
});
