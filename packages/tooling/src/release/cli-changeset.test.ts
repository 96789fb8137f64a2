import { expect, test } from "vitest";
import { cliChangeset } from "./cli-changeset.ts";

const follow = (bumps: Record<string, string>) =>
  cliChangeset({
    summary: "Fix it.",
    releases: Object.entries(bumps).map(([name, type]) => ({ name, type })),
  });

test("a library's release takes the CLI along", () => {
  expect(follow({ "@kata/dnd": "patch" })).toBe(
    '---\n"@kata/cli": patch\n---\n\nFrom @kata/dnd: Fix it.\n',
  );
  expect(follow({ "@kata/dnd": "patch", "@kata/bowling": "major" })).toContain(
    '"@kata/cli": minor',
  );
});

test("nothing is added when the CLI is named, or nothing is released", () => {
  expect(follow({ "@kata/dnd": "patch", "@kata/cli": "minor" })).toBeUndefined();
  expect(follow({ "@kata/dnd": "none" })).toBeUndefined();
});
