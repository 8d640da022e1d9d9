import { button, held, prompt } from "./support/stacked.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

const guide = (page) => page.getByRole("region", { name: "Lesson" });

/** Each lesson's steps: what the guide asks for, and the keys that do it. A card is picked with Space. */
const LESSONS = [
  ["Start a stack", ["Press Draw", "d"], ["Press Play", "p"], ["press Discard", "9S", "x"]],
  ["Play a run", ["Press Draw", "d"], ["Play 2–5", "p"]],
  ["Take the discard", ["discard pile", "t"], ["Play the 6", "p"]],
  ["Block a rival", ["Press Draw", "d"], ["Press Block", "b"]],
  ["Get unblocked", ["Press Draw", "d"], ["Play 5–6", "p"]],
  ["Fast-forward", ["Press Fast-forward", "f"], ["It stopped", "p"]],
  ["Block seldom", ["Press Draw", "d"], ["discard a spare card", "9C", "x"]],
  ["Build late", ["Press Draw", "d"], ["Discard a club", "8C", "x"], ["On your turn", "d"], ["all nine", "p"]],
  ["Keep what cannot be replaced", ["Press Draw", "d"], ["hold twice", "8H", "x"]],
  ["Change suit", ["Press Draw", "d"], ["Play your diamonds", "p"]],
  ["Kill a stack", ["Press Draw", "d"], ["Press Restart", "p"]],
  ["The stealth win", ["Press Draw", "d"], ["Play the 9", "p"]],
];

async function tabTo(page, control) {
  await expect(control).toBeVisible();
  while (!(await control.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
}

/** The guide has not grown to make room for its words, and the table does not scroll. */
async function expectToFit(page, guideHeight) {
  expect((await guide(page).boundingBox()).height).toBe(guideHeight);
  expect(await page.locator(".felt").evaluate((felt) => felt.scrollHeight - felt.clientHeight)).toBe(0);
}

test("the tutorial can be finished by keyboard alone, fits a small phone, and leads to a game", {
  tag: "@slow",
}, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page);
  await tabTo(page, page.getByRole("link", { name: "Learn STACKED!", exact: true }));
  await page.keyboard.press("Enter");
  const { height } = await guide(page).boundingBox();
  for (const [index, [title, ...steps]] of LESSONS.entries()) {
    await expect(guide(page).getByRole("heading")).toHaveText(`Lesson ${index + 1} of 12: ${title}`);
    for (const [asked, ...keys] of steps) {
      await expect(guide(page)).toContainText(asked, { timeout: 15_000 });
      await expect(page.locator("#announcements")).toContainText(asked);
      await expectToFit(page, height);
      if (keys[0] === "d") await expect(button(page, "Draw")).toBeEnabled();
      for (const key of keys) await (key.length === 2 ? held(page, key).press("Space") : page.keyboard.press(key));
    }
    await expect(button(page, "Next")).toBeFocused();
    await expectToFit(page, height);
    await page.keyboard.press("Enter");
    if (title === "Fast-forward") {
      await tabTo(page, button(page, "More lessons"));
      await page.keyboard.press("Enter");
    }
  }
  await tabTo(page, button(page, "Play a rival"));
  await page.keyboard.press("Enter");
  await expect(page.locator(".lane-head bdi")).toHaveText(["You", "Lotte"]);
  await expect(page.locator(".bar-note")).toHaveText("First to 9 · Easy");
  await expect(page).toHaveURL(/#\/game\/\d+$/);
});

test("a wrong move is explained, and a lesson can be skipped or left", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page, "#/stacked/learn");
  const { height } = await guide(page).boundingBox();
  await button(page, "Draw").click();
  await held(page, "9S").click();
  await button(page, "Your stacks").click();
  await expect(prompt(page)).toContainText(/ace/i);
  await button(page, "Discard").click();
  await expect(guide(page)).toContainText("A discard would end your turn while you still have a card to play.");
  await expect(held(page, "9S")).toBeVisible();
  await expectToFit(page, height);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expectAccessible(page);
  }
  await button(page, "Skip").click();
  await expect(guide(page)).toContainText("Lesson 2 of 12");
  await page.getByRole("link", { name: "Leave" }).click();
  await expect(page.getByRole("heading", { name: "Stackhouse" })).toBeVisible();
});
