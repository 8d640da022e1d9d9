import { savedRecords, savedResults } from "./support/saves.js";
import { countDown, openWithClock, points } from "./support/smokestack.js";
import { almostBeaten, button, held, sitAt } from "./support/stacked.js";
import { expect, open, test } from "./support/test.js";

const result = (page) => page.getByRole("region", { name: "Result" });

async function beat(page, record) {
  await sitAt(page, record);
  await button(page, "Draw").press("Enter");
  await held(page, "9S").press("Enter");
  await button(page, "Play").press("Enter");
  await expect(result(page)).toContainText("Your first win at this level");
}

test("a win moves the rating and offers the next rival, and an assisted one leaves the rating", {
  tag: "@slow",
}, async ({ page }) => {
  await open(page);
  await expect(button(page, "Play Lotte")).toBeVisible();
  await beat(page, almostBeaten("Lotte"));
  const [, rating] = (await result(page).textContent()).match(/Rating (\d+) \(\+\d+\)/);
  await button(page, "Next rival: Femi").press("Enter");
  await expect(page.locator(".lane").nth(1)).toContainText("Femi");

  await sitAt(page, { ...almostBeaten("Hugo"), id: 8, assisted: true });
  for (const key of "dp") await page.keyboard.press(key);
  await expect(button(page, "Next rival: Ines")).toBeVisible();
  await open(page, "#/");
  await expect(button(page, "Play Smokestack")).toHaveAccessibleDescription("Rival: Lotte");
  await expect(button(page, "Play Ines")).toBeVisible();
  await page.getByRole("link", { name: "Rivals, rules and options" }).first().press("Enter");
  await expect(page.getByRole("heading", { name: `Your rating ${rating}` })).toBeVisible();
  await expect(page.getByRole("img", { name: /one result: from 800/ })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Lotte" })).toContainText("Won 1 of 1");
});

test("every rival is open from the start", async ({ page }) => {
  await openWithClock(page, "#/smokestack/rivals");
  await expect(page.getByRole("button", { name: /^Play / })).toHaveCount(8);
  await button(page, "Play Edith").press("Enter");
  await countDown(page);
  expect(await savedRecords(page)).toMatchObject([{ record: { players: [{}, { name: "Edith", bot: "edith" }] } }]);
});

test("a seat of Smokestack can have a head start", async ({ page }) => {
  await openWithClock(page, "#/smokestack/new");
  await page.getByText("Handicap", { exact: true }).click();
  await page
    .getByLabel(/^Head start for/)
    .first()
    .selectOption("4");
  await page.locator(".options-start button").press("Enter");
  await countDown(page);
  await expect(points(page, 0)).toContainText("4");
  await expect(points(page, 1)).toContainText("0");
  await expect(page.locator(".bar-note")).toContainText("head start: You 4");
});

test("no hint, new game or deletion escapes a rated loss", async ({ page }) => {
  const losses = async () => (await savedResults(page)).filter((it) => it.rated === "lost").length;
  await sitAt(page, almostBeaten("Lotte"));
  await expect(async () => {
    await button(page, "Hint").press("Enter");
    await expect(page.locator(".bar-note")).toContainText("assisted", { timeout: 1_000 });
  }).toPass();
  await button(page, "Menu").press("Enter");
  await button(page, "Resign").press("Enter");
  await button(page.getByRole("dialog", { name: /^Resign/ }), "Resign").press("Enter");
  await expect(result(page)).toContainText(/Rating \d+ \(−\d+\)/);
  await expect(result(page).locator(".yours")).toHaveAttribute("data-place", "2");

  await button(page, "Play Again").press("Enter");
  await expect(result(page)).toHaveCount(0);
  await open(page, "#/stacked/rivals");
  await button(page, "Play Femi").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("against Lotte is not finished");
  await button(page, "Keep it").press("Enter");
  expect(await losses()).toBe(1);
  await button(page, "Play Femi").press("Enter");
  await button(page, "Resign and start").press("Enter");
  await expect(page.getByRole("heading", { name: /^Femi/ })).toBeVisible();
  await expect.poll(losses).toBe(2);

  await open(page, "#/games");
  await button(page.getByRole("region", { name: "In progress" }), "Delete").press("Enter");
  await button(page.getByRole("dialog"), "Delete").press("Enter");
  await expect.poll(losses).toBe(3);
});
