import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { announced, button, expect, field, reopen, test } from "./fixtures.ts";

const KEY = "kata.bowling";
const scores = (page: Page) => page.locator(".sheet .score");
const pad = (page: Page) => page.getByRole("region", { name: "Enter a ball" });
const stored = (page: Page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);

async function type(page: Page, keys: string) {
  await pad(page).focus();
  await page.keyboard.type(keys.replaceAll(" ", ""));
}

async function rename(page: Page, number: number, name: string) {
  await field(page, `Name of bowler ${number}`).fill(name);
  await page.keyboard.press("Tab");
}

async function leaveAndReturn(page: Page) {
  await page.getByRole("link", { name: "Duel" }).click();
  await page.getByRole("region", { name: "Arena" }).waitFor();
  await page.getByRole("link", { name: "Bowling" }).click();
}

test.beforeEach(({ page }) => page.goto("#/bowling"));

test("two bowlers play a whole game across a reload, and the league reads its CSV", async ({
  page,
}, info) => {
  await rename(page, 1, "<b>Al</b>");
  await rename(page, 2, "=1+1");
  await type(page, "x -7  x 9-  x 9-  72 9-");
  for (const name of ["Pin 7", "Pin 10", "Leave 2"]) await button(page, name).click();
  await expect(page.locator(".sheet .split")).toHaveText("8");

  await page.reload();
  await expect(pad(page)).toContainText("Frame 5 · ball 2");
  await expect(button(page, "Pin 1")).toBeDisabled();
  await button(page, "All down").click();
  await type(page, "9-  f9 9-  x 9-  7/ 9-  9- 9-  xx8");
  await button(page, "9").click();
  await button(page, "Miss").click();

  await expect(scores(page)).toHaveText(["Score 180", "Score 88"]);
  await expect(pad(page)).toContainText("<b>Al</b> wins with 180.");
  await expect(announced(page)).toContainText("wins with 180");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download CSV").click(),
  ]);
  const file = info.outputPath("bowling.csv");
  await download.saveAs(file);
  const kata = join(import.meta.dirname, "../../../cli/dist/kata.cjs");
  const json = execFileSync(process.execPath, [kata, "bowling", "league", file, "--json"], {
    encoding: "utf8",
  });
  expect(JSON.parse(json)).toMatchObject({
    bowlers: [
      { name: "<b>Al</b>", pins: 180 },
      { name: "=1+1", pins: 88 },
    ],
    problems: [],
  });
});

test("the keypad offers only legal balls", async ({ page }) => {
  await type(page, "s7 9");
  await expect(announced(page)).toHaveText("9 is not possible now.");
  await expect(page.locator(".key[aria-disabled=false]")).toHaveText(["1", "2", "3", "-", "/"]);
  await expect(page.locator(".sheet").first()).toContainText("Best possible 290");
});

test("a frame is corrected in place, and undo works before and after a reload", async ({
  page,
}) => {
  await type(page, "x x x");
  await button(page, "Correct frame 1 of Bowler 1").click();
  await page.keyboard.type("7");
  await expect(page.locator(".sheet .balls").first()).toHaveText("7");
  await page.keyboard.type("2");
  await expect(scores(page)).toHaveText(["Score 19", "Score 10"]);
  await page.keyboard.press("Backspace");
  await expect(scores(page)).toHaveText(["Score 30", "Score 10"]);
  await page.reload();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(scores(page)).toHaveText(["Score 10", "Score 0"]);
});

test("a bowler with scores is removed only when asked, and can be brought back", async ({
  page,
}) => {
  await type(page, "x 7/");
  page.once("dialog", (dialog) => void dialog.dismiss());
  await button(page, "Remove Bowler 2").click();
  await expect(scores(page)).toHaveCount(2);
  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "Remove Bowler 2").click();
  await expect(scores(page)).toHaveCount(1);
  await leaveAndReturn(page);
  await button(page, "Undo").click();
  await expect(scores(page)).toHaveText(["Score 10", "Score 10"]);
});

test("marks are pasted under the chosen rules, and a slip is explained", async ({ page }) => {
  await field(page, "Rules").selectOption("no-tap");
  await page.getByText("Paste a game as marks").click();
  await field(page, "Marks").fill("10 72");
  await button(page, "X 72").click();
  await field(page, "Marks").fill("9 9 9");
  await page.keyboard.press("Enter");
  await expect(scores(page)).toHaveText(["Score 60", "Score 0"]);
});

test("a link shows its game, and replaces the saved one only when asked", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await rename(page, 1, "美咲");
  await type(page, "x");
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await type(page, "7");
  const own = await stored(page);

  await reopen(page, link);
  await expect(page.getByRole("heading", { name: "美咲" })).toBeVisible();
  await expect(scores(page)).toHaveText(["Score 10", "Score 0"]);
  await button(page, "Back to my game").click();
  await expect(scores(page)).toHaveText(["Score 10", "Score 7"]);
  expect(await stored(page)).toBe(own);

  await reopen(page, link);
  await button(page, "Replace my game with it").click();
  await page.reload();
  await expect(scores(page)).toHaveText(["Score 10", "Score 0"]);
});

for (const damaged of ["{oops", '{"version":2}']) {
  test(`the saved text ${damaged} is kept`, async ({ page }) => {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, damaged] as const);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("could not be read");
    await type(page, "x");
    await expect(scores(page).first()).toHaveText("Score 10");
    expect(await stored(page, `${KEY}.unreadable.1`)).toBe(damaged);
  });
}

test("without storage the page says so, and works", async ({ page }) => {
  await page.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
  );
  await page.reload();
  await type(page, "x");
  await leaveAndReturn(page);
  await expect(page.getByRole("alert")).toContainText("will not save");
  await expect(scores(page).first()).toHaveText("Score 10");
});

test("a second tab follows the first", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto(page.url());
  await pad(other).waitFor();
  await type(page, "x");
  await expect(scores(other).first()).toHaveText("Score 10");
});
