import { describe, expect, test } from "vitest";
import { notesIn } from "../../support/example-vault";
import {
  castButtons,
  castFromSidebar,
  countEntries,
  expectEntry,
  expectSaved,
  expectUnwritten,
  lines,
  MILL,
  MODES,
  openTable,
  playMainFlows,
  SESSION,
  undoLast,
} from "./table";

const TALL = { width: 1180, height: 2400 };

test("a note that is only properties takes an entry in Live Preview, and gives it back", async () => {
  const notes = {
    "Ended.md": "---\n# Mine\ntags: [session]\n---\n",
    "Unended.md": "---\n# Mine\ntags: [session]\n---",
    "Empty.md": "",
  };
  const obsidian = await openTable({ notes });
  for (const [path, text] of Object.entries(notes)) {
    await obsidian.open(path, "live");
    await expectEntry(obsidian, { path, after: "end", saying: "[!magic-phenomenon" }, () =>
      obsidian.runCommand("Roll Minor Phenomenon"),
    );
    await expect.poll(async () => countEntries(await obsidian.readDisk(path))).toBe(1);
    await undoLast(obsidian);
    await expectSaved(obsidian, text, path);
  }
});

test("a note keeps its CRLF and its byte order mark in Reading view", async () => {
  const obsidian = await openTable({ notes: { [SESSION]: `\uFEFF${MILL.replaceAll("\n", "\r\n")}` } });
  await playMainFlows(obsidian, await obsidian.open(SESSION, "reading"), "reading");
  await castFromSidebar(obsidian, "Shield");
  await expect.poll(() => obsidian.readDisk(SESSION)).toContain("Shield");
  expect(await obsidian.readDisk(SESSION)).not.toMatch(/[^\r]\n/);
});

test.each(MODES)("a 2 MB note with a 1.7-million-character line is ordinary in the %s view", async (mode) => {
  const map = `![map](data:image/png;base64,${"A".repeat(1_700_000)})`;
  const log = `${"The party argues about the rope. ".repeat(100)}\n\n`.repeat(91);
  const text = lines(MILL, log, map, "");
  const obsidian = await openTable({ notes: { [SESSION]: text } });
  const note = await obsidian.open(SESSION, mode);
  await expectEntry(obsidian, { after: 8, saying: "Web" }, () => castButtons(note).click());
  await expectEntry(obsidian, { after: "end", saying: "Fireball" }, () =>
    castFromSidebar(obsidian, "Fireball"),
  );
  for (const left of [1, 0]) {
    await undoLast(obsidian);
    await expect.poll(async () => countEntries(await obsidian.readDisk(SESSION))).toBe(left);
  }
  expect((await obsidian.readDisk(SESSION)) === text).toBe(true);
});

describe.each(MODES)("the sample notes in the %s view", (mode) => {
  /** For each Cast button, the line that its entry follows, and the prefix that it takes. */
  const PLACES: Record<string, [number, string?][]> = {
    "01-identical-blocks.md": [[8], [15]],
    "02-in-callout.md": [
      [6, "> "],
      [13, "> > "],
    ],
    "03-in-list.md": [
      [5, "   "],
      [13, "\t  "],
      [18, "  "],
    ],
    "04-tilde-and-long-fences.md": [[4], [9]],
    "05-example-fence.md": [[22]],
    "06-crlf.md": [[9]],
    "07-no-final-newline.md": [[6]],
    "08-followed-at-once.md": [[4], [10], [18], [24], [28]],
    "09-in-comment.md": [[21]],
    "12-non-ascii.md": [[8], [13]],
    "13-block-id.md": [[5], [12]],
    "14-own-callout-follows.md": [[4]],
    "15-wikilink-values.md": [[5]],
  };
  const samples = notesIn("test/cases/notes");
  const archmage = "---\nclass: Wizard\nmagic-slots: 20, 20, 20, 20, 20\nint: 20\n---\n";
  const notes = {
    ...samples,
    ...notesIn("test/cases/spells"),
    "Mira.md": archmage,
    "Party/Mira.md": archmage,
    "Éowulf Ñandú.md": archmage,
    "Boule de feu.md": "---\ntags: [spell]\nlevel: 3\nschool: evocation\n---\n",
  };

  test("take each entry where it belongs", async () => {
    const obsidian = await openTable({ notes, viewport: TALL });
    for (const [path, places] of Object.entries(PLACES)) {
      // An editor turns CRLF into LF by itself.
      if (path === "06-crlf.md" && mode === "live") continue;
      const note = await obsidian.open(path, mode);
      const buttons = castButtons(note.locator(".magic-cast-block:not(.markdown-embed *)"));
      // From the last, so that the lines above stay where they are.
      for (const [nth, [after, prefix = ""]] of [...places.entries()].reverse()) {
        const countUnfolded = async () => {
          const folds = note.locator(".callout-fold.is-collapsed");
          while ((await folds.count()) > 0) await folds.first().click();
          return buttons.count();
        };
        await expect.poll(countUnfolded, { message: path }).toBe(places.length);
        const added = await expectEntry(obsidian, { path, after, saying: "casts" }, () =>
          buttons.nth(nth).click(),
        );
        expect(added.find(countEntries).split("> [!")[0], path).toBe(prefix);
      }
    }
  });

  test("take none when a fence is left open", async () => {
    const obsidian = await openTable({ notes, viewport: TALL });
    for (const [path, why] of [
      ["11-closed-by-next-block.md", /fence/],
      ["10-unclosed-fence.md", /The fence opened on line 3 is never closed/],
    ] as const) {
      const note = await obsidian.open(path, mode);
      expect(await note.getByRole("alert").textContent()).toMatch(why);
      expect(await castButtons(note).count()).toBe(0);
    }
    if (mode === "live") await obsidian.setCursor("end");
    await obsidian.runCommand("Roll Minor Phenomenon");
    await expectUnwritten(obsidian, /line 3 is never closed/, "henomenon");
    expect(await obsidian.writes()).toEqual([]);
  });
});

test("names, remarks and table rows stay text in the drawn callout", async () => {
  const HOSTILE = [
    '<b class="live">bold</b> <img class="live" src="x">',
    "`= this.file.name` and ``$= 1``",
    "![[Mira]] ![a](Mira.md) \\![[Mira]] !!\\[[Mira]]",
    "%% hidden <!-- hidden",
    "```dataviewjs",
    "\\<b class=live>escaped\\</b> \\`code\\`",
  ];
  const notes = { "Rows.md": "" };
  const blocks = HOSTILE.flatMap((text, nth) => {
    notes["Rows.md"] += lines(`# T${nth}`, "", "| d2 | Omen |", "|---|---|", `| 1-2 | Lo ${text} |`, "", "");
    return [
      lines("~~~magic-roll", `table: [[Rows#T${nth}]]`, "~~~"),
      lines("~~~magic-cast", `caster: Al ${text}`, `spell: Hex ${text}`, "level: 1", `note: ${text}`, "~~~"),
    ];
  });
  const obsidian = await openTable({
    notes: { ...notes, [SESSION]: `${blocks.join("\n\n")}\n\nThe end.\n` },
  });
  const note = await obsidian.open(SESSION, "reading");
  const buttons = note.locator(".magic-cast-block .mod-cta");
  await expect.poll(() => buttons.count()).toBe(blocks.length);
  const entries = note.locator('.callout[data-callout="magic-cast"]');
  for (const nth of blocks.keys()) {
    await buttons.nth(nth).click();
    await expect.poll(() => entries.count()).toBe(nth + 1);
  }
  await obsidian.openSidebar();
  await obsidian.sidebar.locator(".callout").waitFor();
  const live = ".live, img, code, pre, .internal-embed, .markdown-embed";
  expect(await note.or(obsidian.sidebar).locator(live).count()).toBe(0);
  expect(await entries.nth(1).textContent()).toContain(HOSTILE[0]);
  await note.getByText("The end.").waitFor();
});
