import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { SESSION, sheet, vault } from "./vault";

const folder = mkdtempSync(join(tmpdir(), "magic-cast-merge-"));
afterAll(() => rmSync(folder, { recursive: true }));

function gitMerge(ours, base, theirs, ...flags) {
  for (const [name, text] of Object.entries({ ours, base, theirs })) writeFileSync(join(folder, name), text);
  const merge = ["-c", "merge.conflictStyle=merge", "merge-file", "-p", ...flags, "ours", "base", "theirs"];
  return spawnSync("git", merge, { cwd: folder, encoding: "utf8" }).stdout;
}

const onDevice = (mark, now, notes = {}) => vault(notes, { device: { mark, now: () => now } });
const withoutMarkers = (text) => text.replace(/^(?:<{7}|={7}|>{7}).*\n/gm, "");

describe("git's merge of what two devices appended", () => {
  const stock = ({ campaign }) => campaign.stock("Mira", "Diamond", 1, { note: SESSION });
  const phenomenon = ({ cast }) =>
    cast("caster: Mira\nspell: Shield\nnote: A long one\ntarget: Bram", [20, 1, 1]);
  const twice = async (device) => [await stock(device), await stock(device)];

  it.each([
    ["stock", stock, stock, ({ casters }) => casters.Mira.components.Diamond, 2],
    ["two stocks and one", twice, stock, ({ casters }) => casters.Mira.components.Diamond, 3],
    ["a long cast", phenomenon, phenomenon, ({ casters }) => casters.Mira.resources["slot 1"], 2],
  ])("keeps each entry whole: %s", async (_, here, there, count, expected) => {
    const [a, b] = [await onDevice("aa", 1000), await onDevice("bb", 1000)];
    const base = a.text();
    await here(a);
    await there(b);
    const merged = gitMerge(a.text(), base, b.text());
    for (const { text } of [a, b]) expect(merged).toContain(text().slice(base.length).trim());

    const stateOf = async (text) => (await vault({ [SESSION]: text })).state();
    const conflicted = await stateOf(merged);
    expect([count(conflicted), conflicted.problems]).toEqual([
      expected,
      [expect.stringContaining("conflict markers")],
    ]);
    for (const resolved of [withoutMarkers(merged), gitMerge(a.text(), base, b.text(), "--union")]) {
      const state = await stateOf(resolved);
      expect([count(state), state.problems]).toEqual([expected, []]);
    }
  });

  it("of entries with no marks is named, and no tag is offered to hide it", async () => {
    const bare = (id) =>
      `\n> [!magic-cast|stock v1-1-${id} plain] Stock\n> - [[Mira]] gains 1 "Diamond" component\n>\n> #magic-cast\n`;
    const merged = gitMerge(`Notes\n${bare("aa")}`, "Notes\n", `Notes\n${bare("bb")}`);
    const problemsOf = async (text) => (await vault({ [SESSION]: text })).problems();
    expect(await problemsOf(merged)).toEqual([expect.stringMatching(/line 3: .*conflict markers/)]);
    expect(await problemsOf(withoutMarkers(merged))).toEqual([
      expect.stringContaining("a header and nothing else"),
    ]);
  });
});

it.each([
  ["5e", "slot 1", 4, { class: "Wizard", level: 5, int: 16 }, "Shield", [20, 10]],
  ["dungeon", "spell points", 3, { "spell-points": 3, "magic-skill": 4 }, "Light", [1]],
  [
    "high-magic",
    "magic points",
    18,
    { pow: 18, int: 16, con: 14, "high-magic": 90, spells: ["Teleport"] },
    "Teleport\nlevel: 2",
    [50],
  ],
])(
  "in %s, a rest refills what another device spent before it",
  async (game, resource, full, properties, spell, dice) => {
    const notes = { "Mira.md": sheet({ "magic-game": game, ...properties }), "Other.md": "" };
    const [a, b] = [await onDevice("aa", 1000, notes), await onDevice("bb", 2000, notes)];
    const left = async () => (await a.state()).casters.Mira.resources[resource];
    await a.cast(`caster: Mira\nspell: ${spell}\nforce: yes`, dice);
    expect(await left()).toBeLessThan(full);
    await b.advance("long rest");
    a.notes.set("Other.md", b.text());
    expect(await left()).toBe(full);
  },
);
