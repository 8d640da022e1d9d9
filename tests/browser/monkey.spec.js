// Every mode, played at random through the page. MONKEY_SEED and MONKEY_STEPS give other and longer runs.
import { frozen } from "./support/links.js";
import { expectTruth, generator, tame, targets } from "./support/monkey.js";
import { savedRecords } from "./support/saves.js";
import { openWithClock, sitAt } from "./support/smokestack.js";
import { button } from "./support/stacked.js";
import { expect, test } from "./support/test.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 70);
const KEYS = [..."dtpbxfkuhr1234qwascvge7n?l", "Enter", "Enter", "Space", "Escape", "ArrowRight", "Tab"];

test.use({ hasTouch: true, reducedMotion: "reduce", viewport: { width: 375, height: 553 } });

const fromOptions =
  (game, ...choices) =>
  async (page) => {
    await openWithClock(page, `#/${game}/new`);
    for (const name of choices) await page.getByLabel(name, { exact: true }).first().press("Space");
    await button(page, "Start the game").press("Enter");
    await expect(page).toHaveURL(/#\/game\//);
  };

const replayOf = (game) => async (page) => {
  await openWithClock(page);
  await sitAt(page, { ...frozen("records-1.jsonl").find(({ record }) => record?.game === game).record, id: 9 });
  await page.getByRole("link", { name: "Replay" }).press("Enter");
  await expect(page.getByRole("slider")).toBeVisible();
};

const MODES = {
  "STACKED! against bots": fromOptions("stacked", "Sprint"),
  "STACKED! on a passed device": fromOptions("stacked", "Pass the device", "Lively"),
  "STACKED! by links": fromOptions("stacked", "Send links", "Duel"),
  "the tutorial of STACKED!": (page) => openWithClock(page, "#/stacked/learn"),
  "a replay of STACKED!": replayOf("stacked"),
  "a match of Smokestack against bots": fromOptions("smokestack", "3"),
  "Smokestack round a tabletop": fromOptions("smokestack", "Tabletop"),
  "Smokestack on a passed device": fromOptions("smokestack", "Pass the device"),
  "Smokestack by links": fromOptions("smokestack", "Send links"),
  "the tutorial of Smokestack": (page) => openWithClock(page, "#/smokestack/learn"),
  "a replay of Smokestack": replayOf("smokestack"),
};

const movesOfGames = async (page) =>
  Object.fromEntries((await savedRecords(page)).map(({ record }) => [record.id, record.moves.join()]));

/** With room again, every move that was made is saved, and is still there after a reload. */
async function reload(page) {
  await page.evaluate(() => {
    delete sessionStorage.full;
    dispatchEvent(new StorageEvent("storage"));
  });
  await expect(page.locator(".top-notice")).toBeEmpty();
  const table = () =>
    page
      .locator(".stack, .pile button, .plate b.points")
      .evaluateAll((all) => all.map((part) => part.ariaLabel ?? part.textContent));
  const [saved, shown] = [await movesOfGames(page), await table()];
  await page.reload();
  await expect(page.locator("#app h1")).toBeVisible();
  const now = await movesOfGames(page);
  for (const [id, moves] of Object.entries(saved)) expect(now[id].slice(0, moves.length)).toBe(moves);
  // A lesson starts again, and a game may move on by itself.
  if (/#\/game\/\d+$/.test(page.url()) && JSON.stringify(now) === JSON.stringify(saved) && shown.length)
    expect((await table()).sort()).toEqual(shown.sort());
}

for (const [index, [mode, start]] of Object.entries(MODES).entries()) {
  test(`a monkey plays ${mode}`, async ({ page }) => {
    test.setTimeout(120_000 + 1_000 * STEPS);
    const random = generator(SEED * 100 + index);
    const any = (items) => items[Math.floor(random() * items.length)];
    const tap = async (kind, times) => {
      const found = await page.evaluate(targets);
      const { x, y } = any(found[kind]) ?? any(found.any);
      for (let taps = 0; taps < times; taps++) await page.touchscreen.tap(x, y);
    };
    const acts = [
      [10, "a tap that moves on", () => tap("onward", 1)],
      [4, "any tap", () => tap("any", 1)],
      [2, "a double tap", () => tap(any(["onward", "any"]), 2)],
      [6, "a key", () => page.keyboard.press(any(KEYS))],
      [2, "a wait", () => page.clock.runFor(2_500)],
      [1, "Back and Forward", () => page.goBack().then(() => page.goForward())],
      [1, "a reload", () => reload(page)],
      [1, "a full store", () => page.evaluate(() => Object.assign(sessionStorage, { full: true }) && null)],
    ].flatMap(([weight, ...act]) => Array(weight).fill(act));

    await tame(page, SEED);
    await openWithClock(page);
    await start(page);
    let table = page.url();
    const seen = new Set();
    for (let step = 0; step < STEPS; step++) {
      const [name, act] = any(acts);
      await act();
      await page.clock.runFor(400);
      await expect(page.locator("h1").first()).toBeVisible();
      await expectTruth(page, `step ${step}, ${name}`);
      seen.add(await page.locator("#app").innerText());
      if (/#\/game\/|\/learn$|#turn-/.test(page.url())) table = page.url();
      else await page.goto(table).then(() => page.locator("#app h1").waitFor());
    }
    await reload(page);
    expect(seen.size, "different screens").toBeGreaterThan(STEPS / 10);
  });
}
