import { describe, expect, it } from "vitest";
import { record } from "../../src/campaign/write/record";
import { anchorFromHint, anchorOf, findBlock, mendBlock } from "../../src/markdown/blocks";
import { applySplice } from "../../src/markdown/lines";
import { outline } from "../../src/markdown/outline";
import { readRequest } from "../../src/markdown/request";
import { SESSION, vault } from "../campaign/vault";

/** Writes an entry, checks that it counts and that undo is exact, and gives the note with the entry as "E". */
async function written(original, spot) {
  const { campaigns, campaign, text, state } = await vault({ [SESSION]: original });
  const request = readRequest("action: pass-time\nspan: 1 hour");
  await record(campaigns, { request, path: SESSION, spot }, () => undefined);
  const result = text().replace(/> \[!magic-cast[^]*#magic-cast\s+> %%id .*%%/, "E");
  expect((await state()).seconds).toBe(3600);
  await campaign.undo();
  expect(text()).toBe(original);
  return result;
}

describe("at the cursor (‸)", () => {
  it.each([
    ["a paragraph", "One‸\ntwo\n\nNext\n", "One\ntwo\n\nE\n\nNext\n"],
    ["a heading", "# One‸\nNext\n", "# One\n\nE\n\nNext\n"],
    ["an underlined heading", "One‸\n===\nNext\n", "One\n===\n\nE\n\nNext\n"],
    ["a table", "|a|‸\n|-|\n|b|\n\nNext\n", "|a|\n|-|\n|b|\n\nE\n\nNext\n"],
    ["a table with a block id", "|a|‸\n|-|\n\n^id\n\nNext\n", "|a|\n|-|\n\n^id\n\nE\n\nNext\n"],
    ["a fence", "```\na‸\n\nb\n```\nNext\n", "```\na\n\nb\n```\n\nE\n\nNext\n"],
    ["a quote", "> a‸\n>\n> b\n\nNext\n", "> a\n>\n> b\n\nE\n\nNext\n"],
    ["a list item", "1. a‸\n   - b\n2. c\n", "1. a\n   - b\n\n   E\n\n2. c\n"],
    ["a list with a block id", "10. a‸\n\n^id\n", "10. a\n\n    E\n\n^id\n"],
    ["a task", "- [ ] a‸\n- [ ] b\n", "- [ ] a\n\n  E\n\n- [ ] b\n"],
    ["an empty last bullet", "- a\n- ‸", "- a\n- \n\nE\n"],
    ["the properties", "---\na: 1‸\n\nb: 2\n---\nNext\n", "---\na: 1\n\nb: 2\n---\n\nE\n\nNext\n"],
    ["a comment", "%%\na‸\n\nb\n%%\nNext\n", "%%\na\n\nb\n%%\n\nE\n\nNext\n"],
    ["a maths block", "$$\na‸\n\nb\n$$\nNext\n", "$$\na\n\nb\n$$\n\nE\n\nNext\n"],
    ["a blank line", "One\n‸\nNext\n", "One\n\nE\n\nNext\n"],
    ["a blank line under a list", "- a\n‸\nNext\n", "- a\n\nE\n\nNext\n"],
    ["a blank line within a list", "- a\n‸\n- b\n", "- a\n\n  E\n\n- b\n"],
    ["a blank first line", "‸\nNext\n", "\nE\n\nNext\n"],
  ])("in %s", async (_, marked, wanted) => {
    const line = marked.split("\n").findIndex((each) => each.includes("‸"));
    const original = marked.replace("‸", "");
    expect(await written(original, { after: "line", line, text: original.split("\n")[line] })).toBe(wanted);
  });

  it("follows a line that has moved, and goes to the end if it is gone", async () => {
    expect(await written("a\n\nb\n\nc\n", { after: "line", line: 0, text: "b" })).toBe("a\n\nb\n\nE\n\nc\n");
    expect(await written("a\n\nb\n", { after: "line", line: 0, text: "x" })).toBe("a\n\nb\n\nE\n\n");
  });
});

describe("at the end", () => {
  it.each([
    ["", "E\n"],
    ["\uFEFF", "\uFEFFE\n"],
    ["\n", "\nE\n\n"],
    ["Text", "Text\n\nE\n"],
    ["Text\r\n", "Text\r\n\r\nE\r\n\r\n"],
    ["> Quote\n", "> Quote\n\nE\n\n"],
    ["---\na: 1\n---", "---\na: 1\n---\n\nE\n"],
    ["Sure, 100%% sure\n", "Sure, 100%% sure\n\nE\n\n"],
    ["> ```\n> ends with its quote\n", "> ```\n> ends with its quote\n\nE\n\n"],
  ])("of %j", async (original, wanted) => {
    expect(await written(original, { after: "end" })).toBe(wanted);
  });

  it.each(
    ["```js\nlet a", "%%\naside", "<!-- aside", "$$\na^2", "<pre>\na"].flatMap((end) => [end, `${end}\n`]),
  )("refuses a note that ends in %j, naming the line", async (end) => {
    const { advance, text } = await vault({ [SESSION]: `Text\n\n${end}` });
    await expect(advance("1 hour")).rejects.toThrow(/opened on line 3 is never closed/);
    expect(text()).toBe(`Text\n\n${end}`);
  });
});

describe("finding a block again", () => {
  const BLOCK = "```magic-cast\ncaster: [[Mira]]\n```\n";
  const twins = `${BLOCK}\n${BLOCK}`;
  const drawn = { language: "magic-cast", body: "caster: [[Mira]]\n" };

  it("tells twins apart by the host's hint, even after lines are added above", () => {
    const anchor = anchorFromHint(drawn, { text: twins, first: 4, last: 6 });
    expect(findBlock(outline(`New\n\n${twins}`), anchor).first).toBe(6);
  });

  it("refuses rather than guess", () => {
    const note = outline(twins);
    expect(() => findBlock(note, drawn)).toThrow("lines 1, 5 are identical");
    expect(() => findBlock(outline(twins + BLOCK), anchorOf(note, note.fences[1]))).toThrow("identical");
    expect(() => findBlock(outline("Gone"), drawn)).toThrow("changed or removed");
  });

  it("mends one key and no other byte", () => {
    const text = "> ```magic-cast\r\n> caster: [[Mira]]\r\n> ```\r\n";
    expect(applySplice(text, mendBlock(text, drawn, "caster", "[[Bel]]"))).toBe(text.replace("Mira", "Bel"));
  });
});
