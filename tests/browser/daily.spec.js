import { almostWon, BACKUP, button, draw, hand, openWithBackup, savedRecords, win } from "./support/saves.js";
import { countDown, openWithClock } from "./support/smokestack.js";
import { dealNumber, playByHand } from "./support/stacked.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

const daily = (page, game) => page.getByRole("button", { name: `Daily ${game}` });

async function play(page, game) {
  await open(page, "#/calendar");
  await daily(page, game).press("Enter");
}

/** Starts the day's STACKED! game, and returns its deal number and the player's cards. */
async function dealOfTheDay(page) {
  await play(page, "STACKED!");
  await expect(hand(page)).toHaveCount(10);
  const cards = await hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  return { deal: await dealNumber(page), cards };
}

test("the daily deal follows the calendar date, on any device and in any time zone", { tag: "@slow" }, async ({
  newProfile,
}) => {
  const visitor = async (timezoneId, time) => {
    const page = await newProfile({ timezoneId });
    await page.clock.setFixedTime(time);
    await playByHand(page);
    return page;
  };
  // At this moment it is a minute to midnight on the 15th in Los Angeles, and the 16th in Auckland.
  const west = await visitor("America/Los_Angeles", "2027-01-16T07:59:00Z");
  const east = await visitor("Pacific/Auckland", "2027-01-16T07:59:00Z");
  const [fifteenth, sixteenth] = [await dealOfTheDay(west), await dealOfTheDay(east)];
  expect(fifteenth.deal).toContain("375727690");
  expect(sixteenth.cards).not.toEqual(fifteenth.cards);

  const firstAttempt = west.url();
  await west.goBack();
  await dealOfTheDay(west);
  expect(west.url()).toBe(firstAttempt);

  await west.goBack();
  await expect(daily(west, "STACKED!")).toBeVisible();
  await west.clock.setFixedTime("2027-01-16T08:01:00Z");
  await expect(west.getByRole("heading", { name: /16.*2027/ })).toBeVisible();
  expect(await dealOfTheDay(west)).toEqual(sixteenth);
});

test.describe(() => {
  test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

  test("finishing extends the streak and gives a result to paste", { tag: "@slow" }, async ({ page, baseURL }) => {
    const backup = JSON.parse(BACKUP);
    backup.games.push({ ...almostWon(), deal: 1, daily: "2027-01-16" });
    backup.daily.push({ game: "stacked", date: "2027-01-16", id: 7 });
    await page.clock.setFixedTime("2027-01-16T12:00:00Z");
    await openWithBackup(page, JSON.stringify(backup));
    await play(page, "STACKED!");
    await draw(page);
    await win(page);
    await expect(page.getByText("Your streak is 2 days")).toBeVisible();
    await expect(page.getByText("8 of the ladder’s 8 rivals did worse")).toBeVisible({ timeout: 60_000 });
    await button(page, "Daily result").click();
    await button(page, "Copy").press("Enter");
    await expect(page.getByText("Copied.")).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Stackhouse, 16 January 2027\nSTACKED!: won\n${"🟧".repeat(8)} Outdid 8 of 8 rivals\nStreak: 2 days\n${baseURL}#/calendar`,
    );

    await page.clock.setFixedTime("2027-01-18T00:00:00Z");
    await open(page, "#/calendar");
    await expect(page.getByText("Daily streak: 0 days")).toBeVisible();
  });
});

test("only the first attempt at the day's Smokestack counts", { tag: "@slow" }, async ({ page }) => {
  const playOut = async () => {
    await play(page, "Smokestack");
    await countDown(page);
    await page.keyboard.type("1q");
    await expect(async () => {
      await page.clock.fastForward(30_000);
      expect(await page.getByRole("region", { name: "Result" }).count()).toBe(1);
    }).toPass({ intervals: [0] });
  };
  await openWithClock(page);
  await playOut();
  await expect(page.getByText("Daily game of")).toContainText("Your streak is 1 day");
  await open(page, "#/games");
  await button(page, "Delete").press("Enter");
  await open(page, "#/calendar");
  await expect(daily(page, "Smokestack")).toHaveAccessibleName(/Played|Won/);
  await playOut();
  await expect(page.getByText("Only a first attempt counts")).toBeVisible();
});

test("a deleted daily is dealt again once, under its own id", async ({ page }) => {
  await open(page);
  await dealOfTheDay(page);
  const first = page.url();
  await open(page, "#/games");
  await button(page, "Delete").press("Enter");
  await expect(button(page, "Undo")).toBeVisible();
  for (let press = 0; press < 2; press++) {
    await open(page, "#/");
    await dealOfTheDay(page);
    expect(page.url()).toBe(first);
  }
  expect(await savedRecords(page)).toHaveLength(1);
});

test("the daily Sprint has a deal of its own", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-15T12:00:00");
  await play(page, "Sprint");
  await expect(hand(page)).toHaveCount(10);
  expect(await savedRecords(page)).toMatchObject([
    { record: { daily: "2027-01-15", deal: 586_121_546, rules: { goal: 7 } } },
  ]);
});

test("a first screen and a calendar that are left open follow the date", { tag: "@slow" }, async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime("2027-01-15T23:59:00");
  await openWithBackup(page);
  await open(page, "#/");
  const calendar = await context.newPage();
  await open(calendar, "#/calendar");
  const today = page.getByRole("link", { name: "Today" });
  await expect(today).toHaveAccessibleDescription("1-day streak");
  await expect(calendar.getByRole("heading", { name: "15 January 2027" })).toBeVisible();
  await page.clock.setFixedTime("2027-01-17T00:01:00");
  await expect(today).toHaveAccessibleDescription("One deal for everyone");
  await expect(calendar.getByRole("heading", { name: "17 January 2027" })).toBeVisible();
  await expect(button(calendar, "17 January 2027: 0 of 4 played")).toBeEnabled();
});
