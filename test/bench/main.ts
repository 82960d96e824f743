import { statSync } from "node:fs";
import { cpus } from "node:os";
import { blocking, casting, typing } from "./in-browser";
import { load } from "./load";
import { log } from "./long-log";
import { report } from "./measure";
import { opening } from "./opening";
import { core, odds, pool, table } from "./rules";
import { scaling } from "./scaling";

const size = () => report("main.js", statSync("main.js").size / 1000, 520, " kB");
const PARTS = { odds, pool, core, table, opening, log, scaling, blocking, casting, typing, load, size };

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS))
  if (wanted.length === 0 || wanted.includes(name)) await part();
