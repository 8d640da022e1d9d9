// The page in a second engine.
import { expect, test } from "@playwright/test";
import { launchFirefox } from "./support/firefox.js";

test("both games start and take a few moves in Firefox", async ({ baseURL }) => {
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const click = (selector) => page.locator(selector).click();
    const text = (selector) => page.$eval(selector, (element) => element.textContent);

    await page.goto(`${baseURL}#/settings`);
    await click("::-p-text(Idle turns play themselves)");
    await click(".bar a");
    await click("[href='#/stacked/new']");
    await page.locator("input[placeholder=Any]").fill("11");
    await click(".options-start button");
    await click("[data-drop=deck] > .lit");
    await page.waitForSelector(".hand .new");
    await click(".hand button:not(.playable)");
    await click("[data-drop=discard] > .lit");
    await expect.poll(() => text("#announcements")).toContain("You discarded the");

    await click(".bar a");
    await click(".poster-smokestack .primary");
    // A bot may take the card first, so it tries until a swap is its own.
    await expect(async () => {
      const cards = await page.$$(".card-button");
      await cards.at(-1).click();
      await cards.at(0).click();
      expect(await text("#announcements")).toContain("You took the");
    }).toPass();
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
