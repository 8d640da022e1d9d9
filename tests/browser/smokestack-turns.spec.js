// Smokestack in turns, and its tutorial.
import {
  advice,
  bot,
  button,
  card,
  names,
  openWithClock,
  person,
  points,
  position,
  quiet,
  sitAt,
  spoken,
  tap,
} from "./support/smokestack.js";
import { expect, test } from "./support/test.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

const CARD_NAME = /(ace|\d+|jack|queen|king) of (spades|hearts|diamonds|clubs)/g;

test("against bots a swap can be undone, even one that has ended the turn", async ({ page }) => {
  await openWithClock(page);
  await sitAt(page, position({ ...quiet, rules: { turns: true } }));
  await page.keyboard.type("4q");
  await expect(advice(page)).toHaveText("You hold a Smokestack. Call it!");
  await page.keyboard.press("u");
  expect(await names(page, ".held")).toContain("king of clubs");
  await page.keyboard.type("4wu");
  await expect(advice(page)).toHaveText("Taken back.");
  expect(await names(page, ".held")).toContain("king of clubs");
  await page.keyboard.type("4w");
  await page.clock.runFor(7_000);
  await expect(advice(page)).toHaveText(/^Your turn/);
});

test("a game is passed round to its end, and at no curtain is a hidden card in the page", { tag: "@slow" }, async ({
  page,
}) => {
  await openWithClock(page);
  const players = [person("Mo"), person("Jo"), bot("Ada"), bot("Basil")];
  const hands = ["AS 5H 9D KC", "3S 7H JD AC", "5S 9H KD 3C", "7S JH AD 5C"];
  const cards = { hands, square: "9S KH 3D 7C", deck: "JS AH 5D 9C KS 3H 7D JC", spent: true };
  await sitAt(page, position({ ...cards, rules: { turns: true }, players }));
  // A card is public once it has lain in the square or the pile, or been called, which the log and the sets won show.
  const expectNothingHidden = async () => {
    const now = await page.locator("body").evaluate((body) => ({
      html: body.innerHTML,
      faces: body.querySelectorAll(
        'svg[class^="ink"]:not(:is([data-picture^=square], [data-picture^=pile], [data-picture^=took], .shout, .passing) *)',
      ).length,
    }));
    expect(now.faces).toBe(0);
    const saved = await page.evaluate(() => Object.values(localStorage).join());
    const swapped = [...saved.matchAll(/swap (\w\w) (\w\w)/g)].flatMap((move) => move.slice(1).map(spoken));
    const lying = await names(page, ":is(.square, .spill)");
    const told = [...now.html.matchAll(/Replenished with [^.]+/g)].join().match(CARD_NAME) ?? [];
    expect([...swapped, ...lying, ...told]).toEqual(expect.arrayContaining(now.html.match(CARD_NAME)));
  };
  let curtains = 0;
  for (let steps = 0; !(await page.locator(".result").isVisible()); steps++) {
    expect(steps, "the game ends").toBeLessThan(200);
    if (await page.locator(".curtain").isVisible()) {
      if (++curtains === 3) await page.reload().then(() => page.locator(".curtain").waitFor());
      await expectNothingHidden();
      await page.locator(".curtain button").press("Enter");
      await page.clock.runFor(20);
      if (curtains > 1) {
        await expect(page.getByRole("dialog", { name: "Since your last turn" })).not.toContainText(/You |drew/);
        await button(page, "Play my turn").press("Enter");
      }
    }
    await page.keyboard.type("rh");
    const text = await advice(page).textContent();
    for (const name of await page.locator(".pointed").evaluateAll((cards) => cards.map((card) => card.ariaLabel))) {
      await tap(button(page, name));
    }
    const key = { Call: "c", Swee: "b", Pass: "e" }[text.slice(0, 4)];
    if (key) await page.keyboard.press(key);
    await page.clock.runFor(2_100);
  }
  expect(curtains).toBeGreaterThan(4);
  await expect(page.locator(".standings li")).toHaveCount(4);
});

test("the tutorial is played to its end, and a wrong move is explained", async ({ page }) => {
  await openWithClock(page);
  await page.getByRole("link", { name: "Learn Smokestack" }).tap();
  const guide = page.locator(".guide");
  const make = async (...moves) => {
    for (const move of moves) {
      const cards = /^\w[SHDC]( |$)/.test(move) ? move.split(" ") : [];
      for (const code of cards) await tap(card(page, code));
      if (cards.length === 0) await tap(button(page, move));
      await page.clock.runFor(400);
    }
  };
  await make("2H 4S");
  await expect(advice(page)).toHaveText("That swap leaves you with no set.");
  await expect(page.locator(".pointed")).toHaveCount(2);
  await make("KC 9H", "Call");
  await expect(points(page, 0)).toHaveText("1");
  await make("Next", "QC 7C", "Call", "Next", "3C 9C", "Call", "Next", "6S KD");
  await expect(advice(page)).toHaveText("Too late: Lotte took the king of diamonds.");
  await make("6S TD", "Call", "Next", "Sweep", "Call", "Next", "Replenish", "Next", "Mad Grab", "4S 5H 6D 6C");
  await expect(guide).toContainText("Lesson 7 of 8");
  await make("Next");
  await button(page, "More lessons").press("Enter");
  await expect(guide).toContainText("Runs beat suits");
  await page.clock.runFor(400);
  await make("KC JH");
  await expect(advice(page)).toHaveText("That makes one point, and there are two to be had.");
  await make("KC 8D", "Call", "Next");
  await button(page, "Play a rival").press("Enter");
  await expect(page.locator(".veil")).toHaveText("3");
});
