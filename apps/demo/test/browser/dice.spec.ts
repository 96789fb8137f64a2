import { announced, button, expect, field, reopen, test } from "./fixtures.ts";

test.beforeEach(({ page }) => page.goto("#/dice"));

test("dice are rolled, charted and compared, and a link brings the chart back", async ({
  page,
}) => {
  await field(page, "Dice 1").press("Enter");
  await expect(page.locator(".die")).toHaveCount(4);
  await expect(page.locator(".die[data-kept=false]")).toHaveCount(1);
  await expect(announced(page)).toContainText(/Rolled \d+|mean/);

  await field(page, "Dice 2").fill("2d6");
  await field(page, "At least").check();
  await expect(page).toHaveURL(/at-least/);
  await reopen(page);
  await expect(page.getByRole("region", { name: "Summary" })).toContainText(
    /4d6kh312\.24.*2d672\.42/,
  );
  await page.locator("summary").click();
  await expect(page.getByRole("row", { name: "12 61.65% 2.78%" })).toBeVisible();
  await expect(page.locator("canvas").first()).toHaveAttribute("width");
});

test("a slip is underlined, and its suggestion can be clicked", async ({ page }) => {
  await field(page, "Dice 1").fill("4d6r1");
  await expect(page.locator("mark")).toHaveText("r");
  await button(page, "4d6ro1").click();
  await expect(page.getByRole("rowheader", { name: "4d6ro1" })).toBeVisible();
});

test("new typing cancels slow odds", async ({ page }) => {
  await page.getByRole("rowheader", { name: "4d6kh3" }).waitFor();
  // An endless loop stands in for slow odds, so that the machine's speed plays no part.
  const cancelled = Promise.race(page.workers().map((worker) => worker.waitForEvent("close")));
  const stall = "self.postMessage = () => { for (;;); }; null";
  await Promise.all(page.workers().map((worker) => worker.evaluate(stall)));
  await field(page, "Dice 1").fill("100d6");
  await expect(page.getByText("Working…")).toBeVisible();
  await field(page, "Dice 1").fill("1000d6");
  await cancelled;
  await expect(page.getByRole("row", { name: /1000d6 3500/ })).toBeVisible();
});

test("the attack calculator follows its fields", async ({ page }) => {
  const figures = page.locator(".attack dd");
  await expect(figures).toHaveText(["65%", "5%", "7.5"]);
  await field(page, "Attack bonus").fill("+7");
  await field(page, "The d20").selectOption("advantage");
  await field(page, "Critical from").fill("19");
  await expect(figures).toHaveText(["87.75%", "19%", "10.98"]);
});
