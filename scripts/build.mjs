// The production build.
import { build } from "esbuild";
import { BUILD } from "./bundle.mjs";

await build(BUILD);
