// The worst cases of Smokestack at every size, and its screens under axe.
import { SIZES } from "./support/layout.js";
import {
  button,
  crowded,
  openWithClock,
  person,
  playAt,
  position,
  quiet,
  resume,
  sitAt,
} from "./support/smokestack.js";
import { expect, expectAccessible, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

/** Whatever scrolls, leaves the screen, overlaps another part, or is too small to press. */
function faults() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .map((element) => ({
        element,
        box: element.getBoundingClientRect(),
        name: element.ariaLabel ?? element.textContent,
      }));
  const found = [];
  for (const { element } of shown("html, .felt, .spill, .trophies")) {
    if (element.scrollHeight > element.clientHeight + 3) found.push(`${element.className} scrolls`);
  }
  const parts = shown(".felt :is(button, .plate, .fuse, .trophies li, .standings li)");
  parts.forEach(({ element, box, name }, index) => {
    if (box.left < -1 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
      found.push(`${name} leaves the screen`);
    }
    if (element.matches("button") && Math.min(box.width, box.height) < 43.5) found.push(`${name} is small`);
    for (const other of parts.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) found.push(`${name} overlaps ${other.name}`);
    }
  });
  return found;
}

async function expectToFit(page, label) {
  for (const { width, height } of SIZES) {
    await page.setViewportSize({ width, height });
    expect.soft((await page.evaluate(faults)).slice(0, 4), `${label} at ${width}×${height}`).toEqual([]);
  }
}

test("twelve seats, a pile of 54 and the longest names fit every screen", async ({ page }) => {
  await openWithClock(page);
  const match = { games: 3, played: 0, points: Array(12).fill(0) };
  const cases = {
    "four seats": position(quiet),
    "twelve seats": crowded(),
    "two people": crowded({ people: 2 }),
    "three people": crowded({ people: 3 }),
    "four people": crowded({ people: 4 }),
    "two people's pile": crowded({ people: 2, grabbing: true }),
    "four people's pile": crowded({ people: 4, grabbing: true }),
    "the pile": { ...crowded({ grabbing: true }), match },
  };
  for (const [id, [label, record]] of Object.entries(cases).entries()) {
    await sitAt(page, { ...record, id: id + 1 });
    await resume(page);
    await expectToFit(page, label);
  }
  await expect(page.locator(".spill .card-button")).toHaveCount(54);
  await page.clock.runFor(60_000);
  await expect(page.locator(".result")).toBeVisible();
  await expectToFit(page, "the result");
  await sitAt(page, { ...crowded({ people: 12, turns: true }), id: 20 });
  await expectToFit(page, "a curtain");
  await page.goto("#/smokestack/learn");
  await expect(page.locator(".guide")).toBeVisible();
  await expectToFit(page, "a lesson");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing at the ${colorScheme} table`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openWithClock(page);
    // Axe needs timers that run, so each table has people alone, who wait.
    const players = ["Mo", "Jo", "Al", "Vi"].map(person);
    await page.clock.resume();
    await sitAt(page, position({ ...quiet, players, moves: ["0 1 replenish"] }));
    await expectAccessible(page);
    await sitAt(page, position({ ...quiet, players, rules: { turns: true }, id: 8 }));
    await expectAccessible(page);
    await button(page, "I am Mo").click();
    await page.keyboard.type("4h");
    await expectAccessible(page);
    const late = { hands: ["4S 5H JD JC", "4H 6D JS 6C", "5S 4D JH 6H"], square: "4C 5D 5C 6S", spent: true };
    const moves = ["0 0 pass", "0 1 pass", "0 2 pass"];
    await sitAt(page, position({ ...late, players: players.slice(1), rules: { turns: true }, moves, id: 9 }));
    await expect(page.locator(".spill")).toBeVisible();
    await expectAccessible(page);
    for (const { name } of players.slice(1)) {
      await button(page, `I am ${name}`).press("Enter");
      await button(page, "Play my turn").press("Enter");
      await page.keyboard.press("e");
    }
    await expect(page.locator(".result")).toBeVisible();
    await expectAccessible(page);
  });
}

test("with text at 200% nothing overlaps or leaves the side of a phone", async ({ page }) => {
  await page.setViewportSize(SIZES[0]);
  await playAt(page, position(quiet));
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  expect((await page.evaluate(faults)).filter((fault) => fault.includes("overlaps"))).toEqual([]);
  const spilling = (parts) =>
    parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent);
  expect(await page.locator(".felt, .calls .button, .advice").evaluateAll(spilling)).toEqual([]);
});
