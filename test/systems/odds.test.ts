import fc from "fast-check";
import { expect, test } from "vitest";
import { countOver, mostAlike, playBy, system } from "./table";

// A random system is built as text and as a plain function at once, so the count shares nothing with the plugin.

const NAMES = ["a", "b", "x", "t"];
const sum = (faces) => faces.reduce((total, face) => total + face, 0);
const leaf = fc.oneof(
  fc.integer({ min: 0, max: 6 }).map((n) => [`${n}`, () => n]),
  fc.constantFrom(...NAMES).map((name) => [name, (s) => sum([s[name]].flat())]),
  fc.constantFrom(
    ["matches(a)", (s) => mostAlike(s.a)],
    ["highest(a)", (s) => Math.max(...s.a)],
    ["lowest(b)", (s) => Math.min(...s.b)],
    ["count(a, 2, 3)", (s) => s.a.filter((face) => face >= 2 && face <= 3).length],
    ["count(a, x, 4)", (s) => s.a.filter((face) => face >= s.x).length],
  ),
);
const joined = (operators) => (parts) =>
  fc
    .tuple(parts, fc.constantFrom(...Object.keys(operators)), parts)
    .map(([[p, f], sign, [q, g]]) => [`(${p} ${sign} ${q})`, (s) => operators[sign](f(s), g(s))]);
const number = fc.oneof(
  leaf,
  joined({ "+": (p, q) => p + q, "-": (p, q) => p - q, "*": (p, q) => p * q })(leaf),
);
const comparison = joined({ "<": (p, q) => p < q, ">=": (p, q) => p >= q, "=": (p, q) => p === q })(number);
const condition = fc.oneof(comparison, joined({ and: (p, q) => p && q, or: (p, q) => p || q })(comparison));

const held = (n) => Math.max(0, Math.min(4, n));
const simple = fc.oneof(
  fc.constantFrom("won", "lost", "odd one").map((word) => [[`outcome: ${word}`], (s) => (s.outcome = word)]),
  number.map(([text, f]) => [[`let: x = ${text}`], (s) => (s.x = f(s))]),
  number.map(([text, f]) => [[`spend: ${text} t`], (s) => (s.t = held(s.t - Math.max(0, f(s))))]),
  number.map(([text, f]) => [[`gain: ${text} t`], (s) => (s.t = held(s.t + Math.max(0, f(s))))]),
  number.map(([text, f]) => [[`set: t = ${text}`], (s) => (s.t = held(f(s)))]),
);
const sequence = (step) =>
  fc
    .array(step, { minLength: 1, maxLength: 3 })
    .map((steps) => [steps.flatMap(([lines]) => lines), (s) => steps.forEach(([, run]) => run(s))]);
const indented = (lines) => lines.map((line) => `  ${line}`);
const branching = (step) =>
  fc
    .tuple(condition, sequence(step), fc.option(sequence(step)))
    .map(([[text, holds], [yes, then], no]) => [
      [`if: ${text}`, ...indented(yes), ...(no ? ["else:", ...indented(no[0])] : [])],
      (s) => (holds(s) ? then(s) : no?.[1](s)),
    ]);
const steps = sequence(fc.oneof(simple, branching(simple), branching(branching(simple))));

test("the odds of a random small system equal a count of every way its dice can fall", async () => {
  const { notes, odds } = await playBy("");
  const start = ["track: t = 4, refills at dawn", "let: x = 2", "roll: a = 3d4", "roll: b = d3"];
  await fc.assert(
    fc.asyncProperty(steps, condition, steps, async ([early, first], [text, holds], [late, second]) => {
      notes.set(
        "Rules.md",
        system([...start, ...early, `if: ${text}`, "  roll: b = 2d2", ...late].join("\n")),
      );
      const expected = countOver([4, 4, 4, 3, 2, 2], (...faces) => {
        const state = { t: 4, x: 2, a: faces.slice(0, 3), b: [faces[3]], outcome: "cast" };
        first(state);
        if (holds(state)) state.b = faces.slice(4);
        second(state);
        return state.outcome;
      });
      expect((await odds()).outcome).toEqual(expected);
    }),
    { seed: 16, numRuns: 250 },
  );
});

test("six d10 are counted by their sets of faces", async () => {
  const { odds } = await playBy(system("roll: pool = 6d10\nif: matches(pool) = 1\n  outcome: unlike"));
  // 10 × 9 × 8 × 7 × 6 × 5 in a million.
  expect((await odds()).outcome.unlike).toBe("189/1250");
});

test("dice that cannot change the outcome cost the odds nothing", async () => {
  const { odds } = await playBy(
    system("roll: harm = 500d100\nsay: {matches(harm)}\nroll: a = d2\nif: a = 1\n  outcome: won"),
  );
  expect((await odds()).outcome).toEqual({ won: "1/2", cast: "1/2" });
});

test.each(["matches(pool) > 3", "pool > 9000"])(
  "odds too costly for %s are refused, and the cast is not",
  async (test) => {
    const { odds, cast } = await playBy(
      system(`roll: pool = 200d100\nif: ${test}\n  say: Yes.\n  outcome: done\nelse:\n  outcome: done`),
    );
    await expect(odds()).rejects.toThrow("too many ways");
    expect((await cast()).outcome).toBe("done");
  },
);

test("a long rule is given up on, though its dice alone would not be too many", async () => {
  const lines = Array.from({ length: 100 }, (_, n) => `if: a * ${n} - b * b = 7\n  outcome: rare`);
  const { odds } = await playBy(system(["roll: a = d400", "roll: b = d400", ...lines].join("\n")));
  await expect(odds()).rejects.toThrow("too many ways");
});
