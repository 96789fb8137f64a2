import { join } from "node:path";
import { defineConfig, mergeConfig } from "vitest/config";

export const base = defineConfig({
  test: {
    include: ["{src,test,config}/**/*.test.ts"],
    setupFiles: [join(import.meta.dirname, "seed-properties.js")],
    // Only a guard against hangs: no test asserts on time, and CI machines are busy.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

export const library = mergeConfig(base, {
  test: {
    typecheck: { enabled: true, include: ["{src,test}/**/*.test-d.ts"], ignoreSourceErrors: true },
    coverage: {
      include: ["src/**/*.ts"],
      exclude: ["**/*.test-d.ts"],
      reporter: [["text", { skipFull: true }], "text-summary"],
      thresholds: { 100: true },
    },
  },
});
