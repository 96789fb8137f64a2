import { button, expect, field, test } from "./fixtures.ts";

test("a duel is stepped through and played, with its spell and dodges", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/duel");
  await field(page, "Name 2").fill("<b>Al</b>");
  await expect(page.locator(".speech")).toHaveText([
    "HELLO! MY NAME IS MERLIN.",
    "hello. my name is <b>al</b>.",
  ]);

  await button(page, "Step").click();
  await expect(page.locator(".tag")).toHaveText(["attack", "dodge"]);
  await expect(page.getByRole("meter").first()).toHaveAttribute("aria-valuenow", "45");
  await button(page, "Step").click();
  await expect(page.locator(".tag")).toHaveText(["spell", "attack"]);

  await button(page, "Play").click();
  await expect(async () => {
    await page.clock.runFor(3000);
    expect(await page.getByRole("status").textContent()).toContain(
      "<b>Al</b> wins after 13 turns.",
    );
  }).toPass({ intervals: [10] });
  await expect(page.getByRole("row", { name: "1. Rogue 4 0 0" })).toBeVisible();
});
