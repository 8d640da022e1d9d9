// What the tables show and sound of a game: the fan, the seats, the shout and the result.
import { PHONE, settled } from "./support/layout.js";
import { almostWon, draw, savedRecords, win } from "./support/saves.js";
import * as smokestack from "./support/smokestack.js";
import { button, held, lane, position, sitAt } from "./support/stacked.js";
import { expect, test } from "./support/test.js";

const aboutToBlock = (more) =>
  position({ hands: ["AS 4H 9D 8C 8C", "QS QS QH QH QC"], stacks: ["", "3H"], deck: "2S", ...more });

test("cards keep their places through a turn, and the arrow keys follow the fan", async ({ page }) => {
  await sitAt(page, aboutToBlock());
  const places = async () => {
    await settled(page);
    return Promise.all(["4H", "9D"].map((card) => held(page, card).boundingBox()));
  };
  const before = await places();
  await button(page, "Draw").press("Enter");
  await held(page, "AS").focus();
  await page.keyboard.press("ArrowRight");
  await expect(held(page, "4H")).toBeFocused();
  await held(page, "AS").click();
  await button(page, "Your stacks").click();
  await expect(held(page, "AS")).toHaveCount(0);
  expect(await places()).toEqual(before);
});

test("a block shows at both seats, and a discard flies onto the card before it", async ({ page }) => {
  await sitAt(page, aboutToBlock({ moves: ["draw", "block 1 4H"] }));
  await expect(lane(page, 0).getByRole("img", { name: "You blocked Ada with the 4 of hearts." })).toHaveText("4");
  await expect(lane(page, 0).locator(".portrait")).toContainClass("sly");
  await expect(lane(page, 1).locator(".portrait")).toContainClass("cross");
  await expect(lane(page, 1)).toContainClass("leads");
  const king = await page.locator("[data-picture^=discard]").elementHandle();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await held(page, "9D").press("x");
  await expect(page.locator("[data-picture^=discard]")).toHaveCount(2);
  expect(await king.isVisible()).toBe(true);
});

test("a first win is a best, its table can be seen, and stronger bots are one press away", async ({ page }) => {
  await sitAt(page, { ...almostWon(), deal: 1 });
  await draw(page);
  await win(page);
  await expect(page.locator(".best")).toHaveText("Your first win at this level");
  await expect(page.locator(".standings li")).toHaveText([/You\s+king/, /Ada\s+no stack/]);
  await button(page, "See the table").click();
  await page.getByRole("button", { name: "Log" }).click();
  await expect(page.getByRole("dialog")).toContainText("built spades up to the king");
  await page.keyboard.press("Escape");
  await button(page, "Try expert bots").click();
  await expect(page.locator(".hand")).toBeVisible();
  await expect.poll(async () => JSON.stringify(await savedRecords(page))).toContain('"bot":"expert"');
});

test("each kind of set has a shout and a sound of its own, and builds the chimney", async ({ page }) => {
  await page.addInitScript(() => {
    window.pitches = [];
    AudioParam.prototype.setValueAtTime = (value) => window.pitches.push(value);
  });
  await smokestack.openWithClock(page);
  const sets = { Smokestack: "2H 7H JH KH", "Straight Stack": "3S 4D 5H 6C", "Double Smokestack": "8S 8H 8D 8C" };
  const sounds = new Set();
  for (const [id, [name, hand]] of Object.entries(sets).entries()) {
    const hands = [hand, "AC 4C 9S QS"];
    await smokestack.sitAt(page, smokestack.position({ hands, square: "9H 4S QD 5C", id: id + 1 }));
    await smokestack.resume(page);
    const chimney = () => page.locator(".dock .brickwork").evaluate((it) => it.offsetHeight);
    const before = await chimney();
    await page.evaluate(() => window.pitches.splice(0));
    await page.keyboard.press("c");
    await page.clock.runFor(50);
    await expect(page.locator(".shout")).toHaveText(`${name}!`);
    await expect.poll(chimney).toBeGreaterThan(before);
    sounds.add(await page.evaluate(() => window.pitches.join()));
  }
  expect(sounds.size).toBe(3);
});

test("the table and the card backs that are chosen stay chosen", async ({ page }) => {
  await sitAt(page, aboutToBlock());
  const look = () =>
    Promise.all(
      [".felt", ".card:empty"].map((part) =>
        page
          .locator(part)
          .first()
          .evaluate((it) => getComputedStyle(it).background),
      ),
    );
  const before = await look();
  await button(page, "Menu").click();
  for (const name of ["Claret", "Stars"]) await page.getByRole("radio", { name }).check();
  await page.reload();
  expect((await look()).filter((style) => before.includes(style))).toEqual([]);
});

test.describe("with fingers", () => {
  test.use({ hasTouch: true, viewport: { ...PHONE, height: 454 }, reducedMotion: "reduce" });

  test("a table that large text has made too tall scrolls under a finger on a card", async ({ page }) => {
    await sitAt(page, aboutToBlock());
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await held(page, "9D").scrollIntoViewIfNeeded();
    const scrolled = () => page.locator(".felt").evaluate((felt) => felt.scrollTop);
    const [before, touch] = [await scrolled(), await smokestack.fingersOn(page)];
    const { x, y } = await smokestack.centre(held(page, "9D"));
    await touch("touchStart", { 0: { x, y } });
    for (const down of [20, 40, 60, 80]) await touch("touchMove", { 0: { x, y: y + down } });
    await touch("touchEnd", {});
    await expect.poll(scrolled).toBeLessThan(before);
    await expect(page.locator("[data-marks~=dragged]")).toHaveCount(0);
  });
});
