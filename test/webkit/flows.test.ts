// The main flows, in the engine of an iPad.
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { bundleHost } from "../host/bundle.mjs";
import { serveHost } from "../host/server.mjs";
import { type Options, vaultFor } from "../support/browser-vault";
import { block, campaign, entriesIn, REAL_DICE, wizard } from "../support/table-talk";
import { startWebKit } from "./webdriver";

const NOTE = ".mod-root";
const SIDEBAR = ".mod-right-split";
const DIALOG = ".modal";
const SESSION = `Wights rise.\n\n${block("magic-cast", "caster: Mira", "spell: Fireball")}\nThey burn.\n`;

let webKit, bundleDir;
beforeAll(async () => {
  bundleDir = await mkdtemp(join(tmpdir(), "magic-cast-host-"));
  await bundleHost(bundleDir);
  webKit = await startWebKit();
});
afterAll(async () => {
  await webKit?.stop();
  await rm(bundleDir, { recursive: true });
});

/** Opens the session note. Each vault has a port of its own, and so its own storage. */
async function start(mode: string, rules: string, { notes, ...options }: Options = {}) {
  const disk = vaultFor({
    ...options,
    notes: {
      "Campaign.md": campaign(`magic-rules: ${rules}`),
      "Mira.md": wizard("prepared: [Shield, Web, Fireball]"),
      "Session.md": SESSION,
      ...notes,
    },
  });
  const server = await serveHost({ bundleDir, disk });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail" || process.env.SCREENSHOTS) {
      await mkdir("test-results/webkit", { recursive: true });
      await writeFile(`test-results/webkit/${task.name.replace(/\W+/g, "-")}.png`, await webKit.screenshot());
    }
    const errors = await webKit.evaluate(() => window.uncaught);
    server.close();
    expect(errors).toEqual([]);
  });
  await webKit.goTo(server.url);
  await webKit.evaluate(async (mode) => {
    window.uncaught = [];
    for (const type of ["error", "unhandledrejection"])
      addEventListener(type, ({ error, reason, message }) =>
        uncaught.push(String(error ?? reason ?? message)),
      );
    // The plugin logs whatever is a bug.
    console.error = (error) => uncaught.push(String(error));
    await window.hostStarted;
    await host.open("Session.md", mode);
  }, mode);
  return () => disk.files.get("Session.md");
}

const words = (scope: string) =>
  expect.poll(() => webKit.evaluate((scope) => document.querySelector(scope)?.innerText ?? "", scope));

test.each(["live", "reading"])("a block casts in the %s view, and undo restores the note", async (mode) => {
  const saved = await start(mode, "none");
  await webKit.tap(NOTE, "Cast");
  await expect.poll(saved).toMatch(/```\n\n> \[!magic-cast\|clean[^]*level 3 slot[^]*\n\nThey burn/);
  await words(NOTE).toContain("Mira casts Fireball (3rd level): clean");
  await webKit.tap(".workspace-ribbon", "Open Magic Cast");
  await webKit.tap(SIDEBAR, /^Undo/);
  await expect.poll(saved).toBe(SESSION);
});

test("the sidebar casts in three taps, and the clock ends the spell", async () => {
  const saved = await start("live", "none");
  await webKit.tap(".workspace-ribbon", "Open Magic Cast");
  for (const name of [/^Mira/, /^Shield/, "Cast"]) await webKit.tap(SIDEBAR, name);
  await expect.poll(saved).toMatch(/casts Shield[^]*spends 1 level 1 slot/);
  await words(SIDEBAR).toContain("Ends next: Shield");
  await webKit.tap(SIDEBAR, /^\+ round$/);
  await expect.poll(saved).toMatch(/Shield.* ends/);
});

test("real dice are tapped on the pad", async () => {
  const saved = await start("reading", "dangerous", { data: REAL_DICE });
  await words(NOTE).toMatch(/clean \d+%/);
  await webKit.tap(NOTE, "Cast");
  await webKit.tap(DIALOG, "17");
  await expect.poll(saved).toMatch(/\|clean[^]*d20 \(17\)/);
});

test("a prep note stocks a component, and a cast uses it", async () => {
  const prep = block("magic-components", "caster: Mira", "spells: Fireball");
  const saved = await start("reading", "rare", { notes: { "Session.md": `${prep}\n${SESSION}` } });
  await webKit.tap(NOTE, "One more Fireball");
  await expect.poll(saved).toContain('gains 1 "Fireball" component');
  await webKit.tap(NOTE, "Cast");
  await expect.poll(() => entriesIn(saved())).toHaveLength(2);
  await words(".magic-cast-stock output").toBe("0");
});
