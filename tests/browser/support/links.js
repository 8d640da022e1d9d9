// Games by link, as their players meet them.

import { readFileSync } from "node:fs";
import { button } from "./stacked.js";
import { expect, open } from "./test.js";

export const frozen = (name) =>
  readFileSync(new URL(`../../frozen/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export { button };
export const confirmation = (page) => page.getByRole("button", { name: /^I am / });
export const turnLink = (page) => page.getByRole("textbox", { name: "Turn link" });
export const result = (page) => page.getByRole("region", { name: "Result" });
export const fragment = (link) => link.slice(link.indexOf("#"));

/** A device with the app open. Motion is off, so that no turn waits for a card to land. */
export async function device(newProfile, options) {
  const page = await newProfile({ reducedMotion: "reduce", ...options });
  await open(page);
  return page;
}

/** Opens a link in the tab that already has the app. */
export async function follow(page, link) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, fragment(link));
}

/** Skips whatever is being played out, until the turn is this page's. */
async function catchUp(page) {
  await page.waitForFunction(() => {
    document.querySelector(".waiting-bar .skip")?.click();
    return document.querySelector(".hand, .dock") && !document.querySelector(".waiting-bar");
  });
}

/** Draws, builds or blocks wherever it can, and discards what the table suggests, until the turn has passed. */
export async function playStackedTurn(page) {
  await expect(page.locator(".hand")).toBeVisible();
  await catchUp(page);
  await expect(page.locator(".own.to-move")).toBeVisible();
  await page.evaluate(async () => {
    const live = (selector) => document.querySelector(`${selector}:not([aria-disabled=true])`);
    while (document.querySelector(".hand") && !document.querySelector(".waiting-bar, .result")) {
      const spare = document.querySelector(".hand button[aria-pressed=true]") ? null : live(".hand button");
      // There is nothing to press while a bot moves.
      (live("dialog .primary") ?? live(".actions .primary") ?? spare)?.click();
      await new Promise(requestAnimationFrame);
    }
  });
}

/** Makes one swap, calls a set if it has one, and passes. */
export async function playSmokestackTurn(page) {
  await catchUp(page);
  while (!(await page.locator(".waiting-bar, .result").count())) {
    const isTrading = await button(page, "Sweep").count();
    for (const key of isTrading ? "1qce" : "e") await page.keyboard.press(key);
  }
}

/** Passes links between the devices, by name, until one shows the result. Returns the links. */
export async function playByLinks(devices, page, playTurn) {
  const links = [];
  for (;;) {
    await page.waitForFunction(() => {
      document.querySelector(".waiting-bar .skip")?.click();
      const isToPlay = document.querySelector(".actions, .calls") && !document.querySelector(".waiting-bar");
      return isToPlay || document.querySelector(".share, .result");
    });
    if (await result(page).isVisible()) return { links, last: page };
    if (await turnLink(page).isVisible()) {
      const heading = await page.getByRole("heading", { name: /^Send this link to/ }).textContent();
      const name = Object.keys(devices).find((name) => heading.includes(name));
      links.push(await turnLink(page).inputValue());
      page = devices[name];
      await follow(page, "#/");
      await expect(page.locator(".felt")).toHaveCount(0);
      await follow(page, links.at(-1));
      if (links.length === 1) await button(page, `I am ${name}`).press("Enter");
    }
    await playTurn(page);
  }
}
