import { defineConfig } from "vitest/config";

export default defineConfig({
  // Once main.js is built, it would otherwise be preferred to main.ts.
  resolve: { extensions: [".ts", ".tsx", ".mjs", ".js", ".json"] },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**"],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
