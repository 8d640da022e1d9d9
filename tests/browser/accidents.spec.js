// One tap is one press by one person, and what changes the game for others asks first.
import { almostWon, draw, savedRecords, win } from "./support/saves.js";
import { card, centre, countDown, openWithClock, person, playAt, position, quiet } from "./support/smokestack.js";
import { button, held, sitAt, position as stacked } from "./support/stacked.js";
import { expect, open, test } from "./support/test.js";

test.use({ hasTouch: true, viewport: { width: 375, height: 553 }, reducedMotion: "reduce" });

const two = { ...quiet, hands: quiet.hands.slice(0, 2), players: [person("Mo"), person("Jo")] };

/** Taps a control, and after `between` the same spot again. The page's clock stands still meanwhile. */
async function doubleTap(control, between) {
  await control.tap({ trial: true });
  const [{ x, y }, { touchscreen }] = [await centre(control), control.page()];
  await touchscreen.tap(x, y);
  await between({ x, y });
  await touchscreen.tap(x, y);
}

/** Moves a control under the finger, so that the test does not rest on the layout. */
const moveUnder = (control, place) =>
  expect
    .poll(() =>
      control.evaluate((it, { x, y }) => {
        for (const animation of document.getAnimations()) animation.cancel();
        Object.assign(it.style, { translate: "0", transition: "none", position: "relative", zIndex: 99 });
        const box = it.getBoundingClientRect();
        it.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
        return it.contains(document.elementFromPoint(x, y));
      }, place),
    )
    .toBe(true);

test("a double tap that ends a swap does not lift the next player's curtain", async ({ page }) => {
  await openWithClock(page);
  await sitAt(page, position({ ...two, rules: { turns: true } }));
  await button(page, "I am Mo").press("Enter");
  await card(page, "QD").tap();
  await doubleTap(card(page, "7H"), (place) => moveUnder(button(page, "I am Jo"), place));
  await page.clock.runFor(400);
  await expect(card(page, "AC")).toHaveCount(0);
  await button(page, "I am Jo").tap();
  await expect(card(page, "AC")).toBeVisible();
});

test("a double tap on Play Again picks no card of the new game", { tag: "@slow" }, async ({ page }) => {
  await openWithClock(page);
  await sitAt(page, almostWon());
  await draw(page);
  await win(page);
  await doubleTap(button(page, "Play Again"), (place) => moveUnder(page.locator(".hand"), place));
  await page.clock.runFor(100);
  await expect(page.locator(".hand [aria-pressed=true]")).toHaveCount(0);
});

test("round a tabletop, buttons that a rival's move has just brought back take no tap", async ({ page }) => {
  await playAt(page, position({ ...two, mode: "tabletop" }));
  const sweep = (name) => page.getByRole("group", { name: new RegExp(name) }).getByRole("button", { name: /Sweep/ });
  await page.clock.runFor(400);
  await card(page, "KC").tap();
  await sweep("Jo").tap();
  await sweep("Mo").tap();
  await page.clock.runFor(400);
  await sweep("Mo").tap();
  const sweepers = async () => (await savedRecords(page))[0].record.moves.map((move) => move.split(" ")[1]);
  await expect.poll(sweepers).toEqual(["1", "0"]);
});

test("a dialog stays open when the button that was pressed goes", async ({ page }) => {
  await open(page, "#/lab");
  await page.getByRole("button", { name: /^First: / }).click();
  await page.getByText("Custom rules", { exact: true }).click();
  await page.getByLabel("Cards in a draw").selectOption("3");
  await page.getByRole("dialog").evaluate((dialog) => {
    const heading = dialog.querySelector("h2");
    heading.addEventListener("click", () => heading.remove());
  });
  await page.getByRole("dialog").getByRole("heading").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(1, 1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("New game asks before it restarts a match", async ({ page }) => {
  await playAt(page, position({ ...quiet, match: { games: 3, played: 1, points: [4, 0, 0, 0] } }));
  await button(page, "Menu").press("Enter");
  await button(page, "New game").press("Enter");
  const question = page.getByRole("dialog", { name: "Start a new game?" });
  await expect(question).toContainText("A new match begins");
  await button(question, "New game").press("Enter");
  await countDown(page);
  await expect(page.locator(".bar-note")).toContainText("Game 1 of 3");
});

test("the menu holds fast-forward, and its switch is this game's", async ({ page }) => {
  const players = [
    { name: "You", auto: true },
    { name: "Ada", bot: "easy" },
  ];
  await openWithClock(page);
  await sitAt(page, stacked({ hands: ["5D 7D", "9S 5H"], players, moves: ["draw", "discard KS"] }));
  const [fastForward, idle] = [button(page, "Fast-forward"), page.getByLabel("Idle turns play themselves")];
  await button(page, "Menu").tap();
  await expect(idle).toBeChecked();
  await page.clock.runFor(5_000);
  await button(page, "Close").tap();
  await expect(fastForward).toHaveAttribute("aria-pressed", "true");
  expect((await savedRecords(page))[0].record.moves).toHaveLength(2);
  await held(page, "5D").tap();
  await button(page, "Menu").tap();
  await expect(idle).not.toBeChecked();
});
