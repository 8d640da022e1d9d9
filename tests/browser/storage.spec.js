// Storage that is full, blocked, damaged or shared with another tab, and a program that panics.
import { readFile } from "node:fs/promises";
import {
  almostWon,
  BACKUP,
  button,
  download,
  draw,
  hand,
  openAlmostWon,
  openWithBackup,
  savedGames,
  savedRecords,
  savedResults,
  storage,
  win,
} from "./support/saves.js";
import { playByHand, prompt } from "./support/stacked.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

const notice = (page) => page.getByRole("complementary", { name: "Saving" });

/** Gives the device what the first release stored, for the next page load to find. */
async function storeAsReleased(page, change = (text) => text) {
  const values = JSON.parse(await readFile(new URL("../frozen/storage-1.json", import.meta.url), "utf8"));
  await open(page, "#/games");
  await expect(page.getByText("No games yet")).toBeVisible();
  const entries = Object.entries(values).map(([key, text]) => [`stackhouse / ${key}`, change(text)]);
  await page.evaluate((entries) => Object.assign(localStorage, Object.fromEntries(entries)), entries);
}

function fillStorage() {
  let filler = "";
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}

test("with storage full the game plays on, says so, and saves again once there is room", { tag: "@slow" }, async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openAlmostWon(page);
  await page.evaluate(fillStorage);
  await draw(page);
  await expect(notice(page)).toContainText("cannot save, because this browser’s storage is full");
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await win(page);
  await expect(notice(page)).toBeEmpty();
  await page.reload();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("the notice stays through a change of theme, and goes when deleting a game has saved what waited", {
  tag: "@slow",
}, async ({ page }) => {
  const backup = JSON.parse(BACKUP);
  await openWithBackup(page, JSON.stringify({ ...backup, games: [...backup.games, almostWon()] }));
  await open(page, "#/game/7");
  await page.evaluate(fillStorage);
  await draw(page);
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "Light" }).check();
  await notice(page).getByRole("link", { name: "Make room" }).press("Enter");
  await expect(notice(page)).toContainText("storage is full");
  await button(savedGames(page).filter({ hasText: "Smokestack" }), "Delete").press("Enter");
  await expect(notice(page)).toBeEmpty();
  await page.reload();
  await open(page, "#/game/7");
  await expect(hand(page)).toHaveCount(6);
});

test("a game that ends with storage full is kept with its result, and persistence is asked for", {
  tag: "@slow",
}, async ({ page }) => {
  await openWithBackup(page, JSON.stringify({ ...almostWon(), deal: 1 }));
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAsked = true);
  });
  await page.reload();
  await open(page, "#/game/7");
  await page.evaluate(fillStorage);
  await draw(page);
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await win(page);
  await expect(notice(page)).toBeEmpty();
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  await page.reload();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  expect(await savedResults(page)).toMatchObject([{ id: 7, won: true }]);
});

test("released saves move to the database whole", async ({ page }) => {
  await storeAsReleased(page);
  const before = await savedRecords(page);
  await page.reload();
  await expect(savedGames(page)).toHaveCount(3);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/game\/1\//);
  expect(await savedRecords(page)).toEqual(before);
  await expect.poll(() => savedResults(page)).toMatchObject([{ id: 1, preset: "classic" }]);
});

test("without IndexedDB games stay in local storage, and My games says so", async ({ page }) => {
  await storeAsReleased(page);
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.reload();
  await expect(page.getByText("does not let Stackhouse use its database")).toBeVisible();
  expect(JSON.parse(await download(button(page, "Export everything"))).games).toHaveLength(3);
});

test("with storage blocked a game can be played, resumed and exported", { tag: "@slow" }, async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await playByHand(page);
  await button(page, "Play STACKED!").click();
  await expect(notice(page)).toContainText("cannot save, because this browser does not let it");
  await expect(prompt(page)).toContainText("Your turn");
  await button(page, "Draw").press("Enter");
  await expect(hand(page)).toHaveCount(11);
  await notice(page).getByRole("link", { name: "Export" }).click();
  const { games } = JSON.parse(await download(button(page, "Export everything")));
  expect(games.map((game) => game.moves.at(-1))).toEqual(["draw"]);
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(hand(page)).toHaveCount(11);
  await button(page, "Dismiss").click();
  await expect(notice(page)).toBeEmpty();
});

test("rubbish in storage is reported and left alone, and new games save", async ({ page }) => {
  await storeAsReleased(page, (text) => text.slice(0, 20));
  const rubbish = await storage(page);
  await page.reload();
  await expect(page.getByRole("region", { name: "Cannot be opened" }).getByRole("listitem")).toHaveCount(3);
  await open(page, "#/game/1");
  await expect(page.getByText("This saved game is damaged")).toBeVisible();
  await open(page, "#/statistics");
  await expect(page.getByText("No result yet")).toHaveCount(2);
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(notice(page)).toContainText("cannot save your settings");
  await openAlmostWon(page);
  await draw(page);
  await page.reload();
  await expect(hand(page)).toHaveCount(6);
  expect(await storage(page)).toMatchObject(rubbish);
});

test("a tab never overwrites a game that another has moved on, and can catch up", async ({ page, context }) => {
  await openAlmostWon(page);
  const other = await context.newPage();
  await open(other, "#/game/7");
  await draw(other);
  await win(other);
  await expect.poll(() => other.evaluate(() => Object.keys(localStorage))).toEqual(["stackhouse / has-database"]);
  const saved = await storage(other);

  await draw(page);
  await expect(notice(page)).toContainText("moved on in another tab");
  expect(await storage(page)).toEqual(saved);
  await button(page, "Catch up").click();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await open(page, "#/games");
  await expect(savedGames(page)).toHaveCount(1);
});

test("a panic gives a plain screen with the record, and the game is still there", async ({ page, faults }) => {
  faults.allow(/unreachable|broken on purpose/);
  await openAlmostWon(page);
  await draw(page);
  await expect(page.getByRole("log")).toContainText("You drew a card.");
  // Leptos panics when it cannot make an element.
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("broken on purpose");
    };
  });
  await button(page, "Menu").click();
  await expect(page.getByRole("heading", { name: "Something broke" })).toBeFocused();
  await page.evaluate(() => delete document.createElement);
  await expectAccessible(page);
  const report = JSON.parse(await download(page.getByRole("link", { name: /bug report/ })));
  expect(report).toMatchObject({
    game: "stacked",
    id: 7,
    moves: ["draw"],
    fault: expect.stringMatching(/panicked at \S+\.rs:\d+:\d+:.*broken on purpose/s),
  });
  await expect(page.locator("pre")).toHaveText(report.fault);
  await button(page, "Reload").click();
  await expect(hand(page)).toHaveCount(6);
});
