import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { campaignApi } from "../../src/campaign/api/api";
import { Campaigns } from "../../src/campaign/campaigns";
import { MemoryStore } from "../support/memory-store";
import { bigVault } from "./big-vault";
import { inTurns, milliseconds, report, round } from "./measure";

/** Notes on disk, with their metadata at hand as Obsidian's cache would have it. */
async function onDisk(sessions: number) {
  const memory = new MemoryStore(await bigVault(sessions));
  const folder = mkdtempSync(join(tmpdir(), "magic-cast-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const cache = new Map();
  for (const [path, text] of memory.notes) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
    cache.set(path, structuredClone(memory.metadata(path)));
  }
  const reads: string[] = [];
  const store = {
    paths: () => [...cache.keys()],
    has: (path) => cache.has(path),
    metadata: (path) => cache.get(path),
    read: async (path) => (reads.push(path), readFileSync(join(folder, path), "utf8")),
    yaml: memory.yaml,
    watch() {},
    yieldIfBusy() {},
  };
  async function open() {
    reads.length = 0;
    const campaigns = new Campaigns(store, { now: Date.now, sessionNote: () => undefined });
    await campaignApi(campaigns).state();
    return campaigns;
  }
  async function megabytes() {
    const used = () => (gc(), process.memoryUsage().heapUsed + process.memoryUsage().external);
    const before = used();
    const campaigns = await open();
    const size = (used() - before) / 1e6;
    return { size, entries: (await campaigns.of()).journal.entries.length };
  }
  function readAll() {
    for (const path of cache.keys()) readFileSync(join(folder, path), "utf8");
  }
  return { open, megabytes, readAll, reads };
}

export async function opening() {
  const [vault, tenfold] = [await onDisk(200), await onDisk(2000)];
  const first = await milliseconds(vault.open);
  const others = vault.reads.filter((path) => !path.startsWith("Sessions/"));
  console.log(
    `        Opening read ${vault.reads.length - others.length} tagged notes, and ${others.join(", ")}`,
  );

  const [open, readAll, openTenfold] = await inTurns(
    5,
    ...[vault.open, vault.readAll, tenfold.open].map((work) => () => milliseconds(work)),
  );
  report(
    "Opening against reading every note",
    open / readAll,
    2,
    "×",
    `${round(open)} ms (${round(first)} ms the first time) and ${round(readAll)} ms`,
  );
  report("Time for ten times the entries", openTenfold / open, 15, "×", `${round(openTenfold)} ms`);
  const [small, large] = [await vault.megabytes(), await tenfold.megabytes()];
  report(`Memory for ${small.entries} entries`, small.size, 20, " MB");
  report(`Memory for ${large.entries} entries`, large.size / small.size, 15, "×", `${round(large.size)} MB`);
}
