// The page in a second engine. Playwright drives a stock Firefox over WebDriver BiDi.
import { expect, firefox, test } from "@playwright/test";
import { findOnPath } from "./support/chromium.js";

const executablePath = process.env.FIREFOX ?? findOnPath("firefox-esr", "firefox");

test("both games start and take a few moves in Firefox", async ({ baseURL }) => {
  test.skip(!executablePath && !process.env.CI, "No Firefox on PATH or in FIREFOX.");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath, args: [] });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const button = (name) => page.getByRole("button", { name, exact: true });

  await page.goto(`${baseURL}#/stacked/new`);
  await page.getByLabel("Deal number").fill("11");
  await button("Start the game").click();
  await button("Draw").click();
  await expect(page.locator(".hand button")).toHaveCount(11);
  await page.locator(".hand button:not(.playable)").last().click();
  await button("Discard").click();
  await expect(page.locator(".news")).toContainText(/You drew a card and discarded/);

  await page.getByRole("link", { name: "Home" }).click();
  await button("Play Smokestack").click();
  await expect(async () => {
    await page.locator(".card-button").last().click();
    await page.locator(".card-button").first().click();
    await expect(page.locator("#announcements")).toContainText("You ", { timeout: 1000 });
  }).toPass();
  expect(errors).toEqual([]);
  await browser.close();
});
