import { quirks } from "../quirks";

const hits = (quirk, path) => quirk === true || (Array.isArray(quirk) && quirk.includes(path));

const waiting = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()();

/** A real task, as file access is, without the delay that browsers add to timers. */
const nextTask = () =>
  new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });

/** The files, mirrored on the server so that they outlast a reload. Also the vault's adapter. */
export class Disk {
  /** The path of each read and each write, in order. */
  reads: string[] = [];
  writes: string[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(public files: Map<string, string>) {}

  /** Runs changes one at a time, which is what makes Vault.process atomic. */
  inTurn(change) {
    const result = this.#queue.then(change);
    this.#queue = result.catch(() => {});
    return result;
  }

  async exists(path) {
    return this.files.has(path);
  }

  async read(path) {
    await (quirks.readLag > 0 ? sleep(quirks.readLag) : nextTask());
    this.reads.push(path);
    if (hits(quirks.failReads, path)) throw new Error(`EIO: i/o error, read '${path}'`);
    if (!this.files.has(path)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return this.files.get(path);
  }

  write(path, text) {
    return this.inTurn(() => this.writeNow(path, text));
  }

  async writeNow(path, text) {
    if (quirks.writeLag > 0) await sleep(quirks.writeLag);
    if (hits(quirks.failWrites, path)) throw new Error(`ENOSPC: no space left on device, write '${path}'`);
    await this.store([[path, text]]);
    this.writes.push(path);
  }

  /** Changes files without counting or failing, as another program would. Null deletes. */
  async store(changes) {
    await fetch("/disk", { method: "PUT", body: JSON.stringify(changes) });
    for (const [path, text] of changes) {
      if (text === null) this.files.delete(path);
      else this.files.set(path, text);
    }
  }
}
