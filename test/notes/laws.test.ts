import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { parseDice } from "../../src/core/dice/notation";
import { parseTimeOfDay } from "../../src/core/ledger/calendar";
import { parseSpan } from "../../src/core/ledger/span";
import { nights, parseTiming } from "../../src/core/ledger/timing";
import { parseLink } from "../../src/core/text/links";
import { Refusal } from "../../src/core/text/refusal";
import { readChange } from "../../src/markdown/entries/change-lines";
import { findEntry, removal } from "../../src/markdown/entries/edit-entry";
import { readMemo } from "../../src/markdown/entries/memo";
import { readEntries } from "../../src/markdown/entries/read-entries";
import { writeEntry } from "../../src/markdown/entries/write-entry";
import { oneLine } from "../../src/markdown/inert";
import { insertion } from "../../src/markdown/insertion";
import { applySplice, linesOf } from "../../src/markdown/lines";
import { outline } from "../../src/markdown/outline";
import { dnd5e } from "../../src/games/dnd5e/game";
import { readProperties } from "../../src/markdown/properties";
import { decoders } from "../readers/cases";
import { readSheet } from "../../src/markdown/casters/read-sheet";
import { readInlineCast, readRequest } from "../../src/markdown/request";
import { ownershipOf } from "../../src/markdown/entries/own-lines";
import { anchorOf } from "../../src/markdown/blocks";
import { withoutMergeMarks } from "../../src/markdown/entries/merge-marks";

const RUNS = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) };
const ID = "abc-test";
const oneOf = (...values) => fc.constantFrom(...values);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

// prettier-ignore
const HOSTILE = [
  "Mira", "é", "美", "🔥", " ", "\n", "\r", "\t", "\u2028", "\u00a0", "> ", "- ", "* ", "1. ", "# ", "---", "===", "|", "\\",
  '"', "“", "”", "'", ".", ";", ":", "(", ")", "[", "]", "[[", "]]", "!", "^", "~~~", "`", "```", "%", "%%", "%%{", "}%%", "$",
  "<", "<!--", "<b>", "<% tp.a %>", "`dice: 1d6`", "`= this.a`", "[a:: b]", "![[Note]]", "&", "&lt;", "&#34;", "#magic-cast",
  "[!magic-cast|x v1-z-z]", "[!magic-secret]", " spends 1 slot", " is under ", "has", "no longer", "Everyone", "The world",
  "The place ", "Time passes: 1 day", " (from a-b)", '; level "3"',
];
const hostile = fc.string({ unit: oneOf(...HOSTILE), maxLength: 6 });
const name = hostile.map(oneLine).filter(Boolean);

describe("what we write", () => {
  const subject = fc.oneof(
    fc.record({ kind: oneOf("caster", "place"), name }),
    fc.record({
      kind: oneOf("caster", "place"),
      name: oneOf("Mira", "Mi has"),
      link: oneOf("Mira", "A/Mi has"),
    }),
  );
  const noun = oneOf("level 3 slot", "POW", "component", "Magic Point");
  const counter = fc.record({ noun, item: maybe(name) });
  const count = fc.nat(1_000_000);
  const seconds = fc.oneof(fc.nat(1e9), oneOf(6, 60, 3600, 7 * 86400, 30 * 86400, 365 * 86400));
  const time = fc.nat(1439).map((minutes) => minutes * 60);
  const ends = ["dawn", "dusk", "full moon", "short rest", "long rest", "scene", "concentration", "cleared"];
  const timing = fc.oneof(
    fc.integer({ min: 1, max: 99 }).map(nights),
    fc.record({
      from: maybe(fc.oneof(seconds, oneOf("nightfall", "dusk", "sleep"))),
      until: fc.oneof(seconds, oneOf(...ends, "permanent")),
      daily: maybe(fc.oneof(oneOf("night"), fc.record({ from: time, to: time }))),
    }),
  );
  const origin = maybe(oneOf("mjk3f9x2-t0a7q4"));
  const details = maybe(fc.dictionary(oneOf("level", "bound to"), name, { minKeys: 1 }));
  const kind = (word, fields) => fc.record({ kind: fc.constant(word), ...fields });
  const change = fc.oneof(
    kind("adjust", { subject, counter, by: fc.integer({ min: -99, max: 99 }), sheet: maybe(count) }),
    kind("adjust", { subject, counter, by: count, capped: fc.constant(true) }),
    kind("set", { subject, counter, to: count, of: maybe(count) }),
    kind("restore", { subject: maybe(subject), noun }),
    kind("mark", { subject, item: name, mark: oneOf("cast", "never seen"), on: fc.boolean() }),
    kind("begin", { subject: maybe(subject), name, timing, details, origin }),
    kind("end", { subject: maybe(subject), name, origin }),
    kind("pass", { seconds, rest: maybe(oneOf("short rest", "long rest")) }),
    kind("checkpoint", { seconds }),
  );
  const part = {
    title: hostile,
    lines: fc.array(hostile, { maxLength: 3 }),
    changes: fc.array(change, { maxLength: 3 }),
  };
  const draft = fc.record({
    id: fc.constant(ID),
    secret: fc.constant(false),
    memo: fc.record({ request: fc.record({ note: hostile }) }),
    report: fc.record({
      ...part,
      actor: maybe(fc.record({ kind: oneOf("caster"), name, link: maybe(hostile) })),
      outcome: oneOf("miscast"),
      tone: oneOf("odd"),
      asides: fc.array(fc.record({ ...part, kind: oneOf("phenomenon", "secret") }), { maxLength: 2 }),
    }),
  });
  const changesIn = ({ changes, asides }) => [...changes, ...asides.flatMap((aside) => aside.changes)];

  it("reads back as the same changes, secrets and request, and no others", () => {
    const law = fc.property(draft, (written) => {
      const text = writeEntry(written).join("\n");
      const { entries, problems } = readEntries(text);
      const secrets = written.report.asides.flatMap((aside) =>
        aside.kind === "secret" ? aside.changes : [],
      );
      expect(problems).toEqual([]);
      expect(entries.map(({ changes }) => changes)).toEqual([changesIn(written.report)]);
      expect([...(entries[0].secrets ?? [])]).toEqual(secrets);
      expect(readMemo(entries[0].memo).request).toEqual(written.memo.request);
      expect(ownershipOf(findEntry(text, ID)).theirs).toEqual([]);
    });
    fc.assert(law, RUNS);
  });

  it("is one callout of plain text to another parser, and holds nothing that another plugin would run", () => {
    const markdown = new MarkdownIt({ html: true });
    const law = fc.property(draft, (written) => {
      const text = writeEntry(written).join("\n");
      const tokens = markdown.parse(text, {});
      const types = tokens.flatMap((token) => [token, ...(token.children ?? [])]).map(({ type }) => type);
      const plain =
        /^(blockquote|paragraph|bullet_list|list_item|inline|text|softbreak|hardbreak|em|strong|s|link)(_|$)/;
      expect(types.filter((type) => !plain.test(type))).toEqual([]);
      expect(tokens.filter(({ level }) => level === 0)).toHaveLength(2);
      expect(types.filter((type) => type === "blockquote_open")).toHaveLength(
        1 + written.report.asides.length,
      );
      expect(types.filter((type) => type === "list_item_open")).toHaveLength(
        changesIn(written.report).length,
      );
      expect(text).not.toMatch(/[<`]|::|\$\$|!\[/);
      expect(withoutMergeMarks(text).match(/%(?=%)/g)).toHaveLength(2);
    });
    fc.assert(law, RUNS);
  });
});

// prettier-ignore
const LINES = [
  "", "", "", " ", "Text", "# Heading", "---", "- item", "-", "1. item", "  - nested", "\t- tabbed", "    indented", "> quote", ">",
  "> > deeper", "> [!note] Mine", "| a | b |", "|---|---|", "^id", "```", "~~~", "> ```", "%%", "a %% b", "<!--", "-->", "<div>", "$$",
  "```magic-cast\nspell: Light\n```", "> ```magic-cast\n> spell: Light\n> ```", "- ```magic-cast\n  spell: Light\n  ```",
  "> - ```magic-cast\n>   spell: Light\n>   ```", "> [!magic-cast|x v1-1-old] Old\n> #magic-cast", "🔥",
];
const note = fc
  .tuple(oneOf("", "", "\uFEFF"), fc.array(oneOf(...LINES), { maxLength: 8 }), oneOf("\n", "\n", "\r\n"))
  .map(([mark, lines, lineBreak]) => mark + lines.join("\n").replaceAll("\n", lineBreak));

describe("in any note, at any spot", () => {
  const report = {
    title: "T",
    outcome: "x",
    tone: "plain",
    lines: [],
    changes: [{ kind: "pass", seconds: 6 }],
  };

  function spotsIn(text) {
    const shape = outline(text);
    return [
      { after: "end" },
      ...linesOf(text).map((each, line) => ({ after: "line", line, text: each })),
      ...shape.fences.map((fence) => ({ after: "block", block: anchorOf(shape, fence) })),
    ];
  }

  it("an entry is refused, or counts, keeps every other byte and entry, and comes out again exactly", () => {
    const idsIn = (text) =>
      readEntries(text)
        .entries.map(({ id }) => id)
        .sort();
    const law = fc.property(note, (text) => {
      for (const spot of spotsIn(text)) {
        let splice;
        try {
          splice = insertion(text, spot, (pad) =>
            writeEntry({ id: ID, report, secret: false, memo: { pad } }),
          );
        } catch (error) {
          expect(error.message).toMatch(/opened on line \d+ is never closed/);
          continue;
        }
        const after = applySplice(text, splice);
        expect(after.slice(0, splice.from) + after.slice(splice.from + splice.insert.length)).toBe(text);
        expect(idsIn(after)).toEqual([...idsIn(text), ID].sort());
        const found = findEntry(after, ID);
        expect(ownershipOf(found).theirs).toEqual([]);
        expect(applySplice(after, removal(found))).toBe(text);
      }
    });
    fc.assert(law, RUNS);
  });
});

describe("on arbitrary text", () => {
  const text = fc.oneof(
    note,
    fc.string({ unit: oneOf(...HOSTILE, ...LINES) }),
    fc.string({ unit: "binary" }),
  );
  const sheet = (body) => {
    const text = `---\n${body}\n---\n${body}`;
    return readSheet(
      { name: "Mira", text, properties: readProperties(text, decoders.yaml) },
      dnd5e,
      decoders,
    );
  };

  it.each(
    Object.entries({
      outline,
      readEntries,
      readChange,
      readMemo,
      parseTiming,
      parseSpan,
      parseTimeOfDay,
      parseLink,
    }),
  )("%s never throws", (_, read) => {
    fc.assert(
      fc.property(text, (each) => void expect(() => read(each)).not.toThrow()),
      RUNS,
    );
  });

  it.each(Object.entries({ readRequest, readInlineCast, parseDice, sheet }))(
    "%s at worst refuses",
    (_, read) => {
      const law = fc.property(oneOf("", "cast: ", "a: "), text, (start, each) => {
        try {
          read(start + each);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      });
      fc.assert(law, RUNS);
    },
  );
});
