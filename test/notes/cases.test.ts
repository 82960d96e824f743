import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { CLEAN, SESSION, vault } from "../campaign/vault";

const read = (path) => readFileSync(new URL(`../cases/${path}`, import.meta.url), "utf8");

const OTHERS = {
  "Mira.md": "---\nclass: Wizard\nlevel: 12\nint: 16\n---\n",
  "美羅.md": "---\nclass: Wizard\nlevel: 5\nint: 16\n---\n",
  "Éowulf Ñandú.md": read("casters/Éowulf Ñandú.md"),
  "Oddny's Patient Door.md": read("spells/Oddny's Patient Door.md"),
  "Tin Rain.md": read("spells/Tin Rain.md"),
  "Boule de feu.md": "---\ntags: [spell]\nlevel: 3\nschool: evocation\n---\n",
};

/** For each block that can be cast: the line that its result follows, from 1, and the result's prefix. */
const CASES = {
  "01-identical-blocks": { 8: "", 15: "" },
  "02-in-callout": { 6: "> ", 13: "> > " },
  "03-in-list": { 5: "   ", 13: "\t  ", 18: "  " },
  "04-tilde-and-long-fences": { 4: "", 9: "" },
  "05-example-fence": { 22: "" },
  "06-crlf": { 9: "" },
  "07-no-final-newline": { 6: "" },
  "08-followed-at-once": { 4: "", 10: "", 18: "", 24: "", 28: "" },
  "09-in-comment": { 21: "" },
  "12-non-ascii": { 8: "", 13: "" },
  "13-block-id": { 5: "", 12: "" },
  "14-own-callout-follows": { 4: "" },
  "15-wikilink-values": { 5: "" },
};

async function open(name) {
  const original = read(`notes/${name}.md`);
  const table = await vault({ ...OTHERS, [SESSION]: original });
  const castBlock = (index) => table.campaign.castBlock(SESSION, index, { dice: CLEAN });
  return { ...table, original, castBlock };
}

/** The note as another parser sees it, less the entries. Spacing makes a list loose, so paragraphs go too. */
function structure(text) {
  const tokens = new MarkdownIt({ html: true }).parse(text.replace(/^\uFEFF/, ""), {});
  const seen = [];
  let entryLevel;
  tokens.forEach(({ type, level, content }, index) => {
    if (type === "blockquote_open" && tokens[index + 2]?.content.startsWith("[!magic-cast"))
      entryLevel ??= level;
    if (entryLevel === undefined && !type.startsWith("paragraph")) seen.push([type, level, content]);
    if (type === "blockquote_close" && level === entryLevel) entryLevel = undefined;
  });
  return seen;
}

describe.each(Object.entries(CASES))("%s", (name, places) => {
  const blocks = Object.entries(places).map(([line, prefix], index) => [index, Number(line), prefix]);

  it.each(blocks)(
    "block %i gets its result after line %i, and nothing else moves",
    async (index, line, prefix) => {
      const { original, castBlock, text } = await open(name);
      const { markdown } = await castBlock(index);

      const lineBreak = original.includes("\r\n") ? "\r\n" : "\n";
      const [before, after] = [original.split(lineBreak), text().split(lineBreak)];
      const added = after.splice(line, after.length - before.length);
      expect(after).toEqual(before);
      const gap = prefix.trimEnd();
      const wanted = [gap, ...markdown.split("\n").map((each) => prefix + each), gap];
      expect([...added, before[line]].slice(0, wanted.length)).toEqual(wanted);
      expect(structure(text())).toEqual(structure(original));
    },
  );

  it.each(["first to last", "last to first"])("cast %s, undoes and redoes to the byte", async (order) => {
    const { campaign, castBlock, text, reopen, problems } = await open(name);
    const texts = [text()];
    for (const [index] of order === "first to last" ? blocks : blocks.toReversed()) {
      await castBlock(index);
      texts.push(text());
    }
    expect(await problems()).toEqual([]);

    const reopened = await reopen();
    for (const earlier of texts.slice(0, -1).reverse()) {
      await campaign.undo();
      await reopened.campaign.undo();
      expect([text(), reopened.text()]).toEqual([earlier, earlier]);
    }
    for (const later of texts.slice(1)) {
      await campaign.redo();
      expect(text()).toBe(later);
    }
  });

  it("has no other block to cast", async () => {
    const { castBlock, text, original } = await open(name);
    await expect(castBlock(blocks.length)).rejects.toThrow(
      name.startsWith("15") ? /spell/i : /none is number/,
    );
    expect(text()).toBe(original);
  });
});

it.each([
  ["10-unclosed-fence", "The fence opened on line 3 is never closed."],
  ["11-closed-by-next-block", "probably missing its closing fence"],
])("%s writes nothing, and says why", async (name, message) => {
  const { castBlock, text, original } = await open(name);
  await expect(castBlock(0)).rejects.toThrow(message);
  expect(text()).toBe(original);
});

it.each([
  ["05-example-fence", "casts Fireball"],
  ["06-crlf", "casts Fireball (3rd level)"],
  ["09-in-comment", "casts Charm Person"],
  ["12-non-ascii", /\[\[Éowulf Ñandú\]\] casts Oddny.s Patient Door/],
  ["15-wikilink-values", /\[\[Mira\]\] casts Tin Rain[^]*Note: aimed at door #2: the red one/],
])("%s reads its first block", async (name, wanted) => {
  const { castBlock } = await open(name);
  expect((await castBlock(0)).markdown).toMatch(wanted);
});

it("puts a block's later results after its earlier ones, and above the GM's own callout", async () => {
  const { castBlock, text } = await open("14-own-callout-follows");
  const ids = [(await castBlock(0)).id, (await castBlock(0)).id, (await castBlock(0)).id];
  expect(text()).toMatch(
    new RegExp(`${ids.join("[^]*")}[^]*#magic-cast\n.*\n\n> \\[!note\\] Fireball\n> My own`),
  );
});
