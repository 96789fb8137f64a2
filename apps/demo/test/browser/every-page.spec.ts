import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, field, test } from "./fixtures.ts";

const LONG = "W".repeat(30);

/** Each page in use, with its awkward states on show. */
const USES: Record<string, (page: Page) => Promise<unknown>> = {
  async bowling(page) {
    await field(page, "Name of bowler 1").fill(LONG);
    for (const name of ["Strike", "Pin 7", "Pin 10", "Leave 2", "Pin 7"])
      await button(page, name).click();
    await page.locator("summary").click();
    await field(page, "Marks").fill("10 72");
  },
  async dice(page) {
    await field(page, "Dice 1").fill(`30d6ro1!kh3[${LONG}]+1000000000000`);
    await button(page, "Roll dice 1").click();
    await field(page, "Dice 2").fill("2d6>=7");
    await page.locator("summary").click();
  },
  async character(page) {
    await field(page, "Name").fill(LONG);
    await field(page, "Method").selectOption("point-buy");
    await field(page, "Background boosts").selectOption("+1, +1, +1");
    await page.getByText("Better than").waitFor();
  },
  async duel(page) {
    await field(page, "Name 1").fill(LONG);
    await button(page, "To the end").click();
  },
};

for (const [name, use] of Object.entries(USES)) {
  test(`${name} is accessible, light and dark, narrow and wide`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`#/${name}`);
    await use(page);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 360],
    ] as const) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await expect(() => expectAccessible(page)).toPass({ timeout: 20_000 });
    }
  });

  for (const query of ["v=2&d=1d6", "v=1&junk=%"]) {
    test(`${name} explains the link ?${query}, and still works`, async ({ page }) => {
      await page.goto(`#/${name}?${query}`);
      await expect(page.getByRole("alert")).toContainText("was not opened");
      await use(page);
    });
  }
}

test("the keyboard alone reaches another tool, and uses it", async ({ page }) => {
  await page.goto("");
  await button(page, "Strike").waitFor();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await field(page, "Dice 1").waitFor();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".die")).toHaveCount(4);
});

test("the first page loads under 60 kB of gzipped script", async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.body()),
  );
  await page.goto("");
  await button(page, "Strike").waitFor();
  const bytes = (await Promise.all(scripts)).reduce(
    (sum, script) => sum + gzipSync(script).length,
    0,
  );
  console.log(`The first page loads ${bytes} bytes of gzipped script.`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(60_000);
});
