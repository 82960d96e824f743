import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { bundleHost } from "../host/bundle.mjs";
import { findChromium } from "./chromium";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** What a run's tests share: one browser, and one bundle of the host. */
export async function startRun() {
  const executablePath = findChromium();
  const bundleDir = await mkdtemp(join(tmpdir(), "magic-cast-host-"));
  await bundleHost(bundleDir);
  const server = await chromium.launchServer({ executablePath, args: QUIET, host: "127.0.0.1" });
  return {
    endpoint: server.wsEndpoint(),
    bundleDir,
    async stop() {
      await server.close();
      await rm(bundleDir, { recursive: true });
    },
  };
}

/** Vitest's global set-up for the browser project. */
export async function setup(project) {
  const { stop, ...run } = await startRun();
  project.provide("browserRun", run);
  return stop;
}
