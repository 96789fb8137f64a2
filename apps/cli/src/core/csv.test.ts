import { expect, test } from "vitest";
import { csv } from "./csv.ts";

test.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"])(
  "%j does not open as a formula",
  (text) => {
    expect(csv([[text]])).toBe(`\ufeff'${text}`);
  },
);

test("numbers stay numbers, and separators are quoted", () => {
  expect(csv([[-1, null, "a,b", "a;=1", "\t=1"]])).toBe(`\ufeff-1,,"a,b","a;=1",' =1`);
});
