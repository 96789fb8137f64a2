import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeExcelFile, { type SheetData } from "write-excel-file/node";
import { kata } from "../../../test/kata.ts";

const FRAMES = ["Name", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, "Total"];
const SERIES = ["Name", "G1", "G2"];

const workbook = (sheets: Record<string, SheetData>) =>
  writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

/** A series sheet whose second row ends with this XML, for cells that the writer cannot make. */
async function seriesWith(xml: string) {
  const parts = unzipSync(await workbook({ Week: [SERIES, ["Zoë", 150, 999]] }));
  const path = "xl/worksheets/sheet1.xml";
  const sheet = strFromU8(parts[path] ?? new Uint8Array()).replace(/<c r="C2".*?<\/c>/, xml);
  return zipSync({ ...parts, [path]: strToU8(sheet) });
}

async function league(input: Uint8Array, ...args: string[]) {
  const { stdout, stderr, status } = await kata(["bowling", "league", "-", "--json", ...args], {
    input,
  });
  return { status, stderr, ...(JSON.parse(stdout || "{}") as object) };
}

test("every sheet with scores counts, and the others are named", async () => {
  const book = await workbook({
    Notes: [["Fees are due"]],
    "Week 1": [[], ["Spring league"], [], SERIES, ["Al", 150, 1600]],
    Empty: [],
    "Week 2": [
      [null, "Score", "Player"],
      [null, 170, "al"],
    ],
  });
  expect(await league(book)).toMatchObject({
    bowlers: [{ name: "Al", scores: [150, 170] }],
    problems: [{ file: "-", sheet: "Week 1", row: 5 }],
    sheets: [
      { sheet: "Notes", games: null },
      { sheet: "Week 1", games: 1 },
      { sheet: "Empty", games: 0 },
      { sheet: "Week 2", games: 1 },
    ],
  });
  expect((await league(book)).stderr).toContain('sheet "Notes": No scores here');
  expect((await league(book)).stderr).toContain('sheet "Week 2": 1 game counted.');
  expect(await league(book, "--sheet", "week 2")).toMatchObject({
    status: 0,
    stderr: "",
    bowlers: [{ pins: 170 }],
  });
  expect((await league(book, "--sheet", "3")).stderr).toContain('only "Notes", "Week 1"');
});

test("a workbook with no scores at all lists the columns seen", async () => {
  const { status, stderr } = await league(await workbook({ Roster: [["Name", "Phone"]] }));
  expect(status).toBe(1);
  expect(stderr).toContain('sheet "Roster": No scores in the columns "Name", "Phone".');
});

test("marks stored as numbers are read, and marks made into a date are reported", async () => {
  const nine = ["X", -7, 7, 72, 90, 0, "9/", 11, 11];
  const date = { value: new Date("2026-03-09"), format: "d-mmm" };
  const book = await workbook({
    Week: [FRAMES, ["Al", ...nine, 11, 66], ["Bo", ...nine.fill(11), date, 37]],
  });
  expect(await league(book)).toMatchObject({
    bowlers: [{ name: "Al", pins: 66 }],
    problems: [{ row: 3, message: expect.stringContaining("a date") as unknown }],
  });
});

test.each([
  ['<c r="C2"><f>B2+10</f><v>160</v></c>', [150, 160]],
  ['<c r="C2" t="str"><f>""</f><v></v></c>', [150]],
])("the formula %s counts by its result", async (xml, scores) => {
  expect(await league(await seriesWith(xml))).toMatchObject({ status: 0, bowlers: [{ scores }] });
});

test.each([
  ['<c r="C2" t="e"><f>Z9</f><v>#REF!</v></c>', "#REF!"],
  ['<c r="C2"><f>B2+10</f></c>', "#UNCALCULATED!"],
  ['<c r="C2" t="n"><f t="shared" si="0"/><v /></c>', "#UNCALCULATED!"],
])("the formula %s is a problem, not a game left out", async (xml, text) => {
  expect(await league(await seriesWith(xml))).toMatchObject({
    bowlers: [{ name: "Zoë", scores: [150] }],
    problems: [{ row: 2, message: expect.stringContaining(text) as unknown }],
  });
});

test("a time of day in ISO form spoils no workbook", async () => {
  const book = await seriesWith('<c r="D2" t="d"><v>19:30:00</v></c>');
  expect(await league(book)).toMatchObject({ status: 0, bowlers: [{ scores: [150] }] });
});

test("a workbook that would not fit in memory is refused", async () => {
  const farCell = await seriesWith('</row><row r="1221"><c r="XFD1221"><v>1</v></c>');
  expect((await league(farCell)).stderr).toContain("spans over 20,000,000 cells");

  // The size that a zip declares for its first part.
  const book = Buffer.from(zipSync({ "xl/workbook.xml": strToU8("<workbook/>") }, { level: 0 }));
  book.writeUInt32LE(200_000_001, book.indexOf("PK\u0001\u0002") + 24);
  expect((await league(book)).stderr).toContain("unpacks to over 200 MB");
});
