// Mutation testing for one library: npm run mutate -- bowling ["src/score.ts" …]
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Stryker } from "@stryker-mutator/core";

const [library, ...files] = process.argv.slice(2);
if (library === undefined) throw new Error("Name a library: bowling, dnd or characters.");

process.chdir(join(import.meta.dirname, "../..", library));
await new Stryker({
  plugins: [fileURLToPath(import.meta.resolve("@stryker-mutator/vitest-runner"))],
  testRunner: "vitest",
  mutate: [...(files.length > 0 ? files : ["src/**/*.ts"]), "!**/*.test.ts", "!**/*.test-d.ts"],
  // The tests that read docs or the build cannot see a mutant.
  ignorePatterns: ["dist", "coverage", "test/docs.test.ts", "**/*.test-d.ts"],
  // A mutant in a constant costs a whole run of the tests, and the wording of messages is no rule.
  ignoreStatic: true,
  mutator: { excludedMutations: ["StringLiteral"] },
  reporters: ["clear-text", "progress-append-only"],
  clearTextReporter: { allowColor: false, logTests: false, reportTests: false },
}).runMutationTest();
