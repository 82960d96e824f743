import fc from "fast-check";
import { format } from "prettier";
import { expect, it } from "vitest";
import { Refusal } from "../../src/core/text/refusal";
import { threeGames } from "./three-games";
import { SESSION, vault } from "./vault";

const RUNS = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 40) };

const onChangeLines = (restyle) => (text) => text.replace(/^([> ]+)[-*+] +(.*)$/gm, restyle);

/** What a person, a linter or a formatter does to a note. */
const RESTYLINGS = {
  stars: onChangeLines("$1* $2"),
  pluses: onChangeLines("$1+   $2"),
  fullStops: onChangeLines((_, quotes, words) => `${quotes}- ${words.replace(/\.?$/, ".")}`),
  spacing: onChangeLines((_, quotes, words) => `${quotes}- ${words.replaceAll(" ", "  ")}`),
  capitals: onChangeLines((line) =>
    line.replace(/spends|level|slot|is under|mira|point/gi, (word) => word.toUpperCase()),
  ),
  plurals: onChangeLines((line) => line.replace(/(slot|point|component)$/i, "$1s")),
  longerEffects: onChangeLines((line) => line.replace(/(" for \d+) (?:hour|minute)/, "$1 day")),
  noLinks: (text) => text.replace(/\[\[(\w+)\]\]/g, "$1"),
  smartQuotes: (text) =>
    text
      .replace(/(^|[\s([{])"/gm, "$1“")
      .replaceAll('"', "”")
      .replaceAll("'", "’"),
  prettier: (text) => format(text, { parser: "markdown" }),
  unwrapped: (text) => format(text, { parser: "markdown", proseWrap: "never" }),
};

const request = fc.constantFrom(
  "caster: Mira\nspell: Fireball",
  "caster: Mira\nspell: Haste\ntarget: Bram's *own* ox",
  "caster: Mira\nspell: Wish\nrules: weird, free\nfree: yes\nslot: 1\nsecret-adjust: 2",
  "caster: Vesna\nspell: Hellish Rebuke\nsecret: yes",
  "caster: Oren\nspell: Fire Blast\nlevel: 2",
  "caster: Oren\nspell: Summon Golem",
  "caster: Oren\naction: bind\nobject: a lantern",
  "caster: Odo\nspell: Light",
  "action: stock\ncaster: Mira\nitem: Pearl\ncount: 2",
  "action: add-effect\neffect: Glow\nlasts: 3 hours\ncaster: Mira",
  "action: extend-effect\neffect: Glow\nspan: 1 hour",
  "action: roll\ntable: major-phenomenon\nplace: The Mill",
  "action: pass-time\nspan: long rest",
  "action: pass-time\nspan: 10 minutes",
);

it("amending nothing changes nothing, however the note is restyled and the casters advance", async () => {
  const play = fc.array(fc.tuple(request, fc.nat(999)), { minLength: 1, maxLength: 5, size: "max" });
  const styles = fc.subarray(Object.keys(RESTYLINGS), { maxLength: 3 });
  let amended = 0;
  const law = fc.asyncProperty(play, styles, fc.nat(2), async (requests, names, gained) => {
    const { campaign, notes, state, text } = await vault(threeGames());
    const made = [];
    for (const [each, seed] of requests) {
      const options = { note: SESSION, seed: String(seed), choices: ["no", "no", "no"] };
      await campaign.cast(each, options).then(
        (result) => made.push(result),
        (error) => expect(error).toBeInstanceOf(Refusal),
      );
    }
    for (const name of names) notes.set(SESSION, await RESTYLINGS[name](text()));
    for (const [path, sheet] of Object.entries(threeGames(gained))) notes.set(path, sheet);
    const [restyled, before, recap] = [text(), await state(), await campaign.state({ players: true })];
    const bullets = () => text().match(/^[> ]+[-*+] /gm)?.length;
    const changeLines = bullets();

    for (const { id, outcome } of made) {
      expect(await campaign.amend(id, {})).toMatchObject({ id, outcome });
      expect(text()).toBe(restyled);
      // A remark changes no count, but has the entry played again and rewritten.
      expect(await campaign.amend(id, { request: "note: As it was" })).toMatchObject({ id, outcome });
      expect([await state(), await campaign.state({ players: true }), bullets()]).toEqual([
        before,
        recap,
        changeLines,
      ]);
      await campaign.undo();
      expect(text()).toBe(restyled);
      amended++;
    }
    // Undo asks about none of the restyled lines.
    for (let left = made.length; left > 0; left--) await campaign.undo();
    expect(text()).not.toContain("magic-cast");
  });
  await fc.assert(law, RUNS);
  expect(amended).toBeGreaterThan(RUNS.numRuns);
}, 600_000);
