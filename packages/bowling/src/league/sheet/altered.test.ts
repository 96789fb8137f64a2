import { expect, test } from "vitest";
import { repeat } from "../../../test/games.ts";
import { found } from "../../../test/sheets.ts";
import { adviceOn } from "./altered.ts";

const FRAMES = "name,1,2,3,4,5,6,7,8,9,10,total";
const SEVEN_OPEN = "11,11,11,11,11,11,11";

test.each([
  ["2026-03-09", "a date"],
  ["09/03/26", "a date"],
  ["9-Mar", "a date"],
  ["8.17E+19", "a rounded number"],
])("%j may have been made %s", (text, kind) => {
  expect(adviceOn(["X", text])).toContain(kind);
  expect(adviceOn(["X", "9/9"])).toBe("");
});

test("a frame that lost its leading 0 counts only if the total proves it", () => {
  const frames = `9/,7,0,${SEVEN_OPEN}`;
  const lines = [`Al,${frames},31`, `Bo,${frames},38`, `Cy,${frames},`, `Di,${frames}q,31`];
  const lacksBall: unknown = expect.stringContaining("Frame 2, ball 2: this ball is missing");
  expect(found([FRAMES, ...lines])).toEqual(["Al 31", lacksBall, lacksBall, lacksBall]);
});

test("-9 is 9- only if the total proves it, and no other frame kept its last dash", () => {
  const lines = [
    `Al,5/,-9,-8,${SEVEN_OPEN},50`,
    `Bo,5/,-9,-8,${SEVEN_OPEN},41`,
    `Cy,5/,-9,8-,${SEVEN_OPEN},50`,
  ];
  expect(found([FRAMES, ...lines])).toEqual([
    "Al 50",
    "Bo 41",
    "Cy 41",
    '4: The column "total" holds "50", but the balls make 41. The balls count.',
  ]);
});

const TURNED = `Al,5/,-9,-8,${SEVEN_OPEN}`;

test.each([[[FRAMES]], [["Title"]]])("below %j, turned frames without totals are told", (top) => {
  expect(found([...top, ...repeat(4, TURNED)])).toEqual([
    ...repeat(4, "Al 41"),
    expect.stringMatching(/^2: This sheet has frames such as -9 but none such as 9-/),
  ]);
});

test.each([
  ["there are few", repeat(2, TURNED)],
  ["another has its miss last", [...repeat(3, TURNED), `Bo,9-,9-,9-,${SEVEN_OPEN}`]],
  ["no bonus depends on them", repeat(3, `Al,-9,-9,-8,${SEVEN_OPEN}`)],
  ["totals bear them out", repeat(3, `${TURNED},41`)],
])("frames such as -9 are trusted when %s", (_, lines) => {
  expect(found([FRAMES, ...lines]).filter((it) => it.includes(":"))).toEqual([]);
});
