import { launchObsidian } from "../support/browser-driver";
import { startRun } from "../support/browser-run";
import { bigVault, CAST, emptyVault, longLog, SESSION } from "./big-vault";
import { inTurns, median, report, round } from "./measure";

const SENTENCE = "The wights fall back toward the wheel, hissing. ";

async function withVaults(optionsOfEach, work) {
  const run = await startRun();
  const vaults = [];
  try {
    for (const options of optionsOfEach) vaults.push(await launchObsidian(run, options));
    await work(...vaults);
  } finally {
    for (const vault of vaults) await vault.close();
    await run.stop();
  }
}

const settled = ({ page }) =>
  page.evaluate(() =>
    app.plugins.plugins["magic-cast"]?.api
      .campaign()
      .state()
      .then(() => {}),
  );

/** From the end of `onload` until the sidebar is drawn. Chromium reports each task of over 50 ms. */
export async function blocking() {
  await withVaults([{ notes: await bigVault(), enabled: false }], async (obsidian) => {
    await obsidian.open(SESSION, "reading");
    const starts = [];
    for (let turn = 0; turn < 5; turn++) {
      await obsidian.page.waitForTimeout(1500);
      starts.push(await obsidian.page.evaluate(watchStart));
      await obsidian.sidebar.getByRole("button", { name: /^Undo/ }).first().waitFor();
      await obsidian.disablePlugin();
    }
    const longest = starts.map(({ task }) => task);
    const each = longest.map((task) => task || "none").join(", ");
    const load = round(median(starts.map(({ load }) => load)));
    const detail = `longest over 50 ms in each of five starts: ${each}; loading main.js took ${load} ms before that`;
    report("Starts with a long task", longest.filter(Boolean).length, 0, "", detail);
  });
}

async function watchStart() {
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  const start = performance.now();
  await window.host.enablePlugin("magic-cast");
  const loaded = performance.now();
  await app.plugins.plugins["magic-cast"].api.campaign().state();
  await sleep(1000);
  observer.disconnect();
  const after = tasks.filter(({ startTime }) => startTime >= loaded).map(({ duration }) => duration);
  return { load: loaded - start, task: Math.max(0, ...after) };
}

export async function casting() {
  await withVaults([{ notes: await bigVault() }, { notes: emptyVault() }], async (...vaults) => {
    const sample = (obsidian) => async () => {
      await settled(obsidian);
      return obsidian.page.evaluate(
        async ([request, note]) => {
          const campaign = app.plugins.plugins["magic-cast"].api.campaign(note);
          const start = performance.now();
          for (let cast = 0; cast < 10; cast++) await campaign.cast(request, { note, choices: ["no"] });
          const each = (performance.now() - start) / 10;
          for (let cast = 0; cast < 10; cast++) await campaign.undo();
          return each;
        },
        [CAST, SESSION],
      );
    };
    const [big, empty] = await inTurns(21, ...vaults.map(sample));
    report(
      "A cast in the big vault against an empty one",
      big / empty,
      2,
      "×",
      `${round(big)} ms and ${round(empty)} ms`,
    );
  });
}

/** The main thread's busy time for real keystrokes, with the pause after them in which the sidebar catches up. */
export async function typing() {
  const notes = await bigVault();
  const sessions = [0, 1, 2, 3].map((index) =>
    notes[`Sessions/Session ${index}.md`].replaceAll(" v1-m", " v1-l"),
  );
  const lines = `Mira readies \`cast: Mira, Shield\`.\n\n${sessions.join("\n")}`.split("\n").slice(0, 1000);
  notes[SESSION] = `${lines.slice(0, lines.lastIndexOf("")).join("\n")}\n\n`;

  await typingIn("a 1,000-line note", notes, SENTENCE.repeat(2));
  // The host's own editor is slow in so long a note, so a short burst keeps the pause from being drowned.
  await typingIn(
    "a log of 2,000 entries",
    {
      ...emptyVault(),
      [SESSION]: `Mira readies \`cast: Mira, Shield\`.\n\n${await longLog(2000)}`,
    },
    SENTENCE.slice(0, 10),
  );
}

async function typingIn(what: string, notes: Record<string, string>, words: string) {
  await withVaults([{ notes }, { notes, enabled: false }], async (on, off) => {
    // By keyboard: a click would leave a pointer on this page alone, to be hit-tested at every frame.
    await on.page.keyboard.press("ControlOrMeta+p");
    await on.type("Open the sidebar");
    await on.page.keyboard.press("Enter");
    await on.sidebar.getByRole("button", { name: /^Undo/ }).first().waitFor();
    const sampler = async (obsidian) => {
      await obsidian.open(SESSION);
      await settled(obsidian);
      await obsidian.setCursor("end");
      const devtools = await obsidian.page.context().newCDPSession(obsidian.page);
      await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
      const busy = async () =>
        (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
          .value;
      return async () => {
        const before = await busy();
        await obsidian.page.keyboard.type(`${words}\n`, { delay: 25 });
        await obsidian.page.waitForTimeout(2800);
        return (1000 * ((await busy()) - before)) / (words.length + 1);
      };
    };
    const [withIt, without] = await inTurns(5, await sampler(on), await sampler(off));
    report(
      `Typing in ${what} against the plugin off`,
      withIt / without,
      1.25,
      "×",
      `${round(withIt)} ms and ${round(without)} ms a key`,
    );
  });
}
