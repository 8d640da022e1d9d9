// Whole games of Smokestack in real time, and how one stops and goes on.
import {
  advice,
  announcements,
  button,
  card,
  countDown,
  names,
  openWithClock,
  playAt,
  points,
  position,
  quiet,
  resume,
  sitAt,
  tap,
} from "./support/smokestack.js";
import { savedMoves } from "./support/stacked.js";
import { expect, test } from "./support/test.js";

const result = (page) => page.getByRole("region", { name: "Result" });

/** Asks for a hint once a second and follows it, until the game is over. */
async function playOut(page, { hint, pick, press }) {
  const calls = { Call: "Call", Sweep: "Sweep", Vote: "Replenish" };
  for (let moves = 0; !(await result(page).isVisible()); moves++) {
    expect(moves, "the game ends").toBeLessThan(150);
    await hint();
    const text = await advice(page).textContent();
    const call = text.startsWith("Call the") ? "Mad Grab" : calls[text.split(" ")[0]];
    const pointed = await page
      .locator(".pointed")
      .evaluateAll((cards) => cards.map((card) => ({ name: card.ariaLabel, spot: card.dataset.piece })));
    if (call) await press(call);
    for (const target of pointed) await pick(target);
    await page.clock.runFor(text.startsWith("There is nothing") ? 3_000 : 1_000);
  }
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

  test("a whole game is played by touch, from the first screen to the next game", async ({ page }) => {
    await openWithClock(page);
    await button(page, "Play Smokestack").tap();
    await expect(page.locator(".scramble .card-button")).toHaveCount(0);
    await countDown(page);
    await playOut(page, {
      hint: () => tap(button(page, "Hint")),
      pick: ({ spot }) => tap(page.locator(`[data-piece="${spot}"]`)),
      press: (name) => tap(button(page, name)),
    });
    await expect(points(page, 0)).not.toHaveText("0");
    await expect(page.locator(".bar-note")).toHaveText("assisted");
    await expect(page.getByRole("list", { name: "Sets won" })).toContainText("You");
    await button(page, "Play Again").tap();
    await countDown(page);
    await expect(points(page, 0)).toHaveText("0");
  });
});

test("a whole game of a match is played by keyboard, and the focus is never lost", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playAt(page, position({ ...quiet, match: { games: 3, played: 1, points: [100, 0, 0, 0] } }));
  const keys = { Call: "c", Sweep: "b", Replenish: "v", "Mad Grab": "g" };
  await playOut(page, {
    hint: async () => {
      expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");
      await page.keyboard.press("h");
    },
    pick: ({ name, spot }) => {
      const [rank, , suit] = name.replace("10", "t").split(" ");
      const place = spot.at(-1);
      return page.keyboard.type(
        { held: "1234"[place], square: "qwas"[place] }[spot.split("-")[0]] ?? rank[0] + suit[0],
      );
    },
    press: (name) => page.keyboard.press(keys[name]),
  });
  const mine = Number(await points(page, 0).textContent());
  expect(mine).toBeGreaterThan(0);
  await expect(page.locator(".series")).toHaveText(new RegExp(`^After game 2 of 3: You ${100 + mine}, `));
  await page.clock.runFor(20);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".bar-note")).toContainText("Game 3 of 3");
});

test("the options start a match, in turns if wanted", async ({ page }) => {
  await openWithClock(page, "#/smokestack/new");
  await page.getByRole("group", { name: "Games in the match" }).getByRole("radio", { name: "5" }).press("Space");
  await page.getByLabel("Take turns").check();
  await button(page, "Start the game").click();
  await expect(page.locator(".bar-note")).toContainText("Game 1 of 5");
  await expect(button(page, "Pass")).toBeVisible();
});

test("after a reload or Back the game is there, paused at the same move", async ({ page }) => {
  await playAt(page, position(quiet));
  await page.keyboard.type("4q");
  await page.clock.runFor(12_000);
  const table = async () => [(await names(page, ".held")).sort(), (await names(page, ".square")).sort()];
  const before = await table();
  expect(before[0]).toContain("9 of hearts");
  for (const leave of [() => page.reload(), () => page.goBack().then(() => page.goForward())]) {
    await leave();
    await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
    await resume(page);
    expect(await table()).toEqual(before);
  }
});

test("a hidden tab or the menu pauses the game, and the cards stay covered until the countdown ends", async ({
  page,
}) => {
  await playAt(page, position(quiet));
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  const faces = page.locator('.layer svg[class^="ink"]');
  await expect(faces).toHaveCount(8);
  await setHidden(true);
  await page.clock.runFor(60_000);
  await setHidden(false);
  await button(page, "Resume").click();
  await page.clock.runFor(2_000);
  await expect(page.locator(".veil")).toHaveText("1");
  await expect(faces).toHaveCount(0);
  await page.clock.runFor(500);
  await expect(faces).toHaveCount(8);
  await button(page, "Menu").click();
  await page.clock.runFor(60_000);
  await expect(faces).toHaveCount(0);
  expect((await savedMoves(page)).count).toBe(0);
});

test("bots move at the speed that is set, and their moves are announced in the log's order", async ({ page }) => {
  await openWithClock(page);
  await sitAt(page, position(quiet));
  const playFor = async (speed, ms) => {
    await button(page, "Menu").press("Enter");
    await page.clock.runFor(20);
    await page.getByRole("radio", { name: speed }).last().check();
    await page.keyboard.press("Escape");
    await resume(page);
    await page.clock.runFor(ms);
    await page.keyboard.press("p");
  };
  await playFor("Frantic", 2_500);
  await page.clock.runFor(20);
  const heard = (await announcements(page).allTextContents()).filter((line) => line.endsWith("."));
  expect(heard.length).toBeGreaterThan(1);
  await button(page, "Log").click();
  await expect(page.locator(".happenings li")).toHaveText(heard.reverse());

  await sitAt(page, position({ ...quiet, id: 8 }));
  await playFor("Slow", 9_000);
  await button(page, "Log").press("Enter");
  await expect(page.locator(".happenings")).toHaveText("Nothing has happened yet.");
  await page.keyboard.press("Escape");
  await resume(page);
  // The countdown's last word follows a frame, so it may come after the first answer.
  await expect(async () => {
    await page.keyboard.press("r");
    await expect(announcements(page).last()).toContainText(
      "Your hand: 2 of hearts, 7 of hearts, jack of hearts and king",
      { timeout: 1_000 },
    );
  }).toPass({ timeout: 15_000 });
  await expect(card(page, "9H")).toHaveAttribute("aria-description", "makes a set");
});
