import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const project = (test) => ({
  // Once main.js is built, it would otherwise be preferred to main.ts.
  resolve: { extensions: [".ts", ".tsx", ".mjs", ".js", ".json"] },
  test: {
    expect: { poll: { interval: 20, timeout: 15_000 } },
    // A worker keeps its modules, and with them its browser page, from one file to the next.
    isolate: false,
    setupFiles: "test/support/seed-each-test.ts",
    ...test,
  },
});

export default defineConfig({
  test: {
    // A browser test spends part of its time waiting, so one more worker keeps every core busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      project({
        name: "unit",
        include: ["test/**/*.test.ts"],
        exclude: ["test/browser/**", "test/webkit/**"],
        testTimeout: 60_000,
      }),
      project({
        name: "browser",
        include: [process.env.PICTURES ? "test/browser/pictures.ts" : "test/browser/**/*.test.ts"],
        globalSetup: "test/support/browser-run.ts",
        testTimeout: 120_000,
        hookTimeout: 60_000,
      }),
    ],
  },
});
