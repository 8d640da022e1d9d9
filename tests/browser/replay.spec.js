import { BACKUP, download, openWithBackup, savedGames, savedRecords } from "./support/saves.js";
import * as smokestack from "./support/smokestack.js";
import { button, lane, position } from "./support/stacked.js";
import { expect, expectAccessible, open, test } from "./support/test.js";

/** You could win at once, and throw the King away. Ada takes it to block you, and later wins. */
const thrownAway = () =>
  position({
    hands: ["KH 2C 5C 7D 9D 4S", "QS 3C 6C 8D 2D 4D"],
    stacks: ["QH", "JS"],
    deck: "9C 8C KS",
    moves: [
      "draw",
      "discard KH",
      "take",
      "block 0 KH",
      "discard 2D",
      "draw",
      "discard 2C",
      "draw",
      "play QS",
      "play KS",
    ],
  });

const slider = (page) => page.getByRole("slider", { name: "The race" });
const place = (page) => page.locator(".replay-place");
const openHands = (page) => page.locator(".open-hand");

async function openReplay(page, record) {
  await openWithBackup(page, JSON.stringify(record));
  await savedGames(page).getByRole("link", { name: "Replay" }).click();
  await expect(slider(page)).toBeVisible();
}

test("STACKED! is stepped, jumped through, scrubbed and played to its last position", { tag: "@slow" }, async ({
  page,
}) => {
  await openWithBackup(page, JSON.stringify(thrownAway()));
  await open(page, "#/game/7");
  await page.getByRole("link", { name: "Replay" }).press("Enter");
  await expect(place(page)).toHaveText("Move 0 of 10");
  await expect(openHands(page).getByRole("img")).toHaveCount(12);
  await expect(page.locator(".chances")).toBeVisible();
  await button(page, "Step forward").click();
  await expect(openHands(page).first().getByRole("img", { name: "9 of clubs" })).toBeVisible();
  await expect(async () => {
    await button(page, "Next moment").press("Enter");
    expect(await place(page).textContent()).toBe("Move 4 of 10");
  }).toPass({ intervals: [100] });
  await expect(lane(page, 0).locator(".stack.blocked")).toBeVisible();
  await expect(slider(page).locator("[data-sign=Block]")).toHaveCount(1);
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /^Move 4 of 10, You 12, Ada 11, Chance of winning/);

  await page.getByLabel("Hands shown").selectOption("You");
  await expect(openHands(page)).toHaveCount(1);
  await expect(page.getByRole("img", { name: "queen of spades" })).toHaveCount(0);

  await slider(page).click({ position: { x: 2, y: 20 } });
  await expect(place(page)).toHaveText("Move 0 of 10");
  await slider(page).press("End");
  await slider(page).press("ArrowLeft");
  await slider(page).press("ArrowLeft");
  await expect(place(page)).toHaveText("Move 8 of 10");
  await button(page, "Play").click();
  await expect(place(page)).toHaveText("Move 10 of 10");
  await expect(lane(page, 1)).toHaveClass(/leads/);
  await expect(button(page, "Play")).toBeVisible();
});

test("the board marks a win thrown away, lets it be tried, and Play from here takes it", async ({ page }) => {
  await openReplay(page, thrownAway());
  const [comment, moves] = [page.locator(".commentary > p"), page.getByRole("group", { name: "Moves to try" })];
  await expect(comment).toContainText(/Accuracy \d+ of 100, about as \w+ plays/);
  const mark = await slider(page).locator("[data-sign=Lapse] path").first().boundingBox();
  await page.mouse.click(mark.x + 12, mark.y + 4);
  await expect(place(page)).toHaveText("Move 1 of 10");
  await expect(comment).toContainText(/A lapse: \d+% less chance to win. The cards for a win/);
  await expect(page.locator("#announcements")).toContainText("A lapse");
  await expect(moves.getByRole("button").last()).toHaveAccessibleName(/Discard the king of hearts.*Played/);
  await expectAccessible(page);

  await moves.getByRole("button", { name: "Play the king of hearts. Chance of winning: 100%." }).press("Enter");
  await expect(lane(page, 0)).toHaveClass(/leads/);
  await button(page, "Back to the game").press("Enter");
  await moves
    .getByRole("button", { name: /^Discard/ })
    .first()
    .press("Enter");
  await expect(moves.getByRole("button", { name: /^Draw/ })).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(comment).toContainText("A lapse");
  await button(page, "Play from here").click();
  await expect(page.locator(".bar-note")).toHaveText("assisted");
  await button(page, "Draw").press("Enter");
  await page.keyboard.press("p");
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await open(page, "#/games");
  await expect(savedGames(page)).toHaveCount(2);
});

test("a result says how it went, and leads to the turning point and to the same deal", async ({ page }) => {
  await openWithBackup(page);
  await open(page, "#/game/1");
  await expect(page.locator(".result-verdict")).toContainText(/Accuracy \d+.*The draws/, { timeout: 60_000 });
  const turn = page.getByRole("link", { name: /turned/ });
  const [where] = (await turn.textContent()).match(/Move \d+ of 992/);
  await turn.press("Enter");
  await expect(place(page)).toHaveText(where);
  await page.goBack();
  await button(page, "Retry this deal").press("Enter");
  await expect(page.locator(".bar-note")).toHaveText("assisted");
  const deals = (await savedRecords(page)).map(({ record }) => record.deal);
  expect(deals.filter((deal) => deal === JSON.parse(BACKUP).games[0].deal)).toHaveLength(2);
});

test("Statistics names the costliest kind of lapse, and offers its positions", { tag: "@slow" }, async ({ page }) => {
  await openWithBackup(page);
  await open(page, "#/statistics");
  await expect(page.getByText("What costs you most")).toBeVisible({ timeout: 60_000 });
  await page.getByRole("link", { name: /^Try \d positions? again/ }).press("Enter");
  await expect(page.getByText("Find a better move").first()).toBeVisible();
});

test("Smokestack replays in its own time, to its last position", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openReplay(page, smokestack.sweptToAces());
  await expect(page.locator(".rivals").getByRole("img")).toHaveCount(44);
  await expect(page.locator(".chart-marks")).toHaveText("SetSweepMad Grab");
  await page.clock.pauseAt(3_600_000);
  await button(page, "Play").press("Enter");
  await page.clock.runFor(2_400);
  await expect(slider(page)).toHaveAttribute("aria-valuenow", "1");
  await page.clock.runFor(200);
  await expect(smokestack.points(page, 0)).toHaveText("2");
  await page.keyboard.press("ArrowUp");
  await expect(place(page)).toHaveText("0:06 of 0:21");
  await page.clock.resume();
  await page.keyboard.press("End");
  await expect(place(page)).toHaveText("0:21 of 0:21");
  await expect(page.locator(".outcome")).toHaveText("You win!");
});

test("stepping back through the Mad Grab returns every card to the pile", async ({ page }) => {
  const record = smokestack.sweptToAces();
  const grabs = ["5", "6"].map(
    (rank, index) => `${7000 + index} 0 grab ${[..."SHDC"].map((suit) => rank + suit).join(" ")}`,
  );
  await openReplay(page, { ...record, moves: [...record.moves.slice(0, 3), ...grabs, "30000 wait"] });
  await page.keyboard.press("End");
  for (const cards of [42, 46, 50]) {
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator(".spill [role=img]")).toHaveCount(cards);
  }
});

test("a shared replay opens on another device", { tag: "@slow" }, async ({ page, newProfile }) => {
  await openReplay(page, JSON.parse(BACKUP).games[0]);
  await button(page, "Share").click();
  const friend = await newProfile();
  await open(friend, await page.getByLabel("Record link").inputValue());
  await slider(friend).press("End");
  await expect(place(friend)).toHaveText("Move 992 of 992");
});

test("a game too long for a chat is shared as a file", async ({ page }) => {
  const sweeps = Array.from({ length: 3_000 }, (_, index) => `${index * 99} ${index % 12} sweep`);
  const moves = [...sweeps, "300000 0 madgrab", "315000 wait"];
  await openReplay(page, { ...smokestack.sweptToAces(), moves });
  await button(page, "Share").click();
  expect(JSON.parse(await download(button(page, "Save as a file"))).moves).toEqual(moves);
});

test("a game by links replays the stretches that this device has seen, and says so", async ({ page }) => {
  const first = { ...thrownAway(), mode: "link", moves: ["draw", "discard KH"] };
  const end = position({ hands: ["2C", "QS KS"], stacks: ["QH!", "JS"], moves: ["draw", "play QS", "play KS"] });
  end.position.turn = 1;
  await openReplay(page, { ...end, mode: "link", skipped: 7, earlier: [first] });
  await expect(page.getByText("only the stretches that this device has seen")).toBeVisible();
  await expect(page.locator(".chart-marks")).toContainText("Unseen");
  for (const move of [1, 2, 7, 8]) {
    await page.keyboard.press("ArrowRight");
    await expect(place(page)).toHaveText(`Move ${move} of 10`);
  }
});

test("an unfinished game has no replay", async ({ page }) => {
  const record = thrownAway();
  await openWithBackup(page, JSON.stringify({ ...record, moves: record.moves.slice(0, -1) }));
  await expect(page.getByRole("link", { name: "Replay" })).toHaveCount(0);
  await open(page, "#/game/7/replay");
  await expect(page.getByText("waits until the game is over")).toBeVisible();
  await expect(page.locator(".card")).toHaveCount(0);
});
