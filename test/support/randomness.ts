// What the plugin seeds its dice and ids from in tests. Left to chance, a rare roll would fail a test at random.
import { createHash } from "node:crypto";

let seed = "";
let drawn = 0;

export function reseed(text: string) {
  seed = text;
  drawn = 0;
}

/** The next 64 hexadecimal digits. */
export const random = () => createHash("sha256").update(`${seed} ${drawn++}`).digest("hex");
