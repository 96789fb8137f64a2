import { expect, test } from "vitest";
import { pointAt } from "./caret.ts";

test("the caret allows for wide characters", () => {
  expect(pointAt("美咲?", 2)).toEqual(["  美咲?", "      ^"]);
});

test("a long text is cut around the place", () => {
  const [line = "", caret = ""] = pointAt(`${"1".repeat(500)}?${"2".repeat(500)}`, 500);
  expect(line.length).toBeLessThanOrEqual(80);
  expect(caret.indexOf("^")).toBe(line.indexOf("?"));
});
