// What goes wrong at a table where everyone moves at once.
import {
  advice,
  bot,
  button,
  card,
  centre,
  fingersOn,
  names,
  person,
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

test.use({ hasTouch: true, viewport: { width: 768, height: 1024 } });

/** Ada makes four 9s with the card that you want too. */
const race = position({
  hands: ["2H 7H JH KC", "9S 9D 9C KS"],
  square: "9H 4S QD AC",
  players: [person("You"), bot("Ada", "expert")],
});
const pair = position({ ...quiet, mode: "tabletop", players: [person("Mo"), person("Jo"), bot("Ada"), bot("Basil")] });
const spent = { hands: ["4S 5H JD JC", "4H 6D JS 6C", "5S 4D JH 6H"], square: "4C 5D 5C 6S", spent: true };
const hand = (page, seat) => names(page, `[data-piece="dock-${seat}-0"] .held`);
const places = (page) =>
  page
    .locator(".card-button")
    .evaluateAll((cards) =>
      Object.fromEntries(cards.map((card) => [card.ariaLabel, JSON.stringify(card.getBoundingClientRect())])),
    );

async function untilGone(page, code) {
  for (let ms = 0; await card(page, code).count(); ms += 200) {
    expect(ms, `${code} goes`).toBeLessThan(20_000);
    await page.clock.runFor(200);
  }
}

test("a swap is two taps in either order or a drag either way, and no other card moves", async ({ page }) => {
  await playAt(page, position(quiet));
  const before = await places(page);
  await tap(card(page, "KC"));
  await tap(card(page, "4S"));
  await tap(card(page, "QD"));
  await tap(card(page, "4S"));
  await card(page, "QD").dragTo(card(page, "5C"));
  await card(page, "9H").dragTo(card(page, "5C"));
  expect(await hand(page, 0)).toEqual(["2 of hearts", "7 of hearts", "jack of hearts", "9 of hearts"]);
  await expect(advice(page)).toHaveText("You hold a Smokestack. Call it!");
  await button(page, "Hint").click();
  expect(Object.values(await places(page))).toEqual(Object.values(before));
});

test("a double tap on Call makes one call, and a false call is explained and locks out", async ({ page }) => {
  await playAt(page, position({ ...quiet, deck: "AS 5H 8D KD" }));
  await page.keyboard.type("4q");
  await tap(button(page, "Call"));
  await tap(button(page, "Call"));
  await expect(points(page, 0)).toHaveText("1");
  await expect(page.locator(".locked")).toHaveCount(0);
  await page.keyboard.type("c1w");
  await expect(advice(page)).toHaveText("That was no set, so you are locked out for another 2 s.");
  await page.clock.runFor(2_000);
  await page.keyboard.press("g");
  await expect(advice(page)).toHaveText("The Mad Grab waits until the deck has fewer than 4 cards, and it has 28.");
});

test("a pick survives a rival's move, unless the rival took that very card", async ({ page }) => {
  await playAt(page, race);
  await tap(card(page, "QD"));
  await untilGone(page, "9H");
  await expect(card(page, "QD")).toHaveAttribute("aria-pressed", "true");

  await sitAt(page, { ...race, id: 8 });
  await resume(page);
  await tap(card(page, "9H"));
  await untilGone(page, "9H");
  await expect(advice(page)).toHaveText("Too late: Ada took the 9 of hearts.");
  await expect(page.locator('.card-button[aria-pressed="true"]')).toHaveCount(0);
});

test("a tap meant for a card that has just gone is too late, and takes nothing else", async ({ page }) => {
  await playAt(page, race);
  await tap(card(page, "KC"));
  await untilGone(page, "9H");
  await tap(card(page, "KS"));
  await expect(advice(page)).toHaveText("Too late: Ada took the 9 of hearts.");
  expect(await hand(page, 0)).toContain("king of clubs");
});

test("a standstill shows who has voted, and waits for the person's own vote", async ({ page }) => {
  await playAt(page, position({ ...quiet, deck: "AS AH", moves: ["0 1 replenish", "0 2 replenish", "0 3 replenish"] }));
  await expect(page.locator(".rivals .voted")).toHaveCount(3);
  await expect(advice(page)).toHaveText(/^Everyone else is stuck/);
  await tap(button(page, "Replenish"));
  expect(await names(page, ".square")).toEqual(["ace of spades", "ace of hearts", "queen of diamonds", "5 of clubs"]);
  await expect(page.locator(".voted")).toHaveCount(0);
});

test("the pile sorts by rank or suit, and a grab leaves the other cards in place", async ({ page }) => {
  await playAt(page, position({ ...spent, moves: ["3000 0 madgrab"] }));
  expect((await names(page, ".spill")).slice(0, 2)).toEqual(["4 of spades", "4 of hearts"]);
  await tap(button(page, "By suit"));
  expect((await names(page, ".spill")).slice(0, 2)).toEqual(["4 of spades", "5 of spades"]);
  const before = await places(page);
  for (const code of ["4S", "5S", "6S", "6H"]) await tap(card(page, code));
  await expect(points(page, 0)).toHaveText("20");
  const after = await places(page);
  expect(Object.keys(after)).toHaveLength(12);
  expect(before).toMatchObject(after);
});

test("a second finger neither drops nor sticks a dragged card", async ({ page }) => {
  await playAt(page, position(quiet));
  const touch = await fingersOn(page);
  const [from, to, other] = await Promise.all(["KC", "9H", "2H"].map((code) => centre(card(page, code))));
  await touch("touchStart", { 0: from });
  await touch("touchMove", { 0: to });
  await touch("touchStart", { 0: to, 1: other });
  await touch("touchEnd", { 1: other });
  await expect(page.locator("[data-marks~=dragged]")).toHaveCount(1);
  await touch("touchEnd", { 0: to });
  await expect(advice(page)).toHaveText("You hold a Smokestack. Call it!");
  await expect(page.locator("[data-marks~=dragged]")).toHaveCount(0);
});

test.describe("round one screen", () => {
  async function dragBoth(page, mine, theirs) {
    const touch = await fingersOn(page);
    const [a, b, c, d] = await Promise.all([...mine, ...theirs].map((code) => centre(card(page, code))));
    await touch("touchStart", { 0: a, 1: c });
    await touch("touchMove", { 0: b, 1: d });
    await touch("touchEnd", { 0: b });
    await touch("touchEnd", { 1: d });
  }

  test("two fingers swap at once", async ({ page }) => {
    await playAt(page, pair);
    await expect(page.locator(".bar-note")).toHaveText("Hands are open");
    await dragBoth(page, ["KC", "9H"], ["AC", "4S"]);
    expect(await names(page, ".square")).toEqual(["king of clubs", "ace of clubs", "queen of diamonds", "5 of clubs"]);
    await expect(page.locator(".rivals [role=img]")).toHaveCount(0);
  });

  test("of two fingers on one card, the second is told that it was too late", async ({ page }) => {
    await playAt(page, pair);
    await dragBoth(page, ["KC", "9H"], ["AC", "9H"]);
    await expect(advice(page).nth(1)).toHaveText("Too late: Mo took the 9 of hearts.");
    expect(await hand(page, 1)).toContain("ace of clubs");
  });

  test("a tap that could be anybody's takes nothing, and each player has a square of their own", async ({ page }) => {
    await playAt(page, pair);
    for (const code of ["KC", "AC", "9H"]) await tap(card(page, code));
    await expect(advice(page)).toHaveText([/^Whose tap/, /^Whose tap/]);
    await tap(page.locator('[data-piece="own-square-1-0"]'));
    expect(await hand(page, 1)).toContain("9 of hearts");
  });

  test("a call is heard once, while another finger is down", async ({ page }) => {
    await playAt(page, pair);
    await page.keyboard.type("4q");
    // A button that has only just come back takes no tap.
    await page.clock.runFor(400);
    const touch = await fingersOn(page);
    const [held, call] = [await centre(card(page, "AC")), await centre(button(page, "Call").first())];
    await touch("touchStart", { 0: held });
    for (let taps = 0; taps < 2; taps++) {
      await touch("touchStart", { 0: held, 1: call });
      await touch("touchEnd", { 1: call });
    }
    await expect(points(page, 0)).toHaveText("1");
  });

  test("a finger whose card has gone presses nothing that has taken its place", async ({ page }) => {
    await playAt(page, pair);
    await page.keyboard.press("1");
    const touch = await fingersOn(page);
    await touch("touchStart", { 0: await centre(page.locator('[data-piece="own-square-0-1"]')) });
    await page.keyboard.press("Escape");
    await expect(button(page, "Sweep")).toHaveCount(2);
    await touch("touchEnd", {});
    await page.keyboard.type("7i");
    await expect.poll(async () => (await savedMoves(page)).last.join()).toMatch(/^\d+ 1 swap/);
    expect((await savedMoves(page)).count).toBe(1);
    await expect(page.locator(".plate.locked")).toHaveCount(0);
  });

  test("two people share a keyboard", async ({ page }) => {
    await playAt(page, pair);
    await page.keyboard.type("47qoc");
    await expect(points(page, 0)).toHaveText("1");
    expect(await hand(page, 1)).toContain("4 of spades");
  });

  test("a grab counts for the player who took the pick, or to whose edge the cards went", async ({ page }) => {
    const players = [person("Mo"), person("Jo"), person("Al")];
    await playAt(page, position({ ...spent, players, moves: ["3000 0 madgrab"] }));
    await tap(button(page, "My pick").nth(1));
    for (const code of ["JS", "JH", "JD", "JC"]) await tap(card(page, code));
    for (const code of ["4S", "4H", "4D", "4C"]) await card(page, code).dragTo(page.locator('[data-piece="dock-2-0"]'));
    await expect(points(page, 1)).toHaveText("2");
    await expect(points(page, 2)).toHaveText("2");
  });
});
