// Handling the STACKED! table, on set positions.

import { PHONE, settled } from "./support/layout.js";
import { centre, fingersOn } from "./support/smokestack.js";
import { button, crowded, expectMoves, held, lane, position, prompt, savedMoves, sitAt } from "./support/stacked.js";
import { expect, expectAccessible, test } from "./support/test.js";

const RIVALS = ["QS QS QH QH QC", "JS JS JH JH JC"];
const withHand = (hand, rest = {}) => position({ hands: [hand, ...RIVALS], moves: ["draw"], ...rest });

for (const colorScheme of ["light", "dark"]) {
  test(`the table and its dialogs are accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const record = crowded();
    const { deck } = record.position;
    Object.assign(record.position, { deck: deck.slice(0, -3), out: deck.slice(-2) });
    await sitAt(page, record);
    await expectAccessible(page);
    for (const opener of [/^Menu/, /^Log/, /^Card tracker/, /^Out,/]) {
      await page.getByRole("button", { name: opener }).press("Enter");
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await expect(page.getByRole("button", { name: opener })).toBeFocused();
      await expect(page.locator("dialog")).toHaveCount(0);
    }
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Read out the table");
  });
}

test("with text at 200% every control can still be reached", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await sitAt(page, withHand("AS 2S 9D 8C 8C"));
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  expect(await page.locator(".felt").evaluate((felt) => felt.scrollWidth - felt.clientWidth)).toBe(0);
  await button(page, "Play A–2").click();

  await button(page, "Discard").click();
  await expect.poll(async () => (await savedMoves(page)).count).toBeGreaterThan(3);
});

test("a run is played card by card or in one gesture, and the legal targets light up", async ({ page }) => {
  await sitAt(page, withHand("AS 2S 3S 4S 9D 4H", { stacks: ["", "3H"] }));
  await held(page, "4H").click();
  await expect(page.locator(".lane.target")).toHaveText(/Ada/);
  await expect(prompt(page)).toHaveText("Tap a lit lane to play the 4 of hearts there.");
  await held(page, "AS").click();
  await expect(page.locator(".lane.target")).toHaveText(/You/);
  await button(page, "Your stacks").click();
  await settled(page);
  await held(page, "4S").dragTo(lane(page, 0));
  await expectMoves(page, ["draw", "play AS", "play 2S", "play 3S", "play 4S"]);
  await expect(page.getByRole("group", { name: "spades at the 4, need the 5" })).toBeVisible();
});

test("a pen drags a blocker onto a rival, where it lies sideways", async ({ page, context }) => {
  await sitAt(page, withHand("9D 9D 8C 8C 4H", { stacks: ["", "3H"] }));
  const devtools = await context.newCDPSession(page);
  const pen = (type, at) =>
    devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", pointerType: "pen" });
  await pen("mousePressed", await centre(held(page, "4H")));
  await pen("mouseMoved", await centre(lane(page, 1)));
  await pen("mouseReleased", await centre(lane(page, 1)));
  await expectMoves(page, ["draw", "block 1 4H"]);
  await settled(page);
  const { width, height } = await lane(page, 1).getByRole("img", { name: "4 of hearts" }).boundingBox();
  expect(width).toBeGreaterThan(height);
});

test.describe("with fingers", () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test("a second finger neither drops the dragged card nor leaves it stuck", async ({ page, context }) => {
    await sitAt(page, withHand("AS 9D 9D 8C 5H"));
    const devtools = await context.newCDPSession(page);
    const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [first, second] = [
      { id: 1, ...(await centre(lane(page, 0))) },
      { id: 2, ...(await centre(held(page, "5H"))) },
    ];
    await touch("touchStart", [{ id: 1, ...(await centre(held(page, "AS"))) }]);
    await touch("touchMove", [first]);
    await touch("touchStart", [first, second]);
    await touch("touchEnd", [second]);
    await expect(page.locator("[data-marks~=dragged]")).toHaveCount(1);
    await expectMoves(page, ["draw"]);
    await touch("touchEnd", [first]);
    await expectMoves(page, ["draw", "play AS"]);
    await expect(page.locator("[data-marks~=dragged]")).toHaveCount(0);
  });

  test("a button is pressed once by a double tap, and not at all by a finger that slides off", async ({ page }) => {
    await sitAt(page, withHand("9D 9D 8C 8C 5H", { moves: [] }));
    const [touch, draw] = [await fingersOn(page), await centre(button(page, "Draw"))];
    await touch("touchStart", { 0: draw });
    await touch("touchMove", { 0: { ...draw, y: draw.y - 30 } });
    await touch("touchEnd", {});
    await expectMoves(page, []);
    // Sent together, so that a slow machine cannot part them.
    await Promise.all([0, 1].flatMap(() => [touch("touchStart", { 0: draw }), touch("touchEnd", {})]));
    await expectMoves(page, ["draw"]);
    await expect(prompt(page)).toHaveText(/^Nothing to play/);
  });

  test("an idle turn takes two taps, even with five cards to discard", async ({ page }) => {
    await sitAt(page, withHand("9D 9D 8C 8C 5H 5H 7S 7S 3C 3C", { draw: 5, moves: [] }));
    await expect(prompt(page)).toHaveText("Your turn: draw. You need an Ace.");
    await button(page, "Draw").tap();
    await button(page, "Discard these 5").tap();
    await expect(page.locator(".hand button")).toHaveCount(10);
    await expect(page.locator("#announcements")).toContainText(/You discarded.*Ada drew.*Basil drew/);
  });
});

test("a double tap makes one move, and lands on nothing that has just appeared", async ({ page }) => {
  await sitAt(page, withHand("AS 9D 9D 8C 4H", { stacks: ["", "3H"], moves: [] }));
  await button(page, "Draw").dblclick();
  await expect(prompt(page)).toHaveText(/^You can build, or block/);
  await held(page, "4H").click();
  await button(page, "Discard").dblclick();
  await expect(page.getByRole("dialog")).toContainText("You could play the 4 of hearts instead.");
  await button(page, "Keep it").press("Enter");
  await expectMoves(page, ["draw"]);
});

test("an illegal move is explained in a sentence about its cards", async ({ page }) => {
  await sitAt(page, withHand("4S 9D 9D 8C 5H", { stacks: ["3S!", "3H"], moves: [] }));
  await page.getByRole("button", { name: /^Discards/ }).click();
  await expect(prompt(page)).toHaveText("You can take the king of diamonds only if you can play it this turn.");
  await button(page, "Draw").click();
  await held(page, "4S").click();
  await button(page, "Your stacks").click();
  await expect(prompt(page)).toHaveText("Your spades need the 4 and the 5 together.");
  await button(page, "Stacks of Ada").click();
  await expect(prompt(page)).toHaveText("That stack can be blocked only with the 4 of hearts.");
  await expectMoves(page, ["draw"]);
});

test("taking, unblocking, killing and the stealth win can all be done", async ({ page }) => {
  await sitAt(page, withHand("AH 4S KC 9D 9D", { stacks: ["3S! 5H! QC!"], discard: "5S", moves: [] }));
  await page.getByRole("button", { name: /^Discards/ }).click();
  await held(page, "4S").click();
  await button(page, "Play 4–5").click();
  await expectMoves(page, ["take", "unblock 4S 5S"]);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(page.locator(".bar-note")).toHaveText("First to 13");
  await button(page, "Draw").click();
  await held(page, "AH").click();
  await button(page, "Restart").click();
  await button(page, "Kill it").click();
  await held(page, "KC").click();
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expectMoves(page, ["draw", "restart AH", "play KC"]);
});

test("building, each block and holding back are offered as equals", async ({ page }) => {
  await sitAt(page, withHand("AS 4H 3D 9D 8C", { stacks: ["", "3H", "2D"] }));
  const offered = page.locator(".actions .primary[aria-disabled=false]");
  await expect(offered).toHaveText(["Play", "Block Ada", "Block Basil", "Discard"]);
  const looks = await offered.evaluateAll((all) => all.map((it) => getComputedStyle(it).background));
  expect(new Set(looks).size).toBe(1);
  await button(page, "Discard").press("Enter");
  await expect(prompt(page)).toHaveText("Pick the card to discard first.");
  await button(page, "Block Basil").press("Enter");
  await expectMoves(page, ["draw", "block 2 3D"]);
});

test("a selection stays while rivals move", async ({ page }) => {
  await sitAt(page, withHand("9D 9D 8C 8C 5H", { moves: ["draw", "discard 9D"] }));
  await held(page, "5H").click();
  await expect(prompt(page)).toHaveText(/^Your turn/);
  await expect(held(page, "5H")).toHaveAttribute("aria-pressed", "true");
});

test("fast-forward keeps pinned cards, stops at a choice, and any tap ends it", async ({ page }) => {
  const deck = "9C 9C 9C 9H 9H 9H AD";
  await sitAt(page, withHand("KS KS KS KH KH", { deck, moves: [] }));
  for (const card of ["KS", "KH"]) {
    await expect(button(page, "Pin")).toHaveCount(0);
    await held(page, card).click();
    await button(page, "Pin").click();
  }
  await button(page, "Fast-forward").click();
  await expect(prompt(page)).toHaveText(/^You can build/);
  await expect(page.locator(".hand .pinned")).toHaveCount(5);
  await button(page, "Play").click();
  await held(page, "KS").click();
  await button(page, "Discard").click();
  await expect(prompt(page)).toHaveText(/^Fast-forward/);
  await prompt(page).click();
  await expect(button(page, "Fast-forward")).toHaveAttribute("aria-pressed", "false");
  await expect(prompt(page)).toHaveText(/^Your turn|^Nothing to play/);
});

test("a hint gives a reason and marks the game, as does an undo past a draw", async ({ page }) => {
  await sitAt(page, withHand("QD KD 9D 8C 5H", { stacks: ["JD"] }));
  await button(page, "Hint").click();
  await expect(prompt(page)).toHaveText(
    "Play the queen of diamonds. Go on up to the king of diamonds. The cards for a win in this turn are there.",
  );
  await expect(page.locator(".bar-note")).toHaveText("assisted");
  await button(page, "Undo").click();
  await expect(prompt(page)).toHaveText(/counts as assisted/);
  await expectMoves(page, []);
});

test("the tracker counts copies, and names a stack that cannot be finished", async ({ page }) => {
  await sitAt(page, withHand("9H 9D 8C 8C 5S", { stacks: ["", "7H", "9H"], discard: "KD 9H" }));
  await page.keyboard.press("c");
  await expect(page.getByRole("dialog")).toContainText("Ada’s hearts need the 9");
  await expect(page.getByRole("img", { name: "1 in your hand. 1 in a stack. 1 discarded." })).toBeVisible();
});

test("a key reads out the table", async ({ page }) => {
  await sitAt(page, withHand("AS 9D 9D 8C 5H", { stacks: ["", "3H!"] }));
  await page.keyboard.press("r");
  await expect(page.getByRole("log")).toContainText(
    /Ada, 5 cards: hearts at the 3, blocked, need the 4 and the 5\..*Your hand: ace of spades/,
  );
});

test("cards travel, unless motion is reduced", async ({ page }) => {
  await page.addInitScript(() => {
    const animate = Element.prototype.animate;
    window.flights = 0;
    Element.prototype.animate = function (...keyframes) {
      window.flights++;
      return animate.apply(this, keyframes);
    };
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await sitAt(page, withHand("AS 9D 9D 8C 5H", { moves: [] }));
  await button(page, "Draw").click();
  await expect(page.getByRole("log")).toContainText("You drew a card.");
  expect(await page.evaluate(() => window.flights)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await button(page, "Play").click();
  await page.waitForFunction(() => window.flights > 0);
});
