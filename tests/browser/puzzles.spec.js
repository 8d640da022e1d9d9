import { BY_KEYBOARD, BY_TOUCH, guide, makeMoves, PUZZLES, puzzleWith, shownPuzzle } from "./support/puzzles.js";
import { download, importFile, openWithBackup } from "./support/saves.js";
import { button, held, spoken, words } from "./support/stacked.js";
import { expect, open, test } from "./support/test.js";

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, timezoneId: "UTC" });

const link = (page, name) => page.getByRole("link", { name });
const KINDS = { win: "unblock", height: "take", stop: "block", starve: "discard", grab: "grab", swaps: "swap" };

for (const [way, by] of Object.entries({ touch: BY_TOUCH, keyboard: BY_KEYBOARD })) {
  test(`a puzzle of each kind is solved by ${way}`, { tag: "@slow" }, async ({ page }) => {
    for (const [kind, move] of Object.entries(KINDS)) {
      const record = puzzleWith(kind, move);
      await open(page, `#/puzzle/${record.puzzle.number}`);
      await expect(guide(page)).toContainText(`Puzzle ${record.puzzle.number} `);
      await makeMoves(page, record, by);
      await expect(guide(page)).toContainText("Solved!");
      await expect(guide(page)).toContainText(/ating:? \d+ \(\+\d+\)/);
    }
    await open(page, "#/puzzles");
    await expect(page.getByText("You have solved 6 of the 6")).toBeVisible();
    await expect(page.getByRole("img", { name: /last 6 results: from 800/ })).toBeVisible();
  });
}

test("a wrong line is shown failing, only the first try counts, and there is a hint and the solution", {
  tag: "@slow",
}, async ({ page }) => {
  await open(page, "#/puzzle/1");
  await expect(page.locator("#announcements")).toContainText(
    "Win in this turn. Deck, top first: ace of spades, 5 of clubs.",
  );
  await button(page, "Draw").press("Enter");
  await held(page, "7D").press("Enter");
  await button(page, "Discard").press("Enter");
  await expect(guide(page)).toContainText("That does not win in this turn.");
  const heading = await guide(page).getByRole("heading").textContent();
  expect(heading).toMatch(/Rating \d+ \(−\d+\)/);
  await expect(button(page, "Try again")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Hint").press("Enter");
  await expect(page.locator("#announcements")).toContainText(/Draw/);
  await button(page, "Solution").press("Enter");
  await expect(guide(page)).toContainText("That is the solution.");
  await button(page, "Start again").press("Enter");
  await makeMoves(page, PUZZLES[0]);
  await expect(guide(page)).toContainText("Solved!");
  await expect(guide(page).getByRole("heading")).toHaveText(heading);
});

test("the run keeps its puzzle through a reload, goes on to another, and each has a link", { tag: "@slow" }, async ({
  page,
  newProfile,
}) => {
  await open(page, "#/puzzles");
  await page.getByRole("radio", { name: "Smokestack" }).check();
  await link(page, /^Keep solving/).press("Enter");
  const first = await shownPuzzle(page);
  await page.reload();
  expect(await shownPuzzle(page)).toBe(first);
  await makeMoves(page, first);
  await button(page, "Share this puzzle").press("Enter");
  const friend = await newProfile();
  await open(friend, `${await page.getByLabel("Link to this puzzle").inputValue()}).`);
  expect(await shownPuzzle(friend)).toBe(first);
  await page.keyboard.press("Escape");
  await button(page, "Next").press("Enter");
  await expect.poll(() => shownPuzzle(page)).not.toBe(first);
  expect([first.game, (await shownPuzzle(page)).game]).toEqual(["smokestack", "smokestack"]);
  await open(page, "#/puzzle/99999");
  await expect(page.getByText("This version has no puzzle 99999")).toBeVisible();
});

test("the puzzle of the day starts a streak, which a past day does not mend, and both are in the backup", {
  tag: "@slow",
}, async ({ page, newProfile, baseURL }) => {
  await page.clock.setFixedTime("2027-01-15T12:00:00Z");
  await open(page);
  await link(page, "Today").press("Enter");
  await button(page, "Daily puzzle Not played").press("Enter");
  await expect(page).toHaveURL(/#\/puzzle\/2027-01-15$/);
  await makeMoves(page, PUZZLES[725 - 1]);
  // The verdict takes the focus a moment after it shows.
  await expect(page.locator(".guide :focus")).toHaveCount(1);
  await button(page, "Share").press("Enter");
  await expect(page.getByLabel("Text to share")).toHaveValue(
    `Stackhouse, 15 January 2027\n🧩🟩 Solved at the first try\nStreak: 1 day\n${baseURL}#/calendar`,
  );
  await open(page, "#/");
  await expect(link(page, "Today")).toHaveAccessibleDescription("1-day streak");
  await link(page, "Today").press("Enter");
  await expect(button(page, "Daily puzzle Solved")).toBeVisible();
  await expect(button(page, "16 January 2027: 0 of 4 played")).toBeDisabled();
  await button(page, "14 January 2027: 0 of 4 played").press("Enter");
  await button(page, "Daily puzzle Not played").press("Enter");
  await button(page, "Solution").press("Enter");
  await button(page, "Show the solution").press("Enter");
  await page.goBack();
  await button(page, "Daily Sprint Not played").press("Enter");
  await button(page, "Menu").press("Enter");
  await button(page, "Resign").press("Enter");
  await page
    .getByRole("dialog", { name: /^Resign/ })
    .getByRole("button", { name: "Resign" })
    .press("Enter");
  await expect(page.getByText("Daily game of 14 January 2027, played on a later day.")).toBeVisible();

  await open(page, "#/games");
  const other = await newProfile({ timezoneId: "UTC" });
  await other.clock.setFixedTime("2027-01-15T13:00:00Z");
  await open(other, "#/games");
  await expect(await importFile(other, await download(button(page, "Export everything")))).toHaveText(/^Imported/);
  await open(other, "#/calendar");
  await expect(button(other, "14 January 2027: 2 of 4 played")).toBeVisible();
  await expect(other.getByText("Daily streak: 1 day")).toBeVisible();
  await open(other, "#/puzzle/2027-01-17");
  await expect(other.getByText("Its puzzle opens on 17 January 2027")).toBeVisible();
});

test("a rush counts what is solved in three minutes, and says when that is a best", { tag: "@slow" }, async ({
  page,
}) => {
  await page.clock.install();
  await open(page, "#/puzzles");
  await page.getByRole("radio", { name: "STACKED!" }).check();
  await link(page, /^Rush/).press("Enter");
  await button(page, "Start the rush").press("Enter");
  await expect(guide(page)).toContainText("Solved: 0 · Missed: 0 of 3");
  await expect(button(page, "Hint")).toHaveCount(0);
  const hand = await page
    .locator(".hand button")
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel.split(",")[0]));
  await makeMoves(
    page,
    PUZZLES.find((it) => String(words(it.position.hands[0]).map(spoken).sort()) === String(hand.sort())),
  );
  await expect(guide(page)).toContainText("Solved: 1 · Missed: 0 of 3");
  await page.reload();
  await expect(guide(page)).toContainText("Solved: 1 · Missed: 0 of 3");
  await page.clock.fastForward(180_000);
  await expect(page.getByRole("heading", { name: "You solved 1 puzzle" })).toBeFocused();
  await expect(page.getByText("Your best rush")).toBeVisible();
  await link(page, /: solved$/).press("Enter");
  await button(page, "Solution").press("Enter");
  await expect(guide(page)).toContainText("That is the solution.");
  await page.goBack();
  await link(page, "More puzzles").press("Enter");
  await expect(link(page, /^Rush/)).toContainText("Your best is 1.");
  await expect(page.getByRole("heading", { name: "Puzzle rating 800" })).toBeVisible();
});

test("the board offers the player's lapses to be tried again", async ({ page }) => {
  await openWithBackup(page);
  await open(page, "#/game/1/replay");

  await link(page, "Try them again").press("Enter");
  await expect(guide(page)).toContainText(/Second chance 1 of \d.*Find a better move/);
  await button(page, "Solution").press("Enter");
  await expect(guide(page)).toContainText("That is the solution.");
  await open(page, "#/game/1/lapses/0-99999");
  await expect(page.getByText("That game has no such moves")).toBeVisible();
});

test("puzzles that cannot be fetched say so, and can be asked for again", async ({ page, faults }) => {
  faults.allow(/puzzles\.txt/);
  await page.route("**/puzzles.txt", (route) => route.abort(), { times: 1 });
  await open(page, "#/puzzle/2");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await button(page, "Try again").press("Enter");
  await expect(guide(page)).toContainText("Puzzle 2");
});

test("a try outlasts a reload and the rules, with its hint, and its day can be shared again", { tag: "@slow" }, async ({
  page,
}) => {
  const [first, ...rest] = PUZZLES[725 - 1].moves;
  await page.clock.setFixedTime("2027-01-15T12:00:00Z");
  await open(page, "#/puzzle/today");
  await button(page, "Solution").press("Enter");
  await button(page, "Keep trying").press("Enter");
  await button(page, "Hint").press("Enter");
  await page.reload();
  await makeMoves(page, { moves: [first] });
  await button(page, "Menu").press("Enter");
  await link(page, "Rules").press("Enter");
  await button(page, "Back to the game").last().press("Enter");
  await makeMoves(page, { moves: rest });
  await expect(guide(page)).toContainText("Solved!");
  await expect(guide(page)).not.toContainText("ating");
  await page.reload();
  await button(page, "Share").press("Enter");
  await expect(page.getByLabel("Text to share")).toHaveValue(/Solved with a hint\nStreak: 1 day/);
});
