import { RULES } from "@kata/bowling";
import { expect, test } from "vitest";
import { kata, kataJson } from "../../test/kata.ts";

const score = (...args: string[]) => ["bowling", "score", ...args];
const widest = (text: string) => Math.max(...text.split("\n").map((line) => line.length));

test("marks stand above running totals", async () => {
  const { stdout } = await kata(score("X X X 72 (8)/ F9 X 7/ 9- XX8"));
  expect(stdout.split("\n").slice(3)).toEqual([
    "│    X │    X │    X │ 7  2 │(8) / │ F  9 │    X │ 7  / │ 9  - │ X  X  8 │",
    "│   30 │   57 │   76 │   85 │   95 │  104 │  124 │  143 │  152 │     180 │",
    "└──────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴──────┴─────────┘",
    "Final score: 180",
    "",
  ]);
});

test("a game in progress shows what is still possible", async () => {
  const { stdout } = await kata(score("X", "5"));
  expect(stdout).toContain("│    X │ 5    │      │");
  expect(stdout).toContain("Score so far: 20. Best possible: 280.");
  expect(stdout).toContain("Next: frame 2, ball 2, with 5 standing.");
});

test.each(RULES)("a %s sheet fits the terminal, and keeps every frame", async (rules) => {
  for (const columns of [80, 45, 38]) {
    const { stdout } = await kata(score("--rules", rules, "X".repeat(10)), { columns });
    const sheet = stdout.slice(0, stdout.lastIndexOf("┘") + 1);
    expect(widest(sheet)).toBeLessThanOrEqual(columns);
    expect(sheet.match(/X/g)).toHaveLength(10);
  }
});

test.each([
  [["-7", "X"], "-7 X"],
  [["--", "X", "--", "9-", "--"], "-- X -- 9- --"],
  [["-X", "-F", "-g", "-/"], "-/ -F -- -/"],
  [["--X", "--rules=duckpin", "---"], "--X ---"],
  [["X", "-", "3"], "X -3"],
])("%j is a game, not options", async (args, marks) => {
  expect(await kataJson(score(...args))).toMatchObject({ marks });
});

test("JSON holds the whole sheet", async () => {
  expect(await kataJson(score("9", "3", "--rules", "no-tap"))).toMatchObject({
    rules: "no-tap",
    score: 16,
    maxScore: 280,
    isComplete: false,
    next: { frame: 2, ball: 2, pinsLeft: 7 },
    frames: { length: 10, 0: { mark: "strike" } },
  });
});

test("a lone dash reads standard input", async () => {
  const { stdout } = await kata(score("-"), { input: "\ufeffX 7/\r\n9-\r\n" });
  expect(stdout).toContain("Score so far: 48.");
});

test("a bad game gets a caret under the place", async () => {
  expect(await kata(score("X", "78"))).toMatchObject({
    status: 1,
    stdout: "",
    stderr: "error: Frame 2, ball 2: 8 pins cannot fall with only 3 standing.\n  X 78\n     ^\n",
  });
});

test.each([[[]], [["X", "--rules", "five-pin"]], [["X", "--jsno"]]])(
  "%j is bad usage",
  async (args) => {
    expect(await kata(score(...args))).toMatchObject({ status: 2, stdout: "" });
  },
);
