import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launchObsidian } from "../support/browser-driver";
import { startRun } from "../support/browser-run";
import { inTurns, report, round } from "./measure";

const RELEASE_1 = "21802fa";

/** Builds an earlier commit in a temporary folder, with today's node_modules, and gives its main.js. */
function builtAt(commit: string) {
  const folder = mkdtempSync(join(tmpdir(), "magic-cast-"));
  try {
    execFileSync("git", ["archive", "--output", join(folder, "source.tar"), commit]);
    execFileSync("tar", ["-xf", "source.tar"], { cwd: folder });
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
    for (const script of ["srd", "build"])
      execFileSync(process.execPath, [`scripts/${script}.mjs`], { cwd: folder });
    return readFileSync(join(folder, "main.js"), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Evaluating main.js and running `onload`, in a fresh page each time, so that nothing is compiled already. */
export async function load() {
  const sampler = (run, main) => async () => {
    const obsidian = await launchObsidian(run, { plugin: { id: "magic-cast", main }, enabled: false });
    await obsidian.page.waitForTimeout(300);
    const time = await obsidian.page.evaluate(async () => {
      const start = performance.now();
      await app.plugins.loadPlugin("magic-cast");
      return performance.now() - start;
    });
    await obsidian.close();
    return time;
  };
  const builds = [readFileSync("main.js", "utf8"), builtAt(RELEASE_1)];
  const run = await startRun();
  const [now, then] = await inTurns(11, ...builds.map((main) => sampler(run, main))).finally(run.stop);
  report("Loading main.js against release 1", now / then, 1, "×", `${round(now)} ms and ${round(then)} ms`);
}
