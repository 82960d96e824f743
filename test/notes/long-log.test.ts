import fc from "fast-check";
import { expect, it } from "vitest";
import { entriesIn, readEntries } from "../../src/markdown/entries/read-entries";
import { linesOf } from "../../src/markdown/lines";
import { outline } from "../../src/markdown/outline";
import { parseOutline } from "../../src/markdown/parse-outline";
import { plainOutline } from "../../src/markdown/plain-outline";
import { sectionsOf } from "../../src/markdown/sections";
import { entry, SESSION, vault } from "../campaign/vault";

const RUNS = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 30) };
const PROSE = "The road runs on between black pools. ".repeat(25);
const CHANGES = [
  "Mira spends 1 level 1 slot",
  'Mira is under "Glow" for 20 hours',
  'Mira is under "Ward" until a long rest',
  'The world is under "Fog" from the next sleep for 3 days',
  'Mira is free of "Glow"',
  "Time passes: 3 hours",
  'Mira marks "Knock" as seen',
  "Time passes: 8 hours (long rest)",
  "Mira spends 1 level 3 slto",
];
const entries = Array.from({ length: 90 }, (_, at) => entry(at + 1, CHANGES[at % CHANGES.length]));
const LOG = entries.map((each, at) => (at % 2 ? `${PROSE}\n\n${each}` : each)).join("\n");

/** Whatever can open, close or join blocks. */
const typed = fc.constantFrom(
  ...[
    "",
    "words",
    "\n",
    "\n\n",
    "\r\n",
    "```",
    "\n```\n",
    "\n~~~js\n",
    "\n%%\n",
    " %% ",
    "\n$$\n",
    "\n<!--",
    "-->\n",
  ],
  ...[
    "\n<div>\n",
    "\n<pre>\n",
    "</pre>",
    "\n---\n",
    "---\n",
    "\n- ",
    "\n1. a\n\n   ",
    "\n    ",
    "> ",
    "\n> ```\n",
  ],
  ...[
    "\n> %%\n",
    "\n>     - Mira spends 1 level 2 slot\n",
    "`%%`",
    "\nlazy\n",
    "\uFEFF",
    `\n${entry(500, CHANGES[0])}\n`,
  ],
);
const edit = fc.record({
  where: fc.oneof(
    fc.double({ min: 0, max: 1, noNaN: true }),
    fc.integer({ min: 0, max: 999 }).map((n) => n / 999),
  ),
  atEntry: fc.boolean(),
  cut: fc.constantFrom(0, 0, 0, 1, 2, 150, 9000),
  typed,
});
const edits = fc.array(edit, { minLength: 4, maxLength: 8 });

function edited(text, { where, atEntry, cut, typed }) {
  const offset = Math.round(where * text.length);
  const at = atEntry ? Math.max(0, text.lastIndexOf("\n> [!magic-cast", offset)) : offset;
  return text.slice(0, at) + typed + text.slice(at + cut);
}

it("a long log that is read in parts, edit after edit, reads as it does whole", () => {
  const law = fc.property(edits, (steps) => {
    let text = LOG;
    for (const step of steps) {
      const whole = parseOutline(linesOf((text = edited(text, step))));
      const { lines, hidden, blocks, fences } = outline(text);
      const comparable = ({ hidden, lines, ...rest }) => ({
        ...rest,
        hidden: hidden.join(""),
        lines: lines.join("\n"),
      });
      expect(comparable({ lines, hidden, blocks, fences })).toEqual(comparable(whole));
      expect(readEntries(text)).toEqual(entriesIn(whole));
    }
  });
  fc.assert(law, RUNS);
}, 600_000);

it("a quote that the parser skips has the outline of one that it reads", () => {
  const line = fc.oneof(
    typed,
    fc.constantFrom("\n> a", "\n>", "\n> - b", "\n> > c", "\n> %%d%%", "\n<!X", "\n\n"),
  );
  const law = fc.property(fc.array(line, { maxLength: 16, size: "max" }), (pieces) => {
    const lines = linesOf(pieces.join(""));
    // A backtick means nothing at the end of these lines, but has their quote parsed.
    const parsed = lines.map((each) => (/^>[ >-]*[a-c]$/.test(each) ? `${each}\`` : each));
    const shape = ({ hidden, blocks, fences }) => [
      hidden.join(""),
      blocks,
      fences.map(({ first, last }) => [first, last]),
    ];
    expect(shape(parseOutline(lines))).toEqual(shape(parseOutline(parsed)));
  });
  fc.assert(law, { ...RUNS, numRuns: 20 * RUNS.numRuns });
});

it("a note that is plain enough to go unparsed hides the lines that the parser would", () => {
  const line = fc.oneof(
    typed,
    fc.constantFrom("\n```\n", "\n```js\n", "\n> a", "\n- b", "\n  c", "\n\n", "\n1.  d"),
  );
  let plain = 0;
  const law = fc.property(fc.array(line, { maxLength: 8, size: "max" }), (pieces) => {
    const lines = linesOf(pieces.join(""));
    const { hidden } = plainOutline(lines) ?? {};
    if (hidden) expect(hidden).toEqual(parseOutline(lines).hidden);
    if (hidden?.includes(1)) plain++;
  });
  fc.assert(law, { ...RUNS, numRuns: 100 * RUNS.numRuns });
  expect(plain).toBeGreaterThan(RUNS.numRuns);
});

it("an edit parses only the part that it is in", () => {
  const before = sectionsOf(LOG).map(({ part }) => part);
  expect(before.length).toBeGreaterThan(5);
  for (const where of [0, 0.5, 1]) {
    const after = sectionsOf(edited(LOG, { where, cut: 0, typed: "words" }));
    expect(after.filter(({ part }) => !before.includes(part)).length).toBeLessThanOrEqual(2);
    before.splice(0, Infinity, ...sectionsOf(LOG).map(({ part }) => part));
  }
});

it("a fold that goes back a few entries equals one from the start", async () => {
  const step = fc.oneof(fc.constantFrom("undo", "undo", "redo", "short rest", "long rest", "2 days"), edit);
  const law = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
    const { campaign, notes, text, state, advance, reopen } = await vault({ [SESSION]: LOG });
    for (const each of steps) {
      if (typeof each === "object") notes.set(SESSION, edited(text(), each));
      else if (each === "undo" || each === "redo") await campaign[each]({ force: true }).catch(isRefusal);
      else await advance(each).catch(isRefusal);
      expect(await state()).toEqual(await (await reopen()).state());
    }
  });
  const isRefusal = (error) => expect(error.name).toBe("Refusal");
  await fc.assert(law, { ...RUNS, numRuns: RUNS.numRuns / 3 });
}, 600_000);
