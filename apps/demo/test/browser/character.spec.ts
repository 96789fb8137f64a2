import { character, seeded, ABILITIES } from "@kata/dnd";
import { button, expect, field, reopen, test } from "./fixtures.ts";

const SCORES = ".ability-score b";

test("a seeded link gives the library's character, with its dice", async ({ page }) => {
  await page.goto("#/character?v=1&seed=7&method=4d6kh3&level=1");
  const hero = character({ rng: seeded(7) });
  await expect(page.locator(SCORES)).toHaveText(ABILITIES.map((ability) => String(hero[ability])));
  await expect(page.locator(".die[data-kept=false]")).toHaveCount(6);
  await button(page, "Roll again").click();
  await expect(field(page, "Seed")).not.toHaveValue("7");
});

test("class, level and boosts make a sheet that links and prints", async ({ page }) => {
  await page.goto("#/character");
  await field(page, "Method").selectOption("standard-array");
  await field(page, "Class").selectOption("wizard");
  await field(page, "Level").selectOption("5");
  await field(page, "Background boosts").selectOption("+2, +1");
  await field(page, "Boost 1: +2 to").selectOption("intelligence");
  await field(page, "Boost 2: +1 to").selectOption("constitution");
  await expect(page).toHaveURL(/constitution/);
  await reopen(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(SCORES)).toHaveText(["8", "12", "14", "17", "14", "10"]);
  await expect(page.locator(".hero dd")).toHaveText(["32", "d6", "+3"]);
  await expect(page.locator(".luck")).toContainText("38.29%");
  await expect(field(page, "Class")).toBeHidden();
});

test("points are spent by hand, within the budget", async ({ page }) => {
  await page.goto("#/character");
  await field(page, "Method").selectOption("point-buy");
  await expect(page.locator(".point-buy [aria-label^=Raise][aria-disabled=false]")).toHaveCount(0);
  await button(page, "Reset").click();
  await button(page, "Raise wisdom").click({ clickCount: 7 });
  await expect(page.getByRole("status")).toHaveText("18 of 27 points left");
  await expect(button(page, "Raise wisdom")).toBeDisabled();
});
