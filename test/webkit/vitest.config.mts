import { defineConfig } from "vitest/config";

// Apart from the main configuration, since WebKit's driver is only to be had on Linux.
export default defineConfig({
  test: {
    include: ["test/webkit/*.test.ts"],
    expect: { poll: { timeout: 20_000 } },
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
