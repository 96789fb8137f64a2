import { expect, test } from "vitest";
import { errorOf } from "../../../test/games.ts";
import { headerOf } from "./header.ts";

const headerIn = (line: string) => headerOf(line.split(","), 1);
const each = (heading: string) =>
  Array.from({ length: 10 }, (_, at) => heading.replaceAll("#", String(at + 1))).join();

test.each([
  [each("f#_t1,f#_t2"), "balls"],
  [each("F#B1,F#B2"), "balls"],
  [each("Frame#Ball1,Frame#Ball2"), "balls"],
  [each("Frame # Roll 1,Frame # Roll 2"), "balls"],
  [each("#"), "frames"],
  [each("F#"), "frames"],
  [each("FRAME #"), "frames"],
  ["Marks", "marks"],
  ["rolls", "marks"],
  ["frames", "marks"],
  ["G1,G2,G3", "totals"],
  ["Game #1", "totals"],
  ["Gm 1", "totals"],
  ["1st Game", "totals"],
  ["score", "totals"],
  ["total", "totals"],
  [`score,marks,${each("#")},${each("F#B1")}`, "balls"],
  [`score,marks,${each("#")}`, "frames"],
  ["G1,marks,1,2,3,F1B1", "marks"],
])("%s is the layout of %s", (headings, kind) => {
  expect(headerIn(`Player,${headings}`)?.layout.kind).toBe(kind);
});

test.each([
  ["name,total,G1,series,G2,score,G10", [2, 4, 6]],
  ["name,total,score", [2]],
  ["name,games,total,score", [3]],
])("in %s, the totals are columns %j", (line, columns) => {
  expect(headerIn(line)?.layout.columns).toEqual(columns);
});

test.each(["who,score", "name,phone", "name,games,total", "team name,score", "name,game 1 hcp"])(
  "%s is no header",
  (line) => expect(headerIn(line)).toBeNull(),
);

test("bowler comes before name, which may be a team's", () => {
  expect(headerIn("Name,Bowler,Score")?.bowler).toBe(1);
});

test.each(["Entering Average", "entering", "BOOK_AVERAGE"])(
  "%s is an entering average",
  (heading) => {
    expect(headerIn(`name,score,${heading}`)?.enteringAverage).toBe(2);
  },
);

test("a needed column may not come twice, though another may", () => {
  expect(errorOf(() => headerIn("name,G1,G2,G1,G2"))).toMatchObject({
    code: "ambiguous",
    message: 'Row 1 has the column "G1" twice. Rename or remove one.',
  });
  expect(errorOf(() => headerIn("name,score,name")).code).toBe("ambiguous");
  expect(headerIn("name,G1,total,total,note,note")).not.toBeNull();
});
