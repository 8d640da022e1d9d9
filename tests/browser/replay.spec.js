import { BACKUP, download, openWithBackup, savedGames } from "./support/saves.js";
import * as smokestack from "./support/smokestack.js";
import { button, lane, position } from "./support/stacked.js";
import { expect, open, test } from "./support/test.js";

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
  await button(page, "Step forward").click();
  await expect(openHands(page).first().getByRole("img", { name: "9 of clubs" })).toBeVisible();
  await button(page, "Next moment").click();
  await expect(place(page)).toHaveText("Move 4 of 10");
  await expect(lane(page, 0).locator(".stack.blocked")).toBeVisible();
  await expect(slider(page).locator(".chart-sign")).toHaveCount(1);
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "Move 4 of 10, You 12, Ada 11");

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

test("the review finds a win thrown away, and Play from here takes it", async ({ page }) => {
  await openReplay(page, thrownAway());
  await button(page, "Review").click();
  const finding = page.getByRole("button", { name: /Move 1 of 10.*discarded the king of hearts.*Play the king/ });
  await expect(finding).toBeVisible();
  await finding.press("Enter");
  await expect(place(page)).toHaveText("Move 1 of 10");
  await expect(page.locator(".room .finding")).toContainText("Play the king of hearts");
  await button(page, "Play from here").click();
  await expect(page.locator(".bar-note")).toHaveText("assisted");
  await button(page, "Draw").press("Enter");
  await page.keyboard.press("p");
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await open(page, "#/games");
  await expect(savedGames(page)).toHaveCount(2);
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
  await expect(page.locator(".chart-marks")).toHaveText("Unseen");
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
