import { Linter } from "eslint";
import { expect, test } from "vitest";
import { boundaries } from "./boundaries.js";

const problems = (folder: string, code: string) =>
  new Linter()
    .verify(code, [{ files: ["**/*.ts"] }, ...boundaries], `${folder}/src/a.ts`)
    .map(({ ruleId }) => ruleId);

test.each([
  ["packages/bowling", 'import "@kata/dnd";'],
  ["packages/bowling", 'import "pure-rand";'],
  ["packages/bowling", 'import "../../dnd/src/index.ts";'],
  ["packages/dnd", 'import "node:fs";'],
  ["packages/dnd", 'import("fs");'],
  ["packages/characters", "document.title;"],
  ["apps/cli", 'import "@kata/dnd/dist/roll.js";'],
  ["apps/demo", 'import "../../../packages/dnd/src/index.ts";'],
  ["apps/demo", "Math.random();"],
])("%s may not %s", (folder, code) => {
  expect(problems(folder, code)).toEqual([expect.stringMatching(/^no-restricted-/)]);
});

test.each([
  ["packages/dnd", 'import "pure-rand/generator/xoroshiro128plus";'],
  ["packages/bowling", 'import "../game.ts";'],
  ["apps/cli", 'import "@kata/bowling/league";'],
])("%s may %s", (folder, code) => {
  expect(problems(folder, code)).toEqual([]);
});
