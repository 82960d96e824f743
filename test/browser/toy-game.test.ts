import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { BUILD } from "../../scripts/bundle.mjs";
import { openCockpit, sheet } from "../support/cockpit";

/** The plugin, built with one more line in its registry and no other change. */
async function withCandlelight() {
  const register = (builder) =>
    builder.onLoad({ filter: /games[\\/]registry\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: `import { candlelight } from ${JSON.stringify(resolve("test/support/toy-game.ts"))};
        ${readFileSync(path, "utf8")}
        GAMES.push(candlelight);`,
    }));
  const { outputFiles } = await build({
    ...BUILD,
    write: false,
    plugins: [{ name: "register", setup: register }],
  });
  return { id: "magic-cast", main: outputFiles[0].text, styles: readFileSync("styles.css", "utf8") };
}

test("a fourth game gets blocks, odds, the sidebar, real dice, callouts and commands", async () => {
  const notes = {
    "Camp.md": sheet("magic-campaign: true", "magic-game: candlelight"),
    "Ida.md": sheet("candles: 3"),
    "Session.md": "```magic-cast\ncaster: Ida\nspell: Glimmer\ndraught: 1\n```\n",
  };
  const { obsidian, button, caster, choose, press, answer, effects } = await openCockpit("Session.md", {
    notes,
    plugin: await withCandlelight(),
    data: { dice: "all" },
  });
  // 8 or more on 2d6 is 15 in 36.
  await obsidian.note.getByText("bright 41.7%").waitFor();
  await button("Cast", obsidian.note).click();
  await answer(7, 2);
  await obsidian.note.locator('.callout[data-callout-metadata~="bad"]').getByText("1 hour left").waitFor();
  await effects.getByText("Smoke").waitFor();

  await choose("Ida", "Glimmer");
  await press("Cast");
  await answer(7);
  await caster("Ida").getByRole("img", { name: "candles: 1 of 3" }).waitFor();
  expect(await obsidian.commands()).toContainEqual(expect.stringContaining("Roll guttering"));
});
